// The rim: the light that enters the probes from beyond them.
//
// Each quadrant has two sides, for the slopes above and below its axis. Rays of a side leave through
// the front column or through one outermost row. A place on that L is counted in probes: along the
// front toward that row, and then back along the row.

import package::light2d::cascades::quadrants::{heading, swapped_for};
import package::light2d::field::solver;
import package::light2d::layout::{BIND_RIM, RIM_DIRECTIONS, RIM_LINE_ROWS};
import package::shaders::bits::highest_bit;
import package::shaders::color::{PACKED_SCALE, unpack_shared_exponent};

// For each side, a tree of cones, each with a row of places. Node n has the children 2n and 2n + 1,
// and the leaves are the side's directions.
@group(0) @binding(BIND_RIM) var<storage, read> rim: array<u32>;

struct Side {
    index: u32,
    quadrant: u32,
    is_upper: bool,
    // The last column and the last row.
    last: vec2f,
}

fn side_of(index: u32) -> Side {
    return Side(index, index / 2u, index % 2u == 1u, swapped_for(index / 2u, vec2f(solver.rim_probes - 1u)));
}

fn places_per_side() -> u32 {
    return solver.rim_probes.x + solver.rim_probes.y - 1u;
}

fn rim_index(side: Side, node: u32, place: u32) -> u32 {
    return (side.index * 2u * RIM_DIRECTIONS + node) * places_per_side() + place;
}

// Of a line that would cross the front at this row, were the front long enough.
fn place_of_line(side: Side, front_row: f32, slope: f32) -> f32 {
    return min(front_row, side.last.y) + max(front_row - side.last.y, 0.0) / slope;
}

fn position_of(side: Side, place: f32) -> vec2f {
    let forward = vec2f(side.last.x - max(place - side.last.y, 0.0), min(place, side.last.y));
    let probe = select(forward, side.last - forward, vec2(heading(side.quadrant) < 0, side.is_upper));
    return swapped_for(side.quadrant, probe) * solver.rim_spacing + 0.5;
}

// The cone `child` of the level above, given its word. If it lies beyond the probes, `end` is by how
// many columns, and its row.
@if(rim)
fn outside(word: u32, is_beyond: bool, quadrant: u32, end: vec2i, child: i32) -> vec3f {
    var chosen = word;
    if is_beyond {
        let side = side_of(2u * quadrant + u32(child < 0));
        let cones = 2u * u32(solver.reach);
        let steps = u32(select(child, -1 - child, side.is_upper));
        let slope = (f32(steps) + 0.5) / f32(cones);
        let row = select(f32(end.y), side.last.y - f32(end.y), side.is_upper);
        let place = place_of_line(side, row - slope * f32(end.x), slope);
        let node = (cones + steps) >> highest_bit(max(cones / RIM_DIRECTIONS, 1u));
        chosen = rim[rim_index(side, node, u32(clamp(place + 0.5, 0.0, side.last.x + side.last.y)))];
    }
    return unpack_shared_exponent(chosen, 9u);
}

@if(!rim)
fn outside(word: u32, is_beyond: bool, quadrant: u32, end: vec2i, child: i32) -> vec3f {
    return select(unpack_shared_exponent(word, 9u), solver.sky / PACKED_SCALE, is_beyond);
}

// Each direction of a side has evenly spaced lines, which are fixed to the world.
struct Lines {
    slope: f32,
    // The front row of the first.
    first_row: f32,
    // In the texture of sightings.
    row: u32,
}

fn lines_of(side: Side, direction: u32) -> Lines {
    let slope = (f32(direction) + 0.5) / f32(RIM_DIRECTIONS);
    let first = select(solver.first_rim_probe, solver.first_rim_probe.yx, side.quadrant >= 2u);
    let last = first + vec2i(side.last);
    let front = u32(select(last.x, -first.x, heading(side.quadrant) < 0)) % (2u * RIM_DIRECTIONS * RIM_LINE_ROWS);
    let row = u32(select(-first.y, last.y, side.is_upper)) % RIM_LINE_ROWS;
    let first_row = (slope * f32(front) + f32(row)) % f32(RIM_LINE_ROWS);
    return Lines(slope, first_row, side.index * RIM_DIRECTIONS + direction);
}

// The number of the line that would start at a place, with its fraction.
fn line_at(side: Side, lines: Lines, place: f32) -> f32 {
    let front_row = min(place, side.last.y) + max(place - side.last.y, 0.0) * lines.slope;
    return (front_row - lines.first_row) / f32(RIM_LINE_ROWS);
}

// It is past the last place if there is no such line.
fn start_of(side: Side, lines: Lines, line: f32) -> f32 {
    return place_of_line(side, lines.first_row + line * f32(RIM_LINE_ROWS), lines.slope);
}
