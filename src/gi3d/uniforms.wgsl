// The uniforms of the passes that gather indirect light.

import package::gi3d::cells::layout::Gathering;
import package::gi3d::probes::layout::Caching;
import package::render3d::layout::{Cells, View};
import package::render3d::sky::layout::Sky;

struct Uniforms {
    camera: View,
    last_camera: View, // With this frame's shift, so that what is still stays in its cell.
    sky: Sky,
    cells: Cells,
    gathering: Gathering,
    caching: Caching,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
