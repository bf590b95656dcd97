// The rasteriser: lays a tile's shapes over one another at one pixel. A kernel that calls `paint`
// gives it bindings 1 to 3, and has a workgroup for each tile.

import package::raster2d::bins::{band_starts, summary_start, to_pixels};
import package::raster2d::coverage::{area_right_of_edge, owns_pixel, rectangle_coverage};
import package::raster2d::layout::{
    Raster, Shape, SHAPE_BOX, SHAPE_EDGE, SHAPE_KIND, SHAPE_LAMP, SHAPE_SOLID, SHAPE_SPRITE
};
import package::raster2d::sprite::{sample_image, sprite_footprint};
import package::shaders::color::max_channel;
import package::shaders::distance2d::{
    crosses_to_the_left, into_frame, PI, rounded_box_distance, segment_distance
};

@group(0) @binding(1) var<storage, read> shapes: array<Shape>;
@group(0) @binding(2) var<storage, read> bins: array<u32>;

// What there is to see.
const PAINT_PICTURE = 0u;
// What light meets: only solids, and none too thin to stop it.
const PAINT_OBSTACLES = 1u;

// Premultiplied by coverage.
struct Paint {
    albedo: vec3f,
    coverage: f32,
    emission: vec3f,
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
    return Paint(shape.albedo * coverage, coverage, shape.emission * coverage);
}

// `point` and `scale` bring the shape's own frame to pixels.
fn paint_box(shape: Shape, point: vec2f, scale: f32, purpose: u32) -> Paint {
    var half_size = shape.half_size * scale;
    var radius = shape.radius * scale;
    if purpose == PAINT_PICTURE && max(half_size.x, half_size.y) <= 1.0 {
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

fn paint_sprite(sprite: Shape, point: vec2f, raster: Raster, pixel: vec2f, purpose: u32) -> Paint {
    let half_size = sprite.half_size * raster.scale;
    var coverage = rectangle_coverage(point, half_size);
    if sprite.axis.x == 0.0 || sprite.axis.y == 0.0 {
        // Soft edges would show as seams between tiles.
        coverage = f32(owns_pixel(raster, sprite, pixel));
    }
    if coverage == 0.0 {
        return Paint();
    }
    coverage *= select(sprite.opacity, step(0.5, sprite.opacity), purpose == PAINT_OBSTACLES);

    let footprint = sprite_footprint(sprite, point / half_size, 2.0 * half_size);
    let color = sample_image(sprite.image, footprint) * coverage;
    var glow = color.rgb;
    if sprite.emission_image != sprite.image {
        glow = sample_image(sprite.emission_image, footprint).rgb * color.a;
    }
    return Paint(color.rgb * sprite.albedo, color.a, glow * sprite.emission);
}

fn paint_shape(raster: Raster, index: u32, pixel: vec2f, purpose: u32,
               outline: ptr<function, Outline>) -> Paint {
    let shape = shapes[index];
    let kind = shape.flags & SHAPE_KIND;
    let center = to_pixels(raster, shape.center) - pixel;
    if kind == SHAPE_BOX {
        return paint_box(shape, into_frame(-center, shape.axis), raster.scale, purpose);
    }
    if kind == SHAPE_SPRITE {
        return paint_sprite(shape, into_frame(-center, shape.axis), raster, pixel, purpose);
    }
    let so_far = *outline;
    if kind == SHAPE_EDGE {
        let end = to_pixels(raster, shape.half_size) - pixel;
        *outline = Outline(min(so_far.distance, segment_distance(center, end)),
                           so_far.is_inside != crosses_to_the_left(center, end),
                           so_far.winding + area_right_of_edge(center, end));
        return Paint();
    }
    *outline = NO_OUTLINE;
    if purpose == PAINT_PICTURE {
        return flat_paint(shape, abs(so_far.winding - 2.0 * round(so_far.winding / 2.0)));
    }
    // Unlike its area, its distance makes even a sliver stop light.
    let depth = select(-so_far.distance, so_far.distance, so_far.is_inside);
    return flat_paint(shape, saturate(0.5 + depth));
}

// `pixel` is a point of the raster, at most a pixel outside `tile`.
fn paint(raster: Raster, tile: vec2u, pixel: vec2f, purpose: u32) -> Paint {
    let bands = band_starts(raster, tile);
    let summaries = summary_start(raster, tile);
    var result = Paint();
    var outline = NO_OUTLINE;
    for (var group = 0u; group < raster.summaries; group++) {
        for (var words = bins[summaries + group]; words != 0u; words &= words - 1u) {
            let word = group * 32u + firstTrailingBit(words);
            var touching = bins[bands.x + word] & bins[bands.y + word];
            for (; touching != 0u; touching &= touching - 1u) {
                let index = word * 32u + firstTrailingBit(touching);
                let flags = shapes[index].flags;
                if purpose == PAINT_OBSTACLES && (flags & SHAPE_SOLID) == 0u {
                    continue;
                }
                var top = paint_shape(raster, index, pixel, purpose, &outline);
                if purpose == PAINT_OBSTACLES && (flags & SHAPE_LAMP) != 0u {
                    top.emission = vec3f(0.0);
                }
                let showing = 1.0 - top.coverage;
                result = Paint(top.albedo + result.albedo * showing,
                               top.coverage + result.coverage * showing,
                               top.emission + result.emission * showing);
            }
        }
    }
    return result;
}
