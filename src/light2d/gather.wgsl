// The last merge: sums each probe's sixteen directions into its light, and into the cosine-weighted
// light on the surface beside it, which the next frame bounces.

import package::light2d::cascade::{
    even_half, from_quadrant, level_table, odd_half, place_of, source_table, Table
};
import package::light2d::field::{
    clearance_at, coverage_at, opacity, probe_index, probe_position, solver
};
import package::light2d::layout::{BIND_IRRADIANCE, BIND_PROBES, Probe};
import package::shaders::color::pack_halves;

@group(0) @binding(BIND_PROBES) var<storage, read_write> probes: array<Probe>;
@group(0) @binding(BIND_IRRADIANCE) var<storage, read_write> irradiance: array<vec2u>;

// A quadrant's four directions: the shares of the whole circle between slopes -1, -1/2, 0, 1/2 and
// 1, and the cosines and sines of their middles.
const SHARES = vec4f(0.05120819, 0.07379181, 0.07379181, 0.05120819);
const AHEAD = vec4f(0.81124219, 0.97324899, 0.97324899, 0.81124219);
const ASIDE = vec4f(-0.58471028, -0.22975292, 0.22975292, 0.58471028);

struct Surroundings {
    normal: vec2f,
    is_near_edge: bool,
}

// Samples that each lie between four pixels, and together see five pixels in every direction.
const NEAR_OFFSETS = vec3f(0.5, 2.5, 4.5);

fn look_around(position: vec2f) -> Surroundings {
    if clearance_at(position) > 0.0 {
        return Surroundings(vec2f(0.0), false);
    }
    var pull = vec2f(0.0);
    var weight = 0.0;
    var least = 1.0;
    var most = 0.0;
    for (var i = 0u; i < 9u; i++) {
        let offset = vec2f(NEAR_OFFSETS[i % 3u], NEAR_OFFSETS[i / 3u]);
        let flipped = vec2f(-offset.x, offset.y);
        let covered = vec4f(coverage_at(position + offset), coverage_at(position - offset),
                            coverage_at(position + flipped), coverage_at(position - flipped));
        let distance = length(offset);
        // Round, so that the normal does not lean toward the axes.
        let nearness = max(6.5 - distance, 0.01);
        pull += (offset * (covered.x - covered.y) + flipped * (covered.z - covered.w)) *
                (nearness / distance);
        weight += dot(covered, vec4f(nearness));
        least = min(least, min(min(covered.x, covered.y), min(covered.z, covered.w)));
        most = max(most, max(max(covered.x, covered.y), max(covered.z, covered.w)));
    }
    // One flat surface pulls with at least half of its weight.
    return Surroundings(-pull / max(length(pull), max(0.45 * weight, 1e-6)), most > least);
}

fn four_directions(level: Table, above: Table, column: i32, row: i32) -> mat4x3f {
    if (column & 1) == 1 {
        return mat4x3f(odd_half(level, above, column, row, -1, -2),
                       odd_half(level, above, column, row, 0, -1),
                       odd_half(level, above, column, row, 0, 0),
                       odd_half(level, above, column, row, 1, 1));
    }
    return mat4x3f(even_half(level, above, column, row, -1, -2),
                   even_half(level, above, column, row, 0, -1),
                   even_half(level, above, column, row, 0, 0),
                   even_half(level, above, column, row, 1, 1));
}

@compute @workgroup_size(16, 8)
fn gather(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    let position = probe_position(vec2i(id.xy));
    let openness = 1.0 - opacity(coverage_at(position));
    let around = look_around(position);

    var light = vec3f(0.0);
    var facing = vec4f(0.0);
    for (var quadrant = 0u; quadrant < select(0u, 4u, openness > 0.0); quadrant++) {
        let level = level_table(quadrant);
        let place = vec2i(place_of(quadrant, level.fan, id.xy));
        let radiance = four_directions(level, source_table(quadrant),
                                       level.fan.first_column + place.x, place.y);
        let cosines = AHEAD * dot(around.normal, from_quadrant(quadrant, vec2f(1.0, 0.0))) +
                      ASIDE * dot(around.normal, from_quadrant(quadrant, vec2f(0.0, 1.0)));
        let weights = SHARES * max(cosines, vec4f(0.0));
        light += radiance * SHARES;
        facing += vec4f(radiance * weights, dot(weights, vec4f(1.0)));
    }

    let on_surface = mix(light, facing.rgb / max(facing.w, 1e-9), saturate(length(around.normal)));
    let packed = pack_halves(vec4f(light, openness));
    let index = probe_index(id.xy);
    probes[index] = Probe(packed, packed, vec2u(0u), pack2x16snorm(around.normal),
                          u32(around.is_near_edge));
    irradiance[index] = pack_halves(vec4f(on_surface, openness));
}
