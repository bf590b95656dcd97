// What surfaces beyond the field send out.

import package::light2d::beyond::sources::direct_light;
import package::light2d::cascades::interval::{Interval, join};
import package::light2d::cascades::quadrants::on_surface;
import package::light2d::field::solver;
import package::light2d::layout::{BIND_IRRADIANCE, FADE_START};
import package::light2d::rays::hits::{Hit, through_glass};
import package::light2d::rays::outline::Ray;
import package::shaders::color::unpack_radiance;

// For each of the far probes and each quadrant, the radiance from four directions.
@group(0) @binding(BIND_IRRADIANCE) var<storage, read> far_light: array<vec4u>;

// Just clear of the surface.
fn point_of(ray: Ray, hit: Hit) -> vec2f {
    return ray.origin + ray.direction * max(hit.distance - 0.1, 0.0) + hit.normal * 0.1;
}

fn is_reflective(hit: Hit) -> bool {
    return hit.distance > 0.0 && any(hit.albedo > vec3f(0.0));
}

// All but the sources' own light, on a surface that this far probe can see.
fn indirect_light(probe: u32, normal: vec2f) -> vec3f {
    var sum = vec4f(0.0);
    for (var quadrant = 0u; quadrant < 4u; quadrant++) {
        let words = far_light[4u * probe + quadrant];
        let radiance = mat4x3f(unpack_radiance(words.x), unpack_radiance(words.y),
                               unpack_radiance(words.z), unpack_radiance(words.w));
        sum += on_surface(quadrant, radiance, normal);
    }
    return sum.rgb / max(sum.w, 1e-9);
}

// Things fade before they pass out of reach.
fn presence_at(point: vec2f) -> f32 {
    let beyond = max(solver.canvas_corner - point, point - solver.canvas_corner - solver.canvas_size);
    return 1.0 - smoothstep(FADE_START, 1.0, max(beyond.x, beyond.y) / solver.horizon);
}

// The ray up to its hit, or up to the limit if it has none.
fn interval_to(ray: Ray, hit: Hit, limit: f32, indirect: vec3f, noise: u32) -> Interval {
    let point = point_of(ray, hit);
    var radiance = hit.emission;
    if is_reflective(hit) {
        radiance += hit.albedo * (indirect + direct_light(point, hit.normal, noise));
    }
    let stopped = select(0.0, presence_at(point), hit.distance < limit);
    return join(through_glass(ray, hit.distance), Interval(radiance * stopped, vec3f(1.0 - stopped)));
}
