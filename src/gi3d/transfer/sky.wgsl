// Projects this frame's sky onto the harmonics, and then its suns.

import package::gi3d::lights::cells::{cell_direction, CELLS};
import package::gi3d::transfer::harmonics::harmonics_at;
import package::gi3d::transfer::layout::{AT_SKY_TERMS, PATCH_GROUP, TRANSFER_TERMS};
import package::render3d::frame::frame;
import package::render3d::layout::{AT_SUNS, Sun};
import package::render3d::sky::sky::sky_specular;
import package::shaders::numbers::PER_PI;

@group(0) @binding(AT_SUNS) var<storage, read> suns: array<Sun>;
@group(0) @binding(AT_SKY_TERMS) var<storage, read_write> sky_terms: array<vec4f>;

const THREAD_TAPS = 32u;
const TAPS = PATCH_GROUP * THREAD_TAPS;
const GOLDEN_RATIO = 0.618034;
// Blurs the sky enough that no small light falls between the taps.
const ROUGHNESS = 0.2;

alias Terms = array<vec3f, TRANSFER_TERMS>;

var<workgroup> parts: array<array<f32, 3u * TRANSFER_TERMS>, PATCH_GROUP>;

fn sum_taps(thread: u32) -> Terms {
    var sums = Terms();
    for (var tap = thread; tap < TAPS; tap += PATCH_GROUP) {
        let direction = cell_direction(CELLS * vec2f(fract(f32(tap) * GOLDEN_RATIO), (f32(tap) + 0.5) / f32(TAPS)));
        let light = sky_specular(frame.sky, direction, direction, ROUGHNESS) / f32(TAPS);
        var harmonics = harmonics_at(direction);
        for (var term = 0u; term < TRANSFER_TERMS; term++) {
            sums[term] += light * harmonics[term];
        }
    }
    return sums;
}

fn suns_term(term: u32) -> vec3f {
    var sum = vec3f(0.0);
    for (var i = 0u; i < frame.settings.sun_count; i++) {
        var harmonics = harmonics_at(suns[i].toward);
        sum += suns[i].irradiance * (0.25 * PER_PI * harmonics[term]);
    }
    return sum;
}

@compute @workgroup_size(PATCH_GROUP)
fn project(@builtin(local_invocation_index) thread: u32) {
    var sums = sum_taps(thread);
    for (var i = 0u; i < 3u * TRANSFER_TERMS; i++) {
        parts[thread][i] = sums[i / 3u][i % 3u];
    }
    workgroupBarrier();
    if thread < TRANSFER_TERMS {
        var sum = vec3f(0.0);
        for (var part = 0u; part < PATCH_GROUP; part++) {
            sum += vec3f(parts[part][3u * thread], parts[part][3u * thread + 1u], parts[part][3u * thread + 2u]);
        }
        sky_terms[thread] = vec4f(sum, 0.0);
        sky_terms[TRANSFER_TERMS + thread] = vec4f(suns_term(thread), 0.0);
    }
}
