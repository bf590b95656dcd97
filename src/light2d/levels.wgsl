// The two sweeps over the levels: rays grow longer on the way up, and cones gather on the way down.

import package::light2d::cascade::{
    cone_index, even_half, has_probe, join, level_table, load_ray, odd_half, pack_ray, ray_index,
    source_table
};
import package::light2d::layout::{BIND_OUTPUT, FLAT_GROUP};
import package::shaders::color::pack_radiance;
import package::shaders::hash::even_noise;

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> output: array<u32>;

struct Task {
    column: i32,
    row: i32,
    slope: i32,
}

// Deals out rows, then the slopes from -reach to reach - 1, then columns from 0.
fn task_of(thread: u32, rows: u32, reach: i32) -> Task {
    let rest = i32(thread / rows);
    return Task(rest >> (firstLeadingBit(u32(reach)) + 1u), i32(thread) - rest * i32(rows),
                (rest & (2 * reach - 1)) - reach);
}

// Joins pairs of the level below's rays. An even slope is a straight line; an odd one is the mean
// of the two bent paths that pass on either side of it. Each thread makes one of each.
@compute @workgroup_size(FLAT_GROUP)
fn extend(@builtin(global_invocation_id) id: vec3u) {
    let level = level_table(id.y);
    let below = source_table(id.y);
    let task = task_of(id.x, level.fan.rows, below.reach);
    if u32(task.column) >= level.fan.columns {
        return;
    }
    let column = level.fan.first_column + task.column;
    let row = task.row;
    let low = task.slope;
    let high = low + 1;

    let near_low = load_ray(below, 2 * column, row, low);
    let near_high = load_ray(below, 2 * column, row, high);
    let straight = join(near_low, load_ray(below, 2 * column + 1, row + low, low));
    let bent = join(near_low, load_ray(below, 2 * column + 1, row + low, high)) +
               join(near_high, load_ray(below, 2 * column + 1, row + high, low));

    let noise = even_noise(vec2i(i32(id.x), level.reach));
    let index = ray_index(level, column, row, 2 * low);
    output[index] = pack_ray(straight, noise);
    output[index + level.fan.rows] = pack_ray(0.5 * bent, ~noise);
    if high == below.reach {
        let last = join(near_high, load_ray(below, 2 * column + 1, row + high, high));
        output[index + 2u * level.fan.rows] = pack_ray(last, noise);
    }
}

// Makes a level's cones from those of the level above. Each thread makes one on an even column and
// one on the odd column after it.
@compute @workgroup_size(FLAT_GROUP)
fn merge(@builtin(global_invocation_id) id: vec3u) {
    let level = level_table(id.y);
    let above = source_table(id.y);
    let task = task_of(id.x, level.fan.rows, level.reach);
    let even = (level.fan.first_column & ~1) + 2 * task.column;
    let odd = even + 1;
    let row = task.row;
    let low = task.slope;
    let high = low + 1;

    // Equal steps of slope cover less angle the steeper they are.
    let slopes = (f32(low) + vec2f(0.25, 0.75)) / f32(level.reach);
    let narrowness = 1.0 + slopes * slopes;
    let high_share = narrowness.x / (narrowness.x + narrowness.y);

    let on_even = mix(even_half(level, above, even, row, low, 2 * low),
                      even_half(level, above, even, row, high, 2 * low + 1), high_share);
    let on_odd = mix(odd_half(level, above, odd, row, low, 2 * low),
                     odd_half(level, above, odd, row, high, 2 * low + 1), high_share);
    let noise = even_noise(vec2i(i32(id.x), -level.reach));
    if has_probe(level, even, row) {
        output[cone_index(level, even, row, low)] = pack_radiance(on_even, noise);
    }
    if has_probe(level, odd, row) {
        output[cone_index(level, odd, row, low)] = pack_radiance(on_odd, ~noise);
    }
}
