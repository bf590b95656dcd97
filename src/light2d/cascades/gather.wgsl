// The last merge: sums each probe's sixteen directions into its light, and into the cosine-weighted
// light on the surface beside it, which the next frame bounces.

import package::light2d::cascades::cascade::{four_directions, Seat, seat_of};
import package::light2d::cascades::quadrants::{on_surface, SHARES, shares_toward};
import package::light2d::field::{
    actors_at, air, coverage_at, is_near_solid, opacity, probe_index, probe_position, solver
};
import package::light2d::layout::{BLOCK, Probe};
import package::light2d::moments::Moment;
import package::light2d::probes::{irradiance, probes, set_moment};
import package::shaders::color::{pack_halves, PACKED_SCALE};

// What a probe's four threads hand to each other, by quadrant and then by probe.
var<workgroup> surroundings: array<array<vec4f, BLOCK * BLOCK>, 4>;
var<workgroup> lights: array<array<vec3f, BLOCK * BLOCK>, 4>;
var<workgroup> facings: array<array<vec4f, BLOCK * BLOCK>, 4>;

// A probe looks at a square that reaches this far, which is just past its neighbours.
fn outlook() -> f32 {
    return 2.0 * ceil(0.5 * solver.spacing + 1.0);
}

// How a sample's coverage pulls toward it, its weight, and the coverage without actors. Weights are
// round, so that normals do not lean toward the axes.
fn pull_of(position: vec2f, offset: vec2f) -> vec4f {
    let nearness = max(outlook() + 0.5 - length(offset), 0.01);
    let solid = coverage_at(position + offset);
    return vec4f(vec3f(normalize(offset), 1.0) * nearness * max(solid, actors_at(position + offset)), solid);
}

// A quarter of that square. Each sample lies between four pixels.
fn look_around(position: vec2f, quarter: u32) -> vec4f {
    var sum = vec4f(0.0);
    if !is_near_solid(position, outlook() - 0.6) {
        return sum;
    }
    let side = vec2f(vec2u(quarter & 1u, quarter >> 1u)) * 2.0 - 1.0;
    for (var y = 0.5; y < outlook(); y += 2.0) {
        sum += pull_of(position, side * vec2f(0.5, y)) + pull_of(position, side * vec2f(2.5, y)) +
               pull_of(position, side * vec2f(4.5, y));
        if outlook() > 6.5 {
            sum += pull_of(position, side * vec2f(6.5, y));
        }
    }
    return sum;
}

// In probes, how far off a flat surface would be that covers this weight. It is a fit, for weights
// that make a cone.
fn gap_for(weight: f32) -> f32 {
    let radius = outlook() + 0.5;
    let half_of_all = 0.165 * radius * radius * radius;
    return clamp(radius * (1.0 - pow(weight / half_of_all + 1e-6, 0.46)) / solver.spacing, 0.01, 1.0);
}

// With no sky, no bounce and no glowing surface, there is nothing for the cascades to carry.
@if(!cascades)
fn radiance_of(seat: Seat, quadrant: u32) -> mat4x3f {
    return mat4x3f();
}

@if(cascades)
fn radiance_of(seat: Seat, quadrant: u32) -> mat4x3f {
    return four_directions(seat, quadrant) * PACKED_SCALE;
}

fn overhead_light(probe: vec2u) -> vec3f {
    return solver.overhead_sky * select(1.0, 1.0 - textureLoad(air, probe, 0).w, solver.has_air != 0u);
}

// The shared arrays serve again, since a workgroup has no room for more.
@if(normals)
fn gather_moment(radiance: mat4x3f, quadrant: u32, slot: u32) -> Moment {
    workgroupBarrier();
    lights[quadrant][slot] = radiance * shares_toward(quadrant, vec2f(1.0, 0.0));
    facings[quadrant][slot] = vec4f(radiance * shares_toward(quadrant, vec2f(0.0, 1.0)), 0.0);
    workgroupBarrier();
    return Moment(summed_light(slot), summed_facing(slot).rgb);
}

@if(!normals)
fn gather_moment(radiance: mat4x3f, quadrant: u32, slot: u32) -> Moment {
    return Moment();
}

fn summed_light(slot: u32) -> vec3f {
    return lights[0][slot] + lights[1][slot] + lights[2][slot] + lights[3][slot];
}

fn summed_facing(slot: u32) -> vec4f {
    return facings[0][slot] + facings[1][slot] + facings[2][slot] + facings[3][slot];
}

@compute @workgroup_size(BLOCK, BLOCK, 4)
fn gather(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let quadrant = thread.z;
    let seat = seat_of(block.xy, thread);
    let slot = seat.probe.y % BLOCK * BLOCK + seat.probe.x % BLOCK;
    let position = probe_position(vec2i(min(seat.probe, solver.probes - 1u)));
    let radiance = radiance_of(seat, quadrant);
    surroundings[quadrant][slot] = look_around(position, quadrant);
    workgroupBarrier();

    let around = surroundings[0][slot] + surroundings[1][slot] + surroundings[2][slot] +
                 surroundings[3][slot];
    // One flat surface pulls with about half of its weight or more.
    var normal = -around.xy / max(length(around.xy), max(0.45 * around.z, 1e-6));
    normal *= 1.0 - opacity(actors_at(position));
    lights[quadrant][slot] = radiance * SHARES;
    facings[quadrant][slot] = on_surface(quadrant, radiance, normal);
    workgroupBarrier();

    let in_plane = summed_light(slot);
    let facing = summed_facing(slot);
    let moment = gather_moment(radiance, quadrant, slot);
    if quadrant != 3u || any(seat.probe >= solver.probes) {
        return;
    }
    let overhead = overhead_light(seat.probe);
    let light = in_plane + overhead;
    let on_wall = mix(in_plane, facing.rgb / max(facing.w, 1e-9), saturate(length(normal))) + overhead;
    let openness = 1.0 - opacity(coverage_at(position));
    let is_near_edge = around.w > 0.0 && around.w < outlook() * outlook();

    let gap = select(0.0, gap_for(around.z), is_near_edge);
    // Links that graze a surface see too much of it.
    let trust = select(1.0, mix(0.05, 1.0, smoothstep(0.0, 3.0, gap * solver.spacing)), is_near_edge);

    let index = probe_index(seat.probe);
    probes[index] = Probe(pack_halves(vec4f(light, openness * trust)), pack_halves(vec4f(light, gap)),
                          0u, pack2x16snorm(normal));
    irradiance[index] = pack_halves(vec4f(on_wall, openness));
    set_moment(index, moment);
}
