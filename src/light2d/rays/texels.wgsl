// A sprite's solid texels, as squares. An image's halvings are a quadtree, so rays and searches cross
// a whole block of texels at once.

import package::light2d::layout::SLACK;
import package::light2d::rays::outline::{Contact, FAR, NO_CONTACT, outline_of, Ray, reciprocal, skin_at};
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

// The offset in its image of the sprite's texel that is nearest a point.
fn texel_at(sprite: Shape, point: vec2f) -> u32 {
    let part = part_of(sprite);
    let texel = vec2u(texel_between(part, place_in(part, sprite, point), part.first, part.last));
    return texel.y * part.image.image_size.x + texel.x;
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

// A ray, in the texels of a part.
struct Path {
    start: vec2f,
    direction: vec2f,
    pace: vec2f,
    end: f32,
}

// Where a ray has come into a texel.
struct Stop {
    texel: vec2i,
    travelled: f32,
    across_x: bool,
}

// Where the path leaves the column and the row of a texel.
fn exits_of(part: Part, path: Path, texel: vec2i) -> vec2f {
    return (vec2f(texel - part.first + vec2i(path.pace > vec2f(0.0))) - path.start) * path.pace;
}

fn is_in_part(part: Part, texel: vec2i) -> bool {
    return all(vec2u(texel - part.first) <= vec2u(part.last - part.first));
}

// These two go on to the first texel of this content, or past the path's end. They move along one axis
// at a time and never backward, so that no ray slips between diagonal texels.
fn march_texels(part: Part, path: Path, content: u32, first: Stop) -> Stop {
    let onward = select(vec2i(-1), vec2i(1), path.pace > vec2f(0.0));
    var at = first;
    while at.travelled < path.end && !block_has(part.image, at.texel, content) {
        let exits = exits_of(part, path, at.texel);
        let across_x = exits.x < exits.y;
        let texel = at.texel + select(vec2i(0), onward, vec2(across_x, !across_x));
        at = Stop(texel, select(FAR, max(at.travelled, min(exits.x, exits.y)), is_in_part(part, texel)), across_x);
    }
    return at;
}

fn march_blocks(part: Part, path: Path, content: u32, first: Stop) -> Stop {
    let is_forward = path.pace > vec2f(0.0);
    var halving = part.image;
    var at = first;
    while at.travelled < path.end {
        if block_has(halving, at.texel, content) {
            if halving.shift == 0u {
                break;
            }
            halving = finer(halving);
            continue;
        }
        let extent = block_extent(part, halving, at.texel);
        let farthest = select(extent.xy, extent.zw, is_forward);
        let exits = exits_of(part, path, farthest);
        let across_x = exits.x < exits.y;
        let travelled = max(at.travelled, min(exits.x, exits.y));
        let texel = select(texel_between(part, path.start + travelled * path.direction, at.texel, farthest),
                           farthest + select(vec2i(-1), vec2i(1), is_forward), vec2(across_x, !across_x));
        if any((vec2u(texel ^ at.texel) >> vec2u(halving.shift + 1u)) != vec2u(0u)) {
            halving = coarser(halving);
        }
        at = Stop(texel, select(FAR, travelled, is_in_part(part, texel)), across_x);
    }
    return at;
}

// Up to this size, a step for every texel costs less than going up and down the tree.
const SMALL_PART = 32.0;

// The first texel of this content between two distances.
fn trace_texels(sprite: Shape, ray: Ray, content: u32, first: f32, limit: f32) -> Contact {
    let part = part_of(sprite);
    let start = place_in(part, sprite, ray.origin);
    let direction = into_frame(ray.direction, sprite.axis) * part.scale;
    let pace = reciprocal(direction);

    let size = vec2f(part.last + 1 - part.first);
    let entry = (select(size, vec2f(0.0), pace > vec2f(0.0)) - start) * pace;
    let exit = (select(vec2f(0.0), size, pace > vec2f(0.0)) - start) * pace;
    let path = Path(start, direction, pace, min(min(exit.x, exit.y), limit));
    let travelled = max(max(entry.x, entry.y), first);
    var at = Stop(texel_between(part, start + travelled * direction, part.first, part.last), travelled,
                  entry.x > entry.y);
    if all(size <= vec2f(SMALL_PART)) {
        at = march_texels(part, path, content, at);
    } else {
        at = march_blocks(part, path, content, at);
    }
    if at.travelled >= path.end {
        return NO_CONTACT;
    }
    return texel_contact(sprite, ray, at.travelled, at.across_x, at.texel);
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
