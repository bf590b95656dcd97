// From the means to the meter's readings, or to exposed radiance.

import package::gi3d::reference::layout::{AT_LIT, AT_UNLIT};
import package::render3d::layout::{AT_OUTPUT, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::lights::lighting::expose;
import package::shaders::color::max_channel;

@group(0) @binding(AT_LIT) var lit: texture_2d<f32>;
@group(0) @binding(AT_UNLIT) var unlit: texture_2d<f32>;
@group(0) @binding(AT_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn take_readings(@builtin(global_invocation_id) id: vec3u) {
    let stops = log2(max(max_channel(textureLoad(lit, id.xy, 0).rgb), 1e-30));
    textureStore(output, id.xy, vec4f(stops, 0.0, 0.0, round(textureLoad(unlit, id.xy, 0).a)));
}

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn develop(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(output)) {
        textureStore(output, id.xy, vec4f(expose(textureLoad(lit, id.xy, 0).rgb) + textureLoad(unlit, id.xy, 0).rgb, 1.0));
    }
}
