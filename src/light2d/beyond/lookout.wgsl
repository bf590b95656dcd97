// Traces the rim's lines, from the outermost probes to whatever lies beyond.

import package::light2d::beyond::rim::{lines_of, place_of_line, position_of, side_of, Sighting};
import package::light2d::beyond::surfaces::{indirect_light, interval_to, is_reflective, point_of};
import package::light2d::cascades::interval::seen_through;
import package::light2d::cascades::quadrants::from_quadrant;
import package::light2d::field::{coverage_at, solver};
import package::light2d::layout::BIND_OUTPUT;
import package::light2d::rays::hits::first_hit;
import package::light2d::rays::outline::Ray;
import package::shaders::color::{pack_radiance, ROUND_TO_NEAREST};
import package::shaders::hash::even_noise;

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> sightings: array<Sighting>;

// From the nearest far probe that the point can see. In a gap too narrow for one, there is none.
fn indirect_light_at(point: vec2f, normal: vec2f) -> vec3f {
    let place = (point - solver.far_corner) / solver.far_spacing;
    let nearest = round(place);
    let toward = select(vec2f(-1.0), vec2f(1.0), place > nearest);
    for (var corner = 0u; corner < 4u; corner++) {
        let probe = nearest + toward * vec2f(vec2u(corner & 1u, corner >> 1u));
        let offset = (probe - place) * solver.far_spacing;
        let is_in_front = dot(offset, normal) > 0.0 && all(vec2u(vec2i(probe)) < solver.far_probes);
        if is_in_front && first_hit(Ray(point, normalize(offset)), length(offset)).distance >= length(offset) {
            return indirect_light(u32(probe.y) * solver.far_probes.x + u32(probe.x), normal);
        }
    }
    return vec3f(0.0);
}

// A thread for each line, direction and side.
@compute @workgroup_size(64)
fn look_out(@builtin(global_invocation_id) id: vec3u) {
    let side = side_of(id.z);
    let lines = lines_of(side, id.y);
    let place = place_of_line(side, f32(id.x) + lines.phase, lines.slope);
    if place > side.last.x + side.last.y {
        return;
    }
    let aside = select(lines.slope, -lines.slope, side.is_upper);
    let ray = Ray(position_of(side, place), normalize(from_quadrant(side.quadrant, vec2f(1.0, aside))));
    if coverage_at(ray.origin) >= 0.5 {
        sightings[lines.first + id.x] = Sighting(0u, -1.0);
        return;
    }

    let limit = 2.0 * solver.horizon + solver.size.x + solver.size.y;
    let hit = first_hit(ray, limit);
    let point = point_of(ray, hit);
    var indirect = vec3f(0.0);
    if is_reflective(hit) {
        indirect = indirect_light_at(point, hit.normal);
    }
    let world_pixel = vec2i(floor(point)) + solver.first_probe * i32(solver.spacing);
    let noise = even_noise(world_pixel) + (id.y + 32u * id.z) * 0x9E3779B9u;
    let radiance = seen_through(interval_to(ray, hit, limit, indirect, noise), solver.sky);
    sightings[lines.first + id.x] = Sighting(pack_radiance(radiance, ROUND_TO_NEAREST), hit.distance);
}
