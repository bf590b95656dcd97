// Colour spaces, and compact ways to store radiance.

// The brightest radiance that every format here can hold.
const MAX_RADIANCE = 65000.0;

fn max_channel(color: vec3f) -> f32 {
    return max(color.r, max(color.g, color.b));
}

fn luminance(color: vec3f) -> f32 {
    return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}

// The hue is in turns, from red.
fn hsv_to_rgb(hue: f32, saturation: f32, value: f32) -> vec3f {
    let sixths_from_primaries = 6.0 * abs(fract(hue + vec3f(3.0, 1.0, 5.0) / 6.0) - 0.5);
    return value * mix(vec3f(1.0), saturate(2.0 - sixths_from_primaries), saturation);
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
    let finite = clamp(value, vec4f(-MAX_RADIANCE), vec4f(MAX_RADIANCE));
    return vec2u(pack2x16float(finite.xy), pack2x16float(finite.zw));
}

fn unpack_halves(words: vec2u) -> vec4f {
    return vec4f(unpack2x16float(words.x), unpack2x16float(words.y));
}

// A shared exponent lies where a float's own does, less its top three bits, so that it needs no
// shifting. It therefore stands for values this many times smaller than it is meant to. Linear work
// can be done at that scale, and brought back at the end.
const PACKED_SCALE = 65536.0;
const EXPONENT_BITS = 0x0F800000u;
const EXPONENT_BIAS = 0x30000000u;

// In place of noise.
const ROUND_TO_NEAREST = 0x80000000u;

fn rotate_left(words: vec3u, by: vec3u) -> vec3u {
    return (words << by) | (words >> ((32u - by) & vec3u(31u)));
}

// Three channels of `bits` bits each, one after another below one exponent, wrapping around the
// word. `noise` is a random word. It rounds up or down in proportion, so that a channel much dimmer
// than the others is still right on average. `color` is at the packed scale, and not negative.
fn pack_shared_exponent(color: vec3f, bits: u32, noise: u32) -> u32 {
    let finite = min(color, vec3f(MAX_RADIANCE / PACKED_SCALE));
    let twice_and_room_to_round_up = 2.0 + 2.02 / f32(1u << bits);
    let above_all = bitcast<u32>(max_channel(finite) * twice_and_room_to_round_up);
    let power = max(above_all & 0x7F800000u, EXPONENT_BIAS);

    // Adding a larger power of two lines the mantissas up, faster than converting to integers.
    let rounded = bitcast<vec3u>(finite + bitcast<f32>(power)) + (noise >> (9u + bits));
    let channels = rounded & vec3u(((1u << bits) - 1u) << (23u - bits));
    let placed = rotate_left(channels, vec3u(0u, 32u - bits, 32u - 2u * bits));
    return (power & EXPONENT_BITS) | placed.r | placed.g | placed.b;
}

fn unpack_shared_exponent(word: u32, bits: u32) -> vec3f {
    let power = (word & EXPONENT_BITS) | EXPONENT_BIAS;
    let channels = rotate_left(vec3u(word), vec3u(0u, bits, 2u * bits)) &
                   vec3u(((1u << bits) - 1u) << (23u - bits));
    return bitcast<vec3f>(channels | vec3u(power)) - bitcast<f32>(power);
}

fn pack_radiance(color: vec3f, noise: u32) -> u32 {
    return pack_shared_exponent(color / PACKED_SCALE, 9u, noise);
}

fn unpack_radiance(word: u32) -> vec3f {
    return unpack_shared_exponent(word, 9u) * PACKED_SCALE;
}
