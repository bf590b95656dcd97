// Where the ray of a walk enters and leaves its latest piece.

import package::light2d::rays::outline::{
    Contact, FAR, kind_of, NO_CONTACT, outline_of, Ray, reciprocal, slope_at
};
import package::light2d::rays::texels::trace_texels;
import package::light2d::rays::walk::{piece, piece_index, to_field, walked};
import package::raster2d::layout::{HAS_OPEN, HAS_SOLID, SHAPE_BOX, SHAPE_EDGE, SHAPE_FILL, SHAPE_SPRITE};
import package::raster2d::listing::shapes;
import package::shaders::distance2d::into_frame;

// Far enough past a distance to have left the surface there.
fn just_past(distance: f32) -> f32 {
    return distance * 1.000002 + 0.05;
}

// Moves an end of a chord from the piece's rectangle onto its round corner, if it lies at one.
// `side` is -1 for the entry and 1 for the exit. A miss makes the chord end before it starts.
fn onto_corner(origin: vec2f, direction: vec2f, distance: f32, side: f32) -> f32 {
    let point = origin + distance * direction;
    let core = piece.half_size - piece.radius;
    if any(abs(point) <= core) || piece.radius == 0.0 {
        return distance;
    }
    let center = into_frame(core * sign(point) - origin, direction);
    let room = piece.radius * piece.radius - center.y * center.y;
    return select(-side * FAR, center.x + side * sqrt(max(room, 0.0)), room > 0.0);
}

// The entry and the exit of the piece's rounded box.
fn box_chord() -> vec2f {
    let origin = into_frame(walked.origin - piece.center, piece.axis);
    let direction = into_frame(walked.direction, piece.axis);
    let pace = reciprocal(direction);
    let entries = -origin * pace - piece.half_size * abs(pace);
    let exits = -origin * pace + piece.half_size * abs(pace);
    let entry = max(entries.x, entries.y);
    let exit = min(exits.x, exits.y);
    if entry > exit {
        return vec2f(FAR, -FAR);
    }
    return vec2f(onto_corner(origin, direction, entry, -1.0), onto_corner(origin, direction, exit, 1.0));
}

// Edges that share a point agree on which side of the ray it is, so none slips between them.
fn cross_edge(index: u32, first: f32) -> Contact {
    let start = to_field(shapes[index].center);
    let end = to_field(shapes[index].half_size);
    let a = into_frame(start - walked.origin, walked.direction);
    let b = into_frame(end - walked.origin, walked.direction);
    let distance = mix(a.x, b.x, a.y / (a.y - b.y));
    if (a.y > 0.0) == (b.y > 0.0) || distance < first {
        return NO_CONTACT;
    }
    let face = normalize(vec2f(end.y - start.y, start.x - end.x));
    return Contact(distance, 0.0, faceForward(face, walked.direction, face), 0u);
}

struct Crossings {
    nearest: Contact,
    // 0 if there is none.
    farthest: f32,
    // An odd number lie ahead of a point inside.
    is_inside: bool,
}

fn cross_polygon(first: f32) -> Crossings {
    var found = Crossings(NO_CONTACT, 0.0, false);
    for (var edge = piece_index - piece.image; edge < piece_index; edge++) {
        let contact = cross_edge(edge, first);
        found.is_inside = found.is_inside != (contact.distance < FAR);
        found.farthest = max(found.farthest, select(0.0, contact.distance, contact.distance < FAR));
        if contact.distance < found.nearest.distance {
            found.nearest = contact;
        }
    }
    return found;
}

// The first point within the piece, from `first` on. It may not look past `limit`.
fn enter_piece(first: f32, limit: f32) -> Contact {
    switch kind_of(piece) {
        case SHAPE_BOX: {
            let chord = box_chord();
            let entry = max(chord.x, first);
            let normal = slope_at(outline_of(piece), walked.origin + entry * walked.direction).normal;
            return Contact(select(FAR, entry, entry < chord.y), 0.0, normal, 0u);
        }
        case SHAPE_SPRITE: {
            if piece.opacity < 0.5 {
                return NO_CONTACT;
            }
            return trace_texels(piece, walked, HAS_SOLID, first, limit);
        }
        case SHAPE_EDGE: {
            return cross_edge(piece_index, first);
        }
        default: {
            var found = cross_polygon(first);
            found.nearest.distance = select(found.nearest.distance, first, found.is_inside);
            return found.nearest;
        }
    }
}

// Where the ray comes out again, for a piece that is SHAPE_PASSABLE.
fn leave_piece(entry: Contact) -> f32 {
    let within = just_past(entry.distance + entry.margin);
    var exit = box_chord().y;
    if kind_of(piece) == SHAPE_SPRITE {
        exit = min(exit, trace_texels(piece, walked, HAS_OPEN, within, FAR).distance);
    } else if kind_of(piece) != SHAPE_BOX {
        let found = cross_polygon(within);
        exit = select(0.0, found.nearest.distance, found.is_inside);
    }
    return max(exit, within);
}

// Where it comes out for the last time. That is not after `first` if it never does.
fn last_exit(first: f32) -> f32 {
    if kind_of(piece) == SHAPE_FILL {
        return cross_polygon(first).farthest;
    }
    let chord = box_chord();
    if chord.x >= chord.y || piece.opacity < 0.5 {
        return 0.0;
    }
    if kind_of(piece) == SHAPE_BOX {
        return chord.y;
    }
    let backward = Ray(walked.origin + chord.y * walked.direction, -walked.direction);
    return chord.y - trace_texels(piece, backward, HAS_SOLID, 0.0, chord.y - first).distance;
}
