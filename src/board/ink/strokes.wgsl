// How much of a block of pixels a stroke covers. All of it is taken at once, so that it is even
// where it crosses itself.

import package::board::ink::layout::{INK_TOLERANCE, PLACE_BITS, SLACK_BIAS, SLACK_SHIFT};
import package::raster2d::bins::to_pixels;
import package::raster2d::coverage::{area_right_of_edge, even_odd};
import package::raster2d::layout::{Raster, SHAPE_KIND, SHAPE_OUTLINE};
import package::raster2d::listing::shapes;

override HAS_FILLS: bool = false;

@group(0) @binding(3) var<storage, read> dabs: array<vec2u>;

// A column of the matrix is a row of pixels.
alias Block = mat4x4f;

// In pixels from the middle of the workgroup's, which all walk a stroke together.
struct Patch {
    half_size: vec2f,
    // The centre of the block's first pixel.
    corner: vec2f,
}

struct Stroke {
    first: u32,
    last: u32,
    origin: vec2f,
    // In pixels, of a quantum and of a step of pressure.
    quantum: f32,
    thickness: f32,
}

// Its x, y and radius.
fn dab_at(stroke: Stroke, index: u32) -> vec3f {
    let words = dabs[stroke.first + index];
    let place = vec2f(vec2i(words & vec2u((1u << PLACE_BITS) - 1u)));
    return vec3f(stroke.origin + place * stroke.quantum, f32(i32(words.x >> PLACE_BITS)) * stroke.thickness);
}

fn slack_at(stroke: Stroke, index: u32) -> f32 {
    let bits = ((dabs[stroke.first + index].y >> PLACE_BITS) + SLACK_BIAS) << SLACK_SHIFT;
    return bitcast<f32>(bits) * stroke.quantum;
}

// Whether anything within `margin` of the chord can touch the patch.
fn is_near(a: vec2f, b: vec2f, margin: f32, half_size: vec2f) -> bool {
    let along = b - a;
    let aside = abs(a.x * along.y - a.y * along.x) - dot(abs(along.yx), half_size);
    return all(abs(a + b) - abs(along) <= 2.0 * (half_size + margin)) &&
           aside * abs(aside) <= margin * margin * dot(along, along);
}

// `x` and `y` are from the chord's start. A line that is thinner than a pixel fades.
fn cover_row(x: vec4f, y: f32, radius: f32, along: vec3f, toward: vec2f) -> vec4f {
    let share = saturate(x * toward.x + y * toward.y);
    let across = x - share * along.x;
    let down = y - share * along.y;
    let here = radius + share * along.z;
    return min(0.5 + here - sqrt(across * across + down * down), 2.0 * here);
}

fn with_chord(cover: Block, a: vec3f, b: vec3f, corner: vec2f) -> Block {
    let along = b - a;
    let toward = along.xy * (1.0 / max(dot(along.xy, along.xy), 1e-12));
    let x = corner.x - a.x + vec4f(0.0, 1.0, 2.0, 3.0);
    let y = corner.y - a.y;
    return Block(max(cover[0], cover_row(x, y, a.z, along, toward)),
                 max(cover[1], cover_row(x, y + 1.0, a.z, along, toward)),
                 max(cover[2], cover_row(x, y + 2.0, a.z, along, toward)),
                 max(cover[3], cover_row(x, y + 3.0, a.z, along, toward)));
}

fn wind_pixel(a: vec2f, b: vec2f, pixel: vec2f) -> f32 {
    return area_right_of_edge(a - pixel, b - pixel);
}

// An edge that is far away is to the same side of a whole row.
fn wind_row(a: vec2f, b: vec2f, start: vec2f, is_close: bool) -> vec4f {
    let first = wind_pixel(a, b, start);
    if !is_close {
        return vec4f(first);
    }
    return vec4f(first, wind_pixel(a, b, start + vec2f(1.0, 0.0)), wind_pixel(a, b, start + vec2f(2.0, 0.0)),
                 wind_pixel(a, b, start + vec2f(3.0, 0.0)));
}

fn windings(a: vec2f, b: vec2f, corner: vec2f, is_close: bool) -> Block {
    return Block(wind_row(a, b, corner, is_close), wind_row(a, b, corner + vec2f(0.0, 1.0), is_close),
                 wind_row(a, b, corner + vec2f(0.0, 2.0), is_close), wind_row(a, b, corner + vec2f(0.0, 3.0), is_close));
}

fn finish_row(sum: vec4f, is_fill: bool, opacity: f32) -> vec4f {
    if is_fill {
        return opacity * vec4f(even_odd(sum.x), even_odd(sum.y), even_odd(sum.z), even_odd(sum.w));
    }
    return opacity * min(sum, vec4f(1.0));
}

struct Coverage {
    // Times the opacity.
    shares: Block,
    is_any: bool,
}

fn cover_block(raster: Raster, index: u32, middle: vec2f, area: Patch) -> Coverage {
    let is_fill = HAS_FILLS && (shapes[index].flags & SHAPE_KIND) == SHAPE_OUTLINE;
    let placing = shapes[index].emission * raster.scale;
    let stroke = Stroke(shapes[index].image, shapes[index].image_size - 1u,
                        to_pixels(raster, shapes[index].center) - middle + placing.xy, placing.z,
                        shapes[index].radius * raster.scale * (1.0 / 255.0));

    var sum = Block();
    var is_any = is_fill;
    var at = 0u;
    var span = 0x80000000u;
    var a = dab_at(stroke, 0u);
    while at < stroke.last {
        span = min(span, 1u << firstLeadingBit(2u * (stroke.last - at) - 1u));
        let end = min(at + span, stroke.last);
        let b = dab_at(stroke, end);
        let slack = slack_at(stroke, at + (span >> 1u)) * f32(span > 1u);
        let is_close = is_near(a.xy, b.xy, slack + max(a.z, b.z), area.half_size);
        if is_close && slack > INK_TOLERANCE {
            span >>= 1u;
            continue;
        }
        if is_fill {
            sum += windings(a.xy, b.xy, area.corner, is_close);
        } else if is_close {
            sum = with_chord(sum, a, b, area.corner);
            is_any = true;
        }
        at = end;
        span = at & (0u - at);
        a = b;
    }
    if !is_any {
        return Coverage();
    }
    // One that is also shorter than a pixel fades again.
    let size = shapes[index].half_size * raster.scale;
    let opacity = shapes[index].opacity * select(min(2.0 * max(size.x, size.y), 1.0), 1.0, is_fill);
    return Coverage(Block(finish_row(sum[0], is_fill, opacity), finish_row(sum[1], is_fill, opacity),
                          finish_row(sum[2], is_fill, opacity), finish_row(sum[3], is_fill, opacity)), true);
}
