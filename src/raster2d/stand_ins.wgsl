// Paints the atlas of the sprites that stand for custom shapes. A workgroup takes one block.

import package::raster2d::copier::{copy, encode, Level, store, Texel};
import package::raster2d::custom::{custom_paint, customs, originals};
import package::raster2d::layout::{ATLAS_BLOCK, Custom, NO_CUSTOM};
import package::raster2d::paint::outline_coverage;

// For each block, the index of the custom shape that it belongs to.
@group(0) @binding(2) var<storage, read> owners: array<u32>;

fn texel_of(custom: Custom, place: vec2u) -> Texel {
    let half_size = originals[custom.original].half_size;
    let spacing = 2.0 * half_size / vec2f(custom.size);
    let point = (vec2f(min(place, custom.size - 1u)) + 0.5) * spacing - half_size;
    let outline = outline_coverage(custom, point, 1.0 / min(spacing.x, spacing.y));
    if outline <= 0.0 {
        return Texel();
    }
    let given = custom_paint(custom, point, max(spacing.x, spacing.y));
    let coverage = outline * given.coverage;
    if coverage < 1.0 / 255.0 {
        return Texel();
    }
    return encode(given.albedo, coverage, given.emission / custom.emission_scale);
}

@compute @workgroup_size(ATLAS_BLOCK, ATLAS_BLOCK)
fn paint_atlas(@builtin(workgroup_id) block: vec3u, @builtin(num_workgroups) blocks: vec3u,
               @builtin(global_invocation_id) id: vec3u) {
    let owner = owners[block.y * blocks.x + block.x];
    var texel = Texel();
    if owner != NO_CUSTOM {
        texel = texel_of(customs[owner], id.xy - customs[owner].corner);
    }
    store(Level(copy.size, copy.first_texel), id.xy, texel);
}
