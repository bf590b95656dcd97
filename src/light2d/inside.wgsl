// Lets light show inside solids. A probe within one takes the light of the open probes nearest to
// it, fading with depth. Nothing flows back out, so no light passes through.
//
// The search is separable: first along each row, then over those results down each column.

import package::light2d::field::{probe_index, solver};
import package::light2d::layout::{
    BIND_INPUT, BIND_MOMENTS, BIND_OUTPUT, BIND_PROBES, BIND_SECOND_OUTPUT, BIND_THIRD_OUTPUT, Probe
};
import package::light2d::moments::{Moment, pack_moment, unpack_moment};
import package::shaders::color::{pack_halves, unpack_halves};

@group(0) @binding(BIND_PROBES) var<storage, read> probes: array<Probe>;
// The light of a row's nearest open probes. Alpha is how many probes away they are, and in its
// fraction how far they are from their surface.
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> along_rows: array<vec2u>;
@group(0) @binding(BIND_INPUT) var<storage, read> from_rows: array<vec2u>;
// Every probe's light, as solids show it. Alpha is not zero where pixels need more care than interpolation.
@group(0) @binding(BIND_OUTPUT) var lattice: texture_storage_2d<rgba16float, write>;

// Each step does to the moments what it does to the light.
@group(0) @binding(BIND_MOMENTS) var<storage, read> moments: array<vec4u>;
@group(0) @binding(BIND_SECOND_OUTPUT) var<storage, read_write> moments_along_rows: array<vec4u>;
@group(0) @binding(BIND_SECOND_OUTPUT) var toward_x: texture_storage_2d<rgba16float, write>;
@group(0) @binding(BIND_THIRD_OUTPUT) var toward_y: texture_storage_2d<rgba16float, write>;

const NOWHERE = 1000.0;

// Weighted light: its colour and weight, and its moment.
struct Blend {
    light: vec4f,
    moment: Moment,
}

@if(normals)
fn moment_at(index: u32) -> Moment {
    return unpack_moment(moments[index]);
}

@if(normals)
fn store_row_moment(index: u32, moment: Moment) {
    moments_along_rows[index] = pack_moment(moment);
}

@if(normals)
fn store_direction(probe: vec2u, light: vec3f, moment: Moment) {
    let all_light = max(light + solver.ambient, vec3f(1e-6));
    textureStore(toward_x, probe, vec4f(clamp(moment[0] / all_light, vec3f(-1.0), vec3f(1.0)), 0.0));
    textureStore(toward_y, probe, vec4f(clamp(moment[1] / all_light, vec3f(-1.0), vec3f(1.0)), 0.0));
}

@if(!normals)
fn moment_at(index: u32) -> Moment {
    return Moment();
}

@if(!normals) fn store_row_moment(index: u32, moment: Moment) {}
@if(!normals) fn store_direction(probe: vec2u, light: vec3f, moment: Moment) {}

fn blended(sum: Blend, light: vec3f, index: u32, weight: f32) -> Blend {
    return Blend(sum.light + vec4f(light, 1.0) * weight, sum.moment + moment_at(index) * weight);
}

fn scaled(sum: Blend, gain: f32) -> Blend {
    return Blend(sum.light * gain, sum.moment * gain);
}

fn search_radius() -> i32 {
    return i32(solver.light_depth / solver.spacing + 1.0);
}

// Steep enough that the lit face of a wall does not show on its dark one. Depth is in probes.
fn weight_at(depth: f32) -> f32 {
    let squared = (max(depth, 0.0) + 1.0) * (max(depth, 0.0) + 1.0);
    return 1.0 / (squared * squared * squared);
}

const FRACTION = 0.9;

struct Search {
    sum: Blend,
    nearest: f32,
    gap: f32,
}

fn with_open_probe(search: Search, probe: vec2u, offset: i32) -> Search {
    let column = clamp(i32(probe.x) + offset, 0, i32(solver.probes.x) - 1);
    let index = probe_index(vec2u(u32(column), probe.y));
    let light = unpack_halves(probes[index].light);
    let edge = unpack_halves(probes[index].smooth_light).w;
    let gap = select(edge, 1.0, edge == 0.0);
    let away = f32(abs(offset));
    let is_nearest = light.w > 0.0 && away - gap < search.nearest - search.gap && search.nearest > 0.0;
    return Search(blended(search.sum, light.rgb, index, light.w * weight_at(away - gap)),
                  select(search.nearest, away, is_nearest), select(search.gap, gap, is_nearest));
}

@compute @workgroup_size(32, 4)
fn search_rows(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    var search = with_open_probe(Search(Blend(), NOWHERE, 0.0), id.xy, 0);
    // Past twice the nearest distance, the weights are too small to matter.
    for (var away = 1; away <= min(search_radius(), 2 * i32(search.nearest) + 1); away++) {
        search = with_open_probe(with_open_probe(search, id.xy, -away), id.xy, away);
    }
    let mean = scaled(search.sum, 1.0 / max(search.sum.light.w, 1e-20));
    along_rows[probe_index(id.xy)] = pack_halves(vec4f(mean.light.rgb, search.nearest + FRACTION * search.gap));
    store_row_moment(probe_index(id.xy), mean.moment);
}

fn light_within(probe: vec2u) -> Blend {
    let radius = search_radius();
    let last = min(i32(probe.y) + radius, i32(solver.probes.y) - 1);
    var sum = Blend();
    var least_depth = NOWHERE;
    for (var row = max(i32(probe.y) - radius, 0); row <= last; row++) {
        let index = probe_index(vec2u(probe.x, u32(row)));
        let found = unpack_halves(from_rows[index]);
        let depth = length(vec2f(floor(found.w), f32(row - i32(probe.y)))) - fract(found.w) / FRACTION;
        sum = blended(sum, found.rgb, index, weight_at(depth));
        least_depth = min(least_depth, depth);
    }
    return scaled(sum, (1.0 - smoothstep(0.0, solver.light_depth, least_depth * solver.spacing)) / sum.light.w);
}

@compute @workgroup_size(32, 4)
fn search_columns(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    let index = probe_index(id.xy);
    let probe = probes[index];
    var own = Blend(unpack_halves(probe.light), moment_at(index));
    if own.light.w < 0.4 {
        own = light_within(id.xy);
    }
    let needs_care = probe.sharp_lamps != 0u || unpack_halves(probe.smooth_light).w != 0.0;
    textureStore(lattice, id.xy, vec4f(own.light.rgb, f32(needs_care)));
    store_direction(id.xy, own.light.rgb, own.moment);
}
