// Sums up the environment's light, cell by cell.

import package::gi3d::layout::{AT_SKY_TABLE, SKY_COLUMNS, SKY_ROWS};
import package::gi3d::lights::cells::cell_direction;
import package::render3d::sky::layout::Sky;
import package::render3d::sky::sky::sky_specular;
import package::shaders::color::max_channel;

@group(0) @binding(0) var<uniform> sky: Sky;
@group(0) @binding(AT_SKY_TABLE) var table: texture_storage_2d<r32float, write>;

const TAPS = 4u;
// Blurs it enough that no small light falls between the taps.
const ROUGHNESS = 0.15;

var<workgroup> row_sums: array<f32, SKY_ROWS>;

fn weigh(cell: vec2u) -> f32 {
    var sum = 0.0;
    for (var tap = 0u; tap < TAPS * TAPS; tap++) {
        let direction = cell_direction(vec2f(cell) + (vec2f(vec2u(tap % TAPS, tap / TAPS)) + 0.5) / f32(TAPS));
        sum += max_channel(sky_specular(sky, direction, direction, ROUGHNESS));
    }
    return sum;
}

@compute @workgroup_size(SKY_ROWS)
fn sum_sky(@builtin(local_invocation_index) row: u32) {
    var sum = 0.0;
    for (var column = 0u; column < SKY_COLUMNS; column++) {
        sum += weigh(vec2u(column, row));
        textureStore(table, vec2u(column, row), vec4f(sum));
    }
    row_sums[row] = sum;
    workgroupBarrier();
    var so_far = 0.0;
    for (var earlier = 0u; earlier <= row; earlier++) {
        so_far += row_sums[earlier];
    }
    textureStore(table, vec2u(SKY_COLUMNS, row), vec4f(so_far));
}
