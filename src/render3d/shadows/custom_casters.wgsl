// Draws cut-outs into the shadow maps of a frame with users' functions, whose alpha may depend on
// anything about the surface.

import package::render3d::geometry::corners::{Corner, corner_of, entries, make_fragment};
import package::render3d::shadows::casters::{clip_of, PLACEMENT_BITS};
import package::render3d::surface::is_cut_out;

@vertex
fn place_masked(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Corner {
    var corner = corner_of(entries[instance] & PLACEMENT_BITS, index);
    corner.clip = clip_of(entries[instance], index);
    return corner;
}

@fragment
fn mask(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) {
    if is_cut_out(corner.surface_and_flags.x, make_fragment(corner, is_anticlockwise, true).alpha) {
        discard;
    }
}
