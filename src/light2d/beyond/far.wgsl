// The first and last kernels of the far cascades: coarse ones over all that is within reach, which
// give surfaces beyond the field their bounced light.

import package::light2d::beyond::surfaces::{indirect_light, interval_to, is_reflective};
import package::light2d::cascades::cascade::{column_of, entry_index, four_directions, pack_cone, seat_of};
import package::light2d::cascades::interval::{pack_interval, PackedInterval};
import package::light2d::cascades::quadrants::from_quadrant;
import package::light2d::field::{noise_at, probe_index, solver};
import package::light2d::layout::{BIND_OUTPUT, BLOCK};
import package::light2d::rays::hits::first_hit;
import package::light2d::rays::outline::Ray;
import package::shaders::color::PACKED_SCALE;

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> links: array<PackedInterval>;
@group(0) @binding(BIND_OUTPUT) var<storage, read_write> directions: array<vec4u>;

fn remembered(probe: vec2u, normal: vec2f) -> vec3f {
    if solver.history_probes.x == 0u {
        return vec3f(0.0);
    }
    let place = vec2f(probe) * solver.history_scale + solver.history_shift + 0.5;
    let then = vec2u(clamp(place, vec2f(0.0), vec2f(solver.history_probes - 1u)));
    return indirect_light(then.y * solver.history_probes.x + then.x, normal);
}

// A workgroup for each block, quadrant and slope.
@compute @workgroup_size(BLOCK, BLOCK)
fn trace_links(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let quadrant = group.z / 3u;
    let slope = i32(group.z % 3u) - 1;
    let seat = seat_of(group.xy, vec3u(thread.xy, quadrant));
    if any(seat.probe >= solver.probes) {
        return;
    }
    let span = from_quadrant(quadrant, vec2f(1.0, f32(slope))) * solver.spacing;
    let ray = Ray(solver.far_corner + vec2f(seat.probe) * solver.spacing, normalize(span));
    var hit = first_hit(ray, length(span));
    // A speck that a link happens to hit would shine as if it filled the gap to the next.
    hit.emission *= saturate(4.0 * hit.size / solver.spacing);

    var indirect = vec3f(0.0);
    if is_reflective(hit) {
        indirect = remembered(seat.probe, hit.normal);
    }
    let noise = noise_at(seat.probe) + group.z * 0x9E3779B9u;
    var link = interval_to(ray, hit, length(span), indirect, noise);
    link.light /= PACKED_SCALE;
    links[entry_index(column_of(solver.rays[quadrant], seat.column), seat.row, slope)] =
        pack_interval(link, noise);
}

@compute @workgroup_size(BLOCK, BLOCK, 4)
fn gather(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let seat = seat_of(block.xy, thread);
    if any(seat.probe >= solver.probes) {
        return;
    }
    let radiance = four_directions(seat, thread.z);
    let noise = noise_at(seat.probe);
    directions[4u * probe_index(seat.probe) + thread.z] =
        vec4u(pack_cone(radiance[0], noise), pack_cone(radiance[1], ~noise),
              pack_cone(radiance[2], noise), pack_cone(radiance[3], ~noise));
}
