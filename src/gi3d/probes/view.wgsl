// Shows each patch, outlined, in the light of its probe.

import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::site_at;
import package::gi3d::probes::layout::{AT_PROBES, HAS_HIT, IS_BACK, PatchProbe};
import package::gi3d::probes::table::{FACET_BITS, NO_SLOT, patch_width};
import package::gi3d::probes::walls::address_of;
import package::gi3d::uniforms::uniforms;
import package::render3d::layout::AT_OUTPUT;
import package::render3d::lights::lighting::expose;
import package::shaders::direction::pack_direction;

@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;
@group(0) @binding(AT_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

// Of a patch's width.
const LINE = 0.04;

// The G-buffer does not tell fronts from backs.
fn shown_at(pixel: vec2u) -> vec3f {
    let site = site_at(pixel);
    var facet = pack_direction(site.facet, FACET_BITS) | HAS_HIT;
    facet |= select(0u, IS_BACK, address_of(site.position, facet).slot == NO_SLOT);
    let slot = address_of(site.position, facet).slot;
    if !site.is_lit || slot == NO_SLOT {
        return vec3f(0.0);
    }
    let beside = site.position + (1.0 - abs(site.facet)) * (LINE * patch_width(site.position));
    return expose(probes[slot].steady) * select(0.35, 1.0, address_of(beside, facet).slot == slot);
}

// Its cells are single pixels.
@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn show_probes(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < uniforms.cells.count) {
        textureStore(output, id.xy, vec4f(shown_at(id.xy), 1.0));
    }
}
