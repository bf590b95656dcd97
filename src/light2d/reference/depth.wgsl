// From the mean to the light. A pixel in a solid shows the open pixels nearest to it, fading with depth.
// The search runs along rows, and then down columns over what that found.

import package::light2d::reference::layout::{TRACE_INPUT, TRACE_LIGHT, TRACE_OUTPUT};
import package::light2d::reference::tracer::tracer;
import package::shaders::color::MAX_RADIANCE;

@group(0) @binding(TRACE_INPUT) var source: texture_2d<f32>;
// The light of a row's nearest open pixels, and how many pixels away they are.
@group(0) @binding(TRACE_OUTPUT) var by_row: texture_storage_2d<rgba32float, write>;
@group(0) @binding(TRACE_OUTPUT) var output: texture_storage_2d<rgba16float, write>;
@group(0) @binding(TRACE_LIGHT) var finished_light: texture_2d<f32>;

const NONE_NEAR = 1e4;

// What a search has found so far.
struct Found {
    weighted_light: vec3f,
    weight: f32,
    away: f32,
}

// The surface lies about half a pixel short of the open pixel beyond it.
fn depth_at(away: f32) -> f32 {
    return abs(away - 0.5);
}

// Nearer pixels count for so much more that a wall's lit face does not show on its dark one.
fn joined(found: Found, color: vec3f, away: f32) -> Found {
    let weight = pow(depth_at(away), -6.0);
    return Found(found.weighted_light + color * weight, found.weight + weight, min(found.away, away));
}

fn search(pixel: vec2u, is_second: bool) -> vec4f {
    let stride = select(vec2i(1, 0), vec2i(0, 1), is_second);
    var found = Found(vec3f(0.0), 0.0, NONE_NEAR);
    // Offsets go 0, 1, -1, 2, -2 and so on, until the weights are too small to matter.
    var offset = 0;
    while f32(abs(offset)) <= min(tracer.light_depth + 1.0, 2.0 * found.away) {
        let place = vec2u(vec2i(pixel) + offset * stride);
        if all(place < textureDimensions(source)) {
            let seen = textureLoad(source, place, 0);
            let sideways = select(NONE_NEAR * (1.0 - seen.a), seen.a, is_second);
            if sideways < NONE_NEAR {
                found = joined(found, seen.rgb, length(vec2f(f32(offset), sideways)));
            }
        }
        offset = select(1 - offset, -offset, offset > 0);
    }
    return vec4f(found.weighted_light / max(found.weight, 1e-30), found.away);
}

@compute @workgroup_size(8, 8)
fn spread_along_rows(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(source)) {
        textureStore(by_row, id.xy, search(id.xy, false));
    }
}

fn spread_down_column(pixel: vec2u) -> vec3f {
    let found = search(pixel, true);
    let fade = select(smoothstep(0.0, tracer.light_depth, depth_at(found.a)), 0.0, found.a == 0.0);
    return found.rgb * (1.0 - fade);
}

@compute @workgroup_size(8, 8)
fn finish_light(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(source)) {
        let light = spread_down_column(id.xy) + tracer.ambient;
        textureStore(output, id.xy, vec4f(min(light, vec3f(MAX_RADIANCE)), 1.0));
    }
}

// From a moment of the light to its share of the light.
@compute @workgroup_size(8, 8)
fn finish_direction(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(source)) {
        let light = max(textureLoad(finished_light, id.xy, 0).rgb, vec3f(1e-20));
        textureStore(output, id.xy, vec4f(clamp(spread_down_column(id.xy) / light, vec3f(-1.0), vec3f(1.0)), 1.0));
    }
}
