// Reads the G-buffer.

import package::render3d::gbuffer::{unpack_basics, with_layers};
import package::render3d::layout::{AT_BASICS, AT_DEPTH, AT_LAYERS};
import package::render3d::surface::Finish;

@group(0) @binding(AT_DEPTH) var depths: texture_depth_2d;
@group(0) @binding(AT_BASICS) var basics: texture_2d<u32>;
@if(layers) @group(0) @binding(AT_LAYERS) var layers: texture_2d<u32>;

@if(layers)
fn stored_finish(pixel: vec2u, words: vec4u) -> Finish {
    return with_layers(unpack_basics(words), textureLoad(layers, pixel, 0).xy);
}

@if(!layers)
fn stored_finish(pixel: vec2u, words: vec4u) -> Finish {
    return unpack_basics(words);
}
