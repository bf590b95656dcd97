// Constants, and conversions that are quick everywhere. A plain u32(value) must saturate, which
// software adapters do one lane at a time.

const PI = 3.14159265359;
const PER_PI = 0.31830989;

// `value` is from -0.25 to 2^23. Adding that power of two leaves the whole number in the mantissa.
// A compiler may add it to a constant term of `value` first, which then loses its fraction.
fn nearest_word(value: f32) -> u32 {
    return bitcast<u32>(value + 8388608.0) & 0x7FFFFFu;
}

fn nearest_words(value: vec2f) -> vec2u {
    return vec2u(nearest_word(value.x), nearest_word(value.y));
}

// The cell that holds a point, which is not negative.
fn cell_at(point: vec2f) -> vec2u {
    return nearest_words(floor(point));
}

// Negative numbers and NaN become 0. It goes by bits, since a compiler may assume that there is no NaN.
fn up_to(value: vec4f, limit: f32) -> vec4f {
    const INFINITY = 0x7F800000u;
    let bits = bitcast<vec4u>(value);
    return bitcast<vec4f>(select(min(bits, vec4u(bitcast<u32>(limit))), vec4u(0u), bits > vec4u(INFINITY)));
}
