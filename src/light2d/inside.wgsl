// Lets light show inside solids. A probe within one takes the light of the open probes nearest to
// it, fading with depth. Nothing flows back out, so no light passes through.
//
// The search is separable: first along each row, then over those results down each column.

import package::light2d::field::{probe_index, solver};
import package::light2d::layout::{BIND_INPUT, BIND_OUTPUT, BIND_PROBES, Probe};
import package::shaders::color::{pack_halves, unpack_halves};

@group(0) @binding(BIND_PROBES) var<storage, read> probes: array<Probe>;
// The light of a row's nearest open probes, and how many probes away they are.
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> along_rows: array<vec2u>;
@group(0) @binding(BIND_INPUT) var<storage, read> from_rows: array<vec2u>;
// Every probe's light. Alpha is not zero where pixels need more care than interpolation.
@group(0) @binding(BIND_OUTPUT) var lattice: texture_storage_2d<rgba16float, write>;

const NOWHERE = 1000.0;

fn search_radius() -> i32 {
    return i32(solver.light_depth / solver.spacing + 0.5);
}

// Steep enough that the lit face of a wall does not show on its dark one.
fn weight_at(distance_squared: f32) -> f32 {
    return 1.0 / (distance_squared * distance_squared * distance_squared);
}

fn is_open(light: vec4f) -> bool {
    return light.w > 0.0;
}

fn light_in_row(probe: vec2u, offset: i32) -> vec4f {
    let column = clamp(i32(probe.x) + offset, 0, i32(solver.probes.x) - 1);
    return unpack_halves(probes[probe_index(vec2u(u32(column), probe.y))].light);
}

@compute @workgroup_size(32, 4)
fn search_rows(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    let own = light_in_row(id.xy, 0);
    var nearest = vec4f(own.rgb, select(NOWHERE, 0.0, is_open(own)));
    var sum = vec4f(0.0);
    // Past twice the nearest distance, the weights are too small to matter.
    for (var away = 1; away <= min(search_radius(), 2 * i32(nearest.w)); away++) {
        let left = light_in_row(id.xy, -away);
        let right = light_in_row(id.xy, away);
        sum += (vec4f(left.rgb, 1.0) * left.w + vec4f(right.rgb, 1.0) * right.w) *
               weight_at(f32(away * away));
        if is_open(left) || is_open(right) {
            nearest = vec4f(sum.rgb / sum.w, min(nearest.w, f32(away)));
        }
    }
    along_rows[probe_index(id.xy)] = pack_halves(nearest);
}

fn light_within(probe: vec2u) -> vec3f {
    let radius = search_radius();
    let last = min(i32(probe.y) + radius, i32(solver.probes.y) - 1);
    var sum = vec4f(0.0);
    var nearest = NOWHERE * NOWHERE;
    for (var row = max(i32(probe.y) - radius, 0); row <= last; row++) {
        let found = unpack_halves(from_rows[probe_index(vec2u(probe.x, u32(row)))]);
        let offset = vec2f(found.w, f32(row - i32(probe.y)));
        sum += vec4f(found.rgb, 1.0) * weight_at(dot(offset, offset));
        nearest = min(nearest, dot(offset, offset));
    }
    // The surface lies about half a probe nearer than the open probe beyond it.
    let depth = (sqrt(nearest) - 0.5) * solver.spacing;
    return sum.rgb / sum.w * (1.0 - smoothstep(0.0, solver.light_depth, depth));
}

@compute @workgroup_size(32, 4)
fn search_columns(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    let probe = probes[probe_index(id.xy)];
    let own = unpack_halves(probe.light);
    var light = own.rgb;
    if !is_open(own) {
        light = light_within(id.xy);
    }
    let needs_care = probe.sharp_lamps != 0u || unpack_halves(probe.smooth_light).w != 0.0;
    textureStore(lattice, id.xy, vec4f(light, f32(needs_care)));
}
