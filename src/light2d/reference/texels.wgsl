// A sprite's solid texels, as squares. Rays and searches cross a whole empty block at once.

import package::light2d::reference::blocks::{
    block_address, coarser, finer, Halving, HAS_OPEN, HAS_SOLID, is_coarsest
};
import package::light2d::reference::layout::{SLACK, TRACE_BLOCKS};
import package::light2d::reference::outline::{
    Contact, NO_CONTACT, outline_of, Ray, reciprocal, skin_at
};
import package::raster2d::layout::{Shape, SHAPE_FLIP_X, SHAPE_FLIP_Y};
import package::raster2d::sprite::unpack_pair;
import package::shaders::distance2d::{into_frame, out_of_frame, rounded_box_distance};

@group(0) @binding(TRACE_BLOCKS) var<storage, read> blocks: array<u32>;

// A sprite's part of its image.
struct Source {
    image: Halving,
    first: vec2i,
    last: vec2i,
    // Texels for each world unit along the sprite's axes; negative where it is flipped.
    scale: vec2f,
}

fn source_of(sprite: Shape) -> Source {
    let corner = vec2i(unpack_pair(sprite.source_corner));
    let size = vec2i(unpack_pair(sprite.source_size));
    let flipped = (vec2u(sprite.flags) & vec2u(SHAPE_FLIP_X, SHAPE_FLIP_Y)) != vec2u(0u);
    return Source(Halving(unpack_pair(sprite.image_size), sprite.image, 0u), corner, corner + size - 1,
                  select(vec2f(0.5), vec2f(-0.5), flipped) * vec2f(size) / sprite.half_size);
}

// In texels from the source's corner, so that precision does not depend on the size of the atlas.
fn place_in(source: Source, sprite: Shape, point: vec2f) -> vec2f {
    return into_frame(point - sprite.center, sprite.axis) * source.scale +
           0.5 * vec2f(source.last + 1 - source.first);
}

// The texel at a place, kept between two others.
fn texel_between(source: Source, place: vec2f, a: vec2i, b: vec2i) -> vec2i {
    return vec2i(clamp(floor(place) + vec2f(source.first), vec2f(min(a, b)), vec2f(max(a, b))));
}

fn block_has(halving: Halving, texel: vec2i, content: u32) -> bool {
    let address = block_address(halving, vec2u(texel));
    return ((blocks[address.x] >> address.y) & content) != 0u;
}

// The first and last texels of the block over a texel, as far as they belong to the sprite.
fn block_extent(source: Source, halving: Halving, texel: vec2i) -> vec4i {
    let within = vec2i((1 << halving.shift) - 1);
    return vec4i(max(texel & ~within, source.first), min(texel | within, source.last));
}

// For a point on the sprite.
fn is_solid_texel(sprite: Shape, point: vec2f) -> bool {
    let source = source_of(sprite);
    let texel = texel_between(source, place_in(source, sprite, point), source.first, source.last);
    return block_has(source.image, texel, HAS_SOLID);
}

fn texel_contact(sprite: Shape, ray: Ray, travelled: f32, across_x: bool, texel: vec2i) -> Contact {
    let face = out_of_frame(select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), across_x), sprite.axis);
    let normal = faceForward(face, ray.direction, face);
    let point = ray.origin + travelled * ray.direction;
    // Places are measured from the sprite's corner, so even those near its centre round by its size.
    let skin = skin_at(outline_of(sprite), ray.origin, point, normal) +
               SLACK * select(sprite.half_size.y, sprite.half_size.x, across_x);
    let margin = skin / max(-dot(normal, ray.direction), 1e-12);
    return Contact(max(travelled - 0.5 * margin, 0.0), margin, normal,
                   u32(texel.y) * unpack_pair(sprite.image_size).x + u32(texel.x));
}

fn trace_texels(sprite: Shape, ray: Ray, limit: f32) -> Contact {
    let source = source_of(sprite);
    let start = place_in(source, sprite, ray.origin);
    let direction = into_frame(ray.direction, sprite.axis) * source.scale;
    let pace = reciprocal(direction);
    let is_forward = pace > vec2f(0.0);

    let size = vec2f(source.last + 1 - source.first);
    let entry = (select(size, vec2f(0.0), is_forward) - start) * pace;
    let exit = (select(vec2f(0.0), size, is_forward) - start) * pace;
    let end = min(min(exit.x, exit.y), limit);
    var travelled = max(max(entry.x, entry.y), 0.0);
    var across_x = entry.x > entry.y;
    var texel = texel_between(source, start + travelled * direction, source.first, source.last);
    var halving = source.image;

    while travelled < end {
        if block_has(halving, texel, HAS_SOLID) {
            if halving.shift == 0u {
                return texel_contact(sprite, ray, travelled, across_x, texel);
            }
            halving = finer(halving);
            continue;
        }
        // One axis at a time and never backward, so that no ray slips between diagonal texels.
        let extent = block_extent(source, halving, texel);
        let farthest = select(extent.xy, extent.zw, is_forward);
        let crossing = (vec2f(farthest - source.first + vec2i(is_forward)) - start) * pace;
        across_x = crossing.x < crossing.y;
        travelled = max(travelled, min(crossing.x, crossing.y));
        let next = select(texel_between(source, start + travelled * direction, texel, farthest),
                          farthest + select(vec2i(-1), vec2i(1), is_forward),
                          vec2(across_x, !across_x));
        if any(next < source.first) || any(next > source.last) {
            break;
        }
        if any((vec2u(next ^ texel) >> vec2u(halving.shift + 1u)) != vec2u(0u)) {
            halving = coarser(halving);
        }
        texel = next;
    }
    return NO_CONTACT;
}

// To the nearest texel of this content, or `limit` if that is less. It goes depth first, and needs no
// stack: `order` counts through each block's four children, starting from the one nearest the point.
fn distance_to_content(sprite: Shape, point: vec2f, content: u32, limit: f32) -> f32 {
    let source = source_of(sprite);
    let place = place_in(source, sprite, point);
    let home = texel_between(source, place, source.first, source.last);
    var halving = source.image;
    while !is_coarsest(halving) {
        halving = coarser(halving);
    }
    var nearest = limit;
    var order = vec2i(0);
    loop {
        let texel = home ^ (order << vec2u(halving.shift));
        let extent = block_extent(source, halving, texel);
        let gap = max(vec2f(extent.xy - source.first) - place,
                      place - vec2f(extent.zw + 1 - source.first));
        let away = length(max(gap, vec2f(0.0)) / source.scale);
        if all(extent.xy <= extent.zw) && away < nearest && block_has(halving, texel, content) {
            if halving.shift > 0u {
                halving = finer(halving);
                order *= 2;
                continue;
            }
            nearest = away;
        }
        while (order.x & order.y & 1) == 1 {
            halving = coarser(halving);
            order /= 2;
        }
        if is_coarsest(halving) {
            break;
        }
        order = vec2i(order.x ^ 1, order.y + (order.x & 1));
    }
    return nearest;
}

// To the border between the sprite's solid texels and everything else, or `limit` if that is less.
fn distance_to_texels(sprite: Shape, point: vec2f, limit: f32) -> f32 {
    let local = into_frame(point - sprite.center, sprite.axis);
    let depth = -rounded_box_distance(local, sprite.half_size, 0.0);
    if depth > 0.0 && is_solid_texel(sprite, point) {
        return distance_to_content(sprite, point, HAS_OPEN, min(depth, limit));
    }
    return distance_to_content(sprite, point, HAS_SOLID, limit);
}
