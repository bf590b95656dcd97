// Which shapes touch which tile, in drawing order, with no lists that could overflow.
//
// Each column and each row of tiles has a bit for every shape whose bounds cross it, so a tile's
// shapes are the AND of its column and its row. Each tile then has a summary of which words of that
// AND are not zero. One buffer holds the columns, then the rows, then the summaries.

import package::raster2d::layout::Raster;

fn to_pixels(raster: Raster, point: vec2f) -> vec2f {
    return (point - raster.origin) * raster.scale + raster.offset;
}

// The shape that a bit stands for.
fn shape_at(raster: Raster, bit: u32) -> u32 {
    return select(bit, raster.shape_count - 1u - bit, raster.is_top_down != 0u);
}

struct Fringe {
    tiles: f32,
    growth: f32,
    // The even tiles that it surrounds.
    inner: vec2f,
}

fn fringe_of(raster: Raster) -> Fringe {
    return Fringe(raster.fringe_tiles, raster.fringe_growth, vec2f(raster.tiles) - 2.0 * raster.fringe_tiles);
}

// `even` is measured in even tiles, from the first of them.
fn to_tiles(fringe: Fringe, even: vec2f) -> vec2f {
    if fringe.tiles == 0.0 {
        return even;
    }
    let inner = clamp(even, vec2f(0.0), fringe.inner);
    let beyond = even - inner;
    return fringe.tiles + inner + 2.0 * beyond / (1.0 + sqrt(1.0 + 4.0 * fringe.growth * abs(beyond)));
}

fn from_tiles(fringe: Fringe, place: vec2f) -> vec2f {
    if fringe.tiles == 0.0 {
        return place;
    }
    let even = place - fringe.tiles;
    let beyond = even - clamp(even, vec2f(0.0), fringe.inner);
    return even + fringe.growth * beyond * abs(beyond);
}

// Where the words of a tile's column and of its row start.
fn band_starts(raster: Raster, tile: vec2u) -> vec2u {
    return vec2u(tile.x, raster.tiles.x + tile.y) * raster.words;
}

fn summary_start(raster: Raster, tile: vec2u) -> u32 {
    let bands = raster.tiles.x + raster.tiles.y;
    return bands * raster.words + (tile.y * raster.tiles.x + tile.x) * raster.summaries;
}
