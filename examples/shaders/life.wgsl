// Conway's Game of Life, in compute passes over a storage buffer. Draw to sow new cells.

import wick::frame::{frame, output};
import wick::hash::{hash2, word_to_unit};

const COLUMNS = 320u;
const ROWS = 180u;
const GRID = vec2u(COLUMNS, ROWS);

var<uniform> density: f32 = 0.3;

// Two generations, which take turns. A cell is 1 while it lives, and then fades.
var<storage, read_write> cells: array<array<f32, COLUMNS * ROWS>, 2>;

// The edges wrap around.
fn index_of(cell: vec2u) -> u32 {
    return cell.y % ROWS * COLUMNS + cell.x % COLUMNS;
}

fn cell_under(pixel: vec2f) -> vec2f {
    return pixel / frame.size * vec2f(GRID);
}

fn next_of(cell: vec2u) -> f32 {
    let last = (frame.index + 1u) % 2u;
    let own = cells[last][index_of(cell)];
    var living = 0u;
    for (var i = 0u; i < 9u; i++) {
        living += u32(cells[last][index_of(cell + GRID + vec2u(i % 3u, i / 3u) - 1u)] == 1.0);
    }
    // The count includes the cell itself.
    return select(0.85 * own, 1.0, living == 3u || (living == 4u && own == 1.0));
}

@compute @workgroup_size(16, 4) @workgroups(COLUMNS / 16, ROWS / 4)
fn breed(@builtin(global_invocation_id) id: vec3u) {
    let is_brushed = frame.is_held == 1u && distance(vec2f(id.xy), cell_under(frame.pointer)) < 5.0;
    var next = next_of(id.xy);
    if frame.is_first == 1u || is_brushed {
        next = f32(word_to_unit(hash2(vec2u(index_of(id.xy), frame.index))) < density);
    }
    cells[frame.index % 2u][index_of(id.xy)] = next;
}

@compute @workgroup_size(8, 8)
fn show(@builtin(global_invocation_id) id: vec3u) {
    let life = cells[frame.index % 2u][index_of(vec2u(cell_under(vec2f(id.xy) + 0.5)))];
    let embers = vec3f(0.03, 0.04, 0.08) + vec3f(0.75, 0.25, 0.2) * life * life;
    textureStore(output, id.xy, vec4f(select(embers, vec3f(1.0, 0.95, 0.75), life == 1.0), 1.0));
}
