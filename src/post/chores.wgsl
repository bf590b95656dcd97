// The small passes that go around users' own.

import package::shaders::frame::layout::Keys;

@group(0) @binding(0) var<uniform> keys: Keys;
@group(0) @binding(1) var source: texture_2d<f32>;

@fragment
fn copy(@builtin(position) place: vec4f) -> @location(0) vec4f {
    return textureLoad(source, vec2i(place.xy), 0);
}

@fragment
fn turn_over(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let last = vec2i(textureDimensions(source)) - 1;
    return textureLoad(source, min(vec2i(i32(place.x), last.y - i32(place.y)), last), 0);
}

// Filters by hand, since not every device can filter full floats.
@fragment
fn halve(@location(0) uv: vec2f) -> @location(0) vec4f {
    let size = vec2i(textureDimensions(source));
    let point = uv * vec2f(size) - 0.5;
    let low = max(vec2i(point), vec2i(0));
    let high = min(low + 1, size - 1);
    let share = saturate(point - vec2f(low));
    let first = mix(textureLoad(source, low, 0), textureLoad(source, vec2i(high.x, low.y), 0), share.x);
    let second = mix(textureLoad(source, vec2i(low.x, high.y), 0), textureLoad(source, high, 0), share.x);
    return mix(first, second, share.y);
}

// Shadertoy's keyboard: a column for each key, and a row for each of its bits.
@fragment
fn lay_out_keys(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let texel = vec2u(place.xy);
    let word = keys.words[texel.x / 16u][texel.x / 4u % 4u];
    return vec4f(f32((word >> (texel.x % 4u * 8u + texel.y)) & 1u), 0.0, 0.0, 1.0);
}

@fragment
fn blacken() -> @location(0) vec4f {
    return vec4f(0.0, 0.0, 0.0, 1.0);
}
