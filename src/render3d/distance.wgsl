// The depth as users' passes see it.

import package::render3d::layout::{PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH, View};
import package::render3d::view::distance_at;

@group(0) @binding(0) var<uniform> camera: View;
@group(0) @binding(1) var depths: texture_depth_2d;
@group(0) @binding(2) var distances: texture_storage_2d<r32float, write>;

const NOTHING_THERE = 1e30;

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn measure(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(distances)) {
        let depth = textureLoad(depths, id.xy, 0);
        textureStore(distances, id.xy, vec4f(select(NOTHING_THERE, distance_at(camera, depth), depth > 0.0)));
    }
}
