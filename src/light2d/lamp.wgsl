// The light of a lamp at a point, with its soft shadows.
//
// Cascades blur a small source by several probes, so lamps take another path. A lamp's table holds,
// for each line across its disc, how far that line runs before it meets a solid. A point is lit by
// the share of the lines through it that run far enough.

import package::light2d::layout::{BIND_LAMPS, BIND_LINES, Lamp};
import package::shaders::distance2d::{into_frame, PI};

@group(0) @binding(BIND_LAMPS) var<storage, read> lamps: array<Lamp>;
@group(0) @binding(BIND_LINES) var<storage, read> lines: array<f32>;

// Lanes are evenly spaced from one edge of the disc to the other.
fn lane_spacing(lamp: Lamp) -> f32 {
    return 2.0 * lamp.radius / f32(lamp.lanes - 1u);
}

// Each lane's directions are turned a little further, so that together they anti-alias hard shadows.
fn lane_stagger(lamp: Lamp) -> f32 {
    return 1.0 / f32(lamp.lanes);
}

// A point as a lamp sees it.
struct Sight {
    distance: f32,
    // Its direction, in bins.
    bin: f32,
}

fn sight_of(lamp: Lamp, point: vec2f) -> Sight {
    let seen = into_frame(point - lamp.center, lamp.axis);
    let distance = length(seen);
    // The nudge keeps the angle defined at the very centre.
    let angle = atan2(seen.y, select(seen.x, 1.0, distance < 1e-6));
    return Sight(distance, angle * lamp.bins_per_radian + 0.5 * f32(lamp.bins));
}

// Bins wrap around.
fn line_index(lamp: Lamp, lanes: vec4u, bins: vec4f) -> vec4u {
    let wrapped = vec4u(fract(bins / f32(lamp.bins)) * f32(lamp.bins));
    return lamp.first_line + lanes * lamp.bins + min(wrapped, vec4u(lamp.bins - 1u));
}

fn line_lengths(lamp: Lamp, lanes: vec4u, bins: vec4f) -> vec4f {
    let at = line_index(lamp, lanes, bins);
    return vec4f(lines[at.x], lines[at.y], lines[at.z], lines[at.w]);
}

// Four lanes' lines through a point: their bins, and how far along them the point lies.
struct Crossing {
    bins: vec4f,
    along: vec4f,
}

fn cross_lanes(lamp: Lamp, sight: Sight, lanes: vec4u) -> Crossing {
    let sines = (vec4f(lanes) * lane_spacing(lamp) - lamp.radius) / sight.distance;
    var angles = sines + sines * sines * sines / 6.0;
    var cosines = 1.0 - 0.5 * sines * sines;
    if sight.distance < 5.0 * lamp.radius {
        angles = asin(clamp(sines, vec4f(-1.0), vec4f(1.0)));
        cosines = cos(angles);
    }
    return Crossing(sight.bin - angles * lamp.bins_per_radian - vec4f(lanes) * lane_stagger(lamp) + 0.5,
                    sight.distance * cosines);
}

// A shadow's edge lies between an open lane and a blocked one. Turning the open lane's line until
// it meets the same solid finds where, and so how much of the gap is open. Without this, a
// penumbra would show a band for each lane.
fn open_share(lamp: Lamp, sight: Sight, open: u32, blocked: u32) -> f32 {
    let lanes = vec4u(open, blocked, open, blocked);
    let crossing = cross_lanes(lamp, sight, lanes);
    let blocker = max(line_lengths(lamp, lanes, crossing.bins).y, 0.5 * lamp.radius);
    let toward = (f32(blocked) - f32(open)) * lane_spacing(lamp);
    let turn = toward * (1.0 / blocker - 1.0 / sight.distance) * lamp.bins_per_radian;
    // Under a bin or two, the table cannot tell.
    let trust = saturate(abs(turn) - 1.0);
    if trust == 0.0 {
        return 0.5;
    }

    let past_blocker = vec4f(min(2.0 * blocker, 0.5 * (blocker + sight.distance)));
    let fifths = vec4f(0.2, 0.4, 0.6, 0.8);
    let coarse = line_lengths(lamp, vec4u(open), crossing.bins.x + turn * fifths);
    let low = dot(step(past_blocker, coarse), vec4f(0.2));
    let fine = line_lengths(lamp, vec4u(open), crossing.bins.x + turn * (low + 0.2 * fifths));
    return mix(0.5, low + dot(step(past_blocker, fine), vec4f(0.04)) + 0.02, trust);
}

// How much of the disc is in view.
fn visible_share(lamp: Lamp, sight: Sight) -> f32 {
    var open = 0u;
    for (var first = 0u; first < lamp.lanes; first += 4u) {
        let lanes = first + vec4u(0u, 1u, 2u, 3u);
        let crossing = cross_lanes(lamp, sight, lanes);
        let reaches = line_lengths(lamp, lanes, crossing.bins) >= crossing.along;
        open |= dot(select(vec4u(0u), vec4u(1u, 2u, 4u, 8u), reaches), vec4u(1u)) << first;
    }

    var gaps = f32(countOneBits(open & (open >> 1u)));
    var edges = (open ^ (open >> 1u)) & ((1u << (lamp.lanes - 1u)) - 1u);
    for (; edges != 0u; edges &= edges - 1u) {
        let lane = firstTrailingBit(edges);
        let is_open = (open >> lane) & 1u;
        gaps += open_share(lamp, sight, lane + 1u - is_open, lane + is_open);
    }
    return gaps / f32(lamp.lanes - 1u);
}

// Lines are up to half a bin off, so a point moves that far from a surface, or a lamp that grazes
// the surface would be shaded by it.
fn lift(lamp: Lamp, point: vec2f, normal: vec2f) -> vec2f {
    let bin_width = distance(point, lamp.center) / lamp.bins_per_radian;
    return point + normal * min(0.25 + 0.5 * bin_width, 1.9);
}

// The mean radiance over all directions, at a point that `sight` has lifted from its surface.
fn lamp_light(lamp: Lamp, point: vec2f, sight: Sight) -> vec3f {
    let away = distance(point, lamp.center);
    if away < lamp.radius {
        return lamp.emission * lamp.inner_share;
    }
    let lifted = Sight(max(sight.distance, lamp.radius), sight.bin);
    return lamp.emission * (asin(lamp.radius / away) / PI * visible_share(lamp, lifted));
}

// Whether the light changes too fast near a point to be interpolated between probes: close to the
// disc, or close to a shadow's edge that has a narrow penumbra.
fn is_sharp(lamp: Lamp, sight: Sight, spacing: f32) -> bool {
    if sight.distance < lamp.radius + 3.0 * spacing {
        return sight.distance > lamp.radius - 2.0 * spacing;
    }
    let middle = vec4u(lamp.lanes / 2u);
    let aside = vec4f(-1.2, -0.4, 0.4, 1.2) * (spacing / sight.distance * lamp.bins_per_radian);
    let lengths = line_lengths(lamp, middle, cross_lanes(lamp, sight, middle).bins + aside);
    let is_blocked = lengths < vec4f(sight.distance);
    let is_narrow = 2.0 * lamp.radius * (sight.distance - lengths) < 4.0 * spacing * lengths;
    return any(is_blocked & is_narrow) && !all(is_blocked);
}
