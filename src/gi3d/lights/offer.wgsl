// Light that would reach a point if nothing were in its way.

import package::gi3d::ray::Ray;

struct Offer {
    light: vec3f, // Reflected toward the eye, over the chance of choosing it.
    ray: Ray,     // Of no reach if nothing can block it.
    lamp_density: f32, // With which a lamp's own rays would land there, by area.
}
