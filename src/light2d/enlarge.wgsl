// From the light of a coarse field's pixels to the canvas's.

import package::light2d::field::{linear_sampler, resolved_corner, solver};
import package::light2d::layout::{BIND_INPUT, BIND_OUTPUT};

@group(0) @binding(BIND_INPUT) var resolved: texture_2d<f32>;
@group(0) @binding(BIND_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(32, 8)
fn enlarge(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(output)) {
        let pixel = (vec2f(id.xy) + 0.5) * solver.pixel_size + solver.canvas_corner - resolved_corner();
        let place = pixel / vec2f(textureDimensions(resolved));
        textureStore(output, id.xy, textureSampleLevel(resolved, linear_sampler, place, 0.0));
    }
}
