// The distance field of all solids together: what a ray hits, how far the nearest surface is, and
// whether a point is inside.

import package::light2d::reference::numbers::scramble;
import package::light2d::rays::outline::{
    Contact, FAR, kind_of, NO_CONTACT, outline_of, Ray, skin_at, slope_at, trace_outline
};
import package::light2d::reference::tracer::{bodies, tracer};
import package::light2d::rays::texels::{distance_to_texels, is_solid_texel, trace_texels};
import package::light2d::reference::walk::{next_body, NO_BODY, walk_along, walk_around};
import package::raster2d::layout::{HAS_SOLID, SHAPE_EDGE, SHAPE_SPRITE};
import package::raster2d::sprite::sample_texel;
import package::shaders::distance2d::crosses_to_the_left;

struct Hit {
    body: u32,
    contact: Contact,
}

struct Material {
    albedo: vec3f,
    emission: vec3f,
}

fn trace_body(index: u32, ray: Ray, limit: f32) -> Contact {
    let body = bodies[index];
    if kind_of(body) == SHAPE_SPRITE {
        return trace_texels(body, ray, HAS_SOLID, 0.0, limit);
    }
    return trace_outline(outline_of(body), ray, limit);
}

// The first surface within `range`. Where several coincide, it is that of the one drawn last.
fn trace(ray: Ray, range: f32) -> Hit {
    var hit = Hit(NO_BODY, NO_CONTACT);
    var limit = range;
    let search = walk_along(ray);
    loop {
        let body = next_body(search, limit);
        if body == NO_BODY {
            break;
        }
        let contact = trace_body(body, ray, limit);
        if contact.distance > limit || contact.distance == FAR {
            continue;
        }
        let nearest = min(contact.distance, hit.contact.distance);
        if body > hit.body || contact.distance + contact.margin < hit.contact.distance {
            hit = Hit(body, contact);
        }
        hit.contact.distance = nearest;
        limit = min(limit, nearest + hit.contact.margin);
    }
    return hit;
}

fn material_of(hit: Hit) -> Material {
    let body = bodies[hit.body];
    if kind_of(body) != SHAPE_SPRITE {
        return Material(body.albedo, body.emission);
    }
    let texel = sample_texel(body, hit.contact.texel);
    return Material(texel.color.rgb * body.albedo, texel.glow * body.emission);
}

// The even-odd rule, for all polygons at once: each has a word of its own, and pairs of them cancel.
fn is_in_polygon(point: vec2f) -> bool {
    var parity = 0u;
    let search = walk_along(Ray(point, vec2f(-1.0, 0.0)));
    loop {
        let index = next_body(search, point.x - tracer.leftmost_edge);
        if index == NO_BODY {
            break;
        }
        let body = bodies[index];
        if kind_of(body) == SHAPE_EDGE &&
           crosses_to_the_left(body.center - point, body.half_size - point) {
            parity ^= scramble(body.image);
        }
    }
    return parity != 0u;
}

fn is_solid(point: vec2f) -> bool {
    let search = walk_around(point);
    loop {
        let index = next_body(search, 0.0);
        if index == NO_BODY {
            break;
        }
        let body = bodies[index];
        let outline = outline_of(body);
        let slope = slope_at(outline, point);
        if slope.distance <= skin_at(outline, point, point, slope.normal) &&
           (kind_of(body) != SHAPE_SPRITE || is_solid_texel(body, point)) {
            return true;
        }
    }
    return is_in_polygon(point);
}

// Negative inside, where surfaces that other solids hide count too. FAR if there are no solids.
fn signed_distance(point: vec2f) -> f32 {
    var nearest = FAR;
    let search = walk_around(point);
    loop {
        let index = next_body(search, nearest);
        if index == NO_BODY {
            break;
        }
        let body = bodies[index];
        if kind_of(body) == SHAPE_SPRITE {
            nearest = distance_to_texels(body, point, nearest);
        } else {
            nearest = min(nearest, abs(slope_at(outline_of(body), point).distance));
        }
    }
    return select(nearest, -nearest, is_solid(point));
}
