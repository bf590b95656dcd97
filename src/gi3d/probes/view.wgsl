// Shows each patch, outlined, in the light of its probe.

import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::site_at;
import package::gi3d::probes::layout::{AT_PROBES, PatchProbe};
import package::gi3d::probes::table::{key_of, NO_SLOT, patch_width, slot_of};
import package::gi3d::uniforms::uniforms;
import package::render3d::layout::AT_OUTPUT;
import package::render3d::lights::lighting::expose;

@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;
@group(0) @binding(AT_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

// Of a patch's width.
const LINE = 0.04;

fn shown_at(pixel: vec2u) -> vec3f {
    let site = site_at(pixel);
    let key = key_of(site.position, site.facet);
    let slot = slot_of(key);
    if !site.is_lit || slot == NO_SLOT {
        return vec3f(0.0);
    }
    let beside = site.position + (1.0 - abs(site.facet)) * (LINE * patch_width(site.position));
    return expose(probes[slot].steady) * select(0.35, 1.0, key_of(beside, site.facet) == key);
}

// Its cells are single pixels.
@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn show_probes(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < uniforms.cells.count) {
        textureStore(output, id.xy, vec4f(shown_at(id.xy), 1.0));
    }
}
