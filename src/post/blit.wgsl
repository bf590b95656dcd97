// Stretches a picture over a render target.

import package::shaders::color::{linear_to_srgb, srgb_to_linear};

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// One triangle that covers the target.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Corner(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

fn fetch(corner: Corner) -> vec3f {
    return saturate(textureSampleLevel(picture, linear_sampler, corner.uv, 0.0).rgb);
}

@fragment
fn copy(corner: Corner) -> @location(0) vec4f {
    return vec4f(fetch(corner), 1.0);
}

@fragment
fn decode(corner: Corner) -> @location(0) vec4f {
    return vec4f(srgb_to_linear(fetch(corner)), 1.0);
}

@fragment
fn encode(corner: Corner) -> @location(0) vec4f {
    return vec4f(linear_to_srgb(fetch(corner)), 1.0);
}

@fragment
fn halve(corner: Corner) -> @location(0) vec4f {
    return textureSampleLevel(picture, linear_sampler, corner.uv, 0.0);
}
