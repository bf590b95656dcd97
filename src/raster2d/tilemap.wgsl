// A tile map's cells, as sprites.

import package::raster2d::bins::to_pixels;
import package::raster2d::layout::{CELL_TILE, Raster, Shape, SHAPE_KIND, SHAPE_SPRITE};
import package::raster2d::listing::shapes;
import package::raster2d::sprite::{texels, unpack_pair};

struct Grid {
    cells: vec2i,
    corner: vec2f,
    cell_size: vec2f,
}

// The nearest, for a point outside the grid.
fn cell_at(grid: Grid, point: vec2f) -> vec2i {
    return vec2i(clamp(floor((point - grid.corner) / grid.cell_size), vec2f(0.0), vec2f(grid.cells - 1)));
}

fn cell_center(grid: Grid, cell: vec2i) -> vec2f {
    return grid.corner + (vec2f(cell) + 0.5) * grid.cell_size;
}

struct Tilemap {
    // Among the shapes.
    index: u32,
    first_cell: u32,
    // From a cell to the one below it.
    stride: i32,
    // In pixels.
    grid: Grid,
}

fn tilemap_of(raster: Raster, index: u32) -> Tilemap {
    let map = shapes[index];
    let cells = vec2i(unpack_pair(map.source_size));
    let grid = Grid(cells, to_pixels(raster, map.center - map.half_size),
                    2.0 * map.half_size / vec2f(cells) * raster.scale);
    return Tilemap(index, map.image, i32(unpack_pair(map.image_size).x), grid);
}

fn cell_word(map: Tilemap, cell: vec2i) -> u32 {
    return texels[map.first_cell + u32(cell.y * map.stride + cell.x)];
}

// In world units, about the origin. It is in no layer if the cell is empty.
fn tile_of(map: Tilemap, word: u32) -> Shape {
    let number = word & CELL_TILE;
    var tile = shapes[map.index + number];
    tile.flags = select(tile.flags & ~SHAPE_KIND, 0u, number == 0u) | SHAPE_SPRITE;
    return tile;
}
