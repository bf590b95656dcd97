// Searches the BVH around a voxel: for the nearest triangle, and for all that cross it, which go on
// the pile. Lengths are in voxels, from its middle.

import package::gi3d::bvh::contacts::corners_of;
import package::gi3d::bvh::instances::{passage_of, placement_of, triangles_of};
import package::gi3d::bvh::walk::{bytes_of, KIND_MASK, MISSED, sorted};
import package::gi3d::field::grids::seat_of;
import package::gi3d::field::layout::BAND;
import package::gi3d::field::pile::{add_shard, MOST_SHARDS};
import package::gi3d::field::shards::{Box, is_empty, section_of, Shard, span_of, triangle_shard, WITH_MANY, within_voxel};
import package::gi3d::field::triangles::{nearest_weights, point_of};
import package::gi3d::layout::{KIND_BITS, KIND_INSTANCE, KIND_NODE, MESH_LEVELS, TOP_LEVELS, TOP_ROW, TRIANGLE_ROWS};
import package::gi3d::scenery::{floats_at, scenery};
import package::render3d::geometry::buffers::{placed, turned};
import package::render3d::layout::{IS_MIRRORED, Rows};
import package::shaders::color::max_channel;
import package::shaders::direction::unit;
import package::shaders::distance3d::bounds_distance;

const MOST_VISITS = 1536.0;

// A part of a mesh that is no larger is taken as one lump. Lumps grow once so many visits are spent.
const LUMP = 0.125;
const UNHURRIED_VISITS = 256.0;

// Of triangles that share their nearest point, the one that faces the voxel gives the right sign.
const FACING_FAVOUR = 1e-3;

struct Pending {
    link: u32,
    gap: f32, // To its box, or 0 if that touches the voxel.
}

var<private> pending: array<Pending, 3u * (TOP_LEVELS + MESH_LEVELS) + 1u>;
var<private> pending_count: u32;
var<private> nearest: f32;
var<private> sign_rank: f32;
var<private> side: f32;

// The tree that is being searched.
struct Space {
    rows: Rows,
    seat: u32,
    first_triangle: u32,
    handedness: f32,
}

fn in_voxels(rows: Rows, middle: vec3f, per_voxel: f32) -> Rows {
    return Rows((rows.x - vec4f(0.0, 0.0, 0.0, middle.x)) * per_voxel, (rows.y - vec4f(0.0, 0.0, 0.0, middle.y)) * per_voxel,
                (rows.z - vec4f(0.0, 0.0, 0.0, middle.z)) * per_voxel);
}

fn space_of(instance: u32, middle: vec3f, per_voxel: f32) -> Space {
    let placement = placement_of(instance);
    return Space(in_voxels(placement.rows, middle, per_voxel), seat_of(instance), triangles_of(instance).first_row,
                 select(1.0, -1.0, (placement.flags & IS_MIRRORED) != 0u));
}

fn placed_box(rows: Rows, corner: vec3f, size: vec3f) -> Box {
    let middle = placed(rows, corner + 0.5 * size, vec3f(0.0));
    let reach = turned(Rows(abs(rows.x), abs(rows.y), abs(rows.z)), 0.5 * size);
    return Box(middle - reach, middle + reach);
}

fn distance_to(box: Box) -> f32 {
    return bounds_distance(vec3f(0.0), box.low, box.high);
}

fn size_of(node: u32) -> vec3f {
    return vec3f(floats_at(node).w, floats_at(node + 1u).xy);
}

fn push(rank: u32, links: vec4u) {
    if rank != MISSED {
        pending[pending_count] = Pending(links[rank & 3u], bitcast<f32>(rank & ~3u));
        pending_count++;
    }
}

// The nearest child ends on top.
fn push_children(node: u32, rows: Rows) {
    let step = size_of(node) * (1.0 / 255.0);
    let b = scenery[node + 1u];
    let c = scenery[node + 2u];
    let lows = transpose(mat3x4f(bytes_of(b.z), bytes_of(b.w), bytes_of(c.x)));
    let highs = transpose(mat3x4f(bytes_of(c.y), bytes_of(c.z), bytes_of(c.w)));
    let links = scenery[node + 3u];
    // Direct3D's FXC cannot write to a vector at a variable index.
    var ranks = array(MISSED, MISSED, MISSED, MISSED);
    for (var i = 0u; i < 4u && links[i] != 0u; i++) {
        let box = placed_box(rows, floats_at(node).xyz + lows[i] * step, (highs[i] - lows[i]) * step);
        let gap = select(0.0, distance_to(box), is_empty(within_voxel(box)));
        ranks[i] = select(MISSED, (bitcast<u32>(gap) & ~3u) | i, gap <= nearest);
    }
    let order = sorted(vec4u(ranks[0], ranks[1], ranks[2], ranks[3]));
    push(order.w, links);
    push(order.z, links);
    push(order.y, links);
    push(order.x, links);
}

