// What a triangle is like where a ray met it.

import package::gi3d::bvh::instances::{passage_of, placement_of};
import package::gi3d::layout::{EMITTERS_ROW, IS_BLENDED, IS_MASKED};
import package::gi3d::ray::{Contact, Hit};
import package::gi3d::scenery::{floats_at, scenery};
import package::render3d::custom::{Coating, customized};
import package::render3d::dispatch::HAS_FUNCTIONS;
import package::render3d::geometry::buffers::{
    color_of, normal_of, placed, tangent_of, turned, turned_normal, vertex_of
};
import package::render3d::geometry::corners::uvs_of;
import package::render3d::layout::{HAS_NORMALS, IS_MIRRORED, Placement, Rows};
import package::render3d::maps::factors_of;
import package::render3d::surface::{color_at, finish_at, Spot, Step, Uvs};
import package::shaders::color::max_channel;
import package::shaders::direction::unit;

// The spacing of floats, and how many roundings lie between a hit and the next ray's test.
const EPSILON = 0x1p-23f;
const ROUNDINGS = 4.0;
const MOST_SLENDERNESS = 1000.0;

@if(packed) const USES_MAPS = true;
@if(!packed) const USES_MAPS = HAS_FUNCTIONS;

// In the mesh's own space.
fn corners_of(triangle: u32) -> mat3x3f {
    return mat3x3f(floats_at(triangle).xyz, floats_at(triangle + 1u).xyz, floats_at(triangle + 2u).xyz);
}

fn edges_of(rows: Rows, corners: mat3x3f) -> mat2x3f {
    return mat2x3f(turned(rows, corners[1] - corners[0]), turned(rows, corners[2] - corners[0]));
}

fn triangle_area(hit: Hit) -> f32 {
    let edges = edges_of(placement_of(hit.instance).rows, corners_of(hit.triangle));
    let across = cross(edges[0], edges[1]);
    return 0.5 * dot(across, unit(across));
}

// The position is rounded as its terms are. The plane is known less well the more slender it is.
fn margin_of(rows: Rows, local: vec3f, edges: mat2x3f, weights: vec2f) -> f32 {
    let terms = placed(Rows(abs(rows.x), abs(rows.y), abs(rows.z)), abs(local), vec3f(0.0));
    let sine = length(cross(unit(edges[0]), unit(edges[1])));
    let way = max_channel(abs(edges[0]) * weights.x + abs(edges[1]) * weights.y);
    return EPSILON * (ROUNDINGS * max_channel(terms) + way * (1.0 + 1.0 / max(sine, 1.0 / MOST_SLENDERNESS)));
}

// Fills in a spot's UVs, its steps and its tangent.
fn map_spot(spot: ptr<function, Spot>, placement: Placement, indices: vec3u, shares: vec3f, edges: mat2x3f) {
    let a = uvs_of(placement, indices.x);
    let b = uvs_of(placement, indices.y);
    let c = uvs_of(placement, indices.z);
    (*spot).uvs = Uvs(mat3x4f(a.first, b.first, c.first) * shares, mat3x4f(a.last, b.last, c.last) * shares);
    (*spot).across = Step(edges[0], Uvs(b.first - a.first, b.last - a.last));
    (*spot).down = Step(edges[1], Uvs(c.first - a.first, c.last - a.last));
    let tangent = mat3x4f(tangent_of(placement, indices.x), tangent_of(placement, indices.y),
                          tangent_of(placement, indices.z)) * shares;
    (*spot).tangent = vec4f(unit(turned(placement.rows, tangent.xyz)), tangent.w * handedness_of(placement));
}

fn handedness_of(placement: Placement) -> f32 {
    return select(1.0, -1.0, (placement.flags & IS_MIRRORED) != 0u);
}

fn smooth_normal(placement: Placement, indices: vec3u, shares: vec3f) -> vec3f {
    let normals = mat3x3f(normal_of(vertex_of(placement, indices.x)), normal_of(vertex_of(placement, indices.y)),
                          normal_of(vertex_of(placement, indices.z)));
    return turned_normal(placement.rows, normals * shares) * handedness_of(placement);
}

fn opacity_of(instance: u32, surface: u32, alpha: f32) -> f32 {
    let flags = passage_of(instance).flags;
    if (flags & IS_MASKED) != 0u {
        return f32(alpha >= factors_of(surface).cutoff);
    }
    return select(1.0, saturate(alpha), (flags & IS_BLENDED) != 0u);
}

fn triangle_contact(hit: Hit, direction: vec3f) -> Contact {
    let placement = placement_of(hit.instance);
    let corners = corners_of(hit.triangle);
    let indices = vec3u(scenery[hit.triangle].w, scenery[hit.triangle + 1u].w, scenery[hit.triangle + 2u].w);
    let shares = vec3f(1.0 - hit.weights.x - hit.weights.y, hit.weights);
    let local = corners[0] + mat2x3f(corners[1] - corners[0], corners[2] - corners[0]) * hit.weights;
    let edges = edges_of(placement.rows, corners);
    let front = unit(cross(edges[0], edges[1])) * handedness_of(placement);

    var spot = Spot();
    spot.side = select(1.0, -1.0, dot(front, direction) > 0.0);
    spot.normal = front;
    if (placement.flags & HAS_NORMALS) != 0u {
        let normal = smooth_normal(placement, indices, shares);
        spot.normal = select(front, normal, dot(normal, normal) > 0.5);
    }
    if USES_MAPS {
        map_spot(&spot, placement, indices, shares, edges);
    }
    let tints = mat3x4f(color_of(placement, indices.x), color_of(placement, indices.y), color_of(placement, indices.z));
    let color = color_at(placement.surface, tints * shares * vec4f(placement.tint, 1.0), spot.uvs);
    let position = placed(placement.rows, local, vec3f(0.0));
    let coating = customized(placement.surface, Coating(finish_at(placement.surface, spot, color.rgb), color.a), spot,
                             position + floats_at(EMITTERS_ROW).yzw);
    return Contact(position, front * spot.side, margin_of(placement.rows, local, edges, hit.weights), coating.finish,
                   opacity_of(hit.instance, placement.surface, coating.alpha), spot.side < 0.0);
}
