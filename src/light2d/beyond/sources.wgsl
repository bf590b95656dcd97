// The light that sources put on a surface that has no probe beside it.

import package::light2d::field::solver;
import package::light2d::layout::{BIND_BUNDLES, BIND_LAMPS, FADE_START, Source, SOURCE_BANDS};
import package::light2d::rays::hits::is_under_roof;
import package::light2d::rays::outline::Ray;
import package::light2d::rays::shadow::{past_disc, trace_shadow};
import package::light2d::rays::spans::left_after;
import package::light2d::source::{arrival_at, on_wall};
import package::shaders::color::max_channel;
import package::shaders::hash::word_to_unit;

@group(0) @binding(BIND_LAMPS) var<storage, read> sources: array<Source>;
// For each column of the world and then each row, a bit for every source whose range crosses it.
@group(0) @binding(BIND_BUNDLES) var<storage, read> source_bands: array<u32>;

// Up to this many sources are all tried. Among more, these are picked by their light.
const SHADOW_RAYS = 4u;

fn unshadowed_light(index: u32, point: vec2f, normal: vec2f) -> vec3f {
    return sources[index].emission * on_wall(arrival_at(sources[index], point), normal);
}

// Along one line from the source, which `chance` picks.
fn visibility(source: Source, point: vec2f, chance: f32) -> vec3f {
    let aside = (2.0 * chance - 1.0) * source.radius;
    let middle = select(normalize(point - source.center), source.direction, source.is_sun != 0u);
    let across = vec2f(-middle.y, middle.x) * aside;
    var origin = source.center + across;
    if source.is_sun != 0u {
        // Some rays start farther out than others, so that walls fade.
        let lead = source.range + fract(chance * 17.0) * (1.0 - FADE_START) * solver.horizon;
        origin = point - (middle + across) * max(lead + dot(point - source.center, middle), 1.0);
    }
    let away = distance(origin, point);
    let shadow = trace_shadow(source, Ray(origin, (point - origin) / away), past_disc(source, 0.0), away);
    return left_after(shadow.spans, away) * f32(shadow.start >= away);
}

// The sources that may reach a point, one at a time.
struct Nearby {
    bands: vec2u,
    words: u32,
    word: u32,
    bits: u32,
}

fn sources_near(point: vec2f) -> Nearby {
    let words = (solver.lamp_count + 31u) / 32u;
    let place = (point - solver.far_corner) / (solver.far_spacing * vec2f(solver.far_probes));
    let band = vec2u(clamp(place * f32(SOURCE_BANDS), vec2f(0.0), vec2f(f32(SOURCE_BANDS - 1u))));
    return Nearby((band + vec2u(0u, SOURCE_BANDS)) * words, words, 0u, 0u);
}

// Past the last, it returns the number of sources.
fn next_source(nearby: ptr<function, Nearby>) -> u32 {
    var at = *nearby;
    for (; at.bits == 0u; at.word++) {
        if at.word == at.words {
            return solver.lamp_count;
        }
        at.bits = source_bands[at.bands.x + at.word] & source_bands[at.bands.y + at.word];
    }
    *nearby = Nearby(at.bands, at.words, at.word, at.bits & (at.bits - 1u));
    return (at.word - 1u) * 32u + firstTrailingBit(at.bits);
}

// Cosine-weighted. `noise` must stay with the surface, so that the light holds still.
fn direct_light(point: vec2f, normal: vec2f, noise: u32) -> vec3f {
    var total = 0.0;
    var count = 0u;
    var nearby = sources_near(point);
    for (var i = next_source(&nearby); i < solver.lamp_count; i = next_source(&nearby)) {
        let weight = max_channel(unshadowed_light(i, point, normal));
        total += weight;
        count += u32(weight > 0.0);
    }

    // Systematic sampling: a source is picked each time that the sum of their chances passes 1.
    var picks = vec4u(0u);
    var chances = vec4f(0.0);
    var sum = word_to_unit(noise);
    nearby = sources_near(point);
    for (var i = next_source(&nearby); count > 0u && i < solver.lamp_count; i = next_source(&nearby)) {
        let share = max_channel(unshadowed_light(i, point, normal)) / total;
        let chance = select(min(share * f32(SHADOW_RAYS), 1.0), f32(share > 0.0), count <= SHADOW_RAYS);
        sum += chance;
        if sum >= 1.0 {
            sum -= 1.0;
            picks = vec4u(i, picks.xyz);
            chances = vec4f(chance, chances.xyz);
        }
    }

    var light = vec3f(0.0);
    if any(solver.overhead_sky > vec3f(0.0)) && !is_under_roof(point) {
        light = solver.overhead_sky;
    }
    for (; chances.x > 0.0; chances = vec4f(chances.yzw, 0.0)) {
        light += unshadowed_light(picks.x, point, normal) / chances.x *
                 visibility(sources[picks.x], point, word_to_unit(noise * 13u));
        picks = picks.yzwx;
    }
    return light;
}
