// Paints the scene, lights it and shows it, in one pass and with no G-buffer between.

import package::light2d::layout::Picture;
@if(snap) import package::light2d::snap::{light_at_point, snapped_point};
import package::light2d::surface::{is_solid_at, Surface, surface_at};
import package::post::display::displayed;
import package::post::layout::{Look, SHOW_ALBEDO, SHOW_COLOR, SHOW_EMISSION};
import package::raster2d::layout::{Raster, TILE};
import package::raster2d::listing::{next_listed, NO_BAND, NO_SHAPE, start_listing};
import package::shaders::color::{linear_to_srgb, MAX_RADIANCE, srgb_to_linear};

struct Uniforms {
    picture: Picture,
    look: Look,
    raster: Raster,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
// The light, or whatever else is shown as it is.
@group(0) @binding(4) var lights: texture_2d<f32>;
@if(linear || bloom)
@group(0) @binding(5) var output: texture_storage_2d<rgba16float, write>;
@if(!linear && !bloom)
@group(0) @binding(5) var output: texture_storage_2d<rgba8unorm, write>;
@if(bloom)
@group(0) @binding(10) var overlays: texture_storage_2d<rgba8unorm, write>;

// For each channel, the mean direction toward the light: its x, and its y.
@if(normals) @group(0) @binding(6) var linear_sampler: sampler;
@if(normals) @group(0) @binding(7) var toward_x: texture_2d<f32>;
@if(normals) @group(0) @binding(8) var toward_y: texture_2d<f32>;

// How much more light a leaning surface takes than a flat one. Light in the plane counts as coming
// from 45 degrees above it.
@if(normals)
fn relief(lean: vec2f, point: vec2f) -> vec3f {
    let place = point * uniforms.picture.direction_scale + uniforms.picture.direction_shift;
    let x = textureSampleLevel(toward_x, linear_sampler, place, 0.0).rgb;
    let y = textureSampleLevel(toward_y, linear_sampler, place, 0.0).rgb;
    return max(sqrt(saturate(1.0 - dot(lean, lean))) + x * lean.x + y * lean.y, vec3f(0.0));
}

@if(!normals)
fn relief(lean: vec2f, point: vec2f) -> vec3f {
    return vec3f(1.0);
}

// The light on a pixel, and the point of the canvas that it is taken from.
struct Lighting {
    light: vec3f,
    point: vec2f,
}

@if(unlit)
fn lighting_of(pixel: vec2i) -> Lighting {
    return Lighting(vec3f(1.0), vec2f(pixel) + 0.5);
}

@if(snap && !unlit)
fn lighting_of(pixel: vec2i) -> Lighting {
    let point = snapped_point(uniforms.picture, pixel);
    return Lighting(light_at_point(lights, point), point);
}

@if(!snap && !unlit)
fn lighting_of(pixel: vec2i) -> Lighting {
    return Lighting(textureLoad(lights, pixel, 0).rgb, vec2f(pixel) + 0.5);
}

// `color` and `overlay` are premultiplied by their shares.
@if(linear && !bloom)
fn store(color: vec3f, overlay: vec4f, pixel: vec2i) {
    textureStore(output, pixel, vec4f(min(color + overlay.rgb, vec3f(MAX_RADIANCE)), 1.0));
}

@if(!linear && !bloom)
fn store(color: vec3f, overlay: vec4f, pixel: vec2i) {
    textureStore(output, pixel, vec4f(displayed(color, overlay, pixel, uniforms.look), 1.0));
}

@if(bloom)
fn store(color: vec3f, overlay: vec4f, pixel: vec2i) {
    textureStore(output, pixel, vec4f(min(color, vec3f(MAX_RADIANCE)), saturate(1.0 - overlay.a)));
    textureStore(overlays, pixel, vec4f(round(linear_to_srgb(overlay.rgb) * 255.0) / 255.0, 1.0));
}

@if(paper)
@group(0) @binding(20) var paper: texture_2d<f32>;

@if(paper)
fn picture_at(pixel: vec2i) -> Picture {
    var picture = uniforms.picture;
    picture.background = srgb_to_linear(textureLoad(paper, pixel, 0).rgb);
    return picture;
}

@if(!paper)
fn picture_at(pixel: vec2i) -> Picture {
    return uniforms.picture;
}

// Most tiles of a board have nothing on their paper, which then needs no decoding.
@if(paper && unlit && !linear && !bloom)
fn copy_bare_paper(tile: vec2u, pixel: vec2i) -> bool {
    var listing = start_listing(uniforms.raster, tile, NO_BAND);
    let is_bare = next_listed(uniforms.raster, &listing) == NO_SHAPE;
    if is_bare {
        textureStore(output, pixel, textureLoad(paper, pixel, 0));
    }
    return is_bare;
}

@if(!paper || !unlit || linear || bloom)
fn copy_bare_paper(tile: vec2u, pixel: vec2i) -> bool {
    return false;
}

@if(unlit)
const IS_UNLIT = true;
@if(!unlit)
const IS_UNLIT = false;

fn shade(surface: Surface, lighting: Lighting) -> vec3f {
    let show = uniforms.picture.show;
    if show == SHOW_COLOR {
        return surface.albedo * lighting.light * relief(surface.lean, lighting.point) + surface.emission;
    }
    return select(surface.emission, surface.albedo, show == SHOW_ALBEDO);
}

@compute @workgroup_size(TILE, TILE)
fn compose(@builtin(workgroup_id) tile: vec3u, @builtin(global_invocation_id) id: vec3u) {
    let corner = uniforms.picture.corner;
    let pixel = vec2i(id.xy) - vec2i(corner);
    if any(vec2u(pixel) >= textureDimensions(output)) || copy_bare_paper(tile.xy, pixel) {
        return;
    }
    let lighting = lighting_of(pixel);
    var color = lighting.light;
    var overlay = vec4f(0.0);
    let show = uniforms.picture.show;
    if show == SHOW_COLOR || show == SHOW_ALBEDO || show == SHOW_EMISSION {
        let surface = surface_at(picture_at(pixel), uniforms.raster, tile.xy, vec2f(pixel) + 0.5 + corner);
        color = shade(surface, lighting);
        overlay = surface.overlay * f32(show == SHOW_COLOR);
    }
    if IS_UNLIT {
        overlay = vec4f(color + overlay.rgb, 1.0);
        color = vec3f(0.0);
    }
    store(color, overlay, pixel);
}

// What snap.wgsl needs to know.
@compute @workgroup_size(TILE, TILE)
fn mark_solids(@builtin(workgroup_id) tile: vec3u, @builtin(global_invocation_id) id: vec3u) {
    let corner = uniforms.picture.corner;
    let pixel = vec2i(id.xy) - vec2i(corner);
    if all(vec2u(pixel) < textureDimensions(output)) {
        textureStore(output, pixel, vec4f(f32(is_solid_at(uniforms.raster, tile.xy, vec2f(pixel) + 0.5 + corner))));
    }
}
