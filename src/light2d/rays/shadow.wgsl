// How far a source's light gets along one ray, and what dims it on the way.

import package::light2d::layout::{IS_FITTED, Source};
import package::light2d::rays::glass::next_pane;
import package::light2d::rays::outline::Ray;
import package::light2d::rays::pieces::{enter_piece, just_past, last_exit, leave_piece};
import package::light2d::rays::spans::{add_span, Span};
import package::light2d::rays::walk::{next_piece, piece, piece_index, start_walk, walked};
import package::raster2d::layout::{SHAPE_ACTOR, SHAPE_GLASS, SHAPE_LOW, SHAPE_ROOF, SHAPE_SOLID};

const UNBLOCKED = 1e30f;
// An actor's shadow starts this far behind it, so that its own far edge is lit.
const ACTOR_CLEARANCE = 0.25;
const SHORTEST_FADE = 2.0;

// Where the ray meets the floor, if it passes `distance` at this height.
fn landing(source: Source, distance: f32, height: f32) -> f32 {
    return select(distance * source.height / (source.height - height), distance + height / source.height,
                  source.is_sun != 0u);
}

fn add_shade(source: Source, start: f32, exit: f32, nearest: f32) {
    let end = landing(source, exit, piece.height);
    // The source's size spreads its height, and so the end of the shadow.
    let spread = select(source.radius / (source.height - piece.height),
                        source.radius * (source.height + 1.0 / source.height), source.is_sun != 0u);
    let fade = max((end - exit) * min(2.0 * spread, 1.5), SHORTEST_FADE);
    if start < end && end + fade >= nearest {
        add_span(Span(start, end, vec3f(0.0), fade));
    }
}

// For a piece that light gets over, under or through. `first` is where the ray's light starts.
@if(spans)
fn pass_piece(source: Source, first: f32, nearest: f32, limit: f32) {
    let behind = dot(piece.center - walked.origin, walked.direction) + length(piece.half_size);
    if (piece.flags & SHAPE_GLASS) == 0u && 2.0 * landing(source, behind, piece.height) - behind < nearest {
        return;
    }
    for (var resume = first; resume < limit; ) {
        if (piece.flags & SHAPE_GLASS) != 0u {
            let pane = next_pane(&resume, limit);
            if any(pane.depth > vec3f(0.0)) {
                // Those before the nearest point that matters can all be one.
                let ends = select(vec2f(pane.entry, pane.exit), vec2f(0.0), pane.exit < nearest);
                add_span(Span(ends.x, ends.y, pane.depth, 0.0));
            }
            continue;
        }
        let entry = enter_piece(resume, limit);
        if entry.distance >= limit {
            break;
        }
        let exit = leave_piece(entry);
        var start = select(entry.distance, exit + ACTOR_CLEARANCE, (piece.flags & SHAPE_ACTOR) != 0u);
        if (piece.flags & SHAPE_ROOF) != 0u {
            start = landing(source, start, piece.height);
        }
        add_shade(source, start, exit, nearest);
        resume = just_past(exit);
    }
}

@if(!spans)
fn pass_piece(source: Source, first: f32, nearest: f32, limit: f32) {}

fn is_passed(source: Source) -> bool {
    let is_high_enough = source.height > select(piece.height, 0.0, source.is_sun != 0u);
    return (piece.flags & SHAPE_SOLID) == 0u || ((piece.flags & SHAPE_LOW) != 0u && is_high_enough);
}

// An actor's shadow starts where the ray last leaves it.
fn shadow_of_piece(first: f32, limit: f32) -> f32 {
    if (piece.flags & SHAPE_ACTOR) != 0u {
        let exit = last_exit(first);
        return select(UNBLOCKED, exit + ACTOR_CLEARANCE, exit > first);
    }
    let entry = enter_piece(first, limit).distance;
    return select(UNBLOCKED, entry, entry < limit);
}

fn shape_index(source: Source) -> u32 {
    return (source.shape & ~IS_FITTED) - 1u;
}

// Returns where the ray's shadow starts, and records its spans, for the points within `stretch` along
// it. A disc's ray starts level with its centre, and `surface` is just inside and just outside the
// place where it leaves its source. What is drawn over a glowing shape hides it even if they are flush.
fn trace_shadow(source: Source, ray: Ray, surface: vec2f, stretch: vec2f) -> f32 {
    let is_above_roofs = source.is_sun != 0u && source.height > 0.0;
    let layers = SHAPE_SOLID | SHAPE_ACTOR | SHAPE_GLASS | select(0u, SHAPE_ROOF, is_above_roofs);
    var start = UNBLOCKED;
    start_walk(ray);
    while next_piece(layers, min(start, stretch.y)) {
        if source.body != 0u && piece.body == source.body {
            continue;
        }
        let first = select(surface.y, surface.x, piece_index > shape_index(source));
        if is_passed(source) {
            pass_piece(source, first, stretch.x, min(start, stretch.y));
        } else {
            start = min(start, shadow_of_piece(first, min(start, stretch.y)));
        }
    }
    return start;
}

fn either_side_of(distance: f32) -> vec2f {
    return vec2f(max(2.0 * distance - just_past(distance), 0.0), just_past(distance));
}

// Of a line at this offset from a disc's centre.
fn surface_of_disc(source: Source, aside: f32) -> vec2f {
    let rim = either_side_of(source.radius);
    return select(sqrt(max(rim * rim - aside * aside, vec2f(0.0))), vec2f(0.0), source.is_sun != 0u);
}
