// Random points and directions. Each `spot` is a pair of random numbers from 0 to 1.

import package::shaders::numbers::PER_PI;

fn on_circle(turns: f32) -> vec2f {
    let angle = (turns - 0.5) * (2.0 / PER_PI);
    return -vec2f(cos(angle), sin(angle));
}

// The point of the unit sphere whose z is `height`.
fn on_sphere(turns: f32, height: f32) -> vec3f {
    return vec3f(on_circle(turns) * sqrt(max(1.0 - height * height, 0.0)), height);
}

fn in_disc(spot: vec2f) -> vec2f {
    return on_circle(spot.x) * sqrt(spot.y);
}

// Its columns are orthonormal, and the last is the unit vector `axis`.
fn axes_around(axis: vec3f) -> mat3x3f {
    let pole = select(-1.0, 1.0, axis.z >= 0.0);
    let lean = axis.xy / (pole + axis.z);
    return mat3x3f(vec3f(1.0 - pole * axis.x * lean.x, -pole * axis.x * lean.y, -pole * axis.x),
                   vec3f(-axis.x * lean.y, pole - axis.y * lean.y, -axis.y), axis);
}

fn around(axis: vec3f, local: vec3f) -> vec3f {
    return axes_around(axis) * local;
}

fn cosine_direction(normal: vec3f, spot: vec2f) -> vec3f {
    return around(normal, vec3f(in_disc(spot), sqrt(1.0 - spot.y)));
}

// `cosine` is that of the angle from the axis to the cone's edge.
fn cone_direction(axis: vec3f, cosine: f32, spot: vec2f) -> vec3f {
    return around(axis, on_sphere(spot.x, mix(1.0, cosine, spot.y)));
}

fn hemisphere_direction(normal: vec3f, spot: vec2f) -> vec3f {
    return cone_direction(normal, 0.0, spot);
}

fn sphere_direction(spot: vec2f) -> vec3f {
    return on_sphere(spot.x, 1.0 - 2.0 * spot.y);
}

// The power heuristic: the share that falls to the first of two ways to find the same light.
fn share_of(density: f32, other: f32) -> f32 {
    let ratio = min(other / max(density, 1e-30), 1e15);
    return 1.0 / (1.0 + ratio * ratio);
}
