// Finds the cells that hold a solid, so that probes in the open can skip looking for one.

import package::light2d::field::{actors_at, cell_index, coverage_along, largest, solver};
import package::light2d::layout::{BIND_OUTPUT, CELL};

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> output: array<f32>;

fn covered_in_row(first: vec2f) -> vec4f {
    let across = vec2f(2.0, 0.0);
    return coverage_along(first, across) +
           vec4f(actors_at(first), actors_at(first + across), actors_at(first + 2.0 * across),
                 actors_at(first + 3.0 * across));
}

@compute @workgroup_size(8, 8)
fn find_occupied(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.cells) {
        return;
    }
    // Each sample lies between four pixels.
    let first = vec2f(id.xy * CELL) + 1.0;
    let down = vec2f(0.0, 2.0);
    let covered = covered_in_row(first) + covered_in_row(first + down) +
                  covered_in_row(first + 2.0 * down) + covered_in_row(first + 3.0 * down);
    output[cell_index(id.xy)] = largest(covered);
}
