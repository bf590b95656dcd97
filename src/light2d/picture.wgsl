// Paints the scene, lights it and shows it, in one pass and with no G-buffer between.

import package::light2d::layout::{Picture, SHOW_ALBEDO, SHOW_COLOR, SHOW_EMISSION};
import package::post::display::display;
import package::post::layout::Look;
import package::raster2d::layout::{Raster, TILE};
import package::raster2d::paint::{paint, PAINT_PICTURE};
import package::shaders::color::MAX_RADIANCE;

struct Uniforms {
    picture: Picture,
    look: Look,
    raster: Raster,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
// The light, or whatever else is shown as it is.
@group(0) @binding(4) var lights: texture_2d<f32>;
@if(linear)
@group(0) @binding(5) var output: texture_storage_2d<rgba16float, write>;
@if(!linear)
@group(0) @binding(5) var output: texture_storage_2d<rgba8unorm, write>;

@if(linear)
fn encode(color: vec3f, pixel: vec2i) -> vec3f {
    return color;
}

@if(!linear)
fn encode(color: vec3f, pixel: vec2i) -> vec3f {
    return display(color, pixel, uniforms.look);
}

fn shade(tile: vec2u, point: vec2f, light: vec3f) -> vec3f {
    let show = uniforms.picture.show;
    if show != SHOW_COLOR && show != SHOW_ALBEDO && show != SHOW_EMISSION {
        return light;
    }
    let surface = paint(uniforms.raster, tile, point, PAINT_PICTURE);
    let albedo = surface.albedo + uniforms.picture.background * (1.0 - surface.coverage);
    if show == SHOW_COLOR {
        return albedo * light + surface.emission;
    }
    return select(surface.emission, albedo, show == SHOW_ALBEDO);
}

@compute @workgroup_size(TILE, TILE)
fn compose(@builtin(workgroup_id) tile: vec3u, @builtin(global_invocation_id) id: vec3u) {
    let corner = uniforms.picture.corner;
    let pixel = vec2i(id.xy) - vec2i(corner);
    if any(vec2u(pixel) >= textureDimensions(output)) {
        return;
    }
    let color = shade(tile.xy, vec2f(pixel) + 0.5 + corner, textureLoad(lights, pixel, 0).rgb);
    textureStore(output, pixel, vec4f(encode(min(color, vec3f(MAX_RADIANCE)), pixel), 1.0));
}
