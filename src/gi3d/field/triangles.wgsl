// The points of a triangle, as weights of its second and third corners.

import package::shaders::distance3d::nearest_on_edge;

fn point_of(corners: mat3x3f, weights: vec2f) -> vec3f {
    return corners[0] + (corners[1] - corners[0]) * weights.x + (corners[2] - corners[0]) * weights.y;
}

// Of the nearest point of its plane. `normal` is the cross product of its edges.
fn weights_in_plane(corners: mat3x3f, normal: vec3f, point: vec3f) -> vec2f {
    let scaled = normal * (1.0 / max(dot(abs(normal), vec3f(1.0)), 1e-37));
    let across = cross(point - corners[0], scaled);
    return vec2f(-dot(across, corners[2] - corners[0]), dot(across, corners[1] - corners[0])) /
           max(dot(normal, scaled), 1e-37);
}

fn is_within(weights: vec2f, tolerance: f32) -> bool {
    return min(min(weights.x, weights.y), 1.0 - weights.x - weights.y) >= -tolerance;
}

fn nearest_weights(corners: mat3x3f, normal: vec3f, point: vec3f) -> vec2f {
    let first = nearest_on_edge(corners[0], corners[1], point);
    let second = nearest_on_edge(corners[0], corners[2], point);
    let third = nearest_on_edge(corners[1], corners[2], point);
    var on_rim = select(vec2f(first.x, 0.0), vec2f(0.0, second.x), second.y < first.y);
    on_rim = select(on_rim, vec2f(1.0 - third.x, third.x), third.y < min(first.y, second.y));
    let in_plane = weights_in_plane(corners, normal, point);
    return select(on_rim, in_plane, is_within(in_plane, 0.0) && any(normal != vec3f(0.0)));
}
