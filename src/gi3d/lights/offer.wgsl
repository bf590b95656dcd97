// Light that would reach a point if nothing were in its way.

import package::gi3d::ray::Ray;

struct Offer {
    light: vec3f, // Reflected toward the eye, over the chance of choosing it.
    ray: Ray,     // Of no reach if nothing can block it.
    lamp_density: f32, // With which a lamp's own rays would land there, by area.
}

// The power heuristic: the share that falls to the first of two ways to find the same light.
fn share_of(density: f32, other: f32) -> f32 {
    let ratio = min(other / max(density, 1e-30), 1e15);
    return 1.0 / (1.0 + ratio * ratio);
}
