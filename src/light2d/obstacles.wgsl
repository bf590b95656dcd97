// Rasterises the field: the solids, as light meets them.

import package::raster2d::layout::{Raster, SHAPE_LAMP, TILE};
import package::raster2d::paint::{paint_next, PAINT_OBSTACLES, start_painting};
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
    var solid = vec4f(0.0);
    var emission = vec3f(0.0);
    var painting = start_painting(raster, tile.xy, vec2f(id.xy) + 0.5, PAINT_OBSTACLES);
    while paint_next(raster, &painting) {
        let top = painting.top;
        let showing = 1.0 - top.coverage;
        solid = vec4f(top.albedo, top.coverage) + solid * showing;
        emission = top.emission * f32((top.flags & SHAPE_LAMP) == 0u) + emission * showing;
    }
    textureStore(obstacles, id.xy, solid);
    textureStore(glow, id.xy, vec4u(pack_radiance(emission, even_noise(vec2i(id.xy)))));
}
