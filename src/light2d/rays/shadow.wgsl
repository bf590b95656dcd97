// How far a source's light gets along one ray, and what dims it on the way.

import package::light2d::layout::Source;
import package::light2d::rays::glass::next_pane;
import package::light2d::rays::outline::Ray;
import package::light2d::rays::pieces::{enter_piece, just_past, last_exit, leave_piece};
import package::light2d::rays::spans::{Spans, with_span};
import package::light2d::rays::walk::{next_piece, piece, start_walk, walked};
import package::raster2d::layout::{SHAPE_ACTOR, SHAPE_GLASS, SHAPE_LOW, SHAPE_ROOF, SHAPE_SOLID};

const UNBLOCKED = 1e30f;
// An actor's shadow starts this far behind it, so that its own far edge is lit.
const ACTOR_CLEARANCE = 0.25;
const SHORTEST_FADE = 2.0;

struct Shadow {
    start: f32,
    spans: Spans,
}

// Where the ray meets the floor, if it passes `distance` at this height.
fn landing(source: Source, distance: f32, height: f32) -> f32 {
    return select(distance * source.height / (source.height - height), distance + height / source.height,
                  source.is_sun != 0u);
}

fn with_shade(spans: Spans, source: Source, start: f32, exit: f32, nearest: f32) -> Spans {
    let end = landing(source, exit, piece.height);
    // The source's size spreads its height, and so the end of the shadow.
    let spread = select(source.radius / (source.height - piece.height),
                        source.radius * (source.height + 1.0 / source.height), source.is_sun != 0u);
    let fade = max((end - exit) * min(2.0 * spread, 1.5), SHORTEST_FADE);
    if start >= end || end + fade < nearest {
        return spans;
    }
    return with_span(spans, start, end, vec3f(0.0), fade);
}

// For a piece that light gets over, under or through. `first` is where the ray's light starts.
@if(spans)
fn with_piece(before: Spans, source: Source, first: f32, nearest: f32, limit: f32) -> Spans {
    let behind = dot(piece.center - walked.origin, walked.direction) + length(piece.half_size);
    if (piece.flags & SHAPE_GLASS) == 0u && 2.0 * landing(source, behind, piece.height) - behind < nearest {
        return before;
    }
    var spans = before;
    for (var resume = first; resume < limit; ) {
        if (piece.flags & SHAPE_GLASS) != 0u {
            let pane = next_pane(&resume, limit);
            if any(pane.depth > vec3f(0.0)) {
                spans = with_span(spans, pane.entry, pane.exit, pane.depth, 0.0);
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
        spans = with_shade(spans, source, start, exit, nearest);
        resume = just_past(exit);
    }
    return spans;
}

@if(!spans)
fn with_piece(before: Spans, source: Source, first: f32, nearest: f32, limit: f32) -> Spans {
    return before;
}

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

// For the points within `stretch` along the ray. A disc's ray starts level with its centre.
fn trace_shadow(source: Source, ray: Ray, first: f32, stretch: vec2f) -> Shadow {
    let limit = stretch.y;
    let is_above_roofs = source.is_sun != 0u && source.height > 0.0;
    let layers = SHAPE_SOLID | SHAPE_ACTOR | SHAPE_GLASS | select(0u, SHAPE_ROOF, is_above_roofs);
    var shadow = Shadow(UNBLOCKED, Spans());
    start_walk(ray);
    while next_piece(layers, min(shadow.start, limit)) {
        if source.body != 0u && piece.body == source.body {
            continue;
        }
        if is_passed(source) {
            shadow.spans = with_piece(shadow.spans, source, first, stretch.x, min(shadow.start, limit));
        } else {
            shadow.start = min(shadow.start, shadow_of_piece(first, min(shadow.start, limit)));
        }
    }
    return shadow;
}

// Where a line at this offset from a disc's centre has left it, even if the disc is solid.
fn past_disc(source: Source, aside: f32) -> f32 {
    let rim = just_past(source.radius);
    return select(sqrt(max(rim * rim - aside * aside, 0.0)), 0.0, source.is_sun != 0u);
}
