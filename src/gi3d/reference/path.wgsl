// A path, and how it goes on from a surface.

import package::gi3d::ray::{Contact, departure, FAR, make_ray, Ray};
import package::render3d::brdf::{Brdf, reflected};
import package::render3d::scatter::{scatter, scatter_density};
import package::shaders::color::max_channel;
import package::shaders::sequence::{next_pair, Sequence};

const MOST_BOUNCES = 256u;
// A path that carries less than this may be ended, and then carries this if it is not.
const ROULETTE = 0.25;

struct Path {
    ray: Ray,
    density: f32, // With which the ray was scattered. The camera's is certain.
    bounces: u32,
    throughput: vec3f,
    light: vec3f,
    unlit: vec4f,
}

fn start_path(ray: Ray) -> Path {
    return Path(ray, FAR, 0u, vec3f(1.0), vec3f(0.0), vec4f(0.0));
}

// Tells whether it goes on.
fn bounce(path: ptr<function, Path>, contact: Contact, brdf: Brdf, sequence: ptr<function, Sequence>) -> bool {
    let lots = next_pair(sequence);
    let direction = scatter(brdf, lots.x, next_pair(sequence));
    let density = scatter_density(brdf, direction);
    if density <= 0.0 || dot(direction, contact.facet) <= 0.0 || (*path).bounces == MOST_BOUNCES {
        return false;
    }
    let throughput = (*path).throughput * reflected(brdf, direction, 0.0) / density;
    let survival = min(max_channel(throughput) / ROULETTE, 1.0);
    (*path).throughput = throughput / max(survival, 1e-30);
    (*path).ray = make_ray(departure(contact), direction, FAR, 0u);
    (*path).density = density;
    (*path).bounces++;
    return lots.y < survival;
}

fn is_finite(color: vec3f) -> bool {
    return all((bitcast<vec3u>(color) & vec3u(0x7FFFFFFFu)) < vec3u(0x7E000000u));
}
