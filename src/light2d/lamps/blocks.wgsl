// How a lamp meets a whole block of probes. Most blocks are wholly lit or wholly shaded, and the
// bundles of lines that cross them show that.

import package::light2d::field::{largest, smallest};
import package::light2d::lamps::lamp::{bins_per_pixel, is_sun, lane_offset, parallax, sight_of, slab_at};
import package::light2d::layout::{BIND_BUNDLES, BUNDLE, BUNDLE_BINS, Lamp};
import package::light2d::source::{across_cone_edge, cone_blur};

@group(0) @binding(BIND_BUNDLES) var<storage, read> bundles: array<vec2f>;

const HIDDEN = 0u;
const IN_FULL_VIEW = 1u;
const PARTLY_HIDDEN = 2u;

// The extremes of four of a slab's bundles, from bundle `first` to `last`.
fn bundle_extremes(lamp: Lamp, slab: u32, four_lanes: u32, first: u32, last: u32) -> vec2f {
    let count = lamp.bins / BUNDLE_BINS;
    let turned = min(first + vec4u(0u, 1u, 2u, 3u), vec4u(last));
    let wrapped = min(turned, min(turned - count, turned - 2u * count));
    let at = slab / BUNDLE + four_lanes * count + wrapped;
    let four = transpose(mat4x2f(bundles[at.x], bundles[at.y], bundles[at.z], bundles[at.w]));
    return vec2f(smallest(four[0]), largest(four[1]));
}

fn classify_by_bundles(lamp: Lamp, center: vec2f, radius: f32) -> u32 {
    let sight = sight_of(lamp, center, vec2f(0.0));
    // A little over, since an angle is a little more than its sine.
    let spread = 1.02 * radius * bins_per_pixel(lamp, sight.distance) + 1.0;
    let nearest = sight.distance - radius;
    let farthest = sight.distance + radius;
    let slab = slab_at(lamp, nearest);
    if slab != slab_at(lamp, farthest) {
        return PARTLY_HIDDEN;
    }
    var shortest = 1e30;
    var longest = 0.0;
    for (var lane = 0u; lane < lamp.lanes; lane += 4u) {
        let lanes = f32(lane) + vec4f(0.0, 0.0, 3.0, 3.0);
        let parallaxes = vec2f(parallax(lamp, nearest), parallax(lamp, farthest)).xyxy;
        let bins = sight.whole_bins + sight.fraction + 0.5 - lane_offset(lamp, lanes) * parallaxes - lanes * lamp.lane_stagger;
        let range = vec2u(vec2f(smallest(bins) - spread, largest(bins) + spread)) / BUNDLE_BINS;
        for (var first = range.x; first <= range.y; first += 4u) {
            let extremes = bundle_extremes(lamp, slab, lane / 4u, first, range.y);
            shortest = min(shortest, extremes.x);
            longest = max(longest, extremes.y);
        }
    }
    if shortest > farthest {
        return IN_FULL_VIEW;
    }
    return select(PARTLY_HIDDEN, HIDDEN, longest < nearest - 0.25 * lamp.source.radius);
}

// The block lies within `radius` of `center`.
fn classify(lamp: Lamp, center: vec2f, radius: f32) -> u32 {
    let source = lamp.source;
    let offset = center - source.center;
    let away = length(offset);
    if !is_sun(lamp) && source.range > 0.0 && away > source.range + radius {
        return HIDDEN;
    }
    if !is_sun(lamp) && away < 2.0 * (source.radius + radius) {
        return PARTLY_HIDDEN;
    }
    if source.half_cone > 0.0 {
        let past_edge = (across_cone_edge(source, offset) - 0.5) * cone_blur(source, away);
        if past_edge > 0.5 * cone_blur(source, away - radius) + asin(radius / away) {
            return HIDDEN;
        }
    }
    return classify_by_bundles(lamp, center, radius);
}
