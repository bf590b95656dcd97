// Traces the lowest level's rays, from each probe to its neighbours. Every longer ray is a chain of
// these links, and every link runs unbroken from probe to probe, so no light can cross a wall.

import package::light2d::cascade::{
    EMPTY_RAY, from_quadrant, level_table, pack_ray, probe_of, ray_index
};
import package::light2d::field::{
    clearance_at, coverage_at, obstacle_at, opacity, probe_position, solver
};
import package::light2d::layout::{BIND_GLOW, BIND_IRRADIANCE, BIND_OUTPUT, FLAT_GROUP};
import package::shaders::color::{unpack_halves, unpack_radiance};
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

// One path of a link: how much of it is stopped, and where the most was.
struct Strand {
    stopped: f32,
    steepest: f32,
    hit: vec2f,
}

fn advance(strand: Strand, point: vec2f) -> Strand {
    let rise = max(opacity(coverage_at(point)) - strand.stopped, 0.0);
    return Strand(strand.stopped + rise, max(rise, strand.steepest),
                  select(strand.hit, point, rise > strand.steepest));
}

fn strand_ray(strand: Strand, at_start: f32, irradiance: vec3f) -> vec4f {
    if strand.steepest == 0.0 {
        return EMPTY_RAY;
    }
    // What stops the ray at its start has been counted by the link that ends there.
    let through = (1.0 - strand.stopped) / (1.0 - at_start);
    return vec4f(radiance_at(strand.hit, irradiance) * (1.0 - through), through);
}

// Two strands that bow apart sweep the gap between rows, so small things are not missed.
fn trace(start: vec2f, stride: vec2f, aside: vec2f, at_start: f32, irradiance: vec3f) -> vec4f {
    var left = Strand(at_start, 0.0, start);
    var right = left;
    for (var step = 1.0; step <= solver.spacing; step += 1.0) {
        let point = start + stride * step;
        let bow = aside * min(0.5 * min(step, solver.spacing - step), 0.25 * solver.spacing);
        left = advance(left, point + bow);
        right = advance(right, point - bow);
    }
    return 0.5 * (strand_ray(left, at_start, irradiance) + strand_ray(right, at_start, irradiance));
}

@compute @workgroup_size(FLAT_GROUP)
fn trace_links(@builtin(global_invocation_id) id: vec3u) {
    let quadrant = id.y;
    let level = level_table(quadrant);
    let place = vec2u(id.x / level.fan.rows, id.x % level.fan.rows);
    if place.x >= level.fan.columns {
        return;
    }
    let probe = probe_of(quadrant, level.fan, place);
    let start = probe_position(vec2i(probe));
    let first = ray_index(level, level.fan.first_column + i32(place.x), i32(place.y), -1);

    let at_start = opacity(coverage_at(start));
    if (clearance_at(start) > 0.0) | (at_start == 1.0) {
        let plain = pack_ray(EMPTY_RAY * (1.0 - at_start), 0u);
        links[first] = plain;
        links[first + level.fan.rows] = plain;
        links[first + 2u * level.fan.rows] = plain;
        return;
    }
    let irradiance = irradiance_near(probe);
    for (var i = 0u; i < 3u; i++) {
        let slope = f32(i) - 1.0;
        let stride = from_quadrant(quadrant, vec2f(1.0, slope));
        let aside = vec2f(-stride.y, stride.x) / dot(stride, stride);
        let link = trace(start, stride, aside, at_start, irradiance);
        links[first + i * level.fan.rows] = pack_ray(link, even_noise(vec2i(vec2u(id.x, i))));
    }
}
