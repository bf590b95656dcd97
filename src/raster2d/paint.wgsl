// The rasteriser: gives what each of a tile's shapes lays on one pixel, from the bottom up. A kernel
// that paints has bindings 1 to 3 for it, and a workgroup for each tile.

import package::raster2d::bins::to_pixels;
import package::raster2d::coverage::{area_right_of_edge, BORDER_NUDGE, even_odd, owns_pixel, rectangle_coverage};
import package::raster2d::custom::{custom_paint, customs, originals};
import package::raster2d::layout::{
    Custom, Raster, Shape, SHAPE_BOX, SHAPE_CUSTOM, SHAPE_EDGE, SHAPE_FILL, SHAPE_GLASS, SHAPE_KIND,
    SHAPE_NORMALS, SHAPE_ROOF, SHAPE_SHOWS, SHAPE_SOLID, SHAPE_TILEMAP
};
import package::raster2d::listing::{Listing, next_listed, NO_BAND, NO_SHAPE, shapes, start_listing};
import package::raster2d::sprite::{sample_normal, sample_sprite, sprite_footprint};
import package::raster2d::tilemap::{cell_at, cell_center, cell_word, tile_of, tilemap_of};
import package::shaders::color::max_channel;
import package::shaders::distance2d::{crosses_to_the_left, into_frame, rounded_box_distance, segment_distance};
import package::shaders::numbers::PI;

// Each purpose is the layers that it paints. What there is to see:
const PAINT_PICTURE = SHAPE_SHOWS;
// What light meets, with nothing too thin to stop it:
const PAINT_OBSTACLES = SHAPE_SOLID;
// What light passes through or under, each shape with its true area:
const PAINT_AIR = SHAPE_GLASS | SHAPE_ROOF;

struct Paint {
    // These four are premultiplied by coverage.
    albedo: vec3f,
    coverage: f32,
    emission: vec3f,
    // The normal's x and y.
    lean: vec2f,
    flags: u32,
    thickness: f32,
}

// What a polygon's edges have told so far.
struct Outline {
    distance: f32,
    is_inside: bool,
    // The winding number, averaged over the pixel.
    winding: f32,
}

const NO_OUTLINE = Outline(1e9, false, 0.0);

fn flat_paint(shape: Shape, coverage: f32) -> Paint {
    return Paint(shape.albedo * coverage, coverage, shape.emission * coverage, vec2f(0.0), shape.flags,
                 shape.thickness);
}

// `point` and `scale` bring the shape's own frame to pixels.
fn paint_box(shape: Shape, point: vec2f, scale: f32, purpose: u32) -> Paint {
    var half_size = shape.half_size * scale;
    var radius = shape.radius * scale;
    if purpose != PAINT_OBSTACLES && max(half_size.x, half_size.y) <= 1.0 {
        // A speck shows no outline, and its distance would make it far too large.
        let cut_corners = (1.0 - PI / 4.0) * (radius / half_size.x) * (radius / half_size.y);
        return flat_paint(shape, rectangle_coverage(point, half_size) * (1.0 - cut_corners));
    }
    var dimming = 1.0;
    let matters = max(half_size.x, half_size.y) >= 1.0 || max_channel(shape.emission) > 0.0;
    if purpose == PAINT_OBSTACLES && matters {
        // A longer outline must give off no more light.
        let thickened = max(half_size, vec2f(1.0));
        dimming = (half_size.x + half_size.y) / (thickened.x + thickened.y);
        radius *= min(thickened.x, thickened.y) / min(half_size.x, half_size.y);
        half_size = thickened;
    }
    let outside = rounded_box_distance(point, half_size, radius);
    let thickness = 2.0 * min(half_size.x, half_size.y);
    var result = flat_paint(shape, saturate(0.5 - outside) - saturate(0.5 - outside - thickness));
    result.emission *= dimming;
    return result;
}

// `coverage` is that of the sprite's rectangle.
fn paint_sprite(sprite: Shape, point: vec2f, scale: f32, coverage: f32, purpose: u32) -> Paint {
    if coverage == 0.0 || (sprite.flags & purpose) == 0u {
        return Paint();
    }
    let opacity = select(sprite.opacity, step(0.5, sprite.opacity), purpose == PAINT_OBSTACLES);
    let half_size = sprite.half_size * scale;
    let footprint = sprite_footprint(sprite, point / half_size, 2.0 * half_size);
    let texel = sample_sprite(sprite, footprint);

    var result = flat_paint(sprite, coverage * opacity);
    result.albedo *= texel.color.rgb;
    result.coverage *= texel.color.a;
    result.emission *= texel.glow;
    if purpose == PAINT_PICTURE && (sprite.flags & SHAPE_NORMALS) != 0u {
        result.lean = sample_normal(sprite, footprint) * result.coverage;
    }
    return result;
}

