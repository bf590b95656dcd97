// What surfaces beyond the field send out.

import package::light2d::beyond::sources::direct_light;
import package::light2d::cascades::interval::{Interval, join};
import package::light2d::cascades::quadrants::on_surface;
import package::light2d::field::solver;
import package::light2d::layout::{BIND_IRRADIANCE, FADE_START};
import package::light2d::rays::hits::{Hit, is_parted, through_glass};
import package::light2d::rays::outline::Ray;
import package::shaders::bits::lowest_bit;
import package::shaders::color::unpack_radiance;

// For each of the far probes and each quadrant, the radiance from four directions.
@group(0) @binding(BIND_IRRADIANCE) var far_light: texture_2d<u32>;

fn corner_offset(corner: u32) -> vec2f {
    return vec2f(vec2u(corner & 1u, corner >> 1u));
}

fn texel_of(probe: vec2u, quadrant: u32) -> vec2u {
    return 2u * probe + vec2u(corner_offset(quadrant));
}

// Just clear of the surface.
fn point_of(ray: Ray, hit: Hit) -> vec2f {
    return ray.origin + ray.direction * max(hit.distance - 0.1, 0.0) + hit.normal * 0.1;
}

fn is_reflective(hit: Hit) -> bool {
    return hit.distance > 0.0 && any(hit.albedo > vec3f(0.0));
}

// All but the sources' own light, on a surface that this far probe can see.
fn indirect_light(probe: vec2u, normal: vec2f) -> vec3f {
    var sum = vec4f(0.0);
    for (var quadrant = 0u; quadrant < 4u; quadrant++) {
        let words = textureLoad(far_light, texel_of(probe, quadrant), 0);
        let radiance = mat4x3f(unpack_radiance(words.x), unpack_radiance(words.y),
                               unpack_radiance(words.z), unpack_radiance(words.w));
        sum += on_surface(quadrant, radiance, normal);
    }
    return sum.rgb / max(sum.w, 1e-9);
}

// The far probes' light is the last frame's.
fn indirect_light_near(probe: vec2u, normal: vec2f) -> vec3f {
    if solver.history_probes.x == 0u {
        return vec3f(0.0);
    }
    let place = vec2f(probe) * solver.history_scale + solver.history_shift + 0.5;
    return indirect_light(vec2u(clamp(place, vec2f(0.0), vec2f(solver.history_probes - 1u))), normal);
}

// From the nearest far probe that the point can see. In a gap too narrow for one, there is none.
fn indirect_light_at(point: vec2f, normal: vec2f) -> vec3f {
    let place = (point - solver.far_corner) / solver.far_spacing;
    let nearest = round(place);
    let toward = select(vec2f(-1.0), vec2f(1.0), place > nearest);
    // Each thread finds its next probe in front before any traces, so that they trace together.
    var in_front = 0u;
    for (var corner = 0u; corner < 4u; corner++) {
        let probe = nearest + toward * corner_offset(corner);
        in_front |= u32(dot(probe - place, normal) > 0.0 && all(vec2u(vec2i(probe)) < solver.far_probes)) << corner;
    }
    var seen = vec2f(-1.0);
    for (; in_front != 0u && seen.x < 0.0; in_front &= in_front - 1u) {
        let probe = nearest + toward * corner_offset(lowest_bit(in_front));
        seen = select(probe, seen, is_parted(point, solver.far_corner + probe * solver.far_spacing));
    }
    return select(indirect_light_near(vec2u(max(seen, vec2f(0.0))), normal), vec3f(0.0), seen.x < 0.0);
}

// Things fade before they pass out of reach.
fn presence_at(point: vec2f) -> f32 {
    let beyond = max(solver.canvas_corner - point, point - solver.canvas_corner - solver.canvas_size);
    return 1.0 - smoothstep(FADE_START, 1.0, max(beyond.x, beyond.y) / solver.horizon);
}

// The ray up to its hit, or up to the limit if it has none.
fn interval_to(ray: Ray, hit: Hit, limit: f32, indirect: vec3f) -> Interval {
    let point = point_of(ray, hit);
    var radiance = hit.emission;
    if is_reflective(hit) {
        radiance += hit.albedo * (indirect + direct_light(point, hit.normal));
    }
    let stopped = select(0.0, presence_at(point), hit.distance < limit);
    return join(through_glass(ray, hit), Interval(radiance * stopped, vec3f(1.0 - stopped)));
}
