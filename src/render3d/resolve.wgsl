// Temporal anti-aliasing, and from there to the picture. While nothing changes, the history is the
// plain mean of its frames. Otherwise it follows the motion, and is held near this frame's colours.

import package::post::display::{displayed, vignetted};
import package::post::layout::Look;
import package::render3d::layout::{Blending, Exposure, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::view::{distance_at, point_at, to_clip};
import package::shaders::color::max_channel;

struct Uniforms {
    blending: Blending,
    look: Look,
}

override IS_MOVING: bool = false;

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var current: texture_2d<f32>;
@group(0) @binding(2) var history: texture_2d<f32>;
@group(0) @binding(3) var depths: texture_depth_2d;
@if(motion) @group(0) @binding(4) var motions: texture_2d<f32>;
@group(0) @binding(5) var linear_sampler: sampler;
@group(0) @binding(6) var<storage, read> exposure: Exposure;
@if(keep) @group(0) @binding(7) var kept: texture_storage_2d<rgba16float, write>;
@if(display) @group(0) @binding(8) var picture: texture_storage_2d<rgba8unorm, write>;

// Against the blur of reading the history between its pixels.
const SHARPENING = 0.8;

// A screen's edges are smooth only if their pixels are averaged about as they are shown.
fn compressed(color: vec3f) -> vec3f {
    return color * (1.0 / (1.0 + max_channel(color) * f32(uniforms.blending.is_linear == 0u)));
}

fn expanded(color: vec3f) -> vec3f {
    return color * (1.0 / max(1.0 - max_channel(color) * f32(uniforms.blending.is_linear == 0u), 2e-5));
}

fn current_at(pixel: vec2i) -> vec3f {
    let last = vec2i(textureDimensions(current)) - 1;
    return compressed(textureLoad(current, clamp(pixel, vec2i(0), last), 0).rgb);
}

@if(motion)
fn motion_at(pixel: vec2i) -> vec3f {
    return textureLoad(motions, pixel, 0).xyz;
}

@if(!motion)
fn motion_at(pixel: vec2i) -> vec3f {
    return vec3f(0.0);
}

// An edge moves with what is in front, so the nearest of four pixels decides.
fn last_place_of(pixel: vec2i, size: vec2f) -> vec2f {
    let camera = uniforms.blending.camera;
    let place = (vec2f(pixel) + 0.5) / size;
    let toward = select(vec2f(-0.5), vec2f(0.5), camera.shift * vec2f(1.0, -1.0) > vec2f(0.0));
    let four = textureGather(depths, linear_sampler, place + toward / size);
    let depth = max(max(four.x, four.y), max(four.z, four.w));
    let step = vec2i(vec2(max(four.y, four.z) == depth, max(four.x, four.y) == depth));
    let nearest = clamp(pixel + step + vec2i(toward - 0.5), vec2i(0), vec2i(size) - 1);

    let distance = distance_at(camera, max(depth, 1e-12));
    let unshifted = place + camera.shift * vec2f(0.5, -0.5);
    let point = point_at(camera, unshifted, distance) + motion_at(nearest) * distance;
    let clip = to_clip(uniforms.blending.last_camera, point);
    return select(vec2f(-1.0), clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5, clip.w > 0.0);
}

fn followed(pixel: vec2i, center: vec3f, weight: f32) -> vec3f {
    let size = vec2f(textureDimensions(current));
    let place = last_place_of(pixel, size);
    let left = current_at(pixel - vec2i(1, 0));
    let right = current_at(pixel + vec2i(1, 0));
    let above = current_at(pixel - vec2i(0, 1));
    let below = current_at(pixel + vec2i(0, 1));
    let low = min(center, min(min(left, right), min(above, below)));
    let high = max(center, max(max(left, right), max(above, below)));

    // Bilinear filtering adds a second difference in proportion to this, and this frame's stands in
    // for the history's.
    let between = fract(place * size - 0.5);
    let blur = 0.5 * SHARPENING * between * (1.0 - between);
    let lost = blur.x * (2.0 * center - left - right) + blur.y * (2.0 * center - above - below);
    let past = compressed(textureSampleLevel(history, linear_sampler, place, 0.0).rgb) + lost;
    return mix(clamp(past, low, high), center, select(1.0, weight, all(place == saturate(place))));
}

fn resolved_at(pixel: vec2i) -> vec3f {
    let color = textureLoad(current, pixel, 0).rgb;
    // History that was exposed otherwise must fade.
    let weight = max(uniforms.blending.weight, min(abs(exposure.change) * 30.0, 0.5));
    if uniforms.blending.weight == 1.0 {
        return color;
    }
    if IS_MOVING {
        return expanded(followed(pixel, compressed(color), weight));
    }
    return expanded(mix(compressed(textureLoad(history, pixel, 0).rgb), compressed(color), weight));
}

// Some GPUs cut floats down to halves, and over many frames that would darken the mean.
@if(keep)
fn keep(pixel: vec2i, color: vec3f) {
    let rounded = (bitcast<vec3u>(color) + 0x1000u) & vec3u(0xFFFFE000u);
    textureStore(kept, pixel, vec4f(bitcast<vec3f>(rounded), 1.0));
}

@if(!keep)
fn keep(pixel: vec2i, color: vec3f) {}

@if(display)
fn display(pixel: vec2i, color: vec3f) {
    let dimmed = vignetted(color, pixel, textureDimensions(picture), uniforms.blending.vignette);
    textureStore(picture, pixel, vec4f(displayed(dimmed, vec4f(0.0), pixel, uniforms.look), 1.0));
}

@if(!display)
fn display(pixel: vec2i, color: vec3f) {}

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn resolve(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(current)) {
        let color = resolved_at(vec2i(id.xy));
        keep(vec2i(id.xy), color);
        display(vec2i(id.xy), color);
    }
}
