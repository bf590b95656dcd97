// The distance field of all solids together: what a ray hits, how far the nearest surface is, and
// whether a point is inside.

import package::light2d::rays::outline::{
    Contact, FAR, kind_of, NO_CONTACT, outline_of, Ray, slope_at, trace_outline
};
import package::light2d::rays::texels::{distance_to_texels, trace_texels};
import package::light2d::reference::extent::{covers, is_opaque_at, outline_covers};
import package::shaders::hash::scramble;
import package::light2d::reference::tracer::{bodies, has_any, tracer};
import package::light2d::reference::walk::{next_body, NO_BODY, walk_along, walk_around};
import package::raster2d::layout::{
    HAS_SOLID, Shape, SHAPE_ACTOR, SHAPE_EDGE, SHAPE_LOW, SHAPE_SOLID, SHAPE_SPRITE
};
import package::raster2d::sprite::sample_texel;
import package::shaders::distance2d::crosses_to_the_left;

// What lets a light's ray past some solids. Zero for any other ray.
struct Passing {
    // The `body` of the light.
    carrier: u32,
    // How much it rises for each unit that it advances.
    slope: f32,
}

struct Hit {
    body: u32,
    contact: Contact,
}

struct Material {
    albedo: vec3f,
    emission: vec3f,
    opacity: f32,
}

fn is_carrier(body: Shape, carrier: u32) -> bool {
    return carrier != 0u && body.body == carrier;
}

fn trace_body(body: Shape, ray: Ray, limit: f32) -> Contact {
    if kind_of(body) == SHAPE_SPRITE {
        return trace_texels(body, ray, HAS_SOLID, 0.0, limit);
    }
    return trace_outline(outline_of(body), ray, limit);
}

// For a ray that meets the body at this distance.
fn gets_past(body: Shape, ray: Ray, passing: Passing, distance: f32) -> bool {
    if has_any(SHAPE_ACTOR) && (body.flags & SHAPE_ACTOR) != 0u {
        if covers(body, ray.origin) && is_opaque_at(body, ray.origin) {
            return true;
        }
    }
    let is_above = (body.flags & SHAPE_LOW) != 0u && passing.slope * distance >= body.height;
    return is_above || is_carrier(body, passing.carrier);
}

// The first surface within `range`. Where several coincide, it is that of the one drawn last.
fn trace(ray: Ray, range: f32, passing: Passing) -> Hit {
    var hit = Hit(NO_BODY, NO_CONTACT);
    var limit = range;
    let search = walk_along(ray, 0.0, SHAPE_SOLID);
    loop {
        let body = next_body(search, limit);
        if body == NO_BODY {
            break;
        }
        let solid = bodies[body];
        let contact = trace_body(solid, ray, limit);
        if contact.distance > limit || contact.distance == FAR || gets_past(solid, ray, passing, contact.distance) {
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

// Only a sprite needs the texel.
fn material_at(body: Shape, texel: u32) -> Material {
    if kind_of(body) != SHAPE_SPRITE {
        return Material(body.albedo, body.emission, body.opacity);
    }
    let art = sample_texel(body, texel);
    return Material(art.color.rgb * body.albedo, art.glow * body.emission, art.color.a * body.opacity);
}

fn material_of(hit: Hit) -> Material {
    return material_at(bodies[hit.body], hit.contact.texel);
}

// The even-odd rule, for all polygons at once: each has a word of its own, and pairs of them cancel.
fn is_in_polygon(point: vec2f, ignored: u32) -> bool {
    var parity = 0u;
    let search = walk_along(Ray(point, vec2f(-1.0, 0.0)), 0.0, SHAPE_SOLID);
    loop {
        let index = next_body(search, point.x - tracer.leftmost_edge);
        if index == NO_BODY {
            break;
        }
        let body = bodies[index];
        if kind_of(body) == SHAPE_EDGE && (body.flags & ignored) == 0u &&
           crosses_to_the_left(body.center - point, body.half_size - point) {
            parity ^= scramble(body.image + 1u);
        }
    }
    return parity != 0u;
}

// Solids with any of the `ignored` flags do not count.
fn is_solid(point: vec2f, ignored: u32) -> bool {
    let search = walk_around(point, SHAPE_SOLID);
    loop {
        let index = next_body(search, 0.0);
        if index == NO_BODY {
            break;
        }
        let body = bodies[index];
        if (body.flags & ignored) == 0u && outline_covers(outline_of(body), point, 1.0) && is_opaque_at(body, point) {
            return true;
        }
    }
    return is_in_polygon(point, ignored);
}

// Negative inside, where surfaces that other solids hide count too. FAR if there are no solids.
fn signed_distance(point: vec2f) -> f32 {
    var nearest = FAR;
    let search = walk_around(point, SHAPE_SOLID);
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
    return select(nearest, -nearest, is_solid(point, 0u));
}
