// Turns a lamp that stands for a small glowing shape into the disc that shines most like it. The
// cascades' probes are too far apart for such a shape, whose light would have spokes, and flicker.

import package::light2d::field::{snapped, solver};
import package::light2d::lamps::shine::{fourth_harmonic, harmonics};
import package::light2d::layout::{BIND_LAMPS, IS_FITTED, Lamp, Source};
import package::light2d::rays::outline::{kind_of, Ray};
import package::light2d::rays::pieces::enter_piece;
import package::light2d::rays::shadow::shape_index;
import package::light2d::rays::texels::is_solid_texel;
import package::light2d::rays::walk::{aim_at_shape, piece};
import package::raster2d::layout::SHAPE_SPRITE;
import package::raster2d::sprite::sample_texel;
import package::shaders::color::max_channel;
import package::shaders::distance2d::out_of_frame;
import package::shaders::sampling::on_circle;

@group(0) @binding(BIND_LAMPS) var<storage, read_write> lamps: array<Lamp>;

// The shape is seen from so many directions, along so many parallel rays.
const DIRECTIONS = 32u;
const RAYS = 32u;
const THREADS = 128u;

// Sums over rays. Their glow is a share of the shape's emission, and their weight its largest channel.
struct Seen {
    glow: vec3f,
    weight: f32,
    // Times the glow.
    lobes: mat3x4f,
    // The rest are times the weight. The offset of the hit has its length squared in z.
    offset: vec3f,
    squareness: f32,
    weight_squared: f32,
}

fn sum_of(a: Seen, b: Seen) -> Seen {
    return Seen(a.glow + b.glow, a.weight + b.weight, a.lobes + b.lobes, a.offset + b.offset,
                a.squareness + b.squareness, a.weight_squared + b.weight_squared);
}

// The rays turn and move with the shape, so that what they see holds still.
fn look(lamp: Lamp, number: u32) -> Seen {
    let source = lamp.source;
    let turn = f32(number % DIRECTIONS);
    let outward = on_circle((turn + 0.5) / f32(DIRECTIONS));
    let aside = 2.0 * (f32(number / DIRECTIONS) + fract(turn * 0.618034)) / f32(RAYS) - 1.0;
    let direction = out_of_frame(outward, source.direction);
    let start = out_of_frame(vec2f(1.1, aside) * source.radius, direction);

    aim_at_shape(Ray(source.center + start, -direction), shape_index(source));
    let limit = 2.2 * source.radius;
    let contact = enter_piece(0.0, limit);
    if contact.distance >= limit {
        return Seen();
    }
    var glow = vec3f(1.0);
    if kind_of(piece) == SHAPE_SPRITE {
        glow = sample_texel(piece, contact.texel).glow;
    }
    let weight = max_channel(glow);
    let waves = harmonics(outward);
    let offset = start - direction * contact.distance;
    return Seen(glow, weight, mat3x4f(waves * glow.r, waves * glow.g, waves * glow.b),
                vec3f(offset, dot(offset, offset)) * weight, fourth_harmonic(outward) * weight, weight * weight);
}

// How well a disc stands for a sprite. It does not for one that shines to one side, or from several
// places; the cascades keep the light of those.
fn likeness(seen: Seen, disc: Source) -> f32 {
    let leans = vec3f(length(seen.lobes[0].xy), length(seen.lobes[1].xy), length(seen.lobes[2].xy));
    let lean = max_channel(leans / max(seen.glow, vec3f(0.1 * max_channel(seen.glow))));
    let offset = seen.offset / seen.weight;
    let spread = sqrt(max(offset.z - dot(offset.xy, offset.xy), 0.0)) / disc.radius;
    return f32(is_solid_texel(piece, disc.center)) * (1.0 - smoothstep(0.4, 0.5, lean)) *
           (1.0 - smoothstep(1.2, 1.4, spread));
}

// A box needs the disc only for its shadows. The shape is still the walk's piece.
fn fitted(lamp: Lamp, seen: Seen) -> Lamp {
    var result = lamp;
    if seen.weight == 0.0 {
        result.source.emission = vec3f(0.0);
        return result;
    }
    // As many rays, all equally bright, would give the same sums.
    let rays = seen.weight * seen.weight / seen.weight_squared;
    let shrink = rays / f32(DIRECTIONS * RAYS);
    result.source.radius *= shrink;
    result.lane_spacing *= shrink;
    if kind_of(piece) != SHAPE_SPRITE {
        result.core = pack2x16float(piece.half_size - piece.radius);
        result.rounding_and_squareness = pack2x16float(vec2f(piece.radius, 0.0));
        return result;
    }
    result.source.center += snapped(seen.offset.xy / seen.weight);
    let share = likeness(seen, result.source);
    result.source.emission *= seen.glow * (share / rays);
    result.source.cascade_share = mix(1.0, lamp.source.cascade_share, share);
    let glow = max(seen.glow, vec3f(1e-9));
    result.lobes = vec3u(pack4x8snorm(seen.lobes[0] / glow.r), pack4x8snorm(seen.lobes[1] / glow.g),
                         pack4x8snorm(seen.lobes[2] / glow.b));
    result.rounding_and_squareness = pack2x16float(vec2f(0.0, seen.squareness / seen.weight));
    return result;
}

var<workgroup> sums: array<Seen, THREADS>;

// Glowing shapes come last among the near lamps, and again among the far ones, which the uniforms
// choose. There is a row of workgroups for each.
@compute @workgroup_size(THREADS)
fn fit_lamps(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let first = group.y * solver.first_lamp;
    let count = select(solver.first_lamp, solver.lamp_count, group.y == 1u);
    if group.x >= count {
        return;
    }
    let index = first + count - 1u - group.x;
    let lamp = lamps[index];
    let is_shaped = (lamp.source.shape & IS_FITTED) != 0u;
    var seen = Seen();
    for (var number = thread; is_shaped && number < DIRECTIONS * RAYS; number += THREADS) {
        seen = sum_of(seen, look(lamp, number));
    }
    sums[thread] = seen;
    storageBarrier();
    for (var half = THREADS / 2u; half > 0u; half /= 2u) {
        workgroupBarrier();
        if thread < half {
            sums[thread] = sum_of(sums[thread], sums[thread + half]);
        }
    }
    if is_shaped && thread == 0u {
        lamps[index] = fitted(lamp, sums[0]);
    }
}
