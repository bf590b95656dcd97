// What a ray in the plane meets.

import package::light2d::cascades::interval::{EMPTY_INTERVAL, Interval, join};
import package::light2d::lamps::lamp::cascade_share;
import package::light2d::rays::glass::{escaping, next_pane};
import package::light2d::rays::outline::{kind_of, Ray};
import package::light2d::rays::pieces::enter_piece;
import package::light2d::rays::walk::{next_piece, piece, piece_index, start_walk};
import package::raster2d::layout::{
    SHAPE_ACTOR, SHAPE_EDGE, SHAPE_GLASS, SHAPE_ROOF, SHAPE_SOLID, SHAPE_SPRITE
};
import package::raster2d::listing::shapes;
import package::raster2d::sprite::sample_texel;

struct Hit {
    // The limit, if there is none.
    distance: f32,
    normal: vec2f,
    albedo: vec3f,
    // Less what it gives as a lamp.
    emission: vec3f,
    size: f32,
    // Whether there may be glass on the way.
    is_behind_glass: bool,
}

// The first solid. A ray that starts in an actor sees through it.
fn first_hit(ray: Ray, limit: f32) -> Hit {
    var hit = Hit(limit, vec2f(0.0), vec3f(0.0), vec3f(0.0), 0.0, false);
    start_walk(ray);
    while next_piece(SHAPE_SOLID | SHAPE_ACTOR | SHAPE_GLASS, hit.distance) {
        if (piece.flags & SHAPE_GLASS) != 0u {
            hit.is_behind_glass = true;
            continue;
        }
        let contact = enter_piece(0.0, hit.distance);
        let is_within_actor = contact.distance == 0.0 && (piece.flags & SHAPE_ACTOR) != 0u;
        if contact.distance >= hit.distance || is_within_actor {
            continue;
        }
        hit = Hit(contact.distance, contact.normal, piece.albedo,
                  piece.emission * cascade_share(piece.flags, shapes[piece_index].thickness),
                  2.0 * max(piece.half_size.x, piece.half_size.y), hit.is_behind_glass);
        if kind_of(piece) == SHAPE_SPRITE {
            let texel = sample_texel(piece, contact.texel);
            hit.albedo *= texel.color.rgb;
            hit.emission *= texel.glow;
        } else if kind_of(piece) == SHAPE_EDGE {
            hit.albedo = shapes[piece_index + piece.image].albedo;
            hit.emission = shapes[piece_index + piece.image].emission;
            hit.size = limit;
        }
    }
    return hit;
}

// Panes count as one behind another, in the order of the walk, even where they overlap.
@if(glass)
fn through_glass(ray: Ray, hit: Hit) -> Interval {
    let limit = hit.distance;
    var sum = EMPTY_INTERVAL;
    start_walk(ray);
    while hit.is_behind_glass && next_piece(SHAPE_GLASS, limit) {
        for (var first = 0.0; first < limit; ) {
            let pane = next_pane(&first, limit);
            sum = join(sum, Interval(pane.emission * escaping(pane.depth), exp(-pane.depth)));
        }
    }
    return sum;
}

@if(!glass)
fn through_glass(ray: Ray, hit: Hit) -> Interval {
    return EMPTY_INTERVAL;
}

// Whether a wall parts two points. Actors do not count, since they cannot shut light out.
fn is_parted(start: vec2f, end: vec2f) -> bool {
    let limit = distance(start, end);
    start_walk(Ray(start, (end - start) / limit));
    while next_piece(SHAPE_SOLID, limit) {
        if enter_piece(0.0, limit).distance < limit {
            return true;
        }
    }
    return false;
}

@if(!roofs)
fn is_under_roof(point: vec2f) -> bool {
    return false;
}

@if(roofs)
fn is_under_roof(point: vec2f) -> bool {
    start_walk(Ray(point, vec2f(1.0, 0.0)));
    while next_piece(SHAPE_ROOF, 0.1) {
        if enter_piece(0.0, 0.1).distance < 0.1 {
            return true;
        }
    }
    return false;
}
