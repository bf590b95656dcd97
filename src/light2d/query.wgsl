// Samples the light at a list of points.

import package::light2d::layout::FLAT_GROUP;

// WICK_UNKNOWN_LIGHT.
const UNKNOWN_LIGHT = -1.0;

@group(0) @binding(0) var<uniform> count: u32;
@group(0) @binding(1) var linear_sampler: sampler;
@group(0) @binding(2) var light: texture_2d<f32>;
// From 0 to 1 across the canvas.
@group(0) @binding(3) var<storage, read> points: array<vec2f>;
@group(0) @binding(4) var<storage, read_write> answers: array<array<f32, 3>>;

@compute @workgroup_size(FLAT_GROUP)
fn query(@builtin(global_invocation_id) id: vec3u) {
    if id.x < count {
        let point = points[id.x];
        let known = textureSampleLevel(light, linear_sampler, point, 0.0).rgb;
        let color = select(vec3f(UNKNOWN_LIGHT), known, all(point == saturate(point)));
        answers[id.x] = array(color.r, color.g, color.b);
    }
}
