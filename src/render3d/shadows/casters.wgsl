// Draws the shadow maps.

import package::render3d::frame::frame;
import package::render3d::geometry::buffers::{color_of, placed, placements, position_of, vertex_of};
import package::render3d::geometry::corners::{entries, uvs_of};
import package::render3d::layout::{AT_VIEWS, Placement, View, VIEW_SHIFT};
import package::render3d::surface::{finest_alpha, is_cut_out, Uvs};
import package::render3d::view::to_clip;

@group(0) @binding(AT_VIEWS) var<storage, read> views: array<View>;

const PLACEMENT_BITS = (1u << VIEW_SHIFT) - 1u;

fn placement_of(entry: u32) -> Placement {
    return placements[entry & PLACEMENT_BITS];
}

@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> @builtin(position) vec4f {
    return clip_of(entries[instance], index);
}

fn clip_of(entry: u32, index: u32) -> vec4f {
    let placement = placement_of(entry);
    let position = position_of(vertex_of(placement, index));
    var view = views[entry >> VIEW_SHIFT];
    view.shift *= frame.settings.map_shift;
    return to_clip(view, placed(placement.rows, position, frame.settings.eye));
}

struct MaskedCorner {
    @builtin(position) clip: vec4f,
    @location(0) color: vec4f,
    @location(1) first_uvs: vec4f,
    @location(2) last_uvs: vec4f,
    @location(3) @interpolate(flat) surface: u32,
}

@vertex
fn place_masked(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> MaskedCorner {
    let entry = entries[instance];
    let placement = placement_of(entry);
    let uvs = uvs_of(placement, index);
    return MaskedCorner(clip_of(entry, index), color_of(placement, index), uvs.first, uvs.last, placement.surface);
}

@fragment
fn mask(corner: MaskedCorner) {
    if is_cut_out(corner.surface, finest_alpha(corner.surface, corner.color, Uvs(corner.first_uvs, corner.last_uvs))) {
        discard;
    }
}
