// Traces the lowest level's rays, from each probe to its neighbours. Every longer ray is a chain of
// these links, and every link runs unbroken from probe to probe, so no light can cross a wall.

import package::light2d::cascades::cascade::{column_of, entry_index, seat_of};
import package::light2d::cascades::interval::{
    EMPTY_INTERVAL, Interval, join, pack_interval, PackedInterval
};
import package::light2d::cascades::quadrants::from_quadrant;
import package::light2d::field::{
    absorption, actors_at, air, coverage_at, is_near_solid, noise_at, obstacle_at, opacity,
    probe_position, solver
};
import package::light2d::layout::{BIND_GLOW, BIND_IRRADIANCE, BIND_OUTPUT, BLOCK};
import package::light2d::rays::glass::escaping;
import package::shaders::color::{PACKED_SCALE, unpack_halves, unpack_radiance};

// Premultiplied emission.
@group(0) @binding(BIND_GLOW) var glow: texture_2d<u32>;
// For each of the last frame's probes, the light on the surface beside it, and how open it was.
@group(0) @binding(BIND_IRRADIANCE) var<storage, read> history: array<vec2u>;
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> links: array<PackedInterval>;

// Weighted by how near `place` it was, and how open.
fn remembered(place: vec2f, corner: vec2f) -> vec4f {
    let probe = floor(place) + corner;
    let inside = vec2u(clamp(probe, vec2f(0.0), vec2f(solver.history_probes - 1u)));
    let past = unpack_halves(history[inside.y * solver.history_probes.x + inside.x]);
    let nearness = 1.0 - abs(probe - place);
    return vec4f(past.rgb, 1.0) * past.w * (nearness.x * nearness.y);
}

// A link's own probe sees whatever the link hits, so its light is always from the right side of a
// wall, however thin.
fn irradiance_near(probe: vec2u) -> vec3f {
    if solver.history_probes.x == 0u {
        return vec3f(0.0);
    }
    let place = vec2f(probe) * solver.history_scale + solver.history_shift;
    let sum = remembered(place, vec2f(0.0, 0.0)) + remembered(place, vec2f(1.0, 0.0)) +
              remembered(place, vec2f(0.0, 1.0)) + remembered(place, vec2f(1.0, 1.0));
    return sum.rgb / max(sum.w, 1e-12);
}

fn glow_of(pixel: vec2f) -> vec3f {
    return unpack_radiance(textureLoad(glow, vec2u(clamp(pixel, vec2f(0.0), solver.size - 1.0)), 0).r);
}

// What the surface at `point` sends out.
fn radiance_at(point: vec2f, irradiance: vec3f) -> vec3f {
    let corner = floor(point - 0.5);
    let blend = point - 0.5 - corner;
    let upper = mix(glow_of(corner), glow_of(corner + vec2f(1.0, 0.0)), blend.x);
    let lower = mix(glow_of(corner + vec2f(0.0, 1.0)), glow_of(corner + vec2f(1.0)), blend.x);
    let obstacle = obstacle_at(point);
    let covered = mix(obstacle.a, 1.0, actors_at(point));
    return (mix(upper, lower, blend.y) + obstacle.rgb * irradiance) / max(covered, 0.1);
}

// A link is two strands that bow apart, sweeping the gap between rows so that small things are not
// missed.
struct Strand {
    // The highest opacity of solids so far.
    solid: f32,
    // Actors stop only what goes into them: their lowest opacity so far, and what has been stopped.
    lowest: f32,
    by_actors: f32,
    // Where the most is stopped at once.
    steepest: f32,
    hit: vec2f,
}

fn advance(strand: Strand, point: vec2f) -> Strand {
    let solid = max(strand.solid, opacity(coverage_at(point)));
    let actor = opacity(actors_at(point));
    let by_actors = max(strand.by_actors, saturate((actor - strand.lowest) / max(1.0 - strand.lowest, 1e-3)));
    let rise = max(solid - strand.solid, by_actors - strand.by_actors);
    return Strand(solid, min(strand.lowest, actor), by_actors, max(rise, strand.steepest),
                  select(strand.hit, point, rise > strand.steepest));
}

