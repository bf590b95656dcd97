// Repeatable noise.

// The golden ratio's fraction, as a word. Its multiples are spread evenly.
const GOLDEN_STEP = 0x9E3779B9u;

// A word whose high bits are spread evenly over any patch of the plane: the R2 sequence, whose two
// steps are powers of the plastic number.
fn even_noise(point: vec2i) -> u32 {
    return u32(point.x) * 0xC13FA9A9u + u32(point.y) * 0x91E10DA5u;
}

// From 0 up to, but not including, 1.
fn word_to_unit(word: u32) -> f32 {
    return bitcast<f32>(0x3F800000u | (word >> 9u)) - 1.0;
}

// One to one, and zero only for zero.
fn scramble(word: u32) -> u32 {
    var mixed = (word ^ (word >> 16u)) * 0x7FEB352Du;
    mixed = (mixed ^ (mixed >> 15u)) * 0x846CA68Bu;
    return mixed ^ (mixed >> 16u);
}

fn hash(word: u32) -> u32 {
    return scramble(word + GOLDEN_STEP);
}

fn hash2(words: vec2u) -> u32 {
    return hash(hash(words.x) ^ words.y);
}

fn hash3(words: vec3u) -> u32 {
    return hash(hash2(words.xy) ^ words.z);
}

// The next of a stream of numbers, from 0 up to 1. A hash makes a good first state.
fn random(state: ptr<function, u32>) -> f32 {
    *state += GOLDEN_STEP;
    return word_to_unit(scramble(*state));
}

fn random2(state: ptr<function, u32>) -> vec2f {
    let first = random(state);
    return vec2f(first, random(state));
}

// The noise of one whole z.
fn noise_layer(cell: vec3u, shares: vec2f) -> f32 {
    let low = vec2f(word_to_unit(hash3(cell)), word_to_unit(hash3(cell + vec3u(1u, 0u, 0u))));
    let high = vec2f(word_to_unit(hash3(cell + vec3u(0u, 1u, 0u))), word_to_unit(hash3(cell + vec3u(1u, 1u, 0u))));
    let between = mix(low, high, shares.y);
    return mix(between.x, between.y, shares.x);
}

// From 0 to 1: random at whole coordinates, and smooth between them.
fn noise2(point: vec2f) -> f32 {
    let cell = bitcast<vec2u>(vec2i(floor(point)));
    return noise_layer(vec3u(cell, 0u), smoothstep(vec2f(0.0), vec2f(1.0), fract(point)));
}

fn noise3(point: vec3f) -> f32 {
    let cell = bitcast<vec3u>(vec3i(floor(point)));
    let shares = smoothstep(vec3f(0.0), vec3f(1.0), fract(point));
    return mix(noise_layer(cell, shares.xy), noise_layer(cell + vec3u(0u, 0u, 1u), shares.xy), shares.z);
}
