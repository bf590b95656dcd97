// A board that is zoomed far out would pile all of its strokes into a few tiles. So of those too
// small and faint to see alone, only a random share is painted, each that much stronger.

import package::raster2d::layout::{Shape, SHAPE_KIND, SHAPE_STROKE};
import package::shaders::hash::{scramble, word_to_unit};

const FAINTEST = 1.0 / 16.0;

// A stroke that is shorter than a pixel fades, as well as for its thinness.
fn length_share(stroke: Shape, scale: f32) -> f32 {
    return min(2.0 * max(stroke.half_size.x, stroke.half_size.y) * scale, 1.0);
}

fn painted_share(shape: Shape, scale: f32) -> f32 {
    let short = length_share(shape, scale);
    let is_speck = (shape.flags & SHAPE_KIND) == SHAPE_STROKE && short < 1.0;
    return select(1.0, clamp(2.0 * shape.radius * scale * short / FAINTEST, 1e-20, 1.0), is_speck);
}

fn is_passed_over(shape: Shape, scale: f32) -> bool {
    return word_to_unit(scramble(shape.image + 1u)) >= painted_share(shape, scale);
}