fn left_of(strand: Strand) -> f32 {
    return (1.0 - strand.solid) * (1.0 - strand.by_actors);
}

// How much a link lets through, and in xy where it is hit hardest.
fn trace(start: Strand, direction: vec2f) -> vec3f {
    let aside = 0.5 * vec2f(-direction.y, direction.x) / dot(direction, direction);
    var left = start;
    var right = start;
    for (var steps = 1.0; steps <= solver.spacing; steps += 1.0) {
        let middle = start.hit + direction * steps;
        let bow = aside * min(steps, solver.spacing - steps);
        left = advance(left, middle + bow);
        right = advance(right, middle - bow);
    }
    // What stops the link at its start has been counted by the link that ends there.
    let through = 0.5 * (left_of(left) + left_of(right)) / left_of(start);
    return vec3f(select(left.hit, right.hit, right.steepest > left.steepest), through);
}

// The half of a link that lies around one probe.
@if(glass)
fn half_in_air(probe: vec2f, direction: vec2f) -> Interval {
    let texel = vec2u(clamp(probe, vec2f(0.0), vec2f(solver.probes - 1u)));
    let depth = textureLoad(absorption, texel, 0).rgb * (0.5 * length(direction));
    let added = textureLoad(air, texel, 0).rgb * (0.5 * length(direction) / PACKED_SCALE);
    return Interval(added * escaping(depth), exp(-depth));
}

@if(!glass)
fn half_in_air(probe: vec2f, direction: vec2f) -> Interval {
    return EMPTY_INTERVAL;
}

fn link_of(probe: vec2u, direction: vec2f, traced: vec3f, irradiance: vec3f, noise: u32) -> PackedInterval {
    var solid = EMPTY_INTERVAL;
    if traced.z < 1.0 {
        solid = Interval(radiance_at(traced.xy, irradiance) * ((1.0 - traced.z) / PACKED_SCALE),
                         vec3f(traced.z));
    }
    let whole = join(join(half_in_air(vec2f(probe), direction), solid),
                     half_in_air(vec2f(probe) + direction, direction));
    return pack_interval(whole, noise);
}

fn three_links(probe: vec2u, quadrant: u32) -> array<PackedInterval, 3> {
    let position = probe_position(vec2i(probe));
    let directions = array(from_quadrant(quadrant, vec2f(1.0, -1.0)), from_quadrant(quadrant, vec2f(1.0, 0.0)),
                           from_quadrant(quadrant, vec2f(1.0, 1.0)));
    var traced = array(vec3f(1.0), vec3f(1.0), vec3f(1.0));
    if is_near_solid(position, solver.spacing + 0.4) {
        let start = Strand(opacity(coverage_at(position)), opacity(actors_at(position)), 0.0, 0.0, position);
        if start.solid == 1.0 {
            return array<PackedInterval, 3>();
        }
        traced = array(trace(start, directions[0]), trace(start, directions[1]), trace(start, directions[2]));
    }
    var irradiance = vec3f(0.0);
    if traced[0].z + traced[1].z + traced[2].z < 3.0 {
        irradiance = irradiance_near(probe);
    }
    let noise = noise_at(probe);
    return array(link_of(probe, directions[0], traced[0], irradiance, noise),
                 link_of(probe, directions[1], traced[1], irradiance, ~noise),
                 link_of(probe, directions[2], traced[2], irradiance, noise));
}

@compute @workgroup_size(BLOCK, BLOCK, 4)
fn trace_links(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let seat = seat_of(block.xy, thread);
    if any(seat.probe >= solver.probes) {
        return;
    }
    let three = three_links(seat.probe, thread.z);
    let column = column_of(solver.rays[thread.z], seat.column);
    links[entry_index(column, seat.row, -1)] = three[0];
    links[entry_index(column, seat.row, 0)] = three[1];
    links[entry_index(column, seat.row, 1)] = three[2];
}
