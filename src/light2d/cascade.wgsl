// Holographic radiance cascades (Freeman, Sannikov and Margel, arXiv 2505.02041): how rays and
// cones are stored, and how they combine.
//
// A ray of slope k ends k rows from its start. Cone k lies between rays k and k + 1, and holds the
// mean radiance that arrives through it from any distance.

import package::light2d::field::solver;
import package::light2d::layout::{BIND_CONES, BIND_RAYS, Table};
import package::shaders::color::{
    pack_shared_exponent, PACKED_SCALE, rotate_left, unpack_shared_exponent
};

// One word an entry halves the memory and its traffic. Radiance stays at the packed scale
// throughout.
@group(0) @binding(BIND_RAYS) var<storage, read> rays: array<u32>;
@group(0) @binding(BIND_CONES) var<storage, read> cones: array<u32>;

// A ray is the light that it adds, and in w the fraction that it lets through. That has the six
// bits that three channels of seven leave over, and is rounded by noise as they are.
const EMPTY_RAY = vec4f(0.0, 0.0, 0.0, 1.0);
const PACKED_EMPTY_RAY = 0xF0000003u;
const TOP_SIX_OF_MANTISSA = 0x007E0000u;

fn pack_ray(ray: vec4f, noise: u32) -> u32 {
    let rounded = bitcast<u32>(1.0 + saturate(ray.w) * (63.0 / 64.0)) + (noise >> 15u);
    let through = rotate_left(vec3u(rounded & TOP_SIX_OF_MANTISSA), vec3u(11u)).x;
    return pack_shared_exponent(ray.rgb, 7u, noise) | through;
}

fn unpack_ray(word: u32) -> vec4f {
    let mantissa = rotate_left(vec3u(word), vec3u(21u)).x & TOP_SIX_OF_MANTISSA;
    let through = (bitcast<f32>(mantissa | 0x3F800000u) - 1.0) * (64.00001 / 63.0);
    return vec4f(unpack_shared_exponent(word, 7u), saturate(through));
}

fn pack_cone(radiance: vec3f, noise: u32) -> u32 {
    return pack_shared_exponent(radiance, 9u, noise);
}

fn join(near: vec4f, far: vec4f) -> vec4f {
    return vec4f(near.rgb + near.w * far.rgb, near.w * far.w);
}

fn seen_through(ray: vec4f, behind: vec3f) -> vec3f {
    return ray.rgb + ray.w * behind;
}

// One column of a table. Past the last, it has no rows.
struct Column {
    origin: i32,
    slope_stride: i32,
    rows: u32,
}

fn column_of(table: Table, column: i32) -> Column {
    return Column(table.origin + column * table.column_stride, table.rows,
                  select(0u, u32(table.rows), column < table.end_column));
}

fn entry_index(column: Column, row: i32, slope: i32) -> i32 {
    return column.origin + slope * column.slope_stride + row;
}

// These two load first and ask afterwards, so that all of a kernel's loads are under way at once.
fn load_ray(column: Column, row: i32, slope: i32) -> vec4f {
    let word = rays[u32(entry_index(column, row, slope))];
    return unpack_ray(select(PACKED_EMPTY_RAY, word, u32(row) < column.rows));
}

fn load_cone(column: Column, row: i32, slope: i32) -> vec3f {
    let word = cones[u32(entry_index(column, row, slope))];
    return select(solver.sky / PACKED_SCALE, unpack_shared_exponent(word, 9u), u32(row) < column.rows);
}

// An even column and the odd one after it, between two columns of the level above.
struct Span {
    even: Column,
    odd: Column,
    here: Column,
    next: Column,
}

fn span_of(quadrant: u32, even: i32) -> Span {
    let level = solver.rays[quadrant];
    let above = solver.cones[quadrant];
    return Span(column_of(level, even), column_of(level, even + 1), column_of(above, even >> 1u),
                column_of(above, (even >> 1u) + 1));
}

// One cone of the level above, `child`, seen along a ray from an odd column, which ends on a probe
// of that level.
fn along_ray(span: Span, row: i32, slope: i32, child: i32) -> vec3f {
    return seen_through(load_ray(span.odd, row, slope), load_cone(span.next, row + slope, child));
}

// Half of a cone is a child seen along the ray that bounds it. That ray alone would crowd light
// onto the axes and diagonals, where it shows as spokes, so the cone's other ray has a share.
const OTHER_RAY_SHARE = 0.18;

fn odd_half(span: Span, row: i32, child: i32) -> vec3f {
    return mix(along_ray(span, row, (child + 1) >> 1u, child),
               along_ray(span, row, (child >> 1u) + 1 - (child & 1), child), OTHER_RAY_SHARE);
}

// On an even column the level above has a probe already. Mixing in the view along two rays blurs
// even columns as much as odd ones, or they would show as stripes.
fn even_half(span: Span, row: i32, child: i32) -> vec3f {
    let slope = (child + 1) >> 1u;
    let ahead = seen_through(load_ray(span.even, row, slope), along_ray(span, row + slope, slope, child));
    return mix(ahead, load_cone(span.here, row, child), solver.share_from_above);
}

// Quadrants 0 and 1 look along +x and -x, and 2 and 3 along +y and -y.
fn heading(quadrant: u32) -> i32 {
    return 1 - 2 * i32(quadrant & 1u);
}

fn from_quadrant(quadrant: u32, ahead_and_aside: vec2f) -> vec2f {
    let mirrored = ahead_and_aside * vec2f(f32(heading(quadrant)), 1.0);
    return select(mirrored, mirrored.yx, quadrant >= 2u);
}

// The kernels of the lowest level have a workgroup for each block of probes, and in it a thread for
// each probe and quadrant.
const BLOCK = 8u;

struct Seat {
    // Within the block.
    offset: vec2u,
    probe: vec2u,
    column: i32,
    row: i32,
}

// Neighbouring threads take neighbouring rows, and each 32 take columns of one parity.
fn seat_of(block: vec2u, thread: vec3u) -> Seat {
    let quadrant = thread.z;
    let along = (thread.y & 3u) * 2u + (thread.y >> 2u);
    let offset = select(vec2u(along, thread.x), vec2u(thread.x, along), quadrant >= 2u);
    let probe = block * BLOCK + offset;
    let place = vec2i(select(probe, probe.yx, quadrant >= 2u));
    let column = solver.link_columns[quadrant] + heading(quadrant) * place.x;
    return Seat(offset, probe, column, place.y);
}
