// Temporal anti-aliasing, and from there to the picture. While nothing changes, the history is the
// plain mean of its frames. Otherwise it follows the motion, and is held near this frame's colours.

import package::post::display::{displayed, vignetted};
import package::post::layout::Look;
import package::render3d::layout::{Blending, Exposure, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::view::{distance_at, place_of, point_at};
import package::shaders::color::{max_channel, MAX_RADIANCE};
import package::shaders::numbers::nearest_words;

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
@group(0) @binding(9) var nearest_sampler: sampler;

// Against the blur of reading the history between its pixels. More would let this frame's noise in.
const SHARPENING = 0.5;

// A screen's edges are smooth only if their pixels are averaged about as they are shown. Red and
// blue are kept as differences from green, so that a range of greys admits no hue.
fn compressed(color: vec3f) -> vec3f {
    let shown = color * (1.0 / (1.0 + max_channel(color) * f32(uniforms.blending.is_linear == 0u)));
    return vec3f(shown.r - shown.g, shown.g, shown.b - shown.g);
}

fn expanded(parts: vec3f) -> vec3f {
    let shown = max(vec3f(parts.r + parts.g, parts.g, parts.b + parts.g), vec3f(0.0));
    let color = shown * (1.0 / max(1.0 - max_channel(shown) * f32(uniforms.blending.is_linear == 0u), 2e-5));
    return min(color, vec3f(MAX_RADIANCE));
}

fn current_at(pixel: vec2i) -> vec3f {
    let last = uniforms.blending.last_pixel;
    return compressed(textureLoad(current, clamp(pixel, vec2i(0), last), 0).rgb);
}

@if(motion)
fn motion_at(pixel: vec2u) -> vec3f {
    return textureLoad(motions, pixel, 0).xyz;
}

@if(!motion)
fn motion_at(pixel: vec2u) -> vec3f {
    return vec3f(0.0);
}

// The nearest depth among the four pixels around a corner, and that pixel.
fn nearest_around(corner: vec2f, size: vec2f) -> vec3f {
    let four = textureGather(depths, nearest_sampler, corner / size);
    let depth = max(max(four.x, four.y), max(four.z, four.w));
    let is_beyond = vec2(max(four.y, four.z) == depth, max(four.x, four.y) == depth);
    return vec3f(clamp(corner - select(vec2f(1.0), vec2f(0.0), is_beyond), vec2f(0.0), size - 1.0), depth);
}

// The way from a block to where it was, in pixels. An edge moves with what is in front of it, so
// the nearest pixel in or beside the block decides.
fn way_back(middle: vec2f, size: vec2f) -> vec2f {
    let before = nearest_around(middle - 1.0, size);
    let after = nearest_around(middle + 1.0, size);
    let nearest = select(before, after, after.z > before.z);

    let camera = uniforms.blending.camera;
    let distance = distance_at(camera, max(nearest.z, 1e-12));
    let unshifted = middle / size + camera.shift * vec2f(0.5, -0.5);
    let point = point_at(camera, unshifted, distance) + motion_at(nearest_words(nearest.xy)) * distance;
    let last = place_of(uniforms.blending.last_camera, point);
    return select(2.0 * size, last.xy * size - middle, last.z > 0.0);
}

// What the four pixels of a block share.
struct Block {
    size: vec2f, // Of the picture.
    weight: f32,
    way_back: vec2f,
    blur: vec2f, // The second differences that bilinear filtering adds to the history.
}

// Takes a pixel's colour, and those of its neighbours in its row and in its column.
fn follow(block: Block, pixel: vec2i, center: vec3f, row: mat2x3f, column: mat2x3f) {
    let low = min(center, min(min(row[0], row[1]), min(column[0], column[1])));
    let high = max(center, max(max(row[0], row[1]), max(column[0], column[1])));
    let place = (vec2f(pixel) + 0.5 + block.way_back) / block.size;
    // This frame's second differences stand in for the history's.
    let lost = block.blur.x * (2.0 * center - row[0] - row[1]) + block.blur.y * (2.0 * center - column[0] - column[1]);
    let past = compressed(textureSampleLevel(history, linear_sampler, place, 0.0).rgb) + lost;
    finish(pixel, expanded(mix(clamp(past, low, high), center, select(1.0, block.weight, all(place == saturate(place))))));
}

// The block is a b above c d.
fn follow_block(corner: vec2i, weight: f32) {
    let size = uniforms.blending.size;
    let way = way_back(vec2f(corner) + 1.0, size);
    let block = Block(size, weight, way, 0.5 * SHARPENING * fract(way) * (1.0 - fract(way)));
    let a = current_at(corner);
    let b = current_at(corner + vec2i(1, 0));
    let c = current_at(corner + vec2i(0, 1));
    let d = current_at(corner + vec2i(1, 1));
    follow(block, corner, a, mat2x3f(b, current_at(corner + vec2i(-1, 0))), mat2x3f(c, current_at(corner + vec2i(0, -1))));
    follow(block, corner + vec2i(1, 0), b, mat2x3f(a, current_at(corner + vec2i(2, 0))), mat2x3f(d, current_at(corner + vec2i(1, -1))));
    follow(block, corner + vec2i(0, 1), c, mat2x3f(d, current_at(corner + vec2i(-1, 1))), mat2x3f(a, current_at(corner + vec2i(0, 2))));
    follow(block, corner + vec2i(1, 1), d, mat2x3f(c, current_at(corner + vec2i(2, 1))), mat2x3f(b, current_at(corner + vec2i(1, 2))));
}

fn add_to_mean(pixel: vec2i, weight: f32) {
    var color = textureLoad(current, pixel, 0).rgb;
    if weight < 1.0 {
        color = expanded(mix(compressed(textureLoad(history, pixel, 0).rgb), compressed(color), weight));
    }
    finish(pixel, color);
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
    let dimmed = vignetted(color, pixel, uniforms.blending.size, uniforms.blending.vignette);
    textureStore(picture, pixel, vec4f(displayed(dimmed, vec4f(0.0), pixel, uniforms.look), 1.0));
}

@if(!display)
fn display(pixel: vec2i, color: vec3f) {}

fn finish(pixel: vec2i, color: vec3f) {
    if all(vec2f(pixel) < uniforms.blending.size) {
        keep(pixel, color);
        display(pixel, color);
    }
}

// Each invocation takes a block of four pixels, which share their neighbours and their motion.
@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn resolve(@builtin(global_invocation_id) id: vec3u) {
    let corner = 2 * vec2i(id.xy);
    // History that was exposed otherwise must fade.
    let weight = max(uniforms.blending.weight, min(abs(exposure.change) * 30.0, 0.5));
    if IS_MOVING {
        follow_block(corner, weight);
        return;
    }
    add_to_mean(corner, weight);
    add_to_mean(corner + vec2i(1, 0), weight);
    add_to_mean(corner + vec2i(0, 1), weight);
    add_to_mean(corner + vec2i(1, 1), weight);
}