fn first_triangle_under(node: u32) -> u32 {
    var link = scenery[node + 3u].x;
    while (link & KIND_MASK) == KIND_NODE && link != 0u {
        link = scenery[(link >> KIND_BITS) + 3u].x;
    }
    return link >> KIND_BITS;
}

// `lump` is empty, or is the box of all that the triangle stands for.
fn visit_triangle(triangle: u32, space: Space, lump: Box) {
    let local = corners_of(triangle);
    let corners = mat3x3f(placed(space.rows, local[0], vec3f(0.0)), placed(space.rows, local[1], vec3f(0.0)),
                          placed(space.rows, local[2], vec3f(0.0)));
    let across = cross(corners[1] - corners[0], corners[2] - corners[0]);
    let normal = unit(across);
    let point = point_of(corners, nearest_weights(corners, across, vec3f(0.0)));
    let height = -dot(normal, point);
    let rank = length(point) - FACING_FAVOUR * abs(height);
    side = select(side, select(1.0, -1.0, height * space.handedness < 0.0), rank < sign_rank);
    sign_rank = min(sign_rank, rank);
    nearest = min(nearest, select(distance_to(lump), length(point), is_empty(lump)));

    var shard = triangle_shard(corners, across);
    if !is_empty(lump) {
        let box = within_voxel(lump);
        shard = Shard(box, normal, span_of(box, normal), 0.25 * section_of(box, normal), 0u, 0u, WITH_MANY);
    }
    if !is_empty(shard.box) && any(across != vec3f(0.0)) {
        shard.seat = space.seat;
        shard.triangle = triangle - space.first_triangle;
        add_shard(shard, MOST_SHARDS);
    }
}

// Returns the signed distance. `middle` is from the eye.
fn survey(middle: vec3f, per_voxel: f32) -> f32 {
    let unmoved = Rows(vec4f(1.0, 0.0, 0.0, 0.0), vec4f(0.0, 1.0, 0.0, 0.0), vec4f(0.0, 0.0, 1.0, 0.0));
    let outside = Space(in_voxels(unmoved, middle, per_voxel), 0u, 0u, 1.0);
    var space = outside;
    var top_count = 0u; // Of those pending, when the instance was entered.
    nearest = BAND;
    sign_rank = BAND;
    side = 1.0;
    pending[0] = Pending(scenery[TOP_ROW].x, 0.0);
    pending_count = u32(pending[0].link != 0u);

    for (var visits = 0.0; pending_count > 0u && visits < MOST_VISITS; visits += 1.0) {
        pending_count--;
        if pending_count < top_count {
            space = outside;
            top_count = 0u;
        }
        var link = pending[pending_count].link;
        if pending[pending_count].gap > nearest {
            continue;
        }
        if (link & KIND_MASK) == KIND_INSTANCE {
            let passage = passage_of(link >> KIND_BITS);
            space = space_of(passage.instance, middle, per_voxel);
            link = passage.link;
            top_count = pending_count;
        }

        var row = link >> KIND_BITS;
        var lump = Box(vec3f(1.0), vec3f(-1.0));
        if (link & KIND_MASK) == KIND_NODE {
            lump = placed_box(space.rows, floats_at(row).xyz, size_of(row));
            if space.first_triangle == 0u || max_channel(lump.high - lump.low) > LUMP * max(visits / UNHURRIED_VISITS, 1.0) {
                push_children(row, space.rows);
                continue;
            }
            row = first_triangle_under(row);
        } else if (link & KIND_MASK) == 2u {
            pending[pending_count].link = link + (TRIANGLE_ROWS << KIND_BITS) - 1u;
            pending_count++;
        }
        visit_triangle(row, space, lump);
    }
    // What was left unseen may be anywhere.
    return select(nearest * side, 0.0, pending_count > 0u);
}
