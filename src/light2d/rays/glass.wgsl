// What glass and fog do to a ray.

import package::light2d::rays::outline::{FAR, kind_of};
import package::light2d::rays::pieces::{box_chord, cross_polygon, just_past};
import package::light2d::rays::texels::{part_of, texel_at};
import package::light2d::rays::walk::{piece, walked};
import package::raster2d::layout::{SHAPE_FILL, SHAPE_SPRITE};
import package::raster2d::sprite::sample_texel;

const MOST_SAMPLES = 32.0;

// Of one thickness.
fn optical_depth(tint: vec3f) -> vec3f {
    return -log(clamp(tint, vec3f(1e-4), vec3f(1.0)));
}

// How much of the light that is given off evenly along a stretch reaches its start.
fn escaping(depth: vec3f) -> vec3f {
    return select((1.0 - exp(-depth)) / depth, 1.0 - 0.5 * depth, depth < vec3f(0.01));
}

// A stretch of a ray within glass, with its totals.
struct Pane {
    entry: f32,
    exit: f32,
    depth: vec3f,
    emission: vec3f,
}

// Narrows the pane to where the sprite is not clear.
fn sprite_pane(entry: f32, exit: f32) -> Pane {
    let part = part_of(piece);
    let texels = (exit - entry) * max(abs(part.scale.x), abs(part.scale.y));
    let count = clamp(ceil(2.0 * texels), 1.0, MOST_SAMPLES);
    let stride = (exit - entry) / count;
    var pane = Pane(exit, entry, vec3f(0.0), vec3f(0.0));
    for (var i = 0.0; i < count; i += 1.0) {
        let start = entry + i * stride;
        let sampled = sample_texel(piece, texel_at(piece, walked.origin + (start + 0.5 * stride) * walked.direction));
        let thicknesses = sampled.color.a * piece.opacity * stride / piece.thickness;
        if thicknesses > 0.0 {
            pane = Pane(min(pane.entry, start), start + stride,
                        pane.depth + optical_depth(sampled.color.rgb * piece.albedo) * thicknesses,
                        pane.emission + sampled.glow * piece.emission * thicknesses);
        }
    }
    return pane;
}

// The walk's piece, from `*first` up to `limit`. It moves `*first` past the pane, and past `limit`
// if there can be no other.
fn next_pane(first: ptr<function, f32>, limit: f32) -> Pane {
    var chord = box_chord();
    var resume = FAR;
    if kind_of(piece) == SHAPE_FILL {
        let found = cross_polygon(*first);
        chord = vec2f(select(FAR, *first, found.is_inside), found.nearest.distance);
        resume = just_past(found.nearest.distance);
    }
    let entry = max(chord.x, *first);
    let exit = min(chord.y, limit);
    *first = resume;
    if exit <= entry {
        return Pane();
    }
    if kind_of(piece) == SHAPE_SPRITE {
        return sprite_pane(entry, exit);
    }
    let thicknesses = (exit - entry) / piece.thickness;
    return Pane(entry, exit, optical_depth(piece.albedo) * thicknesses, piece.emission * thicknesses);
}
