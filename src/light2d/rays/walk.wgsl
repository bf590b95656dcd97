// Walks a ray through the world's bins, and yields each piece that it may touch, once: a shape, an
// edge of a polygon, or a tile of a map. Nearer ones tend to come first.

import package::light2d::field::{snapped, solver};
import package::light2d::rays::outline::{kind_of, Ray, reciprocal};
import package::raster2d::bins::{band_starts, Fringe, fringe_of, from_tiles, to_tiles};
import package::raster2d::layout::{
    CELL_CLEARANCE_SHIFT, Raster, Shape, SHAPE_ACTOR, SHAPE_EDGE, SHAPE_KIND, SHAPE_SPRITE,
    SHAPE_TILEMAP
};
import package::raster2d::listing::{
    is_spent, Listing, NO_BAND, NO_SHAPE, shapes, start_listing, take_listed, with_next_summary, with_next_word
};
import package::raster2d::tilemap::{cell_center, cell_word, Grid, tile_of, Tilemap, tilemap_of};
import package::shaders::distance2d::into_frame;

// Sprites grow by this much, so that no ray slips between two that touch.
const SEAL = 0.01;

// One walk at a time. The latest piece is in the field's pixels.
var<private> piece: Shape;
var<private> piece_index: u32;
var<private> walked: Ray;

// A ray's way through a grid.
struct Course {
    cell: vec2i,
    travelled: f32,
    end: f32,
}

var<private> through_bins: Course;
var<private> listing: Listing;
var<private> through_map: Course;
var<private> map: Tilemap;

// It places shapes in the field, but its bins are the world's.
fn world_raster() -> Raster {
    let world = solver.world;
    return Raster(world.origin, world.offset, world.tiles, world.scale, 0u, world.words, world.summaries, 1u,
                  world.fringe_tiles, world.fringe_growth, 0u);
}

fn to_field(point: vec2f) -> vec2f {
    return snapped((point - solver.world.origin) * solver.world.scale) + solver.world.offset;
}

// The bins, or a map.
struct Terrain {
    grid: Grid,
    fringe: Fringe,
}

fn bins_terrain() -> Terrain {
    return Terrain(Grid(vec2i(solver.world.tiles), solver.world.corner, vec2f(solver.world.tile_size)),
                   fringe_of(world_raster()));
}

fn map_terrain() -> Terrain {
    return Terrain(map.grid, Fringe());
}

// Where the ray crosses the left and the top borders of a cell.
fn crossings(terrain: Terrain, cell: vec2i) -> vec2f {
    let border = terrain.grid.corner + from_tiles(terrain.fringe, vec2f(cell)) * terrain.grid.cell_size;
    return (border - walked.origin) * reciprocal(walked.direction);
}

// The nearest, if the ray is outside the grid by then.
fn cell_after(terrain: Terrain, travelled: f32) -> vec2i {
    let offset = walked.origin + travelled * walked.direction - terrain.grid.corner;
    let place = to_tiles(terrain.fringe, offset / terrain.grid.cell_size);
    return vec2i(clamp(floor(place), vec2f(0.0), vec2f(terrain.grid.cells - 1)));
}

fn enter(terrain: Terrain) -> Course {
    let near = crossings(terrain, vec2i(0));
    let far = crossings(terrain, terrain.grid.cells);
    let entries = min(near, far);
    let exits = max(near, far);
    let entry = max(max(entries.x, entries.y), 0.0);
    return Course(cell_after(terrain, entry), entry, min(exits.x, exits.y));
}

// Leaves the square that reaches `skip` cells from this one. It moves one axis at a time and never
// backward, so that it cannot cut a corner.
fn advanced(course: Course, terrain: Terrain, skip: i32) -> Course {
    let is_forward = reciprocal(walked.direction) > vec2f(0.0);
    let onward = select(vec2i(-1), vec2i(1), is_forward);
    let farthest = course.cell + onward * skip;
    let crossing = crossings(terrain, farthest + vec2i(is_forward));
    let across_x = crossing.x < crossing.y;
    let travelled = max(course.travelled, min(crossing.x, crossing.y));

    let reached = clamp(cell_after(terrain, travelled), min(course.cell, farthest), max(course.cell, farthest));
    let cell = select(select(reached, course.cell, skip == 0), farthest + onward, vec2(across_x, !across_x));
    return Course(cell, travelled, select(-1.0, course.end, all(vec2u(cell) < vec2u(terrain.grid.cells))));
}

fn is_going(course: Course, limit: f32) -> bool {
    return course.travelled < min(course.end, limit);
}

