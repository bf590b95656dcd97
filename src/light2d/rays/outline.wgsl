// Rays, and the signed distance to a shape's outline. Every outline is a rounded box, and so convex.

import package::light2d::layout::SLACK;
import package::raster2d::layout::{Shape, SHAPE_EDGE, SHAPE_KIND};
import package::shaders::distance2d::{into_frame, out_of_frame, rounded_box_distance};

const FAR = 1e30;
// Flat faces take one step and curves a few. Only a tangent comes near this many.
const MAX_STEPS = 32;

struct Ray {
    origin: vec2f,
    direction: vec2f,
}

// Where a ray stops, just short of a surface.
struct Contact {
    distance: f32,
    // Surfaces that the ray meets within this much of each other count as one.
    margin: f32,
    normal: vec2f,
    // For a sprite, the texel's offset in its image.
    texel: u32,
}

const NO_CONTACT = Contact(FAR, 0.0, vec2f(0.0), 0u);

struct Outline {
    center: vec2f,
    half_size: vec2f,
    axis: vec2f,
    radius: f32,
}

fn reciprocal(direction: vec2f) -> vec2f {
    return 1.0 / select(direction, vec2f(1e-20), abs(direction) < vec2f(1e-20));
}

fn kind_of(body: Shape) -> u32 {
    return body.flags & SHAPE_KIND;
}

fn outline_of(body: Shape) -> Outline {
    if kind_of(body) == SHAPE_EDGE {
        let half = 0.5 * (body.half_size - body.center);
        return Outline(body.center + half, vec2f(length(half), 0.0), body.axis, 0.0);
    }
    return Outline(body.center, body.half_size, body.axis, body.radius);
}

// The signed distance, and its gradient.
struct Slope {
    distance: f32,
    normal: vec2f,
}

fn slope_at(outline: Outline, point: vec2f) -> Slope {
    let local = into_frame(point - outline.center, outline.axis);
    let beyond = abs(local) - outline.half_size + outline.radius;
    var normal = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), beyond.x > beyond.y);
    if all(beyond > vec2f(1e-15)) {
        normal = normalize(beyond);
    }
    return Slope(rounded_box_distance(local, outline.half_size, outline.radius),
                 out_of_frame(select(normal, -normal, local < vec2f(0.0)), outline.axis));
}

// Every surface has a skin, a little thicker than the rounding of its distance. That seals the seams
// between shapes that abut. It goes by axis, so that a very long floor still has a thin one.
fn skin_at(outline: Outline, origin: vec2f, point: vec2f, normal: vec2f) -> f32 {
    let magnitude = max(abs(outline.center), max(abs(origin), abs(point)));
    return SLACK * (dot(abs(normal), magnitude) + outline.radius + 1e-9);
}

// Sphere tracing. A convex shape lies wholly behind the tangent at its nearest point, so each step
// can go past the empty disc, right up to that tangent, and a grazing ray costs no more than any
// other. A ray that is not closing in never will, which is how rays leave the skin that they start in.
fn trace_outline(outline: Outline, ray: Ray, limit: f32) -> Contact {
    var travelled = 0.0;
    for (var steps = 1; travelled <= limit; steps++) {
        let point = ray.origin + travelled * ray.direction;
        let slope = slope_at(outline, point);
        let closing = -dot(slope.normal, ray.direction);
        if closing < 1e-12 {
            break;
        }
        let skin = skin_at(outline, ray.origin, point, slope.normal);
        if slope.distance <= skin || steps == MAX_STEPS {
            return Contact(travelled, skin / closing, slope.normal, 0u);
        }
        travelled += (slope.distance - 0.5 * skin) / closing;
    }
    return NO_CONTACT;
}
