// Stretches a picture over a render target.

import package::shaders::color::{linear_to_srgb, srgb_to_linear};

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;

fn fetch(uv: vec2f) -> vec3f {
    return saturate(textureSampleLevel(picture, linear_sampler, uv, 0.0).rgb);
}

@fragment
fn copy(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(fetch(uv), 1.0);
}

@fragment
fn decode(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(srgb_to_linear(fetch(uv)), 1.0);
}

@fragment
fn encode(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(linear_to_srgb(fetch(uv)), 1.0);
}

@fragment
fn halve(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSampleLevel(picture, linear_sampler, uv, 0.0);
}
