// Passes this frame's sky and suns through each patch's transfer. Shadow maps give the suns' own light.

import package::gi3d::transfer::harmonics::{cosine_share, harmonics_at};
import package::gi3d::transfer::lattice::seed_facet;
import package::gi3d::transfer::layout::{
    AT_PATCH_LIGHT, AT_SKY_TERMS, AT_TRANSFER, PATCH_GROUP, TRANSFER_ROWS, TRANSFER_TERMS
};
import package::gi3d::transfer::light::{pack_patch_light, PatchLight};
import package::gi3d::transfer::patches::{stored_lattice, stored_patch};

@group(0) @binding(AT_TRANSFER) var<storage, read> transfer: array<vec4f>;
@group(0) @binding(AT_SKY_TERMS) var<storage, read> sky_terms: array<vec4f>;
@group(0) @binding(AT_PATCH_LIGHT) var<storage, read_write> patch_lights: array<vec4u>;

// Harmonics ring behind a bright light. So a patch that faces less than this share of the sky's mean
// is topped up with light from all around.
const DIMMEST = 0.25;

@compute @workgroup_size(PATCH_GROUP)
fn relight(@builtin(global_invocation_id) id: vec3u) {
    let lattice = stored_lattice();
    if id.x >= lattice.patch_count {
        return;
    }
    let first = id.x * TRANSFER_ROWS;
    var harmonics = harmonics_at(seed_facet(stored_patch(lattice, id.x).seed));
    var open = vec3f(0.0);
    var straight = vec3f(0.0);
    var bounced = vec3f(0.0);
    for (var term = 0u; term < TRANSFER_TERMS; term++) {
        let row = transfer[first + term];
        let sky = sky_terms[term].rgb;
        open += sky * (cosine_share(term) * harmonics[term]);
        straight += sky * row.a;
        bounced += (sky + sky_terms[TRANSFER_TERMS + term].rgb) * row.rgb;
    }
    let top_up = max(DIMMEST * sky_terms[0].rgb - open, vec3f(0.0));
    let openness = saturate((straight + top_up * transfer[first].a) / max(open + top_up, vec3f(1e-37)));
    let glow = transfer[first + TRANSFER_TERMS].rgb;
    patch_lights[id.x] = pack_patch_light(PatchLight(openness, max(bounced, vec3f(0.0)) + glow));
}
