// Reads an instance, given its row.

import package::gi3d::scenery::{floats_at, scenery};
import package::render3d::layout::{Placement, Rows};

fn rows_at(row: u32) -> Rows {
    return Rows(floats_at(row), floats_at(row + 1u), floats_at(row + 2u));
}

// These two take any entrance's row.
fn inverse_of(entrance: u32) -> Rows {
    return rows_at(entrance);
}

struct Passage {
    link: u32,
    flags: u32,
    instance: u32,
}

fn passage_of(entrance: u32) -> Passage {
    let words = scenery[entrance + 3u];
    return Passage(words.x, words.y, words.z);
}

struct Triangles {
    first_row: u32,
    count: u32,
    first_tally: u32,
}

fn triangles_of(instance: u32) -> Triangles {
    return Triangles(scenery[instance + 5u].w, scenery[instance + 3u].w, scenery[instance + 4u].w);
}

fn surrounds(instance: u32, point: vec3f) -> bool {
    return all(point >= floats_at(instance + 4u).xyz) && all(point <= floats_at(instance + 5u).xyz);
}

// Unlike the renderer's, it is from the eye.
fn placement_of(instance: u32) -> Placement {
    let look = scenery[instance + 9u];
    let mesh = scenery[instance + 10u];
    return Placement(rows_at(instance + 6u), bitcast<vec3f>(look.xyz), look.w, mesh.x, mesh.y, mesh.z);
}
