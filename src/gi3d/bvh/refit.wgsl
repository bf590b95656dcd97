// Copies a mesh's tree for each pose, and fits it to the posed vertices from the leaves up.

import package::gi3d::layout::{
    AT_REFITS, AT_SCENERY, BOX_SLACK, KIND_BITS, KIND_NODE, MESH_LEVELS, NODE_ROWS, NODE_SLACK, Refit,
    REFIT_GROUP
};
import package::render3d::geometry::buffers::{posed, position_of};

@group(0) @binding(AT_SCENERY) var<storage, read_write> scenery: array<vec4u>;
@group(0) @binding(AT_REFITS) var<storage, read> refits: array<Refit>;

struct Box {
    low: vec3f,
    high: vec3f,
}

// `shift` leads from a row at rest to its copy.
fn fit_child(link: u32, shift: u32, first_posed: u32) -> Box {
    let row = link >> KIND_BITS;
    let kind = link & ((1u << KIND_BITS) - 1u);
    if kind == KIND_NODE && link != 0u {
        let start = bitcast<vec4f>(scenery[row + shift]);
        return Box(start.xyz, start.xyz + vec3f(start.w, bitcast<vec2f>(scenery[row + shift + 1u].xy)));
    }
    var box = Box(vec3f(1e30), vec3f(-1e30));
    for (var corner = row; corner < row + 3u * kind; corner++) {
        let index = scenery[corner].w;
        let vertex = posed[2u * (first_posed + index)];
        scenery[corner + shift] = vec4u(vertex.xyz, index);
        box = Box(min(box.low, position_of(vertex)), max(box.high, position_of(vertex)));
    }
    return box;
}

fn to_bytes(steps: vec3f, child: u32) -> vec3u {
    return vec3u(clamp(steps, vec3f(0.0), vec3f(255.0))) << vec3u(8u * child);
}

// The twin of tree.c's pack_boxes.
fn fit_node(node: u32, shift: u32, first_posed: u32) {
    let links = scenery[node + 3u];
    var boxes = array<Box, 4>();
    for (var i = 0u; i < 4u; i++) {
        boxes[i] = fit_child(links[i], shift, first_posed);
    }
    let corner = min(min(boxes[0].low, boxes[1].low), min(boxes[2].low, boxes[3].low));
    let size = (max(max(boxes[0].high, boxes[1].high), max(boxes[2].high, boxes[3].high)) - corner) * NODE_SLACK;
    let steps_per_unit = 255.0 / max(size, vec3f(1e-30));
    var lows = vec3u(0u);
    var highs = vec3u(0u);
    for (var i = 0u; i < 4u && links[i] != 0u; i++) {
        lows |= to_bytes((boxes[i].low - corner) * steps_per_unit - BOX_SLACK, i);
        highs |= to_bytes((boxes[i].high - corner) * steps_per_unit + BOX_SLACK + 1.0, i);
    }
    scenery[node + shift] = bitcast<vec4u>(vec4f(corner, size.x));
    scenery[node + shift + 1u] = vec4u(bitcast<vec2u>(size.yz), lows.xy);
    scenery[node + shift + 2u] = vec4u(lows.z, highs);
    scenery[node + shift + 3u] = select(links + (shift << KIND_BITS), links, links == vec4u(0u));
}

@compute @workgroup_size(REFIT_GROUP)
fn refit(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let rest_row = refits[group.x].rest_row;
    let shift = refits[group.x].posed_row - rest_row;
    for (var level = MESH_LEVELS; level > 0u; level--) {
        let start = select(refits[group.x].level_ends[max(level, 2u) - 2u], 0u, level == 1u);
        for (var node = start + lane; node < refits[group.x].level_ends[level - 1u]; node += REFIT_GROUP) {
            fit_node(rest_row + node * NODE_ROWS, shift, refits[group.x].first_posed);
        }
        storageBarrier();
    }
}
