// The atlas of shadow maps, and a receiver's place in it. Lengths are texels.

import package::render3d::layout::{AT_ATLAS, AT_SHADOW_SAMPLER};

@group(0) @binding(AT_ATLAS) var atlas: texture_depth_2d;
@group(0) @binding(AT_SHADOW_SAMPLER) var comparer: sampler_comparison;

struct Lookup {
    center: vec2f,
    low: vec2f, // The centres of its map's first and last texels.
    high: vec2f,
    depth: f32,    // With its bias.
    slope: vec2f,  // Of the receiver's plane, in depth for each texel.
    penumbra: f32, // Its radius, for each unit of depth between blocker and receiver.
    headroom: f32, // No blocker is taken to have more depth than this above it.
    stretch: vec2f, // A round light looks longer by this vector's squared length, along it.
}
