// Traces the lowest level's rays, from each probe to its neighbours. Every longer ray is a chain of
// these links, and every link runs unbroken from probe to probe, so no light can cross a wall.

import package::light2d::cascade::{
    BLOCK, column_of, entry_index, from_quadrant, pack_ray, PACKED_EMPTY_RAY, seat_of
};
import package::light2d::field::{
    clearance_at, coverage_at, obstacle_at, opacity, probe_position, solver
};
import package::light2d::layout::{BIND_GLOW, BIND_IRRADIANCE, BIND_OUTPUT};
import package::shaders::color::{PACKED_SCALE, unpack_halves, unpack_radiance};
import package::shaders::hash::even_noise;

// Premultiplied emission.
@group(0) @binding(BIND_GLOW) var glow: texture_2d<u32>;
// For each of the last frame's probes, the light on the surface beside it, and how open it was.
@group(0) @binding(BIND_IRRADIANCE) var<storage, read> history: array<vec2u>;
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> links: array<u32>;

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
    return (mix(upper, lower, blend.y) + obstacle.rgb * irradiance) / max(obstacle.a, 0.1);
}

// A link is two strands that bow apart, sweeping the gap between rows so that small things are not
// missed. Each is sampled at four steps.
const STEPS = vec4f(0.25, 0.5, 0.75, 1.0);
const BOW = vec4f(0.125, 0.25, 0.125, 0.0);

struct Strand {
    // How much of it is stopped, and where its steepest rise is.
    stopped: f32,
    steepest: f32,
    hit: vec2f,
}

fn trace_strand(start: vec2f, span: vec2f, aside: vec2f, at_start: f32) -> Strand {
    let xs = start.x + span.x * STEPS + aside.x * BOW;
    let ys = start.y + span.y * STEPS + aside.y * BOW;
    var strand = Strand(at_start, 0.0, start);
    strand = advance(strand, vec2f(xs.x, ys.x));
    strand = advance(strand, vec2f(xs.y, ys.y));
    strand = advance(strand, vec2f(xs.z, ys.z));
    return advance(strand, vec2f(xs.w, ys.w));
}

fn advance(strand: Strand, point: vec2f) -> Strand {
    let opacity_here = opacity(coverage_at(point));
    let rise = opacity_here - strand.stopped;
    return Strand(max(strand.stopped, opacity_here), max(rise, strand.steepest),
                  select(strand.hit, point, rise > strand.steepest));
}

// How much a link lets through, and in xy where it is hit hardest.
fn trace(start: vec2f, direction: vec2f, at_start: f32) -> vec3f {
    let span = direction * solver.spacing;
    let aside = vec2f(-span.y, span.x) / dot(direction, direction);
    let left = trace_strand(start, span, aside, at_start);
    let right = trace_strand(start, span, -aside, at_start);
    // What stops the link at its start has been counted by the link that ends there.
    let through = (1.0 - 0.5 * (left.stopped + right.stopped)) / (1.0 - at_start);
    return vec3f(select(left.hit, right.hit, right.steepest > left.steepest), through);
}

fn shade(traced: vec3f, irradiance: vec3f, noise: u32) -> u32 {
    let light = radiance_at(traced.xy, irradiance) * (saturate(1.0 - traced.z) / PACKED_SCALE);
    return pack_ray(vec4f(light, traced.z), noise);
}

fn three_links(probe: vec2u, quadrant: u32) -> vec3u {
    let start = probe_position(vec2i(probe));
    if clearance_at(start) > 0.0 {
        return vec3u(PACKED_EMPTY_RAY);
    }
    let at_start = opacity(coverage_at(start));
    if at_start == 1.0 {
        return vec3u(0u);
    }
    let low = trace(start, from_quadrant(quadrant, vec2f(1.0, -1.0)), at_start);
    let level = trace(start, from_quadrant(quadrant, vec2f(1.0, 0.0)), at_start);
    let high = trace(start, from_quadrant(quadrant, vec2f(1.0, 1.0)), at_start);
    if low.z + level.z + high.z == 3.0 {
        return vec3u(PACKED_EMPTY_RAY);
    }
    let irradiance = irradiance_near(probe);
    let noise = even_noise(vec2i(probe));
    return vec3u(shade(low, irradiance, noise), shade(level, irradiance, ~noise),
                 shade(high, irradiance, noise));
}

@compute @workgroup_size(BLOCK, BLOCK, 4)
fn trace_links(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let seat = seat_of(block.xy, thread);
    if any(seat.probe >= solver.probes) {
        return;
    }
    let three = three_links(seat.probe, thread.z);
    let column = column_of(solver.rays[thread.z], seat.column);
    links[entry_index(column, seat.row, -1)] = three.x;
    links[entry_index(column, seat.row, 0)] = three.y;
    links[entry_index(column, seat.row, 1)] = three.z;
}