// A sprite, or the tile of a tile map that the pixel lies on. Air takes that of each `corner` in turn.
fn paint_art(raster: Raster, index: u32, pixel: vec2f, purpose: u32, corner: u32) -> Paint {
    var sprite = shapes[index];
    var offset = pixel - to_pixels(raster, sprite.center);
    var coverage = rectangle_coverage(into_frame(offset, sprite.axis), sprite.half_size * raster.scale);
    if purpose != PAINT_AIR && (sprite.axis.x == 0.0 || sprite.axis.y == 0.0) {
        // Soft edges would show as seams between tiles.
        coverage = f32(owns_pixel(raster, sprite, pixel));
    }
    if (sprite.flags & SHAPE_KIND) == SHAPE_TILEMAP {
        let map = tilemap_of(raster, index);
        var cell = cell_at(map.grid, pixel + BORDER_NUDGE);
        if purpose == PAINT_AIR {
            let is_after = vec2(corner % 2u == 1u, corner >= 2u);
            let last = cell_at(map.grid, pixel + 0.5);
            let after = saturate(pixel + 0.5 - map.grid.corner - vec2f(last) * map.grid.cell_size);
            let share = select(1.0 - after, after, is_after);
            cell = select(cell_at(map.grid, pixel - 0.5), last, is_after);
            coverage *= share.x * share.y;
        }
        sprite = tile_of(map, cell_word(map, cell));
        offset = pixel - cell_center(map.grid, cell);
    }
    return paint_sprite(sprite, into_frame(offset, sprite.axis), raster.scale, coverage, purpose);
}

fn paint_fill(fill: Shape, outline: Outline, purpose: u32) -> Paint {
    if purpose != PAINT_OBSTACLES {
        return flat_paint(fill, even_odd(outline.winding));
    }
    // Unlike its area, its distance makes even a sliver stop light.
    return flat_paint(fill, saturate(0.5 + select(-outline.distance, outline.distance, outline.is_inside)));
}

fn with_edge(outline: Outline, a: vec2f, b: vec2f) -> Outline {
    return Outline(min(outline.distance, segment_distance(vec2f(0.0), a, b)),
                   outline.is_inside != crosses_to_the_left(a, b),
                   outline.winding + area_right_of_edge(a, b));
}

// Of a custom shape's own outline. `point` is in its frame, and `scale` brings that to pixels.
fn outline_coverage(custom: Custom, point: vec2f, scale: f32) -> f32 {
    let shape = originals[custom.original];
    if (shape.flags & SHAPE_KIND) == SHAPE_BOX {
        return paint_box(shape, point * scale, scale, PAINT_PICTURE).coverage;
    }
    var outline = NO_OUTLINE;
    for (var edge = custom.original - shape.image; edge < custom.original; edge++) {
        outline = with_edge(outline, (originals[edge].center - shape.center - point) * scale,
                            (originals[edge].half_size - shape.center - point) * scale);
    }
    return paint_fill(shape, outline, PAINT_PICTURE).coverage;
}

// The picture calls a custom shape's function at each pixel. Light meets its sprite instead.
@if(custom)
fn paint_any_art(raster: Raster, index: u32, pixel: vec2f, purpose: u32, corner: u32) -> Paint {
    var shape = shapes[index];
    if (shape.flags & SHAPE_CUSTOM) == 0u || purpose != PAINT_PICTURE {
        return paint_art(raster, index, pixel, purpose, corner);
    }
    let custom = customs[shape.normal_image];
    let point = into_frame(pixel - to_pixels(raster, shape.center), shape.axis) / raster.scale;
    let coverage = outline_coverage(custom, point, raster.scale);
    if coverage <= 0.0 {
        return Paint();
    }
    let given = custom_paint(custom, point, 1.0 / raster.scale);
    shape.albedo = given.albedo;
    shape.emission = given.emission;
    return flat_paint(shape, coverage * given.coverage);
}

@if(!custom)
fn paint_any_art(raster: Raster, index: u32, pixel: vec2f, purpose: u32, corner: u32) -> Paint {
    return paint_art(raster, index, pixel, purpose, corner);
}

struct Painting {
    listing: Listing,
    pixel: vec2f,
    purpose: u32,
    outline: Outline,
    // The shape in hand, and how many more times it is to be painted.
    index: u32,
    repeats: u32,
    // The latest. A shape that misses the pixel gives paint of no coverage.
    top: Paint,
}

// `pixel` is a point of the raster, at most a pixel outside `tile`.
fn start_painting(raster: Raster, tile: vec2u, pixel: vec2f, purpose: u32) -> Painting {
    return Painting(start_listing(raster, tile, NO_BAND), pixel, purpose, NO_OUTLINE, 0u, 0u, Paint());
}

// Tells whether there was another shape.
fn paint_next(raster: Raster, painting: ptr<function, Painting>) -> bool {
    let pixel = (*painting).pixel;
    let purpose = (*painting).purpose;
    if purpose == PAINT_AIR && (*painting).repeats > 0u {
        (*painting).repeats--;
    } else {
        var listing = (*painting).listing;
        (*painting).index = next_listed(raster, &listing);
        (*painting).listing = listing;
        if (*painting).index == NO_SHAPE {
            return false;
        }
        (*painting).repeats = select(0u, 3u, (shapes[(*painting).index].flags & SHAPE_KIND) == SHAPE_TILEMAP);
    }
    let index = (*painting).index;
    (*painting).top = Paint();
    let flags = shapes[index].flags;
    if (flags & purpose) == 0u {
        return true;
    }

    let center = to_pixels(raster, shapes[index].center) - pixel;
    switch flags & SHAPE_KIND {
        case SHAPE_BOX: {
            let shape = shapes[index];
            (*painting).top = paint_box(shape, into_frame(-center, shape.axis), raster.scale, purpose);
        }
        case SHAPE_EDGE: {
            let end = to_pixels(raster, shapes[index].half_size) - pixel;
            (*painting).outline = with_edge((*painting).outline, center, end);
        }
        case SHAPE_FILL: {
            (*painting).top = paint_fill(shapes[index], (*painting).outline, purpose);
            (*painting).outline = NO_OUTLINE;
        }
        default: {
            (*painting).top = paint_any_art(raster, index, pixel, purpose, (*painting).repeats);
        }
    }
    return true;
}
