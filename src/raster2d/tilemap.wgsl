// A tile map's cells, as sprites.

import package::raster2d::layout::{CELL_TILE, Shape, SHAPE_KIND, SHAPE_SPRITE};
import package::raster2d::listing::shapes;
import package::raster2d::sprite::{texels, unpack_pair};

// What finding a cell needs of a tile map, in whatever units the map was given in.
struct Tilemap {
    // Among the shapes.
    index: u32,
    first_cell: u32,
    // From a cell to the one below it.
    stride: i32,
    cells: vec2i,
    corner: vec2f,
    cell_size: vec2f,
}

fn tilemap_of(map: Shape, index: u32) -> Tilemap {
    let cells = vec2i(unpack_pair(map.source_size));
    let stride = i32(unpack_pair(map.image_size).x);
    return Tilemap(index, map.image, stride, cells, map.center - map.half_size,
                   2.0 * map.half_size / vec2f(cells));
}

// The nearest, for a point outside the map.
fn cell_at(map: Tilemap, point: vec2f) -> vec2i {
    return vec2i(clamp(floor((point - map.corner) / map.cell_size), vec2f(0.0), vec2f(map.cells - 1)));
}

fn cell_word(map: Tilemap, cell: vec2i) -> u32 {
    return texels[map.first_cell + u32(cell.y * map.stride + cell.x)];
}

fn cell_center(map: Tilemap, cell: vec2i) -> vec2f {
    return map.corner + (vec2f(cell) + 0.5) * map.cell_size;
}

// In world units, about the origin. It is in no layer if the cell is empty.
fn tile_of(map: Tilemap, word: u32) -> Shape {
    let number = word & CELL_TILE;
    var tile = shapes[map.index + number];
    tile.flags = select(tile.flags & ~SHAPE_KIND, 0u, number == 0u) | SHAPE_SPRITE;
    return tile;
}
