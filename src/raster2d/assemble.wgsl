// Makes a frame's list of shapes from those that were given for it and those that groups keep.

import package::raster2d::layout::{ASSEMBLY_GROUP, Assembly, Run, Shape, SHAPE_EDGE, SHAPE_KIND};

@group(0) @binding(0) var<uniform> assembly: Assembly;
@group(0) @binding(1) var<storage, read> given: array<Shape>;
@group(0) @binding(2) var<storage, read> runs: array<Run>;
// The images' buffer, and indices into it.
@group(0) @binding(3) var<storage, read> kept: array<Shape>;
@group(0) @binding(4) var<storage, read> picks: array<u32>;
@group(0) @binding(5) var<storage, read_write> shapes: array<Shape>;

// The last that starts at or before this shape. It is empty if there is none.
fn run_before(index: u32) -> Run {
    var low = 0u;
    var high = assembly.run_count;
    while low < high {
        let middle = (low + high) / 2u;
        if runs[middle].first_shape <= index {
            low = middle + 1u;
        } else {
            high = middle;
        }
    }
    if low == 0u {
        return Run();
    }
    return runs[low - 1u];
}

fn moved(original: Shape, by: vec2f) -> Shape {
    var shape = original;
    shape.center += by;
    if (shape.flags & SHAPE_KIND) == SHAPE_EDGE {
        shape.half_size += by;
        shape.radius += by.x;
    }
    return shape;
}

@compute @workgroup_size(ASSEMBLY_GROUP)
fn assemble(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= assembly.shape_count {
        return;
    }
    let run = run_before(id.x);
    let place = id.x - run.first_shape;
    if place < run.count {
        shapes[id.x] = moved(kept[picks[run.first_pick + place]], run.offset);
    } else {
        shapes[id.x] = given[id.x - run.first_pick - run.count];
    }
}
