// Paints a tile's strokes from the top down, until nothing more can show, and puts them over the
// paper or over earlier ink. Colours are blended as sRGB, as they are in an SVG.

import package::board::ink::layout::{INK_BLOCK, Inking};
import package::board::ink::strokes::{Block, cover_block, Patch, ROWS};
import package::raster2d::bins::shape_at;
import package::raster2d::layout::{Raster, TILE};
import package::raster2d::listing::{next_listed, NO_BAND, NO_SHAPE, shapes, start_listing};

struct Uniforms {
    inking: Inking,
    @align(16) raster: Raster,
}

const COLUMNS = TILE / INK_BLOCK;

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(4) var output: texture_storage_2d<rgba8unorm, write>;
@if(over) @group(0) @binding(5) var earlier: texture_2d<f32>;

// Less than this would not change a byte.
const UNSEEN = 0.002;

@if(over)
fn beneath(pixel: vec2u) -> vec3f {
    return textureLoad(earlier, pixel, 0).rgb;
}

@if(!over)
fn beneath(pixel: vec2u) -> vec3f {
    return uniforms.inking.paper;
}

fn store(pixel: vec2u, ink: vec4f) {
    textureStore(output, pixel, vec4f(ink.rgb + ink.a * beneath(pixel), 1.0));
}

// The columns of `channels` are red, green, blue and what still shows.
fn store_row(start: vec2u, channels: mat4x4f) {
    let pixels = transpose(channels);
    store(start, pixels[0]);
    store(start + vec2u(1u, 0u), pixels[1]);
    store(start + vec2u(2u, 0u), pixels[2]);
    store(start + vec2u(3u, 0u), pixels[3]);
}

@compute @workgroup_size(COLUMNS, ROWS)
fn paint(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) id: vec3u) {
    let raster = uniforms.raster;
    let size = vec2u(TILE, ROWS * INK_BLOCK);
    let middle = vec2f(vec2i(group.xy * size + size / 2u));
    let start = group.xy * size + id.xy * vec2u(INK_BLOCK, 1u);
    let area = Patch(0.5 * vec2f(size), vec2f(vec2i(start)) + 0.5 - middle);

    var listing = start_listing(raster, group.xy * size / TILE, NO_BAND);
    listing.group = uniforms.inking.first_summary;
    var part = raster;
    part.summaries = uniforms.inking.end_summary;

    var red = Block();
    var green = Block();
    var blue = Block();
    var showing = Block(vec4f(1.0), vec4f(1.0), vec4f(1.0), vec4f(1.0));
    for (var listed = next_listed(part, &listing); listed != NO_SHAPE; listed = next_listed(part, &listing)) {
        let index = shape_at(raster, listed);
        let cover = cover_block(raster, index, middle, area);
        if !cover.is_any {
            continue;
        }
        let laid = Block(showing[0] * cover.shares[0], showing[1] * cover.shares[1], showing[2] * cover.shares[2],
                         showing[3] * cover.shares[3]);
        let color = shapes[index].albedo;
        red += laid * color.r;
        green += laid * color.g;
        blue += laid * color.b;
        showing -= laid;
        if all(max(max(showing[0], showing[1]), max(showing[2], showing[3])) < vec4f(UNSEEN)) {
            break;
        }
    }
    store_row(start, mat4x4f(red[0], green[0], blue[0], showing[0]));
    store_row(start + vec2u(0u, ROWS), mat4x4f(red[1], green[1], blue[1], showing[1]));
    store_row(start + vec2u(0u, 2u * ROWS), mat4x4f(red[2], green[2], blue[2], showing[2]));
    store_row(start + vec2u(0u, 3u * ROWS), mat4x4f(red[3], green[3], blue[3], showing[3]));
}
