// Which shapes touch which tile, in drawing order, with no lists that could overflow.
//
// Each column and each row of tiles has a bit for every shape whose bounds cross it, so a tile's
// shapes are the AND of its column and its row. Each tile then has a summary of which words of that
// AND are not zero. One buffer holds the columns, then the rows, then the summaries.

import package::raster2d::layout::Raster;

fn to_pixels(raster: Raster, point: vec2f) -> vec2f {
    return (point - raster.origin) * raster.scale + raster.offset;
}

// Where the words of a tile's column and of its row start.
fn band_starts(raster: Raster, tile: vec2u) -> vec2u {
    return vec2u(tile.x, raster.tiles.x + tile.y) * raster.words;
}

fn summary_start(raster: Raster, tile: vec2u) -> u32 {
    let bands = raster.tiles.x + raster.tiles.y;
    return bands * raster.words + (tile.y * raster.tiles.x + tile.x) * raster.summaries;
}
