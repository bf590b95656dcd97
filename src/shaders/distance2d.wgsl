// Signed distances in the plane: negative inside.

import package::shaders::numbers::PI;

// `point` in the frame whose x axis is the unit vector `axis`.
fn into_frame(point: vec2f, axis: vec2f) -> vec2f {
    return vec2f(dot(point, axis), axis.x * point.y - axis.y * point.x);
}

fn out_of_frame(point: vec2f, axis: vec2f) -> vec2f {
    return axis * point.x + vec2f(-axis.y, axis.x) * point.y;
}

fn circle_distance(point: vec2f, radius: f32) -> f32 {
    return length(point) - radius;
}

fn box_distance(point: vec2f, half_size: vec2f) -> f32 {
    return rounded_box_distance(point, half_size, 0.0);
}

// With the largest radius, this is a circle or a line with round ends.
fn rounded_box_distance(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let beyond = abs(point) - half_size + radius;
    return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn segment_distance(point: vec2f, a: vec2f, b: vec2f) -> f32 {
    let start = a - point;
    let along = b - a;
    return length(start + along * saturate(-dot(start, along) / max(dot(along, along), 1e-20)));
}

// Whether the segment from a to b crosses the negative x axis. An odd number of a polygon's edges
// do when the origin is inside it.
fn crosses_to_the_left(a: vec2f, b: vec2f) -> bool {
    return (a.y > 0.0) != (b.y > 0.0) && (a.x * b.y < a.y * b.x) == (b.y > a.y);
}

fn triangle_distance(point: vec2f, a: vec2f, b: vec2f, c: vec2f) -> f32 {
    let distance = min(segment_distance(point, a, b), min(segment_distance(point, b, c), segment_distance(point, c, a)));
    let crosses_one_of_two = crosses_to_the_left(a - point, b - point) != crosses_to_the_left(b - point, c - point);
    return select(distance, -distance, crosses_one_of_two != crosses_to_the_left(c - point, a - point));
}

// One tip lies on the x axis. `inner` is the radius of the corners between the tips.
fn star_distance(point: vec2f, tips: u32, outer: f32, inner: f32) -> f32 {
    let wedge = PI / f32(tips);
    let turned = atan2(point.y, point.x + 1e-20); // Its error has no bound where x is 0.
    let angle = abs(turned - 2.0 * wedge * round(turned / (2.0 * wedge)));
    let folded = length(point) * vec2f(cos(angle), sin(angle));
    let tip = vec2f(outer, 0.0);
    let corner = inner * vec2f(cos(wedge), sin(wedge));
    let distance = segment_distance(folded, tip, corner);
    return select(distance, -distance, into_frame(folded - tip, corner - tip).y > 0.0);
}
