// The soft shadows of a lamp at a point.
//
// Cascades blur a small source by several probes, so lamps take another path. A lamp's table holds,
// for each line across its source, how far that line runs before it meets a solid. A point is lit by
// the share of the lines through it that run far enough.

import package::light2d::field::{largest, solver};
import package::light2d::lamps::shine::is_fitted;
import package::light2d::layout::{BIND_LAMPS, BIND_LINES, BIND_SPANS, Lamp, MOST_SPANS};
import package::light2d::rays::spans::{dimmed, Dimming, PackedSpans, tints_of};
import package::raster2d::layout::SHAPE_LAMP;
import package::shaders::bits::lowest_bit;
import package::shaders::color::max_channel;
import package::shaders::distance2d::into_frame;
import package::shaders::numbers::PI;

@group(0) @binding(BIND_LAMPS) var<storage, read> lamps: array<Lamp>;
// A line is its length, negative if it has spans. A sun's has in its lowest bits how much of the
// light was lost among the things that are fading out.
@group(0) @binding(BIND_LINES) var<storage, read> lines: array<f32>;
@group(0) @binding(BIND_SPANS) var<storage, read> spans: array<PackedSpans>;

const LOST_BITS = 63u;

fn lamp_at(index: u32) -> Lamp {
    return lamps[solver.first_lamp + index];
}

// Of the glow of a shape with these flags and this thickness.
fn cascade_share(flags: u32, thickness: f32) -> f32 {
    if (flags & SHAPE_LAMP) == 0u {
        return 1.0;
    }
    return lamps[u32(thickness)].source.cascade_share;
}

fn is_sun(lamp: Lamp) -> bool {
    return lamp.source.is_sun != 0u;
}

fn lane_offset(lamp: Lamp, lanes: vec4f) -> vec4f {
    return (lanes - 0.5 * f32(lamp.lanes - 1u)) * lamp.lane_spacing;
}

fn bins_per_pixel(lamp: Lamp, distance: f32) -> f32 {
    return lamp.bin_density / select(distance, 1.0, is_sun(lamp));
}

// How many bins apart two lines through a point are, for each unit between their lanes.
fn parallax(lamp: Lamp, distance: f32) -> f32 {
    return lamp.bin_density * select(1.0 / distance, distance - lamp.source.range, is_sun(lamp));
}

// Where bins are narrower than a pixel, the lanes look at points across it, to anti-alias hard shadows.
// This is how many bins apart they look, for each unit between them.
fn pixel_spread(lamp: Lamp, distance: f32) -> f32 {
    let bins = max(bins_per_pixel(lamp, max(distance, 2.0)) - 1.0, 0.0);
    return bins * select(0.5, -0.5, is_sun(lamp)) / lamp.source.radius;
}

// A point as a lamp sees it.
struct Sight {
    distance: f32,
    // Its place in bins is the sum of these. The whole number counts from the table's start, with one
    // table more, so that nearby bins are all positive.
    whole_bins: f32,
    fraction: f32,
}

// The same direction, within half a turn of 0.
fn within_turn(lamp: Lamp, whole_bins: f32) -> f32 {
    let turn = round(2.0 * PI * lamp.bin_density);
    return whole_bins - turn * floor((whole_bins + 0.5) / turn + 0.5);
}

// Where the table for this distance starts.
fn slab_at(lamp: Lamp, distance: f32) -> u32 {
    let slab = clamp((distance - lamp.slab_start) / lamp.slab_length, 0.0, f32(lamp.slabs - 1u));
    return lamp.first_line + select(0u, u32(slab) * lamp.lanes * lamp.bins, MAY_BE_TINTED);
}

// Lines are up to half a bin off, so the point first moves that far along its surface's normal.
// Otherwise a lamp that grazes the surface would be shaded by it.
fn sight_of(lamp: Lamp, point: vec2f, normal: vec2f) -> Sight {
    let offset = point - lamp.source.center;
    let lift = min(0.25 + 0.5 * max(1.0 / bins_per_pixel(lamp, length(offset) + 1e-3), 1.0), 1.9);
    let lifted = offset + normal * lift;
    if is_sun(lamp) {
        let seen = into_frame(lifted, lamp.source.direction);
        let bin = seen.y * lamp.bin_density;
        return Sight(seen.x + lamp.source.range, floor(bin) - lamp.first_bin + f32(lamp.bins), fract(bin));
    }
    let nearest = lamp.source.radius * select(1.0, 1.1, is_fitted(lamp));
    let bin = atan2(lifted.y, lifted.x + 1e-12) * lamp.bin_density;
    let from_middle = within_turn(lamp, floor(bin) - lamp.first_bin - 0.5 * f32(lamp.bins));
    return Sight(max(length(lifted), nearest), from_middle + 1.5 * f32(lamp.bins), fract(bin));
}

