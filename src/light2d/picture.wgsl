// Paints the scene, lights it and shows it, in one pass and with no G-buffer between.

import package::light2d::layout::{Picture, SHOW_ALBEDO, SHOW_COLOR, SHOW_EMISSION};
import package::light2d::surface::{Surface, surface_at};
import package::post::display::{encode_srgb, exposed};
import package::post::layout::Look;
import package::raster2d::layout::{Raster, TILE};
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

// For each channel, the mean direction toward the light: its x, and its y.
@if(normals) @group(0) @binding(6) var linear_sampler: sampler;
@if(normals) @group(0) @binding(7) var toward_x: texture_2d<f32>;
@if(normals) @group(0) @binding(8) var toward_y: texture_2d<f32>;

// How much more light a leaning surface takes than a flat one. Light in the plane counts as coming
// from 45 degrees above it.
@if(normals)
fn relief(lean: vec2f, pixel: vec2i) -> vec3f {
    let place = (vec2f(pixel) + 0.5) * uniforms.picture.direction_scale + uniforms.picture.direction_shift;
    let x = textureSampleLevel(toward_x, linear_sampler, place, 0.0).rgb;
    let y = textureSampleLevel(toward_y, linear_sampler, place, 0.0).rgb;
    return max(sqrt(saturate(1.0 - dot(lean, lean))) + x * lean.x + y * lean.y, vec3f(0.0));
}

@if(!normals)
fn relief(lean: vec2f, pixel: vec2i) -> vec3f {
    return vec3f(1.0);
}

// `color` and `overlay` are premultiplied by their shares.
@if(linear)
fn encode(color: vec3f, overlay: vec4f, pixel: vec2i) -> vec3f {
    return min(color + overlay.rgb, vec3f(MAX_RADIANCE));
}

@if(!linear)
fn encode(color: vec3f, overlay: vec4f, pixel: vec2i) -> vec3f {
    let share = saturate(1.0 - overlay.a);
    let lit = exposed(min(color / max(share, 1e-4), vec3f(MAX_RADIANCE)), uniforms.look);
    return encode_srgb(lit * share + overlay.rgb, pixel, uniforms.look);
}

fn shade(surface: Surface, light: vec3f, pixel: vec2i) -> vec3f {
    let show = uniforms.picture.show;
    if show == SHOW_COLOR {
        return surface.albedo * light * relief(surface.lean, pixel) + surface.emission;
    }
    return select(surface.emission, surface.albedo, show == SHOW_ALBEDO);
}

@compute @workgroup_size(TILE, TILE)
fn compose(@builtin(workgroup_id) tile: vec3u, @builtin(global_invocation_id) id: vec3u) {
    let corner = uniforms.picture.corner;
    let pixel = vec2i(id.xy) - vec2i(corner);
    if any(vec2u(pixel) >= textureDimensions(output)) {
        return;
    }
    var color = textureLoad(lights, pixel, 0).rgb;
    var overlay = vec4f(0.0);
    let show = uniforms.picture.show;
    if show == SHOW_COLOR || show == SHOW_ALBEDO || show == SHOW_EMISSION {
        let surface = surface_at(uniforms.picture, uniforms.raster, tile.xy, vec2f(pixel) + 0.5 + corner);
        color = shade(surface, color, pixel);
        overlay = surface.overlay * f32(show == SHOW_COLOR);
    }
    textureStore(output, pixel, vec4f(encode(color, overlay, pixel), 1.0));
}
