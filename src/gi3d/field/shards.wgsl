// A shard stands for some of the triangles that cross a voxel: it is the part of a box that lies
// between two parallel planes, and it holds all of them. Lengths are in voxels, from the middle.

import package::gi3d::layout::TRIANGLE_ROWS;
import package::shaders::direction::{pack_direction, unit, unpack_direction};
import package::shaders::numbers::{nearest_word, nearest_words};

// Against rounding, voxels overlap and shards are thickened by this much.
const SLACK = 0x1p-8f;
const HALF_VOXEL = 0.5 + SLACK;

const NORMAL_BITS = 10u;
const SEAT_MASK = 0xFFFFFu;
const HEIGHT_STEPS = 2047.0;
const BOX_STEP = 2.0 * HALF_VOXEL / 31.0;
const BOX_SHIFTS = vec3u(0u, 5u, 10u);

// Whom a shard's triangle speaks for. Rays meet one triangle, or a pair, exactly.
const ALONE = 0u;
const WITH_NEXT = 1u;
const WITH_PREVIOUS = 2u;
const WITH_MANY = 3u;

struct Box {
    low: vec3f,
    high: vec3f,
}

struct Shard {
    box: Box,
    normal: vec3f,
    heights: vec2f, // Of the planes, along the normal.
    // The triangle with the most area in the voxel speaks for the others.
    area: f32,
    seat: u32,
    triangle: u32, // A row, from its instance's first.
    company: u32,
}

fn is_empty(box: Box) -> bool {
    return any(box.low > box.high);
}

fn within_voxel(box: Box) -> Box {
    return Box(max(box.low, vec3f(-HALF_VOXEL)), min(box.high, vec3f(HALF_VOXEL)));
}

fn span_of(box: Box, axis: vec3f) -> vec2f {
    return vec2f(dot(min(box.low * axis, box.high * axis), vec3f(1.0)), dot(max(box.low * axis, box.high * axis), vec3f(1.0)));
}

// The bounds of the part of a box that lies below a plane.
fn cut(box: Box, normal: vec3f, height: f32) -> Box {
    let room = (height + 0.25 * SLACK - span_of(box, normal).x) / max(abs(normal), vec3f(1e-9));
    return Box(select(box.low, max(box.low, box.high - room), normal < vec3f(0.0)),
               select(box.high, min(box.high, box.low + room), normal > vec3f(0.0)));
}

fn cut_at_edge(box: Box, start: vec3f, end: vec3f, normal: vec3f) -> Box {
    let outward = unit(cross(end - start, normal));
    return cut(box, outward, dot(outward, start));
}

// Of a box's section at right angles to a unit vector, roughly.
fn section_of(box: Box, normal: vec3f) -> f32 {
    let size = box.high - box.low;
    return dot(size.yzx * size.zxy, abs(normal));
}

// Its box is empty if the triangle misses the voxel. `across` is the cross product of its edges.
fn triangle_shard(corners: mat3x3f, across: vec3f) -> Shard {
    let normal = unit(across);
    let height = dot(normal, corners[0]);
    var box = within_voxel(Box(min(min(corners[0], corners[1]), corners[2]), max(max(corners[0], corners[1]), corners[2])));
    box = cut_at_edge(box, corners[0], corners[1], normal);
    box = cut_at_edge(box, corners[1], corners[2], normal);
    box = cut_at_edge(box, corners[2], corners[0], normal);
    box = cut(cut(box, normal, height), -normal, -height);
    return Shard(box, normal, vec2f(height), min(0.5 * dot(across, normal), section_of(box, normal)), 0u, 0u, ALONE);
}

// The heights between which a shard lies, along another normal than its own.
fn heights_along(shard: Shard, normal: vec3f) -> vec2f {
    let cosine = dot(normal, shard.normal);
    let own = select(shard.heights, shard.heights.yx, cosine < 0.0) * cosine;
    let by_planes = own + span_of(shard.box, normal - shard.normal * cosine);
    let by_box = span_of(shard.box, normal);
    return vec2f(max(by_planes.x, by_box.x), min(by_planes.y, by_box.y));
}

fn united(a: Shard, b: Shard) -> Shard {
    var both = a;
    var other = b;
    if b.area > a.area {
        both = b;
        other = a;
    }
    let heights = heights_along(other, both.normal);
    both.heights = vec2f(min(both.heights.x, heights.x), max(both.heights.y, heights.y));
    both.box = Box(min(a.box.low, b.box.low), max(a.box.high, b.box.high));
    let are_alone = a.company == ALONE && b.company == ALONE && a.seat == b.seat;
    both.company = select(WITH_MANY, WITH_NEXT, are_alone && other.triangle == both.triangle + TRIANGLE_ROWS);
    both.company = select(both.company, WITH_PREVIOUS, are_alone && other.triangle == both.triangle - TRIANGLE_ROWS);
    return both;
}

fn thickness_of(shard: Shard) -> f32 {
    return shard.heights.y - shard.heights.x;
}

fn pack_corner(steps: vec3f) -> u32 {
    let kept = clamp(steps, vec3f(0.0), vec3f(31.0));
    let words = vec3u(nearest_words(kept.xy), nearest_word(kept.z)) << BOX_SHIFTS;
    return words.x | words.y | words.z;
}

fn unpack_corner(word: u32) -> vec3f {
    return vec3f(vec3i((vec3u(word) >> BOX_SHIFTS) & vec3u(31u))) * BOX_STEP - HALF_VOXEL;
}

// All is rounded outward, and the area is left out.
fn pack_shard(shard: Shard) -> vec4u {
    let normal = pack_direction(shard.normal, NORMAL_BITS);
    let span = heights_along(shard, unpack_direction(normal, NORMAL_BITS)) + vec2f(-SLACK, SLACK);
    let heights = nearest_words((clamp(span, vec2f(-1.0), vec2f(1.0)) + 1.0) * HEIGHT_STEPS) << vec2u(20u);
    let low = pack_corner(floor((shard.box.low + HALF_VOXEL - SLACK) / BOX_STEP));
    let high = pack_corner(ceil((shard.box.high + HALF_VOXEL + SLACK) / BOX_STEP));
    return vec4u(normal | heights.x, shard.seat | heights.y, low | (high << 15u) | (shard.company << 30u), shard.triangle);
}

fn unpack_shard(words: vec4u) -> Shard {
    return Shard(Box(unpack_corner(words.z), unpack_corner(words.z >> 15u)), unpack_direction(words.x, NORMAL_BITS),
                 vec2f(vec2i(words.xy >> vec2u(20u))) * (1.0 / HEIGHT_STEPS) - 1.0, 0.0, words.y & SEAT_MASK, words.w,
                 words.z >> 30u);
}
