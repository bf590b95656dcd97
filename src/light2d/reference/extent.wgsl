// What a single body takes up: whether it covers a point, and which stretches of a ray lie in it.

import package::light2d::rays::outline::{FAR, kind_of, Outline, outline_of, Ray, reciprocal, skin_at, slope_at};
import package::light2d::rays::texels::{is_solid_texel, Part, part_of, place_in, texel_between};
import package::light2d::reference::tracer::bodies;
import package::raster2d::layout::{Shape, SHAPE_BOX, SHAPE_SPRITE};
import package::shaders::distance2d::{crosses_to_the_left, into_frame};

// A ray that bounces stops half a skin short of the surface, and must count as outside.
const INNER_SKIN = 0.25;

// From some distance along a ray, up to the next place where the body changes.
struct Stretch {
    is_inside: bool,
    end: f32,
    // For a sprite, the texel's offset in its image.
    texel: u32,
}

const NO_CHORD = vec2f(FAR, -FAR);

fn outline_covers(outline: Outline, point: vec2f, skins: f32) -> bool {
    let slope = slope_at(outline, point);
    return slope.distance <= skins * skin_at(outline, point, point, slope.normal);
}

// Takes its fill, or any of its edges.
fn polygon_covers(polygon: Shape, point: vec2f) -> bool {
    var is_inside = false;
    for (var i = 0u; i < polygon.image_size; i++) {
        let edge = bodies[polygon.image + i];
        if outline_covers(outline_of(edge), point, INNER_SKIN) {
            return true;
        }
        is_inside = is_inside != crosses_to_the_left(edge.center - point, edge.half_size - point);
    }
    return is_inside;
}

// Any texel of a sprite will do.
fn covers(body: Shape, point: vec2f) -> bool {
    if kind_of(body) == SHAPE_BOX || kind_of(body) == SHAPE_SPRITE {
        return outline_covers(outline_of(body), point, INNER_SKIN);
    }
    return polygon_covers(body, point);
}

// Given that the body's outline covers the point.
fn is_opaque_at(body: Shape, point: vec2f) -> bool {
    return kind_of(body) != SHAPE_SPRITE || is_solid_texel(body, point);
}

fn texel_at(part: Part, place: vec2f) -> u32 {
    let texel = vec2u(texel_between(part, place, part.first, part.last));
    return texel.y * part.image.image_size.x + texel.x;
}

// Where a ray enters and leaves a box about the origin.
fn box_chord(half_size: vec2f, ray: Ray) -> vec2f {
    let crossings = (vec4f(-half_size, half_size) - ray.origin.xyxy) * reciprocal(ray.direction).xyxy;
    let entries = min(crossings.xy, crossings.zw);
    let exits = max(crossings.xy, crossings.zw);
    let chord = vec2f(max(entries.x, entries.y), min(exits.x, exits.y));
    return select(NO_CHORD, chord, chord.x < chord.y);
}

fn disc_chord(center: vec2f, radius: f32, ray: Ray) -> vec2f {
    let seen = into_frame(center - ray.origin, ray.direction);
    let half = sqrt(max(radius * radius - seen.y * seen.y, 0.0));
    return select(NO_CHORD, seen.x + vec2f(-half, half), half > 0.0);
}

fn spanning(a: vec2f, b: vec2f) -> vec2f {
    return vec2f(min(a.x, b.x), max(a.y, b.y));
}

// A rounded box is two boxes and four discs, and is convex.
fn outline_stretch(outline: Outline, ray: Ray, start: f32) -> Stretch {
    let local = Ray(into_frame(ray.origin - outline.center, outline.axis), into_frame(ray.direction, outline.axis));
    let radius = outline.radius;
    let inner = outline.half_size - radius;
    let other = vec2f(inner.x, -inner.y);
    var chord = spanning(box_chord(inner + vec2f(radius, 0.0), local), box_chord(inner + vec2f(0.0, radius), local));
    chord = spanning(chord, spanning(disc_chord(inner, radius, local), disc_chord(-inner, radius, local)));
    chord = spanning(chord, spanning(disc_chord(other, radius, local), disc_chord(-other, radius, local)));
    if start < chord.x {
        return Stretch(false, chord.x, 0u);
    }
    return Stretch(start < chord.y, select(FAR, chord.y, start < chord.y), 0u);
}

fn sprite_stretch(sprite: Shape, ray: Ray, start: f32, within: Stretch) -> Stretch {
    let part = part_of(sprite);
    let origin = place_in(part, sprite, ray.origin);
    let direction = into_frame(ray.direction, sprite.axis) * part.scale;
    let pace = reciprocal(direction);
    let stride = sign(pace);
    var middle = floor(origin + start * direction) + 0.5;
    // On a border between texels, rounding may have given the one behind.
    middle += select(vec2f(0.0), stride, (middle + 0.5 * stride - origin) * pace <= vec2f(start));
    let exits = (middle + 0.5 * stride - origin) * pace;
    return Stretch(true, min(within.end, min(exits.x, exits.y)), texel_at(part, middle));
}

fn polygon_stretch(fill: Shape, ray: Ray, start: f32) -> Stretch {
    var stretch = Stretch(false, FAR, 0u);
    for (var i = 0u; i < fill.image_size; i++) {
        let a = into_frame(bodies[fill.image + i].center - ray.origin, ray.direction);
        let b = into_frame(bodies[fill.image + i].half_size - ray.origin, ray.direction);
        if (a.y > 0.0) != (b.y > 0.0) {
            let crossing = mix(a.x, b.x, a.y / (a.y - b.y));
            stretch.is_inside = stretch.is_inside != (crossing <= start);
            stretch.end = min(stretch.end, select(FAR, crossing, crossing > start));
        }
    }
    return stretch;
}

fn stretch_from(body: Shape, ray: Ray, start: f32) -> Stretch {
    if kind_of(body) != SHAPE_BOX && kind_of(body) != SHAPE_SPRITE {
        return polygon_stretch(body, ray, start);
    }
    let stretch = outline_stretch(outline_of(body), ray, start);
    if kind_of(body) == SHAPE_SPRITE && stretch.is_inside {
        return sprite_stretch(body, ray, start, stretch);
    }
    return stretch;
}
