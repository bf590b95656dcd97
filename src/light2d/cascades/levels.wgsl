// The two sweeps over the levels: rays grow longer on the way up, and cones gather on the way down.

import package::light2d::cascades::cascade::{
    along_two_rays, column_of, entry_index, even_half, first_probes_column, load_ray, odd_half,
    pack_cone, span_of
};
import package::light2d::cascades::interval::{Interval, join, pack_interval, PackedInterval};
import package::light2d::cascades::quadrants::{from_quadrant, heading};
import package::light2d::field::{coverage_at, coverage_between, opacity, probe_position, solver};
import package::light2d::layout::{BIND_OUTPUT, FLAT_GROUP};
import package::shaders::bits::highest_bit;
import package::shaders::hash::even_noise;

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> new_rays: array<PackedInterval>;
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> new_cones: array<u32>;

struct Task {
    column: i32,
    row: i32,
    slope: i32,
}

// Deals out rows, then the slopes from -reach to reach - 1, then columns from 0.
fn task_of(thread: u32, rows: i32, reach: i32) -> Task {
    let rest = i32(thread / u32(rows));
    return Task(rest >> (highest_bit(u32(reach)) + 1u), i32(thread) - rest * rows,
                (rest & (2 * reach - 1)) - reach);
}

// It stays with the world as the camera scrolls.
fn noise_for(quadrant: u32, task: Task) -> u32 {
    let first_row = select(solver.first_probe.y, solver.first_probe.x, quadrant >= 2u);
    return even_noise(vec2i(first_row + task.row, task.slope + 3 * solver.reach));
}

// Bent paths catch more of a small solid than the straight line between them does, so it would
// shine brighter off the axes and diagonals. Where short paths disagree, the line itself says how
// much is stopped, and they only say in what colour.
@if(straighten)
fn straightened(bent: Interval, quadrant: u32, column: i32, row: i32, slope: i32) -> Interval {
    if bent.through.g == 0.0 || bent.through.g == 1.0 {
        return bent;
    }
    let along = (column * solver.reach - first_probes_column(quadrant)) * heading(quadrant);
    let start = probe_position(select(vec2i(along, row), vec2i(row, along), quadrant >= 2u));
    let end = start + from_quadrant(quadrant, vec2f(f32(solver.reach), f32(slope))) * solver.spacing;
    let covered = max(coverage_between(start, end), coverage_at(end));
    let through = saturate((1.0 - opacity(covered)) / max(1.0 - opacity(coverage_at(start)), 1e-6));
    return Interval(bent.light * ((1.0 - through) / (1.0 - bent.through.g)), vec3f(through));
}

@if(!straighten)
fn straightened(bent: Interval, quadrant: u32, column: i32, row: i32, slope: i32) -> Interval {
    return bent;
}

// Joins pairs of the level below's rays. An even slope is a straight line; an odd one is the mean
// of the two bent paths that pass on either side of it. Each thread makes one of each.
@compute @workgroup_size(FLAT_GROUP)
fn extend(@builtin(global_invocation_id) id: vec3u) {
    let table = solver.output[id.y];
    let reach_below = solver.reach >> 1u;
    let task = task_of(id.x, table.rows, reach_below);
    let column = solver.first_columns[id.y] + task.column;
    if column >= table.end_column {
        return;
    }
    let near = column_of(solver.rays[id.y], 2 * column);
    let far = column_of(solver.rays[id.y], 2 * column + 1);
    let row = task.row;
    let low = task.slope;
    let high = low + 1;

    let near_low = load_ray(near, row, low);
    let near_high = load_ray(near, row, high);
    let straight = join(near_low, load_ray(far, row + low, low));
    let one_way = join(near_low, load_ray(far, row + low, high));
    let other_way = join(near_high, load_ray(far, row + high, low));
    let bent = Interval(0.5 * (one_way.light + other_way.light), 0.5 * (one_way.through + other_way.through));

    let noise = noise_for(id.y, task);
    let index = entry_index(column_of(table, column), row, 2 * low);
    new_rays[index] = pack_interval(straight, noise);
    new_rays[index + table.rows] = pack_interval(straightened(bent, id.y, column, row, 2 * low + 1), noise);
    if high == reach_below {
        let last = join(near_high, load_ray(far, row + high, high));
        new_rays[index + 2 * table.rows] = pack_interval(last, noise);
    }
}

// A child's half of the cones on an even column and on the odd one after it.
@if(!top)
fn halves(quadrant: u32, even: i32, row: i32, child: i32) -> mat2x3f {
    let span = span_of(quadrant, even);
    return mat2x3f(even_half(span, row, child), odd_half(span, row, child));
}

// The top level has two columns at most, so two of its rays always leave the probes behind.
@if(top)
fn halves(quadrant: u32, even: i32, row: i32, child: i32) -> mat2x3f {
    return mat2x3f(along_two_rays(span_of(quadrant, even), row, child),
                   along_two_rays(span_of(quadrant, even + 1), row, child));
}

// Makes a level's cones from those of the level above. Each thread makes one on an even column and
// one on the odd column after it.
@compute @workgroup_size(FLAT_GROUP)
fn merge(@builtin(global_invocation_id) id: vec3u) {
    let table = solver.output[id.y];
    let task = task_of(id.x, table.rows, solver.reach);
    let first = solver.first_columns[id.y];
    let even = (first & ~1) + 2 * task.column;
    if even >= table.end_column {
        return;
    }
    let row = task.row;
    let low = task.slope;

    // Equal steps of slope cover less angle the steeper they are.
    let reach = f32(solver.reach);
    let slopes = f32(low) + vec2f(0.25, 0.75);
    let narrowness = reach * reach + slopes * slopes;
    let high_share = narrowness.x / (narrowness.x + narrowness.y);

    let both = halves(id.y, even, row, 2 * low) * (1.0 - high_share) +
               halves(id.y, even, row, 2 * low + 1) * high_share;
    let noise = noise_for(id.y, task);
    let index = entry_index(column_of(table, even), row, low);
    if even >= first {
        new_cones[index] = pack_cone(both[0], noise);
    }
    if even + 1 < table.end_column {
        new_cones[index + table.column_stride] = pack_cone(both[1], noise);
    }
}
