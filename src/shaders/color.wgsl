// Colour spaces, and compact ways to store radiance.

// The brightest radiance that every format here can hold.
const MAX_RADIANCE = 65000.0;

fn max_channel(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

fn srgb_to_linear(encoded: vec3f) -> vec3f {
    let curve = pow((encoded + 0.055) / 1.055, vec3f(2.4));
    return select(curve, encoded / 12.92, encoded <= vec3f(0.04045));
}

fn linear_to_srgb(color: vec3f) -> vec3f {
    let curve = 1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, color * 12.92, color <= vec3f(0.0031308));
}

fn pack_halves(value: vec4f) -> vec2u {
    let finite = min(value, vec4f(MAX_RADIANCE));
    return vec2u(pack2x16float(finite.xy), pack2x16float(finite.zw));
}

fn unpack_halves(words: vec2u) -> vec4f {
    return vec4f(unpack2x16float(words.x), unpack2x16float(words.y));
}

// The float exponent that a shared exponent of 0 stands for.
const LOWEST_EXPONENT = 112u;

// Three channels of `bits` bits each, from bit 0 up, under one exponent in the top five bits.
// `noise` is a random word. It rounds up or down in proportion, so that a channel much dimmer than
// the others is still right on average.
fn pack_shared_exponent(color: vec3f, bits: u32, noise: u32) -> u32 {
    let finite = clamp(color, vec3f(0.0), vec3f(MAX_RADIANCE));
    let room_to_round_up = 1.0 + 1.01 / f32(1u << bits);
    let brightest = bitcast<u32>(max_channel(finite) * room_to_round_up);
    let exponent = max((brightest >> 23u) + 1u, LOWEST_EXPONENT);

    // Adding a larger power of two lines the mantissas up, faster than converting to integers.
    let aligned = bitcast<vec3u>(finite + bitcast<f32>(exponent << 23u));
    let rounded = (aligned + (noise >> (9u + bits))) >> vec3u(23u - bits);
    let channels = rounded & vec3u((1u << bits) - 1u);
    return channels.r | (channels.g << bits) | (channels.b << (2u * bits)) |
           ((exponent - LOWEST_EXPONENT) << 27u);
}

fn unpack_shared_exponent(word: u32, bits: u32) -> vec3f {
    let power = ((word >> 27u) + LOWEST_EXPONENT) << 23u;
    let channels = (vec3u(word) >> vec3u(0u, bits, 2u * bits)) & vec3u((1u << bits) - 1u);
    return bitcast<vec3f>((channels << vec3u(23u - bits)) | vec3u(power)) - bitcast<f32>(power);
}

fn pack_radiance(color: vec3f, noise: u32) -> u32 {
    return pack_shared_exponent(color, 9u, noise);
}

fn unpack_radiance(word: u32) -> vec3f {
    return unpack_shared_exponent(word, 9u);
}
