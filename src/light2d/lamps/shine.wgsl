// The light of a lamp at a point, were nothing in the way.

import package::light2d::field::{largest, smallest};
import package::light2d::layout::{IS_FITTED, Lamp};
import package::light2d::source::{Arrival, arrival_at};
import package::shaders::distance2d::{into_frame, rounded_box_distance};
import package::shaders::numbers::PI;

@if(shapes)
fn is_fitted(lamp: Lamp) -> bool {
    return (lamp.source.shape & IS_FITTED) != 0u;
}

@if(!shapes)
fn is_fitted(lamp: Lamp) -> bool {
    return false;
}

fn is_within(lamp: Lamp, point: vec2f) -> bool {
    return lamp.source.is_sun == 0u && distance(point, lamp.source.center) <= lamp.source.radius;
}

// The disc that stands for a shape may reach through a wall, so it has shadows within it too.
fn may_be_shaded(lamp: Lamp, point: vec2f) -> bool {
    return !is_within(lamp, point) || is_fitted(lamp);
}

// The share of all directions in which a box is seen, from a point in its frame.
fn box_share(lamp: Lamp, point: vec2f) -> f32 {
    let core = unpack2x16float(lamp.core);
    let rounding = unpack2x16float(lamp.rounding_and_squareness).x;
    if rounded_box_distance(point, core + rounding, rounding) <= 0.0 {
        return 0.5;
    }
    let away = length(point);
    let toward = point / away;
    let xs = core.x * vec4f(-1.0, 1.0, -1.0, 1.0);
    let ys = core.y * vec4f(-1.0, -1.0, 1.0, 1.0);
    let ahead = away - xs * toward.x - ys * toward.y;
    let aside = xs * toward.y - ys * toward.x;
    let corners = atan2(aside, ahead + 1e-12);
    let widths = asin(saturate(rounding * inverseSqrt(ahead * ahead + aside * aside)));
    return (largest(corners + widths) - smallest(corners - widths)) / (2.0 * PI);
}

fn unshadowed(lamp: Lamp, point: vec2f) -> Arrival {
    let arrival = arrival_at(lamp.source, point);
    if is_fitted(lamp) && lamp.core != 0u {
        let share = box_share(lamp, into_frame(point - lamp.source.center, lamp.source.direction));
        return Arrival(share, arrival.moment * (share / max(arrival.light, 1e-20)));
    }
    // A solid has no inside, but the pixels on its rim see it with half of their directions.
    return Arrival(arrival.light * select(1.0, 0.5, lamp.source.shape != 0u && is_within(lamp, point)), arrival.moment);
}

// Of a direction of unit length.
fn harmonics(direction: vec2f) -> vec4f {
    return vec4f(direction, direction.x * direction.x - direction.y * direction.y, 2.0 * direction.x * direction.y);
}

fn fourth_harmonic(direction: vec2f) -> f32 {
    return harmonics(harmonics(direction).zw).z;
}

fn emission_toward(lamp: Lamp, point: vec2f) -> vec3f {
    let source = lamp.source;
    if !is_fitted(lamp) {
        return source.emission;
    }
    // The lobes hold only from afar, and a shorter direction weakens them.
    let offset = into_frame(point - source.center, source.direction);
    let seen = offset / length(vec3f(offset, source.radius));
    let lobes = mat3x4f(unpack4x8snorm(lamp.lobes.r), unpack4x8snorm(lamp.lobes.g), unpack4x8snorm(lamp.lobes.b));
    let squareness = unpack2x16float(lamp.rounding_and_squareness).y;
    let waves = harmonics(seen) * lobes + squareness * fourth_harmonic(seen);
    return source.emission * max(1.0 + 2.0 * waves, vec3f(0.0));
}
