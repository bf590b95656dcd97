// Signed distances in the plane: negative inside.

const PI = 3.14159265359;

// `point` in the frame whose x axis is the unit vector `axis`.
fn into_frame(point: vec2f, axis: vec2f) -> vec2f {
    return vec2f(dot(point, axis), axis.x * point.y - axis.y * point.x);
}

fn out_of_frame(point: vec2f, axis: vec2f) -> vec2f {
    return axis * point.x + vec2f(-axis.y, axis.x) * point.y;
}

// With the largest radius, this is a circle or a line with round ends.
fn rounded_box_distance(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let beyond = abs(point) - half_size + radius;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// From the origin to the segment from a to b.
fn segment_distance(a: vec2f, b: vec2f) -> f32 {
    let along = b - a;
    return length(a + along * saturate(-dot(a, along) / max(dot(along, along), 1e-20)));
}

// Whether the segment from a to b crosses the negative x axis. An odd number of a polygon's edges
// do when the origin is inside it.
fn crosses_to_the_left(a: vec2f, b: vec2f) -> bool {
    return (a.y > 0.0) != (b.y > 0.0) && (a.x * b.y < a.y * b.x) == (b.y > a.y);
}