// `bins` are counted from the sight's whole ones.
fn line_indices(lamp: Lamp, sight: Sight, lanes: vec4u, bins: vec4f) -> vec4u {
    let whole = vec4u(floor(bins) + sight.whole_bins);
    let wrapped = min(whole, min(whole - lamp.bins, whole - 2u * lamp.bins));
    return slab_at(lamp, sight.distance) + lanes * lamp.bins + wrapped;
}

fn load_lines(at: vec4u) -> vec4f {
    return vec4f(lines[at.x], lines[at.y], lines[at.z], lines[at.w]);
}

fn kept_of(four: vec4f) -> vec4f {
    return 1.0 - vec4f(bitcast<vec4u>(four) & vec4u(LOST_BITS)) / f32(LOST_BITS);
}

fn line_lengths(lamp: Lamp, sight: Sight, lanes: vec4u, bins: vec4f) -> vec4f {
    return abs(load_lines(line_indices(lamp, sight, lanes, bins)));
}

const UNTINTED = mat4x3f(vec3f(1.0), vec3f(1.0), vec3f(1.0), vec3f(1.0));

// What glass and low things leave of four lines' light at these distances.
@if(spans)
fn four_tints(lamp: Lamp, at: vec4u, four: vec4f, along: vec4f, growth: f32) -> mat4x3f {
    if all(four >= vec4f(0.0)) {
        return UNTINTED;
    }
    var dimming = Dimming();
    var has_more = four < vec4f(0.0);
    for (var i = 0u; i < MOST_SPANS; i++) {
        let words = array(spans[at.x][i], spans[at.y][i], spans[at.z][i], spans[at.w][i]);
        let places = select(vec4u(0u), vec4u(words[0].x, words[1].x, words[2].x, words[3].x), has_more);
        has_more = places != vec4u(0u);
        if !any(has_more) {
            break;
        }
        dimming = dimmed(dimming, places, vec4u(words[0].y, words[1].y, words[2].y, words[3].y), lamp.length, along, growth);
    }
    return tints_of(dimming);
}

@if(!spans)
fn four_tints(lamp: Lamp, at: vec4u, four: vec4f, along: vec4f, growth: f32) -> mat4x3f {
    return UNTINTED;
}

// Four lanes' lines through a point: their bins, and how far along them the point lies.
struct Crossing {
    bins: vec4f,
    along: vec4f,
}

fn cross_lanes(lamp: Lamp, sight: Sight, lanes: vec4f) -> Crossing {
    let offsets = lane_offset(lamp, lanes);
    var turns = offsets * parallax(lamp, sight.distance);
    var along = vec4f(sight.distance);
    if !is_sun(lamp) {
        along -= 0.5 * offsets * offsets / sight.distance;
        if sight.distance < 4.0 * lamp.source.radius {
            let angles = asin(clamp(offsets / sight.distance, vec4f(-1.0), vec4f(1.0)));
            turns = angles * lamp.bin_density;
            along = sight.distance * cos(angles);
        }
    }
    let aside = offsets * pixel_spread(lamp, sight.distance);
    return Crossing(sight.fraction + 0.5 - turns + aside - lanes * lamp.lane_stagger, along);
}

// A shadow's edge lies between an open lane and a blocked one. Turning the open lane's line until
// it meets the same solid finds where, and so how much of the gap is open. Without this, a
// penumbra would show a band for each lane.
fn open_share(lamp: Lamp, sight: Sight, open: u32, blocked: u32) -> f32 {
    let lanes = vec4u(open, blocked, open, blocked);
    let crossing = cross_lanes(lamp, sight, vec4f(lanes));
    let blocker = max(line_lengths(lamp, sight, lanes, crossing.bins).y, lamp.lane_spacing);
    let toward = (f32(blocked) - f32(open)) * lamp.lane_spacing;
    let turn = toward * (parallax(lamp, blocker) - parallax(lamp, sight.distance) +
                         pixel_spread(lamp, sight.distance));
    // Under a bin or two, the table cannot tell.
    let trust = saturate(abs(turn) - 1.0);
    if trust == 0.0 {
        return 0.5;
    }

    let halfway = 0.5 * (blocker + sight.distance);
    let past_blocker = vec4f(select(min(2.0 * blocker, halfway), halfway, is_sun(lamp)));
    let fifths = vec4f(0.2, 0.4, 0.6, 0.8);
    let coarse = line_lengths(lamp, sight, vec4u(open), crossing.bins.x + turn * fifths);
    let low = dot(step(past_blocker, coarse), vec4f(0.2));
    let fine = line_lengths(lamp, sight, vec4u(open), crossing.bins.x + turn * (low + 0.2 * fifths));
    return mix(0.5, low + dot(step(past_blocker, fine), vec4f(0.04)) + 0.02, trust);
}

