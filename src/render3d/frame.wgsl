// The uniforms of the passes that draw and shade.

import package::render3d::layout::Settings;
import package::render3d::sky::layout::Sky;

struct Frame {
    settings: Settings,
    sky: Sky,
}

@group(0) @binding(0) var<uniform> frame: Frame;
