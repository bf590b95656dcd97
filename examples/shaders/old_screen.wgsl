// A post-process: the picture as a tube would show it, bulging and striped. old_screen.json puts it
// over a lit scene.

import wick::combine::cover;
import wick::distance2d::rounded_box_distance;
import wick::frame::{color, frame, linear_sampler};
import wick::numbers::PI;

var<uniform> bulge: f32 = 0.08;
var<uniform> lines: f32 = 180.0;

fn sample_at(spot: vec2f) -> vec3f {
    return textureSampleLevel(color, linear_sampler, 0.5 + 0.5 * spot, 0.0).rgb;
}

@fragment
fn screen(@location(0) uv: vec2f) -> @location(0) vec4f {
    let flat = 2.0 * uv - 1.0;
    let spot = flat * (1.0 + bulge * dot(flat, flat));
    // The three beams part toward the edges.
    let beams = vec3f(sample_at(spot * 1.004).r, sample_at(spot).g, sample_at(spot * 0.996).b);

    // Lines too fine for the pixels would show as bands, so they fade out.
    let depth = 0.2 * smoothstep(2.0, 4.0, frame.size.y / lines);
    let stripes = 1.0 + depth * cos(PI * lines * spot.y);
    let half_size = 0.5 * frame.size;
    let glass = cover(rounded_box_distance(spot * half_size, half_size, 0.1 * half_size.y), 1.5);
    return vec4f(beams * stripes * glass, 1.0);
}
