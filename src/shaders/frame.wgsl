// What the player gives a user's pass. It finds these by their names, and numbers them anew.

import package::shaders::frame::layout::{Keys, Moment};

@group(0) @binding(0) var<uniform> frame: Moment;
@group(0) @binding(1) var<uniform> keys: Keys;

// The frame so far, and what it came to the last time.
@group(0) @binding(2) var color: texture_2d<f32>;
@group(0) @binding(3) var previous: texture_2d<f32>;
// In 2D.
@group(0) @binding(4) var light: texture_2d<f32>;
// In 3D: the distance in front of the camera.
@group(0) @binding(5) var depth: texture_2d<f32>;

// Where a compute pass puts the new `color`.
@if(output_bytes)
@group(0) @binding(6) var output: texture_storage_2d<rgba8unorm, write>;
@if(output_floats && !output_bytes)
@group(0) @binding(6) var output: texture_storage_2d<rgba32float, write>;
@if(!output_floats && !output_bytes)
@group(0) @binding(6) var output: texture_storage_2d<rgba16float, write>;

@group(0) @binding(7) var linear_sampler: sampler;
@group(0) @binding(8) var nearest_sampler: sampler;
@group(0) @binding(9) var repeating_sampler: sampler;

fn key_bits(code: u32) -> u32 {
    return keys.words[code / 16u % 16u][code / 4u % 4u] >> (code % 4u * 8u);
}

// Codes are JavaScript's: 32 for the space bar, 37 to 40 for the arrows, 65 for A.
fn is_key_held(code: u32) -> bool {
    return (key_bits(code) & 1u) != 0u;
}

fn is_key_pressed(code: u32) -> bool {
    return (key_bits(code) & 2u) != 0u;
}

fn is_key_toggled(code: u32) -> bool {
    return (key_bits(code) & 4u) != 0u;
}
