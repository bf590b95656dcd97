// A sprite's solid texels, as squares. An image's halvings are a quadtree, so rays and searches cross
// a whole block of texels at once.

import package::light2d::layout::SLACK;
import package::light2d::rays::outline::{Contact, NO_CONTACT, outline_of, Ray, reciprocal, skin_at};
import package::raster2d::layout::{HAS_OPEN, HAS_SOLID, MARKS_PER_WORD, Shape};
import package::raster2d::sprite::{flips_of, texels, unpack_pair};
import package::shaders::distance2d::{into_frame, out_of_frame, rounded_box_distance};

// An image, halved `shift` times.
struct Halving {
    image: u32,
    image_size: vec2u,
    // Counted from the image's first texel.
    first_block: u32,
    shift: u32,
}

fn size_of(halving: Halving) -> vec2u {
    return ((halving.image_size - 1u) >> vec2u(halving.shift)) + 1u;
}

fn is_coarsest(halving: Halving) -> bool {
    return all(size_of(halving) == vec2u(1u));
}

fn coarser(halving: Halving) -> Halving {
    let size = size_of(halving);
    return Halving(halving.image, halving.image_size, halving.first_block + size.x * size.y, halving.shift + 1u);
}

fn finer(halving: Halving) -> Halving {
    let size = size_of(Halving(halving.image, halving.image_size, 0u, halving.shift - 1u));
    return Halving(halving.image, halving.image_size, halving.first_block - size.x * size.y, halving.shift - 1u);
}

// A sprite's part of its image.
struct Part {
    image: Halving,
    first: vec2i,
    last: vec2i,
    // Texels for each world unit along the sprite's axes; negative where it is flipped.
    scale: vec2f,
}

fn part_of(sprite: Shape) -> Part {
    let corner = vec2i(unpack_pair(sprite.source_corner));
    let size = vec2i(unpack_pair(sprite.source_size));
    return Part(Halving(sprite.image, unpack_pair(sprite.image_size), 0u, 0u), corner, corner + size - 1,
                  select(vec2f(0.5), vec2f(-0.5), flips_of(sprite)) * vec2f(size) / sprite.half_size);
}

// In texels from the part's corner, so that precision does not depend on the size of the atlas.
fn place_in(part: Part, sprite: Shape, point: vec2f) -> vec2f {
    return into_frame(point - sprite.center, sprite.axis) * part.scale +
           0.5 * vec2f(part.last + 1 - part.first);
}

// The texel at a place, kept between two others.
fn texel_between(part: Part, place: vec2f, a: vec2i, b: vec2i) -> vec2i {
    return vec2i(clamp(floor(place) + vec2f(part.first), vec2f(min(a, b)), vec2f(max(a, b))));
}

fn block_has(halving: Halving, texel: vec2i, content: u32) -> bool {
    let block = vec2u(texel) >> vec2u(halving.shift);
    let index = halving.first_block + block.y * size_of(halving).x + block.x;
    if halving.shift == 0u {
        return (texels[halving.image + index] >= 0x80000000u) == (content == HAS_SOLID);
    }
    let mark = index - halving.image_size.x * halving.image_size.y;
    let word = texels[halving.image - 1u - mark / MARKS_PER_WORD];
    return ((word >> (mark % MARKS_PER_WORD * 2u)) & content) != 0u;
}

// The first and last texels of the block over a texel, as far as they belong to the sprite.
fn block_extent(part: Part, halving: Halving, texel: vec2i) -> vec4i {
    let within = vec2i((1 << halving.shift) - 1);
    return vec4i(max(texel & ~within, part.first), min(texel | within, part.last));
}

// For a point on the sprite.
fn is_solid_texel(sprite: Shape, point: vec2f) -> bool {
    let part = part_of(sprite);
    let texel = texel_between(part, place_in(part, sprite, point), part.first, part.last);
    return block_has(part.image, texel, HAS_SOLID);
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

// The first texel of this content between two distances.
fn trace_texels(sprite: Shape, ray: Ray, content: u32, first: f32, limit: f32) -> Contact {
    let part = part_of(sprite);
    let start = place_in(part, sprite, ray.origin);
    let direction = into_frame(ray.direction, sprite.axis) * part.scale;
    let pace = reciprocal(direction);
    let is_forward = pace > vec2f(0.0);

    let size = vec2f(part.last + 1 - part.first);
    let entry = (select(size, vec2f(0.0), is_forward) - start) * pace;
    let exit = (select(vec2f(0.0), size, is_forward) - start) * pace;
    let end = min(min(exit.x, exit.y), limit);
    var travelled = max(max(entry.x, entry.y), first);
    var across_x = entry.x > entry.y;
    var texel = texel_between(part, start + travelled * direction, part.first, part.last);
    var halving = part.image;

    while travelled < end {
        if block_has(halving, texel, content) {
            if halving.shift == 0u {
                return texel_contact(sprite, ray, travelled, across_x, texel);
            }
            halving = finer(halving);
            continue;
        }
        // One axis at a time and never backward, so that no ray slips between diagonal texels.
        let extent = block_extent(part, halving, texel);
        let farthest = select(extent.xy, extent.zw, is_forward);
        let crossing = (vec2f(farthest - part.first + vec2i(is_forward)) - start) * pace;
        across_x = crossing.x < crossing.y;
        travelled = max(travelled, min(crossing.x, crossing.y));
        let next = select(texel_between(part, start + travelled * direction, texel, farthest),
                          farthest + select(vec2i(-1), vec2i(1), is_forward),
                          vec2(across_x, !across_x));
        if any(next < part.first) || any(next > part.last) {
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
    let part = part_of(sprite);
    let place = place_in(part, sprite, point);
    let home = texel_between(part, place, part.first, part.last);
    var halving = part.image;
    while !is_coarsest(halving) {
        halving = coarser(halving);
    }
    var nearest = limit;
    var order = vec2i(0);
    loop {
        let texel = home ^ (order << vec2u(halving.shift));
        let extent = block_extent(part, halving, texel);
        let gap = max(vec2f(extent.xy - part.first) - place,
                      place - vec2f(extent.zw + 1 - part.first));
        let away = length(max(gap, vec2f(0.0)) / part.scale);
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
