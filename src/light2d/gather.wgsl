// The last merge: sums each probe's sixteen directions into its light, and into the cosine-weighted
// light on the surface beside it, which the next frame bounces.

import package::light2d::cascade::{
    BLOCK, even_half, from_quadrant, odd_half, Seat, seat_of, span_of
};
import package::light2d::field::{
    clearance_at, coverage_at, opacity, probe_index, probe_position, solver
};
import package::light2d::layout::{BIND_IRRADIANCE, BIND_PROBES, Probe};
import package::shaders::color::{pack_halves, PACKED_SCALE};

@group(0) @binding(BIND_PROBES) var<storage, read_write> probes: array<Probe>;
@group(0) @binding(BIND_IRRADIANCE) var<storage, read_write> irradiance: array<vec2u>;

// A quadrant's four directions: the shares of the whole circle between slopes -1, -1/2, 0, 1/2 and
// 1, and the cosines and sines of their middles.
const SHARES = vec4f(0.05120819, 0.07379181, 0.07379181, 0.05120819);
const AHEAD = vec4f(0.81124219, 0.97324899, 0.97324899, 0.81124219);
const ASIDE = vec4f(-0.58471028, -0.22975292, 0.22975292, 0.58471028);

// What a probe's four threads hand to each other, by quadrant and then by probe.
var<workgroup> surroundings: array<array<vec4f, BLOCK * BLOCK>, 4>;
var<workgroup> lights: array<array<vec3f, BLOCK * BLOCK>, 4>;
var<workgroup> facings: array<array<vec4f, BLOCK * BLOCK>, 4>;

// How a sample's coverage pulls toward it, its weight, and the coverage itself. Weights are round,
// so that normals do not lean toward the axes.
fn pull_of(position: vec2f, side: vec2f, offset: vec2f) -> vec4f {
    let nearness = max(6.5 - length(offset), 0.01);
    let pull = vec4f(side * normalize(offset) * nearness, nearness, 1.0);
    return pull * coverage_at(position + side * offset);
}

fn pull_of_row(position: vec2f, side: vec2f, y: f32) -> vec4f {
    return pull_of(position, side, vec2f(0.5, y)) + pull_of(position, side, vec2f(2.5, y)) +
           pull_of(position, side, vec2f(4.5, y));
}

// A quarter of the pixels within five of a probe. Each sample lies between four of them.
const SAMPLES = 36.0;

fn look_around(position: vec2f, quarter: u32) -> vec4f {
    if clearance_at(position) > 0.0 {
        return vec4f(0.0);
    }
    let side = vec2f(vec2u(quarter & 1u, quarter >> 1u)) * 2.0 - 1.0;
    return pull_of_row(position, side, 0.5) + pull_of_row(position, side, 2.5) +
           pull_of_row(position, side, 4.5);
}

// With no sky, no bounce and no glowing surface, there is nothing for the cascades to carry.
@if(lamps_alone)
fn four_directions(seat: Seat, quadrant: u32) -> mat4x3f {
    return mat4x3f();
}

@if(!lamps_alone)
fn four_directions(seat: Seat, quadrant: u32) -> mat4x3f {
    let span = span_of(quadrant, seat.column & ~1);
    let row = seat.row;
    if (seat.column & 1) == 1 {
        return mat4x3f(odd_half(span, row, -2), odd_half(span, row, -1), odd_half(span, row, 0),
                       odd_half(span, row, 1));
    }
    return mat4x3f(even_half(span, row, -2), even_half(span, row, -1), even_half(span, row, 0),
                   even_half(span, row, 1));
}

@compute @workgroup_size(BLOCK, BLOCK, 4)
fn gather(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let quadrant = thread.z;
    let seat = seat_of(block.xy, thread);
    let slot = seat.offset.y * BLOCK + seat.offset.x;
    let position = probe_position(vec2i(min(seat.probe, solver.probes - 1u)));
    let radiance = four_directions(seat, quadrant);
    surroundings[quadrant][slot] = look_around(position, quadrant);
    workgroupBarrier();

    let around = surroundings[0][slot] + surroundings[1][slot] + surroundings[2][slot] +
                 surroundings[3][slot];
    // One flat surface pulls with about half of its weight or more.
    let normal = -around.xy / max(length(around.xy), max(0.45 * around.z, 1e-6));
    let cosines = AHEAD * dot(normal, from_quadrant(quadrant, vec2f(1.0, 0.0))) +
                  ASIDE * dot(normal, from_quadrant(quadrant, vec2f(0.0, 1.0)));
    let weights = SHARES * max(cosines, vec4f(0.0));
    lights[quadrant][slot] = radiance * SHARES;
    facings[quadrant][slot] = vec4f(radiance * weights, dot(weights, vec4f(1.0)));
    workgroupBarrier();
    if quadrant != 3u || any(seat.probe >= solver.probes) {
        return;
    }

    let light = lights[0][slot] + lights[1][slot] + lights[2][slot] + lights[3][slot];
    let facing = facings[0][slot] + facings[1][slot] + facings[2][slot] + facings[3][slot];
    let on_surface = mix(light, facing.rgb / max(facing.w, 1e-9), saturate(length(normal)));
    let openness = 1.0 - opacity(coverage_at(position));
    let is_near_edge = around.w > 0.0 && around.w < SAMPLES;

    let index = probe_index(seat.probe);
    probes[index] = Probe(pack_halves(vec4f(light * PACKED_SCALE, openness)),
                          pack_halves(vec4f(light * PACKED_SCALE, f32(is_near_edge))), 0u,
                          pack2x16snorm(normal));
    irradiance[index] = pack_halves(vec4f(on_surface * PACKED_SCALE, openness));
}
