// What a stretch of a ray does to light, and how that is stored.

import package::shaders::color::{pack_shared_exponent, rotate_left, unpack_shared_exponent};

struct Interval {
    // What it adds, and the fraction that it lets through.
    light: vec3f,
    through: vec3f,
}

const EMPTY_INTERVAL = Interval(vec3f(0.0), vec3f(1.0));

fn seen_through(interval: Interval, behind: vec3f) -> vec3f {
    return interval.light + interval.through * behind;
}

fn join(near: Interval, far: Interval) -> Interval {
    return Interval(seen_through(near, far.light), near.through * far.through);
}

// One word halves the memory and its traffic. The fraction is grey, and has the six bits that three
// channels of seven leave over. Light is at the packed scale, and all is rounded by noise.
@if(!glass) alias PackedInterval = u32;
@if(!glass) const PACKED_EMPTY_INTERVAL = 0xF0000003u;
const TOP_SIX_OF_MANTISSA = 0x007E0000u;

@if(!glass)
fn pack_interval(interval: Interval, noise: u32) -> u32 {
    let rounded = bitcast<u32>(1.0 + saturate(interval.through.g) * (63.0 / 64.0)) + (noise >> 15u);
    let through = rotate_left(vec3u(rounded & TOP_SIX_OF_MANTISSA), vec3u(11u)).x;
    return pack_shared_exponent(interval.light, 7u, noise) | through;
}

@if(!glass)
fn unpack_interval(word: u32) -> Interval {
    let mantissa = rotate_left(vec3u(word), vec3u(21u)).x & TOP_SIX_OF_MANTISSA;
    let through = (bitcast<f32>(mantissa | 0x3F800000u) - 1.0) * (64.00001 / 63.0);
    return Interval(unpack_shared_exponent(word, 7u), vec3f(saturate(through)));
}

// With glass, the fraction has a word of its own, with ten bits for each channel.
@if(glass) alias PackedInterval = vec2u;
@if(glass) const PACKED_EMPTY_INTERVAL = vec2u(0u, 0xFFFFFFFFu);
const TOP_TEN_OF_MANTISSA = 0x007FE000u;

@if(glass)
fn pack_interval(interval: Interval, noise: u32) -> vec2u {
    let rounded = bitcast<vec3u>(1.0 + saturate(interval.through) * (1023.0 / 1024.0)) + (noise >> 19u);
    let placed = rotate_left(rounded & vec3u(TOP_TEN_OF_MANTISSA), vec3u(0u, 22u, 12u));
    return vec2u(pack_shared_exponent(interval.light, 9u, noise), placed.r | placed.g | placed.b);
}

@if(glass)
fn unpack_interval(words: vec2u) -> Interval {
    let mantissas = rotate_left(vec3u(words.y), vec3u(0u, 10u, 20u)) & vec3u(TOP_TEN_OF_MANTISSA);
    let through = (bitcast<vec3f>(mantissas | vec3u(0x3F800000u)) - 1.0) * (1024.0001 / 1023.0);
    return Interval(unpack_shared_exponent(words.x, 9u), saturate(through));
}
