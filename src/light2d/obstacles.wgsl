// Rasterises the field: the solids as light meets them, and the air between.

import package::light2d::lamps::lamp::cascade_share;
import package::light2d::layout::{
    BIND_ABSORPTION, BIND_ACTORS, BIND_AIR, BIND_GLOW, BIND_OBSTACLES, BIND_OCCUPIED, CELL
};
import package::light2d::rays::glass::optical_depth;
import package::raster2d::layout::{Raster, SHAPE_ACTOR, SHAPE_ROOF, TILE};
import package::raster2d::paint::{PAINT_AIR, paint_next, PAINT_OBSTACLES, start_painting};
import package::shaders::color::{MAX_RADIANCE, pack_radiance, ROUND_TO_NEAREST};

@group(0) @binding(0) var<uniform> raster: Raster;
@group(0) @binding(BIND_OBSTACLES) var obstacles: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(BIND_ACTORS) var actors: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(BIND_GLOW) var glow: texture_storage_2d<r32uint, write>;
@group(0) @binding(BIND_OCCUPIED) var<storage, read_write> occupied: array<u32>;
@group(0) @binding(BIND_ABSORPTION) var absorption: texture_storage_2d<rgba16float, write>;
@group(0) @binding(BIND_AIR) var air: texture_storage_2d<rgba16float, write>;

@if(actors)
fn store_actors(pixel: vec2u, coverage: f32) {
    textureStore(actors, pixel, vec4f(coverage));
}

@if(!actors)
fn store_actors(pixel: vec2u, coverage: f32) {}

// Tells whether anything covers it.
fn paint_pixel(tile: vec2u, pixel: vec2u) -> bool {
    var albedo = vec3f(0.0);
    var emission = vec3f(0.0);
    // Of other solids, and of actors.
    var coverage = vec2f(0.0);
    var painting = start_painting(raster, tile, vec2f(pixel) + 0.5, PAINT_OBSTACLES);
    while paint_next(raster, &painting) {
        let top = painting.top;
        let showing = 1.0 - top.coverage;
        albedo = top.albedo + albedo * showing;
        emission = top.emission * cascade_share(top.flags, top.thickness) + emission * showing;
        let is_actor = (top.flags & SHAPE_ACTOR) != 0u;
        coverage = select(coverage, top.coverage + coverage * showing, vec2(!is_actor, is_actor));
    }
    textureStore(obstacles, pixel, vec4f(albedo, coverage.x));
    textureStore(glow, pixel, vec4u(pack_radiance(emission, ROUND_TO_NEAREST)));
    store_actors(pixel, coverage.y);
    return any(coverage > vec2f(0.0));
}

const CELLS = TILE / CELL;
var<workgroup> occupied_here: array<array<atomic<u32>, CELLS>, CELLS>;

// It notes the cells that hold a solid, so that probes in the open can skip looking for one.
@compute @workgroup_size(TILE, TILE)
fn paint_solids(@builtin(workgroup_id) tile: vec3u, @builtin(num_workgroups) tiles: vec3u,
                @builtin(local_invocation_id) thread: vec3u) {
    let has_cell = all(thread.xy < vec2u(CELLS));
    if has_cell {
        atomicStore(&occupied_here[thread.y][thread.x], 0u);
    }
    workgroupBarrier();
    let pixel = tile.xy * TILE + thread.xy;
    if all(pixel < textureDimensions(obstacles)) && paint_pixel(tile.xy, pixel) {
        atomicStore(&occupied_here[thread.y / CELL][thread.x / CELL], 1u);
    }
    workgroupBarrier();
    if has_cell {
        let cell = tile.xy * CELLS + thread.xy;
        occupied[cell.y * tiles.x * CELLS + cell.x] = atomicLoad(&occupied_here[thread.y][thread.x]);
    }
}

// A pixel here is a probe.
@compute @workgroup_size(TILE, TILE)
fn paint_air(@builtin(workgroup_id) tile: vec3u, @builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(air)) {
        return;
    }
    var depth = vec3f(0.0);
    var added = vec4f(0.0);
    var painting = start_painting(raster, tile.xy, vec2f(id.xy) + 0.5, PAINT_AIR);
    while paint_next(raster, &painting) {
        let top = painting.top;
        if (top.flags & SHAPE_ROOF) != 0u {
            added.w += top.coverage;
        } else if top.coverage > 0.0 {
            let thicknesses = 1.0 / (top.thickness * raster.scale);
            depth += optical_depth(top.albedo / top.coverage) * (top.coverage * thicknesses);
            added += vec4f(top.emission * thicknesses, 0.0);
        }
    }
    textureStore(absorption, id.xy, vec4f(min(depth, vec3f(MAX_RADIANCE)), 0.0));
    textureStore(air, id.xy, min(added, vec4f(vec3f(MAX_RADIANCE), 1.0)));
}
