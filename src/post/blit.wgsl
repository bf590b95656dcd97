// Stretches a picture over a render target.

import package::shaders::color::{linear_to_srgb, srgb_to_linear};

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var linear_sampler: sampler;

fn fetch(uv: vec2f) -> vec4f {
    return saturate(textureSampleLevel(picture, linear_sampler, uv, 0.0));
}

@if(transparent)
fn covering(color: vec3f, alpha: f32) -> vec4f {
    return vec4f(color * alpha, alpha);
}

@if(!transparent)
fn covering(color: vec3f, alpha: f32) -> vec4f {
    return vec4f(color, 1.0);
}

@fragment
fn copy(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = fetch(uv);
    return covering(color.rgb, color.a);
}

@fragment
fn decode(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = fetch(uv);
    return covering(srgb_to_linear(color.rgb), color.a);
}

@fragment
fn encode(@location(0) uv: vec2f) -> @location(0) vec4f {
    let color = fetch(uv);
    return covering(linear_to_srgb(color.rgb), color.a);
}

@fragment
fn halve(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSampleLevel(picture, linear_sampler, uv, 0.0);
}
