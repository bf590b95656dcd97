// How indirect light is stored for cells. Each has a guide, which tells what surface it lies on, the
// light that falls there, and perhaps what that surface reflects toward the eye.

import package::render3d::gbuffer::{from_field, from_fields, to_field, to_fields};
import package::render3d::layout::{Cells, ROUGHEST_METAL, ROUGHEST_NONMETAL};
import package::shaders::direction::{pack_direction, unpack_direction};
import package::shaders::numbers::{nearest_word, nearest_words};

const MOST_LEAN = 4.0;

struct Guide {
    distance: f32,
    facet: vec3f,
    age: f32,       // How many frames its light is worth, up to 255. It is 0 where there is no surface.
    roughness: f32, // Of its reflection, or 1 if it has none.
}

struct Light {
    color: vec3f, // Irradiance over pi; or the reflected radiance of all but the sky.
    square: f32,  // The mean square of its samples' brightness.
    // How its brightness grows as a normal tilts from the facet's. For a reflection, x is instead
    // the share of rays that reach the sky.
    lean: vec3f,
}

fn pixel_of(cell: vec2u, cells: Cells, size: vec2f) -> vec2u {
    return min(cell * cells.stride + (cells.stride >> 1u), nearest_words(size - 1.0));
}

fn pack_guide(guide: Guide) -> vec4u {
    let rest = pack_direction(guide.facet, 9u) | to_field(guide.roughness, 18u, 6u) | (nearest_word(guide.age) << 24u);
    return vec4u(bitcast<u32>(guide.distance), rest, 0u, 0u);
}

fn unpack_guide(words: vec4u) -> Guide {
    return Guide(bitcast<f32>(words.x), unpack_direction(words.y, 9u), f32(i32(words.y >> 24u)), from_field(words.y, 18u, 6u));
}

// Light is not exposed yet, so each channel keeps a float's whole exponent, and 13 bits below it.
fn pack_color(color: vec3f) -> vec2u {
    let short = (bitcast<vec3u>(abs(color)) + 0x200u) >> vec3u(10u);
    return vec2u(short.r | (short.b << 21u), short.g | ((short.b >> 11u) << 21u));
}

fn unpack_color(words: vec2u) -> vec3f {
    return bitcast<vec3f>(vec3u(words & vec2u(0x1FFFFFu), (words.x >> 21u) | ((words.y >> 21u) << 11u)) << vec3u(10u));
}

fn brightness(color: vec3f) -> f32 {
    return (color.r + color.g + color.b) * (1.0 / 3.0);
}

// `lean` is that of light of this colour.
fn pack_lean(lean: vec3f, color: vec3f) -> u32 {
    let share = clamp(lean * (1.0 / max(MOST_LEAN * brightness(color), 1e-37)), vec3f(-1.0), vec3f(1.0));
    return to_fields((share + 1.0) * (511.0 / 1023.0), 10u);
}

fn unpack_lean(word: u32, color: vec3f) -> vec3f {
    return (from_fields(word, 10u) * (1023.0 / 511.0) - 1.0) * (MOST_LEAN * brightness(color));
}

fn pack_light(light: Light) -> vec4u {
    return vec4u(pack_color(light.color), bitcast<u32>(light.square), pack_lean(light.lean, light.color));
}

fn unpack_light(words: vec4u) -> Light {
    let color = unpack_color(words.xy);
    return Light(color, bitcast<f32>(words.z), unpack_lean(words.w, color));
}

fn pack_reflection(light: Light) -> vec4u {
    return vec4u(pack_color(light.color), bitcast<vec2u>(vec2f(light.square, light.lean.x)));
}

fn unpack_reflection(words: vec4u) -> Light {
    return Light(unpack_color(words.xy), bitcast<f32>(words.z), vec3f(bitcast<f32>(words.w), 0.0, 0.0));
}

// A weighted sum of lights.
struct Tally {
    sum: Light,
    weight: f32,
}

fn tallied(tally: Tally, light: Light, weight: f32) -> Tally {
    let sum = tally.sum;
    return Tally(Light(sum.color + light.color * weight, sum.square + light.square * weight, sum.lean + light.lean * weight),
                 tally.weight + weight);
}

fn mean_of(tally: Tally) -> Light {
    return tallied(Tally(), tally.sum, 1.0 / max(tally.weight, 1e-20)).sum;
}

// How much of a lobe's light comes from rays of its own, and not from the diffuse light.
fn traced_share(roughness: f32, metallic: f32) -> f32 {
    return saturate((mix(ROUGHEST_NONMETAL, ROUGHEST_METAL, metallic) - roughness) * 10.0);
}

// From 1 toward 0: how nearly a point with a facet of its own lies on a plane. `offset` leads to it
// from the plane, in units of how far off it may be.
fn flatness(facet: vec3f, other: vec3f, offset: vec3f) -> f32 {
    let cosine = max(dot(facet, other), 0.3);
    let height = min(abs(dot(facet, offset)), 30.0);
    let root = cosine * cosine * cosine * cosine / (1.0 + height * height);
    return root * root;
}
