// Aims rays at glowing solids and point lights, and tells how likely it is to aim in a given direction.

import package::light2d::reference::layout::{LEAF, TRACE_EMITTER_TREE, TRACE_TRAILS, TreeNode};
import package::light2d::rays::outline::{Outline, outline_of, Ray, slope_at};
import package::light2d::reference::receiver::{direction_at, Receiver};
import package::light2d::reference::tracer::{bodies, tracer};
import package::shaders::distance2d::{into_frame, out_of_frame};
import package::shaders::numbers::PI;

@group(0) @binding(TRACE_EMITTER_TREE) var<storage, read> emitter_tree: array<TreeNode>;
// For each body, the turns that lead to it in that tree, from the lowest bit up.
@group(0) @binding(TRACE_TRAILS) var<storage, read> trails: array<u32>;

// Densities are per radian. This one is zero if there is nothing to aim at.
struct Aim {
    body: u32,
    direction: vec2f,
    density: f32,
}

fn importance(node: TreeNode, receiver: Receiver) -> f32 {
    let toward = 0.5 * (node.bounds.xy + node.bounds.zw) - receiver.position;
    let half_size = 0.5 * (node.bounds.zw - node.bounds.xy);
    let is_behind = dot(toward, receiver.normal) + dot(half_size, abs(receiver.normal)) < 0.0;
    let away = max(length(toward), max(length(half_size), 1e-12));
    let is_out_of_range = length(max(abs(toward) - half_size, vec2f(0.0))) > node.range;
    return select(node.power / away, 0.0, is_behind || is_out_of_range);
}

// The chances of going on to each of two children. Both are zero if neither can give any light.
fn odds_of(link: u32, receiver: Receiver) -> vec2f {
    let both = vec2f(importance(emitter_tree[link], receiver),
                     importance(emitter_tree[link + 1u], receiver));
    return both / max(both.x + both.y, 1e-30);
}

// The directions in which an outline lies, as tangents of half their angles from `axis`. That is almost
// as even as the angles themselves, and needs no arcsine, which GPUs round too coarsely for a small,
// distant lamp. From within the outline, the axis is zero.
struct Span {
    axis: vec2f,
    low: f32,
    high: f32,
}

fn span_of(outline: Outline, point: vec2f) -> Span {
    let slope = slope_at(outline, point);
    if slope.distance <= 0.0 {
        return Span();
    }
    // The tangents to the discs at the four corners, in the frame of the nearest point's direction.
    let axis = -slope.normal;
    let center = into_frame(outline.center - point, axis);
    let turned = into_frame(outline.axis, axis);
    let inner = outline.half_size - outline.radius;
    let along = inner.x * vec4f(-1.0, 1.0, -1.0, 1.0);
    let across = inner.y * vec4f(-1.0, -1.0, 1.0, 1.0);
    let x = center.x + turned.x * along - turned.y * across;
    let y = center.y + turned.y * along + turned.x * across;
    let squared = max(x * x + y * y, vec4f(1e-30));
    let radius = outline.radius;
    let tangent = sqrt(max(squared - radius * radius, vec4f(0.0)));
    let low = (y * tangent - x * radius) / (squared + max(x * tangent + y * radius, vec4f(0.0)));
    let high = (y * tangent + x * radius) / (squared + max(x * tangent - y * radius, vec4f(0.0)));
    return Span(axis, min(min(low.x, low.y), min(low.z, low.w)),
                max(max(high.x, high.y), max(high.z, high.w)));
}

fn density_within(span: Span, direction: vec2f) -> f32 {
    if all(span.axis == vec2f(0.0)) {
        return 0.5 / PI;
    }
    return 1.0 / max((span.high - span.low) * (1.0 + dot(direction, span.axis)), 1e-15);
}

fn direction_within(span: Span, number: f32) -> vec2f {
    if all(span.axis == vec2f(0.0)) {
        return direction_at(number);
    }
    let half = mix(span.low, span.high, number);
    return out_of_frame(vec2f(1.0 - half * half, 2.0 * half) / (1.0 + half * half), span.axis);
}

// One number chooses the emitter, and what is left of it the direction, so the two stratify as one.
fn aim_at_emitter(receiver: Receiver, number: f32) -> Aim {
    var link = emitter_tree[0].link;
    var chance = f32(tracer.has_emitters);
    var rest = number;
    while link < LEAF && chance > 0.0 {
        let odds = odds_of(link, receiver);
        let turn = u32(rest >= odds.x && odds.y > 0.0);
        rest = saturate((rest - f32(turn) * odds.x) / max(odds[turn], 1e-30));
        chance *= odds[turn];
        link = emitter_tree[link + turn].link;
    }
    if chance == 0.0 {
        return Aim();
    }
    let span = span_of(outline_of(bodies[link - LEAF]), receiver.position);
    let direction = direction_within(span, rest);
    return Aim(link - LEAF, direction, chance * density_within(span, direction));
}

// The density that aim_at_emitter gives to a direction in which this emitter lies.
fn aim_density(receiver: Receiver, body: u32, direction: vec2f) -> f32 {
    var link = emitter_tree[0].link;
    var chance = 1.0;
    for (var trail = trails[body]; link < LEAF; trail >>= 1u) {
        chance *= odds_of(link, receiver)[trail & 1u];
        link = emitter_tree[link + (trail & 1u)].link;
    }
    return chance * density_within(span_of(outline_of(bodies[body]), receiver.position), direction);
}

// For a ray that is aimed at the disc. Zero from within it.
fn distance_to_disc(disc: Outline, ray: Ray) -> f32 {
    let center = into_frame(disc.center - ray.origin, ray.direction);
    return max(center.x - sqrt(max(disc.radius * disc.radius - center.y * center.y, 0.0)), 0.0);
}
