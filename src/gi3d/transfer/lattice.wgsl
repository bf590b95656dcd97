// Cuts surfaces into patches: by the nearest point of a lattice, and by the side that they face.
// All of space beyond the core is drawn into a cube twice as wide, so far patches are large.

import package::gi3d::transfer::layout::{BUCKET_KEYS, Lattice, LATTICE_ROWS, PATCH_ROWS, Seed};
import package::shaders::color::max_channel;
import package::shaders::direction::{pack_direction, unpack_direction};
import package::shaders::hash::scramble;
import package::shaders::numbers::nearest_word;

// Along each axis. Seven times its cube fits in a word.
const LATTICE_POINTS = 840u;
const LEAST_WIDTH = 4.0 / f32(LATTICE_POINTS - 4u);
// Walls tend to lie at round numbers, where rounding would share them between two points.
const MIDDLE_POINT = f32(LATTICE_POINTS / 2u) + 0.371;

const SIDES = 6u;
const LEAST_HEADROOM = 0.75; // In spacings.
const CRACK_WIDTH = 4.0; // In points.

const NO_PATCH = 0xFFFFFFFFu;
const FACET_BITS = 10u;
const ROOM_MASK = ~((1u << (2u * FACET_BITS)) - 1u);

fn lattice_from(first: vec4u, second: vec4u) -> Lattice {
    return Lattice(bitcast<vec3f>(first.xyz), bitcast<f32>(first.w), bitcast<f32>(second.x), second.y, second.z, second.w);
}

// Positions are from the eye.
fn place_of(lattice: Lattice, eye: vec3f, position: vec3f) -> vec3f {
    return (position + (eye - lattice.middle)) * (1.0 / lattice.radius);
}

fn position_at(lattice: Lattice, eye: vec3f, place: vec3f) -> vec3f {
    return place * lattice.radius - (eye - lattice.middle);
}

fn remoteness(place: vec3f) -> f32 {
    return max(max_channel(abs(place)), 1.0);
}

// About the width of a patch.
fn spacing_at(lattice: Lattice, place: vec3f) -> f32 {
    return lattice.width * remoteness(place);
}

// The lattice's points lie at whole numbers.
fn coordinates_of(lattice: Lattice, place: vec3f) -> vec3f {
    let nearness = 1.0 / remoteness(place);
    return place * (nearness * (2.0 - nearness) / lattice.width) + MIDDLE_POINT;
}

fn nearest_point(coordinates: vec3f) -> vec3u {
    let whole = round(coordinates);
    return vec3u(nearest_word(whole.x), nearest_word(whole.y), nearest_word(whole.z));
}

// Twice the axis that it mostly faces along, plus 1 if it faces against it.
fn facing_side(facet: vec3f) -> u32 {
    let size = abs(facet);
    let axis = select(select(2u, 1u, size.y > size.z), 0u, size.x > max(size.y, size.z));
    return 2u * axis + u32(facet[axis] < 0.0);
}

// It is never 0.
fn patch_key(point: vec3u, side: u32) -> u32 {
    return scramble(((point.x * LATTICE_POINTS + point.y) * LATTICE_POINTS + point.z) * (SIDES + 1u) + side + 1u);
}

fn key_at(lattice: Lattice, place: vec3f, facet: vec3f) -> u32 {
    return patch_key(nearest_point(coordinates_of(lattice, place)), facing_side(facet));
}

// Surfaces with little room above them share a few large patches, whichever way they face.
fn crack_key_at(lattice: Lattice, place: vec3f) -> u32 {
    return patch_key(nearest_point(coordinates_of(lattice, place) / CRACK_WIDTH), SIDES);
}

fn bucket_row(lattice: Lattice, key: u32) -> u32 {
    return LATTICE_ROWS + (key & (lattice.bucket_count - 1u));
}

fn patch_row(lattice: Lattice, number: u32) -> u32 {
    return LATTICE_ROWS + lattice.bucket_count + number * PATCH_ROWS;
}

fn number_in(lattice: Lattice, bucket: vec4u, key: u32) -> u32 {
    let matches = bucket.xyz == vec3u(key);
    let number = bucket[BUCKET_KEYS] + u32(matches.y) + 2u * u32(matches.z);
    return select(NO_PATCH, number, any(matches) && number < lattice.patch_count);
}

// The room keeps three bits below its exponent.
fn make_seed(place: vec3f, facet: vec3f, room: f32) -> Seed {
    return Seed(place, (bitcast<u32>(clamp(room, 1e-20, 1e20)) & ROOM_MASK) | pack_direction(facet, FACET_BITS));
}

fn seed_facet(seed: Seed) -> vec3f {
    return unpack_direction(seed.word, FACET_BITS);
}

fn seed_room(seed: Seed) -> f32 {
    return bitcast<f32>(seed.word & ROOM_MASK);
}

// It lies in a fold or a crack, or inside something.
fn is_cramped(lattice: Lattice, seed: Seed) -> bool {
    return seed_room(seed) < LEAST_HEADROOM * spacing_at(lattice, seed.place);
}
