// What every tracer takes and gives. rays.wgsl has the calls.

import package::render3d::surface::Finish;

const FAR = 1e30;

struct Ray {
    origin: vec3f,
    direction: vec3f, // A unit vector.
    reach: f32,
    noise: u32, // Decides which blended surfaces it passes.
    flags: u32, // See layout.wgsl.
    lamp: vec3f, // Where the one lies that it goes to.
}

fn make_ray(origin: vec3f, direction: vec3f, reach: f32, noise: u32) -> Ray {
    return Ray(origin, direction, reach, noise, 0u, vec3f(0.0));
}

// All but the distance is the tracer's own business.
struct Hit {
    distance: f32,
    instance: u32,
    triangle: u32,
    weights: vec2f, // Of the second and the third corner.
}

fn is_hit(hit: Hit) -> bool {
    return hit.instance != 0u;
}

// A ray that takes too many steps is given up, and neither hits nor escapes.
fn has_escaped(hit: Hit) -> bool {
    return hit.instance == 0u && hit.distance > 0.0;
}

// A point of a surface, from the side on which a ray met it.
struct Contact {
    position: vec3f,
    facet: vec3f,
    margin: f32, // How far from the surface rounding may have put the position.
    finish: Finish,
    opacity: f32,
    is_back: bool,
}

// Where rays that leave it start.
fn departure(contact: Contact) -> vec3f {
    return contact.position + contact.facet * contact.margin;
}
