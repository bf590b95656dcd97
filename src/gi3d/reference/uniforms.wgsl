// The uniforms of the path tracer's passes.

import package::gi3d::reference::layout::Tracing;
import package::render3d::layout::Settings;
import package::render3d::sky::layout::Sky;

struct Uniforms {
    settings: Settings,
    sky: Sky,
    tracing: Tracing,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