// How much of the source's light arrives.
fn visibility(lamp: Lamp, sight: Sight) -> vec3f {
    let last = lamp.lanes - 1u;
    var open = 0u;
    // Over the open lanes: their tints, and their weight.
    var tint = vec4f(1e-6);
    for (var first = 0u; first < lamp.lanes; first += 4u) {
        let lanes = first + vec4u(0u, 1u, 2u, 3u);
        let crossing = cross_lanes(lamp, sight, vec4f(lanes));
        let at = line_indices(lamp, sight, lanes, crossing.bins);
        let four = load_lines(at);
        let is_open = abs(four) >= crossing.along;
        open |= dot(vec4u(is_open), vec4u(1u, 2u, 4u, 8u)) << first;

        if MAY_BE_TINTED || is_sun(lamp) {
            let is_outermost = (lanes == vec4u(0u)) | (lanes == vec4u(last));
            let weights = vec4f(is_open) * select(vec4f(1.0), vec4f(0.5), is_outermost);
            let tints = four_tints(lamp, at, select(vec4f(0.0), four, is_open), crossing.along, 0.0);
            tint += vec4f(tints * (weights * kept_of(four)), dot(weights, vec4f(1.0)));
        }
    }

    var gaps = f32(countOneBits(open & (open >> 1u)));
    var edges = (open ^ (open >> 1u)) & ((1u << last) - 1u);
    for (; edges != 0u; edges &= edges - 1u) {
        let lane = lowest_bit(edges);
        let is_open = (open >> lane) & 1u;
        gaps += open_share(lamp, sight, lane + 1u - is_open, lane + is_open);
    }
    return tint.rgb * (gaps / (f32(last) * tint.w));
}

@if(spans) const MAY_BE_TINTED = true;
@if(!spans) const MAY_BE_TINTED = false;

// An actor's shadow starts in the open, so its edge can lie across the lines as well as along them.
@if(actors) const LOOK_ALONG = 1.5;
@if(!actors) const LOOK_ALONG = 0.0;

// About how much the visibility changes over `spacing` pixels near a point, at most. A shadow
// starts and ends at the two outermost lanes, so those are the ones to try on either side.
fn shadow_steepness(lamp: Lamp, sight: Sight, visible: vec3f, spacing: f32) -> f32 {
    let last = lamp.lanes - 1u;
    let lanes = vec4u(0u, 0u, last, last);
    let crossing = cross_lanes(lamp, sight, vec4f(lanes));
    let bins = spacing * bins_per_pixel(lamp, sight.distance);
    let at = line_indices(lamp, sight, lanes, crossing.bins + vec4f(-1.1, 1.1, -1.1, 1.1) * bins);
    let four = load_lines(at);
    let is_blocked = abs(four) < crossing.along + LOOK_ALONG * spacing;
    if all(abs(four) < crossing.along - LOOK_ALONG * spacing) && max_channel(visible) == 0.0 {
        return 0.0;
    }
    let blocker = max(largest(select(vec4f(0.0), abs(four), is_blocked)), 1e-3);
    let penumbra = 2.0 * lamp.source.radius * abs(parallax(lamp, blocker) - parallax(lamp, sight.distance));
    let by_solids = select(0.0, saturate(bins / max(penumbra, 1e-6)), any(is_blocked));

    // The shadow of something low may be shorter than a cell, so it grows to be seen.
    let is_raised = lamp.source.height > 0.0;
    let is_lit = max_channel(visible) > 0.5;
    let along = crossing.along + select(vec4f(-1.0, 1.0, 1.0, -1.0) * spacing, vec4f(0.0), is_raised);
    let tints = four_tints(lamp, at, four, along, select(-1.2, 1.2, is_lit) * spacing);
    if MAY_BE_TINTED && is_raised {
        let apart = max(max(abs(tints[0] - visible), abs(tints[1] - visible)),
                        max(abs(tints[2] - visible), abs(tints[3] - visible)));
        return max(by_solids, max_channel(apart));
    }
    // If only one of the two lanes changes, the edge is wide.
    return max(by_solids, max_channel(min(abs(tints[0] - tints[1]), abs(tints[2] - tints[3]))));
}
