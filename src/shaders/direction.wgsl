// Unit vectors, and compact ways to store them.

import package::shaders::numbers::nearest_words;

// As normalize, which some drivers make three divisions.
fn scaled_to_unit(vector: vec3f) -> vec3f {
    return vector * inverseSqrt(dot(vector, vector));
}

// Whatever the vector's length, and with no NaN if it has none.
fn unit(vector: vec3f) -> vec3f {
    let largest = max(max(abs(vector.x), abs(vector.y)), max(abs(vector.z), 1e-37));
    let scaled = vector * (1.0 / largest);
    return scaled * inverseSqrt(max(dot(scaled, scaled), 1e-8));
}

// A point of an unfolded octahedron, with so many bits for each coordinate. The axes are exact.
// The direction may have any length.
fn pack_direction(direction: vec3f, bits: u32) -> u32 {
    let flat = direction.xy * (1.0 / max(dot(abs(direction), vec3f(1.0)), 1e-37));
    let folded = (1.0 - abs(flat.yx)) * select(vec2f(-1.0), vec2f(1.0), flat >= vec2f(0.0));
    let half = f32((1u << (bits - 1u)) - 1u);
    let steps = nearest_words(select(flat, folded, direction.z < 0.0) * half + half);
    return steps.x | (steps.y << bits);
}

// Higher bits are ignored.
fn unpack_direction(word: u32, bits: u32) -> vec3f {
    let half = f32((1u << (bits - 1u)) - 1u);
    let steps = vec2u(word, word >> bits) & vec2u((1u << bits) - 1u);
    let flat = vec2f(vec2i(steps)) - half;
    let z = half - abs(flat.x) - abs(flat.y);
    let fold = max(-z, 0.0);
    return scaled_to_unit(vec3f(flat + select(vec2f(fold), vec2f(-fold), flat >= vec2f(0.0)), z));
}
