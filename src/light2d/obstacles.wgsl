// Rasterises the field: the solids, as light meets them.

import package::raster2d::layout::{Raster, TILE};
import package::raster2d::paint::{paint, PAINT_OBSTACLES};
import package::shaders::color::pack_radiance;
import package::shaders::hash::even_noise;

@group(0) @binding(0) var<uniform> raster: Raster;
@group(0) @binding(4) var obstacles: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(5) var glow: texture_storage_2d<r32uint, write>;

@compute @workgroup_size(TILE, TILE)
fn rasterise(@builtin(workgroup_id) tile: vec3u, @builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(obstacles)) {
        return;
    }
    let solid = paint(raster, tile.xy, vec2f(id.xy) + 0.5, PAINT_OBSTACLES);
    textureStore(obstacles, id.xy, vec4f(solid.albedo, solid.coverage));
    textureStore(glow, id.xy, vec4u(pack_radiance(solid.emission, even_noise(vec2i(id.xy)))));
}
