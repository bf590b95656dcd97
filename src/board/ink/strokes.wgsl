// How much of a block of pixels a stroke covers. All of it is taken at once, so that it is even
// where it crosses itself.

import package::board::ink::block::{Block, pixels_of, Row, row_of, ROWS};
import package::board::ink::layout::{INK_TOLERANCE, PLACE_BITS, SLACK_BIAS, SLACK_SHIFT};
import package::raster2d::bins::to_pixels;
import package::raster2d::coverage::{area_right_of_edge, even_odd};
import package::raster2d::layout::{Raster, SHAPE_KIND, SHAPE_OUTLINE, TILE};
import package::raster2d::listing::shapes;
import package::raster2d::specks::{length_share, painted_share};
import package::shaders::bits::highest_bit;

override HAS_FILLS: bool = false;

@group(0) @binding(3) var<storage, read> dabs: array<vec2u>;

// In pixels from the middle of the workgroup's, which all walk a stroke together.
struct Patch {
    half_size: vec2f,
    // The centre of the block's first pixel.
    corner: vec2f,
}

struct Stroke {
    first: u32,
    last: u32,
    widest_span: u32,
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
    return all(abs(a + b) - abs(along) <= 2.0 * (half_size + margin)) &
           (aside * abs(aside) <= margin * margin * dot(along, along));
}

fn next_power_of_two(count: u32) -> u32 {
    return 1u << highest_bit(2u * count - 1u);
}

// A chord, and the node that comes after it.
struct Walk {
    at: u32,
    span: u32,
    start: vec3f,
    end: vec3f,
    is_close: bool,
}

// Goes on to one that is close to the patch, or the last. A fill needs the others too.
fn next_chord(stroke: Stroke, last: Walk, half_size: vec2f, takes_all: bool) -> Walk {
    var walk = last;
    loop {
        let span = min(min(walk.span, stroke.widest_span), next_power_of_two(stroke.last - walk.at));
        let end = min(walk.at + span, stroke.last);
        let a = walk.end;
        let b = dab_at(stroke, end);
        let slack = slack_at(stroke, walk.at + (span >> 1u)) * f32(span > 1u);
        let is_close = is_near(a.xy, b.xy, slack + max(a.z, b.z), half_size);
        let goes_down = is_close && slack > INK_TOLERANCE;
        walk = Walk(select(end, walk.at, goes_down), select(end & (0u - end), span >> 1u, goes_down), a,
                    select(b, a, goes_down), is_close);
        if !goes_down && (is_close || takes_all || end == stroke.last) {
            break;
        }
    }
    return walk;
}

// The discs along a chord, from its start.
struct Sweep {
    radius: f32,
    along: vec3f,
    // The disc that covers a point best is at this share of the chord: the point's dot product with
    // `toward`, plus `bias`, and further toward the wide end the more it is to the side.
    toward: vec2f,
    bias: f32,
    aside: vec2f,
    widening: f32,
}

fn sweep_of(a: vec3f, b: vec3f) -> Sweep {
    let along = b - a;
    let square = dot(along.xy, along.xy);
    // Otherwise one end holds the other.
    let has_sides = square > along.z * along.z + 1e-12;
    let toward = along.xy * select(0.0, 1.0 / square, has_sides);
    let widening = along.z * inverseSqrt(max(square - along.z * along.z, 1e-12));
    return Sweep(a.z, along, toward, f32(!has_sides && along.z > 0.0), vec2f(toward.y, -toward.x), widening);
}

// A line that is thinner than a pixel fades.
fn cover_row(x: Row, y: f32, sweep: Sweep) -> Row {
    let level = x * sweep.toward.x + (y * sweep.toward.y + sweep.bias);
    let share = saturate(level + abs(x * sweep.aside.x + y * sweep.aside.y) * sweep.widening);
    let across = x - share * sweep.along.x;
    let down = y - share * sweep.along.y;
    let radius = sweep.radius + share * sweep.along.z;
    return min(0.5 + radius - sqrt(across * across + down * down), 2.0 * radius);
}

