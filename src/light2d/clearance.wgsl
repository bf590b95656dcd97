// Makes the clearance map, with which rays skip empty space.

import package::light2d::field::{cell_index, coverage_along, largest, solver};
import package::light2d::layout::{BIND_INPUT, BIND_OUTPUT, CELL};

@group(0) @binding(BIND_INPUT) var<storage, read> occupied: array<f32>;
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> output: array<f32>;

@compute @workgroup_size(8, 8)
fn find_occupied(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.cells) {
        return;
    }
    // Each sample lies between four pixels.
    let first = vec2f(id.xy * CELL) + 1.0;
    let across = vec2f(2.0, 0.0);
    let down = across.yx;
    let covered = coverage_along(first, across) + coverage_along(first + down, across) +
                  coverage_along(first + 2.0 * down, across) +
                  coverage_along(first + 3.0 * down, across);
    output[cell_index(id.xy)] = largest(covered);
}

// A workgroup sees its own block of cells and one block to each side.
const BLOCK = 16;
// For each row of what it sees, a bit for each occupied cell, a block to a word.
var<workgroup> rows: array<array<atomic<u32>, 3>, 3 * BLOCK>;

fn is_occupied(cell: vec2i) -> bool {
    return (occupied[cell_index(vec2u(cell))] > 0.0) & all(vec2u(cell) < solver.cells);
}

fn note_row(cell: vec2i, row: i32, column: u32) {
    let three = vec3(is_occupied(cell - vec2i(BLOCK, 0)), is_occupied(cell),
                     is_occupied(cell + vec2i(BLOCK, 0)));
    let bits = vec3u(three) << vec3u(column);
    atomicOr(&rows[row][0], bits.x);
    atomicOr(&rows[row][1], bits.y);
    atomicOr(&rows[row][2], bits.z);
}

// How many columns away the row's nearest occupied cell is, up to BLOCK.
fn columns_away(row: i32, column: u32) -> u32 {
    let own = atomicLoad(&rows[row][1]);
    let ahead = (own | (atomicLoad(&rows[row][2]) << 16u)) >> column;
    let behind = (atomicLoad(&rows[row][0]) | (own << 16u)) << (15u - column);
    return min(min(countTrailingZeros(ahead), countLeadingZeros(behind)), u32(BLOCK));
}

@compute @workgroup_size(BLOCK, BLOCK)
fn measure(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_id) local: vec3u) {
    // wgpu-native does not zero workgroup memory, as WebGPU says it should.
    if local.x < 9u {
        atomicStore(&rows[local.y * 3u + local.x / 3u][local.x % 3u], 0u);
    }
    workgroupBarrier();

    let cell = vec2i(id.xy);
    let row = i32(local.y) + BLOCK;
    note_row(cell - vec2i(0, BLOCK), row - BLOCK, local.x);
    note_row(cell, row, local.x);
    note_row(cell + vec2i(0, BLOCK), row + BLOCK, local.x);
    workgroupBarrier();
    if any(id.xy >= solver.cells) {
        return;
    }

    let own = columns_away(row, local.x);
    var nearest = max(f32(own) - 1.0, 0.0);
    for (var away = 1; f32(away - 1) < nearest; away++) {
        let across = min(columns_away(row - away, local.x), columns_away(row + away, local.x));
        nearest = min(nearest, length(vec2f(max(f32(across) - 1.0, 0.0), f32(away - 1))));
    }
    output[cell_index(id.xy)] = select(nearest * f32(CELL), -1.0, own == 0u);
}
