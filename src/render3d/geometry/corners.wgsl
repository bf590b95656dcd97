// The vertex shader of whatever the camera sees, and the spot of a surface that a fragment shows.

import package::render3d::custom::{Coating, customized};
import package::render3d::frame::frame;
import package::render3d::geometry::buffers::{
    color_of, last_position_of, normal_of, placed, placements, position_of, tangent_of, turned,
    turned_normal, uv_of, vertex_of
};
import package::render3d::layout::{
    AT_ENTRIES, AT_LAST_ROWS, HAS_NORMALS, IS_MIRRORED, IS_SURFACE, Placement, Rows
};
import package::render3d::surface::{color_at, finest_alpha, Finish, finish_at, Spot, Step, Uvs};
import package::render3d::view::to_clip;
import package::shaders::direction::unit;

@group(0) @binding(AT_ENTRIES) var<storage, read> entries: array<u32>;
@if(motion) @group(0) @binding(AT_LAST_ROWS) var<storage, read> last_rows: array<Rows>;

struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec4f,
    @location(3) @interpolate(flat) surface_and_flags: vec2u,
    @location(4) first_uvs: vec4f,
    @location(5) last_uvs: vec4f,
    @location(6) tangent: vec4f,
    @location(7) motion: vec3f, // To where it was in the last frame.
    @location(8) @interpolate(flat) basics: vec4u, // These two are for opaque.wgsl.
    @location(9) @interpolate(flat) layers: vec2u,
}

@if(motion)
fn motion_of(entry: u32, placement: Placement, index: u32, position: vec3f) -> vec3f {
    let last = placed(last_rows[entry], last_position_of(placement, index), frame.settings.eye);
    return last - position;
}

@if(!motion)
fn motion_of(entry: u32, placement: Placement, index: u32, position: vec3f) -> vec3f {
    return vec3f(0.0);
}

@if(maps) const USES_MAPS = true;
@if(!maps) const USES_MAPS = false;

fn uvs_of(placement: Placement, index: u32) -> Uvs {
    return Uvs(vec4f(uv_of(placement, index, 0u), uv_of(placement, index, 1u)),
               vec4f(uv_of(placement, index, 2u), uv_of(placement, index, 3u)));
}

fn make_corner(index: u32, instance: u32) -> Corner {
    return corner_of(entries[instance], index);
}

fn corner_of(entry: u32, index: u32) -> Corner {
    let placement = placements[entry];
    let vertex = vertex_of(placement, index);
    let handedness = select(1.0, -1.0, (placement.flags & IS_MIRRORED) != 0u);

    var corner: Corner;
    corner.position = placed(placement.rows, position_of(vertex), frame.settings.eye);
    corner.clip = to_clip(frame.settings.camera, corner.position);
    corner.normal = turned_normal(placement.rows, normal_of(vertex)) * handedness;
    corner.color = color_of(placement, index) * vec4f(placement.tint, 1.0);
    corner.surface_and_flags = vec2u(placement.surface, placement.flags);
    corner.motion = motion_of(entry, placement, index, corner.position);
    if USES_MAPS {
        let uvs = uvs_of(placement, index);
        let tangent = tangent_of(placement, index);
        corner.first_uvs = uvs.first;
        corner.last_uvs = uvs.last;
        corner.tangent = vec4f(unit(turned(placement.rows, tangent.xyz)), tangent.w * handedness);
    }
    return corner;
}

// A line or a point with no normal, which light cannot shade.
fn is_bare(corner: Corner) -> bool {
    return (corner.surface_and_flags.y & (IS_SURFACE | HAS_NORMALS)) == 0u;
}

// The normals are on the side that is seen, and of any length.
struct Facing {
    facet: vec3f, // The triangle's own.
    normal: vec3f,
    side: f32, // -1 if that is the back.
}

fn facing_of(corner: Corner, is_anticlockwise: bool) -> Facing {
    let flags = corner.surface_and_flags.y;
    let is_surface = (flags & IS_SURFACE) != 0u;
    let side = select(1.0, -1.0, is_surface && is_anticlockwise == ((flags & IS_MIRRORED) != 0u));
    let facet = select(corner.normal, cross(dpdy(corner.position), dpdx(corner.position)), is_surface);
    return Facing(facet, select(facet, corner.normal * side, (flags & HAS_NORMALS) != 0u), side);
}

struct Fragment {
    finish: Finish,
    alpha: f32,
    facet: vec3f,
}

fn make_fragment(corner: Corner, is_anticlockwise: bool, is_masked: bool) -> Fragment {
    let surface = corner.surface_and_flags.x;
    let facing = facing_of(corner, is_anticlockwise);
    let uvs = Uvs(corner.first_uvs, corner.last_uvs);
    let across = Step(dpdx(corner.position), Uvs(dpdx(corner.first_uvs), dpdx(corner.last_uvs)));
    let down = Step(dpdy(corner.position), Uvs(dpdy(corner.first_uvs), dpdy(corner.last_uvs)));
    let is_thin = (corner.surface_and_flags.y & IS_SURFACE) == 0u;
    let spot = Spot(unit(facing.normal) * facing.side, corner.tangent, facing.side, uvs, across, down,
                    is_thin);
    let color = color_at(surface, corner.color, uvs);
    var finish = finish_at(surface, spot, color.rgb);
    finish.is_unlit |= is_bare(corner);
    var coating = Coating(finish, color.a);
    if is_masked {
        coating.alpha = finest_alpha(surface, corner.color, uvs);
    }
    coating = customized(surface, coating, spot, corner.position + frame.settings.eye);
    return Fragment(coating.finish, coating.alpha, facing.facet);
}
