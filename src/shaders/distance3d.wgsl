// Signed distances in space: negative inside. What is round has y for its axis.

import package::shaders::color::max_channel;
import package::shaders::distance2d;

fn sphere_distance(point: vec3f, radius: f32) -> f32 {
    return length(point) - radius;
}

fn plane_distance(point: vec3f, normal: vec3f, height: f32) -> f32 {
    return dot(point, normal) - height;
}

// To the box between two corners. It is zero inside.
fn bounds_distance(point: vec3f, low: vec3f, high: vec3f) -> f32 {
    return length(max(max(low - point, point - high), vec3f(0.0)));
}

fn box_distance(point: vec3f, half_size: vec3f) -> f32 {
    return bounds_distance(point, -half_size, half_size) + min(max_channel(abs(point) - half_size), 0.0);
}

fn rounded_box_distance(point: vec3f, half_size: vec3f, radius: f32) -> f32 {
    return box_distance(point, half_size - radius) - radius;
}

// How far along an edge its nearest point lies, and the square of the distance to that.
fn nearest_on_edge(start: vec3f, end: vec3f, point: vec3f) -> vec2f {
    let edge = end - start;
    let share = saturate(dot(point - start, edge) / max(dot(edge, edge), 1e-37));
    let gap = start + edge * share - point;
    return vec2f(share, dot(gap, gap));
}

fn segment_distance(point: vec3f, a: vec3f, b: vec3f) -> f32 {
    return sqrt(nearest_on_edge(a, b, point).y);
}

fn torus_distance(point: vec3f, ring_radius: f32, tube_radius: f32) -> f32 {
    return distance2d::circle_distance(vec2f(length(point.xz) - ring_radius, point.y), tube_radius);
}

fn cylinder_distance(point: vec3f, radius: f32, half_height: f32) -> f32 {
    return distance2d::box_distance(vec2f(length(point.xz), point.y), vec2f(radius, half_height));
}

// It stands on the origin.
fn cone_distance(point: vec3f, radius: f32, height: f32) -> f32 {
    let in_section = vec2f(length(point.xz), point.y);
    return distance2d::triangle_distance(in_section, vec2f(-radius, 0.0), vec2f(radius, 0.0), vec2f(0.0, height));
}
