// The share of a light that a receiver sees, by each of the filters.

import package::render3d::frame::frame;
import package::render3d::layout::{SHADOWS_HARD, SHADOWS_PCF};
import package::render3d::shadows::atlas::{atlas, comparer, Lookup};
@if(variance) import package::render3d::shadows::variance::variance_visibility;
import package::shaders::hash::{even_noise, word_to_unit};
import package::shaders::numbers::cell_at;

override SHADOWS: u32 = 0u;
override SHADOW_TAPS: u32 = 8u;

const PCF_RADIUS = 2.0;
// The search reaches past the widest penumbra, so that it finds the blockers at that one's rim.
const SEARCH_MARGIN = 1.3;
// Of a map. Taps that reach farther would mostly pile up on its edge.
const WIDEST_SHARE = 0.25;
// Each tap lies the golden angle on from the last, which keeps any number of them apart, as in a
// Poisson disc.
const GOLDEN_TURN = vec2f(-0.73736888, 0.67549029);

// How one pixel lays out its taps in one frame.
struct Scatter {
    direction: vec2f,
    phase: f32,
}

// A smoothed zigzag is within 3% of a sine.
fn make_scatter(pixel: vec2u) -> Scatter {
    let turn = word_to_unit(even_noise(vec2i(pixel)) + frame.settings.noise);
    let zigzag = 4.0 * abs(fract(turn + vec2f(0.0, 0.25)) - 0.5) - 1.0;
    let phase = word_to_unit(even_noise(vec2i(pixel.yx) * 3) + frame.settings.noise * 47u);
    return Scatter(zigzag * (1.5 - 0.5 * zigzag * zigzag), phase);
}

fn turned(direction: vec2f) -> vec2f {
    return direction * GOLDEN_TURN.x + vec2f(-direction.y, direction.x) * GOLDEN_TURN.y;
}

fn tap_place(lookup: Lookup, offset: vec2f) -> vec2f {
    let stretched = offset + lookup.stretch * dot(offset, lookup.stretch);
    return clamp(lookup.center + stretched, lookup.low, lookup.high);
}

// The receiver's plane would shade itself where it rises toward the light.
fn depth_to_beat(lookup: Lookup, place: vec2f) -> f32 {
    return lookup.depth + max(dot(lookup.slope, place - lookup.center), 0.0);
}

fn tap(lookup: Lookup, offset: vec2f) -> f32 {
    let place = tap_place(lookup, offset);
    let uv = place * (1.0 / frame.settings.atlas_size);
    return textureSampleCompareLevel(atlas, comparer, uv, depth_to_beat(lookup, place));
}

fn disc_visibility(lookup: Lookup, scatter: Scatter, radius: f32) -> f32 {
    let share = 1.0 / f32(SHADOW_TAPS);
    var direction = scatter.direction * radius;
    var sum = 0.0;
    for (var i = 0u; i < SHADOW_TAPS; i++) {
        sum += tap(lookup, direction * sqrt((f32(i) + scatter.phase) * share));
        direction = turned(direction);
    }
    return sum * share;
}

// How far the blockers lie above the receiver, or 0 if there are none. Taps lie closest and count
// most near the centre, so that a high blocker does not blur the contact shadow of a low one.
fn blocker_height(lookup: Lookup, scatter: Scatter, radius: f32) -> f32 {
    var direction = -scatter.direction * radius;
    var sum = vec2f(0.0);
    let taps = SHADOW_TAPS * 3u / 2u;
    for (var i = 0u; i < taps; i++) {
        let share = f32(i) / f32(taps - 1u);
        let away = share * share;
        let place = tap_place(lookup, direction * away);
        let depth = textureLoad(atlas, cell_at(place), 0);
        if depth > depth_to_beat(lookup, place) {
            sum += vec2f(depth - lookup.depth, 1.0) / (away + 0.02);
        }
        direction = turned(direction);
    }
    return sum.x / max(sum.y, 1e-6);
}

@if(variance)
fn visibility(lookup: Lookup, pixel: vec2u) -> f32 {
    return variance_visibility(lookup);
}

@if(!variance)
fn visibility(lookup: Lookup, pixel: vec2u) -> f32 {
    if SHADOWS == SHADOWS_HARD {
        return tap(lookup, vec2f(0.0));
    }
    let scatter = make_scatter(pixel);
    if SHADOWS == SHADOWS_PCF {
        return disc_visibility(lookup, scatter, PCF_RADIUS);
    }
    let reach = WIDEST_SHARE * (lookup.high.x - lookup.low.x);
    let widest = min(lookup.penumbra * lookup.headroom, reach);
    let height = blocker_height(lookup, scatter, widest * SEARCH_MARGIN + 1.0);
    if height == 0.0 {
        return 1.0;
    }
    return disc_visibility(lookup, scatter, clamp(lookup.penumbra * height, 0.75, reach));
}