fn start_walk(ray: Ray) {
    walked = ray;
    through_bins = enter(bins_terrain());
    through_map = Course();
    listing = start_listing(world_raster(), vec2u(through_bins.cell), NO_BAND);
}

fn take_piece(shape: Shape, center: vec2f) {
    piece = shape;
    piece.center = center;
    piece.half_size = shape.half_size * solver.world.scale + SEAL * f32(kind_of(shape) == SHAPE_SPRITE);
    piece.radius *= solver.world.scale;
    piece.thickness *= solver.world.scale;
    piece.height *= solver.world.scale;
}

// Makes one shape the piece of a ray, in place of a walk.
fn aim_at_shape(ray: Ray, index: u32) {
    walked = ray;
    piece_index = index;
    take_piece(shapes[index], to_field(shapes[index].center));
}

// `layers` may hold SHAPE_SOLID without SHAPE_ACTOR, which leaves the actors out.
fn is_among(flags: u32, layers: u32) -> bool {
    return (flags & layers) != 0u && (flags & ~layers & SHAPE_ACTOR) == 0u;
}

fn next_tile(layers: u32, limit: f32) -> bool {
    while is_going(through_map, limit) {
        let cell = through_map.cell;
        let word = cell_word(map, cell);
        let clearance = i32(word >> CELL_CLEARANCE_SHIFT);
        through_map = advanced(through_map, map_terrain(), max(clearance - 1, 0));
        if clearance == 0 && is_among(tile_of(map, word).flags, layers) {
            take_piece(tile_of(map, word), cell_center(map.grid, cell));
            return true;
        }
    }
    return false;
}

// Most shapes in a bin are plainly off to one side, behind, or too far.
fn may_touch(index: u32, limit: f32) -> bool {
    let center = into_frame(to_field(shapes[index].center) - walked.origin, walked.direction);
    let half_size = shapes[index].half_size;
    if (shapes[index].flags & SHAPE_KIND) == SHAPE_EDGE {
        let end = into_frame(to_field(half_size) - walked.origin, walked.direction);
        return (center.y > 0.0) != (end.y > 0.0);
    }
    let axis = abs(into_frame(shapes[index].axis, walked.direction));
    let extent = vec2f(dot(axis, half_size), dot(axis.yx, half_size)) * solver.world.scale + 2.0 * SEAL;
    return abs(center.y) <= extent.y && center.x >= -extent.x && center.x <= limit + extent.x;
}

// A map has the flags of all its tiles.
fn may_hold(flags: u32, layers: u32) -> bool {
    return is_among(flags, layers | select(0u, SHAPE_ACTOR, (flags & SHAPE_KIND) == SHAPE_TILEMAP));
}

// A shape's bins are a rectangle, so the ray has met it already if the last bin held it. It is all one
// loop, so that a ray with an empty bin does not wait while its neighbours search theirs.
fn next_shape(layers: u32, limit: f32) -> u32 {
    let raster = world_raster();
    var at = listing;
    while is_going(through_bins, limit) {
        if is_spent(raster, at) {
            let left = through_bins.cell;
            through_bins = advanced(through_bins, bins_terrain(), 0);
            let bands = band_starts(raster, vec2u(left));
            at = start_listing(raster, vec2u(through_bins.cell),
                               select(bands.y, bands.x, left.x != through_bins.cell.x));
            if !is_going(through_bins, limit) {
                break;
            }
        }
        // A crowded scene has many summaries to pass over, so a turn takes a second step through them.
        if (at.touching | at.words) == 0u {
            at = with_next_summary(raster, at);
        }
        if at.touching == 0u && !is_spent(raster, at) {
            at = with_next_word(raster, at);
        }
        if at.touching != 0u {
            let index = take_listed(&at);
            if may_hold(shapes[index].flags, layers) && may_touch(index, limit) {
                listing = at;
                return index;
            }
        }
    }
    return NO_SHAPE;
}

// Tells whether there is another piece in one of these layers. `limit` may shrink from call to call.
fn next_piece(layers: u32, limit: f32) -> bool {
    while !next_tile(layers, limit) {
        piece_index = next_shape(layers, limit);
        if piece_index == NO_SHAPE {
            return false;
        }
        let shape = shapes[piece_index];
        if kind_of(shape) != SHAPE_TILEMAP {
            take_piece(shape, to_field(shape.center));
            return true;
        }
        map = tilemap_of(world_raster(), piece_index);
        through_map = enter(map_terrain());
    }
    return true;
}
