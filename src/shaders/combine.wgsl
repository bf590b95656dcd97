// Makes new signed distances of others, in two dimensions or three.

fn unite(a: f32, b: f32) -> f32 {
    return min(a, b);
}

fn intersect(a: f32, b: f32) -> f32 {
    return max(a, b);
}

fn subtract(a: f32, b: f32) -> f32 {
    return max(a, -b);
}

// How much of b a smooth union has: mix colours by it.
fn blend_share(a: f32, b: f32, width: f32) -> f32 {
    return saturate(0.5 + 0.5 * (a - b) / max(width, 1e-20));
}

// They blend where their distances differ by less than `width`.
fn smooth_unite(a: f32, b: f32, width: f32) -> f32 {
    let lesser_share = blend_share(min(a, b), max(a, b), width);
    return min(a, b) - width * lesser_share * lesser_share;
}

fn smooth_intersect(a: f32, b: f32, width: f32) -> f32 {
    return -smooth_unite(-a, -b, width);
}

fn smooth_subtract(a: f32, b: f32, width: f32) -> f32 {
    return smooth_intersect(a, -b, width);
}

fn shell(distance: f32, thickness: f32) -> f32 {
    return abs(distance) - 0.5 * thickness;
}

// The point's place about the nearest of endless copies of the origin. A period of 0 makes none.
fn repeat3(point: vec3f, period: vec3f) -> vec3f {
    return point - period * round(point / select(period, vec3f(1.0), period == vec3f(0.0)));
}

fn repeat2(point: vec2f, period: vec2f) -> vec2f {
    return repeat3(vec3f(point, 0.0), vec3f(period, 0.0)).xy;
}

// The share of a pixel, `pixel` wide, that a shape at this distance covers.
fn cover(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / max(pixel, 1e-20));
}
