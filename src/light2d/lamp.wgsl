// The light of a lamp at a point, with its soft shadows.
//
// Cascades blur a small source by several probes, so lamps take another path. A lamp's table holds,
// for each line across its disc, how far that line runs before it meets a solid. A point is lit by
// the share of the lines through it that run far enough.

import package::light2d::field::largest;
import package::light2d::layout::{BIND_LAMPS, BIND_LINES, Lamp};
import package::shaders::distance2d::{into_frame, PI};

@group(0) @binding(BIND_LAMPS) var<storage, read> lamps: array<Lamp>;
@group(0) @binding(BIND_LINES) var<storage, read> lines: array<f32>;

// A point as a lamp sees it.
struct Sight {
    distance: f32,
    // Its direction in bins, and one turn more, so that nearby bins are all positive.
    bin: f32,
}

// Lines are up to half a bin off, so the point first moves that far along its surface's normal.
// Otherwise a lamp that grazes the surface would be shaded by it.
fn sight_of(lamp: Lamp, point: vec2f, normal: vec2f) -> Sight {
    let offset = point - lamp.center;
    let lift = min(0.25 + 0.5 * length(offset) / lamp.bins_per_radian, 1.9);
    let seen = into_frame(offset + normal * lift, lamp.axis);
    return Sight(max(length(seen), lamp.radius),
                 atan2(seen.y, seen.x) * lamp.bins_per_radian + 1.5 * f32(lamp.bins));
}

fn line_lengths(lamp: Lamp, lanes: vec4u, bins: vec4f) -> vec4f {
    let whole = vec4u(bins);
    let wrapped = min(whole, min(whole - lamp.bins, whole - 2u * lamp.bins));
    let at = lamp.first_line + lanes * lamp.bins + wrapped;
    return vec4f(lines[at.x], lines[at.y], lines[at.z], lines[at.w]);
}

// Four lanes' lines through a point: their bins, and how far along them the point lies.
struct Crossing {
    bins: vec4f,
    along: vec4f,
}

fn cross_lanes(lamp: Lamp, sight: Sight, lanes: vec4f) -> Crossing {
    let sines = (lanes * lamp.lane_spacing - lamp.radius) / sight.distance;
    var angles = sines;
    var cosines = 1.0 - 0.5 * sines * sines;
    if sight.distance < 4.0 * lamp.radius {
        angles = asin(clamp(sines, vec4f(-1.0), vec4f(1.0)));
        cosines = cos(angles);
    }
    return Crossing(sight.bin + 0.5 - angles * lamp.bins_per_radian - lanes * lamp.lane_stagger,
                    sight.distance * cosines);
}

// A shadow's edge lies between an open lane and a blocked one. Turning the open lane's line until
// it meets the same solid finds where, and so how much of the gap is open. Without this, a
// penumbra would show a band for each lane.
fn open_share(lamp: Lamp, sight: Sight, open: u32, blocked: u32) -> f32 {
    let lanes = vec4u(open, blocked, open, blocked);
    let crossing = cross_lanes(lamp, sight, vec4f(lanes));
    let blocker = max(line_lengths(lamp, lanes, crossing.bins).y, lamp.lane_spacing);
    let toward = (f32(blocked) - f32(open)) * lamp.lane_spacing;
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
        let crossing = cross_lanes(lamp, sight, f32(first) + vec4f(0.0, 1.0, 2.0, 3.0));
        let lengths = line_lengths(lamp, first + vec4u(0u, 1u, 2u, 3u), crossing.bins);
        let bits = select(vec4u(0u), vec4u(1u, 2u, 4u, 8u), lengths >= crossing.along);
        open |= (bits.x | bits.y | bits.z | bits.w) << first;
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

// The share of all directions in which a point outside the disc would see it, were nothing in the
// way.
fn disc_share(sine: f32) -> f32 {
    if sine > 0.25 {
        return asin(min(sine, 1.0)) / PI;
    }
    return sine * (1.0 + sine * sine / 6.0) / PI;
}

// The share of all directions in which a point sees the lamp.
fn lamp_share(lamp: Lamp, point: vec2f, normal: vec2f) -> f32 {
    let away = distance(point, lamp.center);
    if away <= lamp.radius {
        return lamp.inner_share;
    }
    return disc_share(lamp.radius / away) * visible_share(lamp, sight_of(lamp, point, normal));
}

// About how much the visible share changes over `spacing` pixels near a point, at most. A shadow
// starts and ends at the two outermost lanes, so those are the ones to try on either side.
fn shadow_steepness(lamp: Lamp, sight: Sight, visible: f32, spacing: f32) -> f32 {
    let last = lamp.lanes - 1u;
    let lanes = vec4u(0u, 0u, last, last);
    let crossing = cross_lanes(lamp, sight, vec4f(lanes));
    let aside = vec4f(-1.1, 1.1, -1.1, 1.1) * (spacing / sight.distance * lamp.bins_per_radian);
    let lengths = line_lengths(lamp, lanes, crossing.bins + aside);
    let is_blocked = lengths < crossing.along;
    if all(is_blocked) && visible == 0.0 {
        return 0.0;
    }
    let blocker = largest(select(vec4f(0.0), lengths, is_blocked));
    return saturate(spacing * blocker / (2.0 * lamp.radius * (sight.distance - blocker)));
}