fn add_chord(cover: ptr<function, Block>, a: vec3f, b: vec3f, corner: vec2f) {
    let sweep = sweep_of(a, b);
    let x = corner.x - a.x + row_of(vec4f(0.0, 1.0, 2.0, 3.0));
    let y = corner.y - a.y;
    let strip = f32(ROWS);
    let top = min(a.y - a.z, b.y - b.z);
    let bottom = max(a.y + a.z, b.y + b.z);
    if top < -strip {
        (*cover)[0] = max((*cover)[0], cover_row(x, y, sweep));
    }
    if top < 0.0 && bottom > -strip {
        (*cover)[1] = max((*cover)[1], cover_row(x, y + strip, sweep));
    }
    if top < strip && bottom > 0.0 {
        (*cover)[2] = max((*cover)[2], cover_row(x, y + 2.0 * strip, sweep));
    }
    if bottom > strip {
        (*cover)[3] = max((*cover)[3], cover_row(x, y + 3.0 * strip, sweep));
    }
}

fn wind_pixel(a: vec2f, b: vec2f, pixel: vec2f) -> f32 {
    return area_right_of_edge(a - pixel, b - pixel);
}

// An edge that is far away is to the same side of a whole row.
fn wind_row(a: vec2f, b: vec2f, start: vec2f, is_close: bool) -> Row {
    let first = wind_pixel(a, b, start);
    if !is_close {
        return Row(first);
    }
    return row_of(vec4f(first, wind_pixel(a, b, start + vec2f(1.0, 0.0)), wind_pixel(a, b, start + vec2f(2.0, 0.0)),
                        wind_pixel(a, b, start + vec2f(3.0, 0.0))));
}

fn windings(a: vec2f, b: vec2f, corner: vec2f, is_close: bool) -> Block {
    let strip = vec2f(0.0, f32(ROWS));
    return Block(wind_row(a, b, corner, is_close), wind_row(a, b, corner + strip, is_close),
                 wind_row(a, b, corner + 2.0 * strip, is_close), wind_row(a, b, corner + 3.0 * strip, is_close));
}

fn finish_row(sum: Row, is_fill: bool, opacity: f32) -> Row {
    if is_fill {
        let each = pixels_of(sum);
        return opacity * row_of(vec4f(even_odd(each.x), even_odd(each.y), even_odd(each.z), even_odd(each.w)));
    }
    return opacity * min(sum, Row(1.0));
}

struct Coverage {
    // Times the opacity.
    shares: Block,
    is_any: bool,
}

fn cover_block(raster: Raster, index: u32, middle: vec2f, area: Patch) -> Coverage {
    let is_fill = HAS_FILLS && (shapes[index].flags & SHAPE_KIND) == SHAPE_OUTLINE;
    let placing = shapes[index].emission * raster.scale;
    let size = shapes[index].half_size * raster.scale;
    let last = shapes[index].image_size - 1u;
    // The top two levels of a stroke that is larger than a tile are seldom far from it.
    let widest_span = max(next_power_of_two(last) >> select(0u, 2u, size.x + size.y > f32(TILE)), 1u);
    let stroke = Stroke(shapes[index].image, last, widest_span,
                        to_pixels(raster, shapes[index].center) - middle + placing.xy, placing.z,
                        shapes[index].radius * raster.scale * (1.0 / 255.0));

    var sum = Block();
    var is_any = is_fill;
    var walk = Walk(0u, 0x80000000u, vec3f(), dab_at(stroke, 0u), false);
    while walk.at < stroke.last {
        walk = next_chord(stroke, walk, area.half_size, is_fill);
        if is_fill {
            sum += windings(walk.start.xy, walk.end.xy, area.corner, walk.is_close);
        } else if walk.is_close {
            add_chord(&sum, walk.start, walk.end, area.corner);
            is_any = true;
        }
    }
    if !is_any {
        return Coverage();
    }
    let fading = length_share(shapes[index], raster.scale) / painted_share(shapes[index], raster.scale);
    let opacity = shapes[index].opacity * select(fading, 1.0, is_fill);
    return Coverage(Block(finish_row(sum[0], is_fill, opacity), finish_row(sum[1], is_fill, opacity),
                          finish_row(sum[2], is_fill, opacity), finish_row(sum[3], is_fill, opacity)), true);
}
