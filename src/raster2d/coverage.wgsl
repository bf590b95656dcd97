// How much of a pixel a shape covers.

import package::raster2d::layout::{Raster, Shape};

// `point` is the pixel's centre, in the rectangle's frame.
fn rectangle_coverage(point: vec2f, half_size: vec2f) -> f32 {
    let overlap = saturate(0.5 + half_size - abs(point)) - saturate(0.5 - half_size - abs(point));
    return overlap.x * overlap.y;
}

// Keeps rounding from deciding for pixels whose centres lie on a border.
const BORDER_NUDGE = 1.0 / 64.0;

// Of upright tiles that meet, exactly one owns each pixel. It is decided in world units, where
// their borders are the same number.
fn owns_pixel(raster: Raster, tile: Shape, pixel: vec2f) -> bool {
    let point = (pixel + BORDER_NUDGE - raster.offset) / raster.scale;
    var extent = select(tile.half_size, tile.half_size.yx, tile.axis.x == 0.0);
    // Borders that are not round numbers may miss each other, and an overlap is better than a gap.
    let far_side = abs(tile.center) + extent;
    extent += select(far_side * 2.4e-7, vec2f(0.0), fract(far_side * 16.0) == vec2f(0.0));
    let center = tile.center - raster.origin;
    return all(point >= center - extent) && all(point < center + extent);
}

// The share that is inside, from a winding number that is averaged over the pixel.
fn even_odd(winding: f32) -> f32 {
    return abs(winding - 2.0 * round(winding / 2.0));
}

// The part of the pixel about the origin that is level with an edge and to its right, negative if
// the edge runs upward. A polygon's edges add up to its winding number, averaged over the pixel.
fn area_right_of_edge(a: vec2f, b: vec2f) -> f32 {
    let ends = clamp(vec2f(a.y, b.y), vec2f(-0.5), vec2f(0.5));
    let height = ends.y - ends.x;
    if height == 0.0 {
        return 0.0;
    }
    // From each end to the pixel's right side.
    let room = 0.5 - (a.x + (b.x - a.x) * ((ends - a.y) / (b.y - a.y)));
    let widths = saturate(room);
    if widths.x == widths.y || abs(room.y - room.x) < 0.01 {
        return height * (widths.x + widths.y) / 2.0;
    }
    let integrals = widths * widths / 2.0 + max(room - 1.0, vec2f(0.0));
    return height * (integrals.y - integrals.x) / (room.y - room.x);
}
