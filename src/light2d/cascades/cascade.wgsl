// Holographic radiance cascades (Freeman, Sannikov and Margel, arXiv 2505.02041): how rays and
// cones are stored, and how they combine.
//
// A ray of slope k ends k rows from its start. Cone k lies between rays k and k + 1, and holds the
// mean radiance that arrives through it from any distance.

import package::light2d::beyond::rim::outside;
import package::light2d::cascades::interval::{
    Interval, PACKED_EMPTY_INTERVAL, PackedInterval, seen_through, unpack_interval
};
import package::light2d::cascades::quadrants::heading;
import package::light2d::field::solver;
import package::light2d::layout::{BIND_CONES, BIND_RAYS, BLOCK, Table};
import package::shaders::color::{pack_shared_exponent, unpack_shared_exponent};

// Radiance stays at the packed scale throughout.
@group(0) @binding(BIND_RAYS) var<storage, read> rays: array<PackedInterval>;
@group(0) @binding(BIND_CONES) var<storage, read> cones: array<u32>;

fn pack_cone(radiance: vec3f, noise: u32) -> u32 {
    return pack_shared_exponent(radiance, 9u, noise);
}

fn unpack_cone(word: u32) -> vec3f {
    return unpack_shared_exponent(word, 9u);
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

// It loads first and asks afterwards, so that all of a kernel's loads are under way at once.
fn load_ray(column: Column, row: i32, slope: i32) -> Interval {
    let packed = rays[u32(entry_index(column, row, slope))];
    return unpack_interval(select(PACKED_EMPTY_INTERVAL, packed, u32(row) < column.rows));
}

// An even column and the odd one after it, between two columns of the level above.
struct Span {
    even: Column,
    odd: Column,
    here: Column,
    next: Column,
    quadrant: u32,
    // How many probes past the last one `next` lies.
    beyond: i32,
}

fn span_of(quadrant: u32, even: i32) -> Span {
    let level = solver.rays[quadrant];
    let above = solver.cones[quadrant];
    return Span(column_of(level, even), column_of(level, even + 1), column_of(above, even >> 1u),
                column_of(above, (even >> 1u) + 1), quadrant,
                (even + 2) * solver.reach - solver.front_columns[quadrant]);
}

fn next_cone(span: Span, row: i32, child: i32) -> vec3f {
    let word = cones[u32(entry_index(span.next, row, child))];
    return outside(word, u32(row) >= span.next.rows, span.quadrant, vec2i(span.beyond, row), child);
}

// One cone of the level above, `child`, seen along a ray from an odd column, which ends on a probe
// of that level.
fn along_ray(span: Span, row: i32, slope: i32, child: i32) -> vec3f {
    return seen_through(load_ray(span.odd, row, slope), next_cone(span, row + slope, child));
}

fn bounding_slope(child: i32) -> i32 {
    return (child + 1) >> 1u;
}

// Half of a cone is a child seen along the ray that bounds it. That ray alone would crowd light
// onto the axes and diagonals, where it shows as spokes, so the cone's other ray has a share.
const OTHER_RAY_SHARE = 0.18;

fn odd_half(span: Span, row: i32, child: i32) -> vec3f {
    let other_slope = (child >> 1u) + 1 - (child & 1);
    return mix(along_ray(span, row, bounding_slope(child), child), along_ray(span, row, other_slope, child),
               OTHER_RAY_SHARE);
}

fn along_two_rays(span: Span, row: i32, child: i32) -> vec3f {
    let slope = bounding_slope(child);
    return seen_through(load_ray(span.even, row, slope), along_ray(span, row + slope, slope, child));
}

// On an even column the level above has a probe already. Mixing in the view along two rays blurs
// even columns as much as odd ones, or they would show as stripes.
const TWO_RAYS_SHARE = 0.19;

fn even_half(span: Span, row: i32, child: i32) -> vec3f {
    let here = unpack_cone(cones[u32(entry_index(span.here, row, child))]);
    return mix(here, along_two_rays(span, row, child), TWO_RAYS_SHARE);
}

// The lowest level's column that the first probe along a quadrant's axis is on.
fn first_probes_column(quadrant: u32) -> i32 {
    return select(solver.front_columns[quadrant], solver.back_columns[quadrant], heading(quadrant) > 0);
}

// The kernels of the lowest level have a workgroup for each block of probes, and in it a thread for
// each probe and quadrant.
struct Seat {
    probe: vec2u,
    column: i32,
    row: i32,
}

fn seat_at(probe: vec2u, quadrant: u32) -> Seat {
    let place = vec2i(select(probe, probe.yx, quadrant >= 2u));
    return Seat(probe, first_probes_column(quadrant) + heading(quadrant) * place.x, place.y);
}

// Neighbouring threads take neighbouring rows, and each 32 take columns of one parity.
fn seat_of(block: vec2u, thread: vec3u) -> Seat {
    let along = (thread.y & 3u) * 2u + (thread.y >> 2u);
    return seat_at(block * BLOCK + select(vec2u(along, thread.x), vec2u(thread.x, along), thread.z >= 2u), thread.z);
}

// The last merge: a probe's four directions in one quadrant.
fn four_directions(seat: Seat, quadrant: u32) -> mat4x3f {
    let span = span_of(quadrant, seat.column & ~1);
    let row = seat.row;
    if (seat.column & 1) == 1 {
        return mat4x3f(odd_half(span, row, -2), odd_half(span, row, -1), odd_half(span, row, 0),
                       odd_half(span, row, 1));
    }
    return mat4x3f(even_half(span, row, -2), even_half(span, row, -1), even_half(span, row, 0),
                   even_half(span, row, 1));
}
