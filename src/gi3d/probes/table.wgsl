// Finds the probe that serves a point of a surface. Space is cut into cubes, which grow with their
// distance from what is in view, and the surfaces in a cube into patches by the way they face.

import package::gi3d::probes::layout::{AT_KEYS, AT_ROSTER, BUCKET_SLOTS, FLAGS_SHIFT, IS_NEAR};
import package::gi3d::uniforms::uniforms;
import package::shaders::direction::unpack_direction;
import package::shaders::hash::scramble;

@group(0) @binding(AT_ROSTER) var<storage, read> roster: array<u32>;
// A bucket's are together, and 0 where a slot is free.
@group(0) @binding(AT_KEYS) var<storage, read> keys: array<vec4u>;

const FACET_BITS = 12u;
const NO_SLOT = 0xFFFFFFFFu;

// Walls tend to lie at round numbers, where rounding would share them between two cubes.
const GRID_SHIFT = 0.371;

// Short rays land in folds and corners, which need smaller patches.
const NEAR_SHARE = 0.25;

struct Cube {
    width: f32,
    corner: vec3f, // In widths.
    within: vec3f, // Where a point lies in it, from 0 to 1.
}

fn facet_in(word: u32) -> vec3f {
    return unpack_direction(word, FACET_BITS);
}

// A power of two.
fn patch_width(position: vec3f) -> f32 {
    let caching = uniforms.caching;
    let wanted = max(length(position - caching.focus), caching.nearest) * caching.fineness * bitcast<f32>(roster[1]);
    return bitcast<f32>(bitcast<u32>(wanted) & 0x7F800000u);
}

fn side_of(facet: vec3f) -> u32 {
    let size = abs(facet) * vec3f(1.0, 1.02, 1.01);
    if size.x > max(size.y, size.z) {
        return u32(facet.x < 0.0);
    }
    return select(4u + u32(facet.z < 0.0), 2u + u32(facet.y < 0.0), size.y > size.z);
}

// In these two, `facet` is a finding's, with its flags.
fn cube_at(position: vec3f, facet: u32) -> Cube {
    let width = patch_width(position) * select(1.0, NEAR_SHARE, (facet & IS_NEAR) != 0u);
    let place = (position + uniforms.caching.origin) / width + GRID_SHIFT;
    return Cube(width, floor(place), fract(place));
}

// Adding a half to the corner keeps -0 from differing from 0.
fn key_at(cube: Cube, facet: u32) -> u32 {
    let corner = bitcast<vec3u>(cube.corner + 0.5);
    let kind = bitcast<u32>(cube.width) + side_of(facet_in(facet)) + 8u * (facet >> FLAGS_SHIFT);
    return max(scramble(scramble(scramble(scramble(kind) + corner.x) + corner.y) + corner.z), 1u);
}

fn bucket_of(key: u32) -> u32 {
    return key & (uniforms.caching.bucket_count - 1u);
}

fn slot_of(key: u32) -> u32 {
    let bucket = bucket_of(key);
    let matches = keys[bucket] == vec4u(key);
    return select(NO_SLOT, bucket * BUCKET_SLOTS + dot(vec4u(matches), vec4u(0u, 1u, 2u, 3u)), any(matches));
}
