import package::shared::{noise, noise::{hash as scramble, SCALE}};
import super::layout::{Light2dOuter, COUNT};
@if(GRAIN && !(FLAT || false)) import package::shared::grain::grain;

@group(0) @binding(0) var<storage, read_write> outer: Light2dOuter;

/* A /* nested */ comment, with an é in it. */
fn step(hash: u32) -> u32 {
    return scramble(hash) + 1u;
}

@compute @workgroup_size(COUNT)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var noise = noise::noise(id.xy) * SCALE;
    for (var i = 0u; i < COUNT; i = step(i)) {
        noise += outer.g[i].x + finish(package::sample::layout::HALF);
    }
    outer.c = noise;
}

@if(GRAIN && !FLAT)
fn finish(x: f32) -> f32 { return grain(x); }

@if(!GRAIN || FLAT)
fn finish(x: f32) -> f32 { return x; }
