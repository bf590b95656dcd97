// Variance soft shadows (Yang and others, 2010): the blockers' depth and the share that they hide
// both follow from the mean and variance of depth over a patch of the map.

import package::render3d::frame::frame;
import package::render3d::layout::{AT_MOMENTS, MOMENT_LEVELS};
import package::render3d::shadows::atlas::Lookup;
import package::shaders::numbers::{nearest_word, nearest_words};

@group(0) @binding(AT_MOMENTS) var<storage, read> moments: array<vec2f>;

// Chebyshev's bound overstates the light where blockers overlap. This much of it is taken away.
const BLEED = 0.15;
// With cells this large, the spline blurs an edge as much as a disc does.
const CELL_PER_RADIUS = 1.2;

// Levels count from 1, and each lies after the larger ones.
fn moment_index(atlas_size: vec2u, level: u32, cell: vec2u) -> u32 {
    let texels = atlas_size.x * atlas_size.y;
    let first = (texels - (texels >> (2u * level - 2u))) / 3u;
    return first + cell.y * (atlas_size.x >> level) + cell.x;
}

// The mean height above the receiver's plane, and the mean of its square, under a quadratic spline.
fn heights_at_level(lookup: Lookup, level: u32) -> vec2f {
    let size = f32(1u << level);
    let middle = floor(lookup.center / size);
    let offset = lookup.center / size - middle;
    let before = 0.5 * (1.0 - offset) * (1.0 - offset);
    let after = 0.5 * offset * offset;
    var weights = array(before, 1.0 - before - after, after);
    // What the plane's own tilt adds to a cell's variance.
    let tilt = dot(lookup.slope, lookup.slope) * (size * size - 1.0) / 12.0;
    var sum = vec2f(0.0);
    for (var i = 0; i < 9; i++) {
        let step = vec2i(i % 3, i / 3);
        let cell = clamp(middle + vec2f(step - 1), floor(lookup.low / size), floor(lookup.high / size));
        let stored = moments[moment_index(nearest_words(frame.settings.atlas_size), level, nearest_words(cell))];
        let plane = lookup.depth + dot(lookup.slope, (cell + 0.5) * size - lookup.center);
        // What lies wholly behind the receiver is as good as the receiver.
        let height = max(stored.x - plane, 0.0);
        let variance = max(stored.y - tilt, 0.0) * f32(height > 0.0);
        sum += vec2f(height, height * height + variance) * (weights[step.x].x * weights[step.y].y);
    }
    return sum;
}

fn heights_within(lookup: Lookup, radius: f32) -> vec2f {
    // No cell may be larger than its map.
    let largest = min(lookup.high.x - lookup.low.x, f32((1u << MOMENT_LEVELS) - 1u));
    let level = log2(clamp(radius * CELL_PER_RADIUS, 2.001, largest));
    let finer = nearest_word(floor(level));
    return mix(heights_at_level(lookup, finer), heights_at_level(lookup, finer + 1u), fract(level));
}

fn variance_visibility(lookup: Lookup) -> f32 {
    let search = heights_within(lookup, lookup.penumbra * lookup.headroom);
    if search.y <= 0.0 {
        return 1.0;
    }
    // If all blockers lie at one height, these ratios are that height and the share that they hide.
    let near = heights_within(lookup, lookup.penumbra * search.y / search.x);
    let hidden = near.x * near.x / max(near.y, 1e-30);
    return saturate(1.0 - hidden / (1.0 - BLEED));
}
