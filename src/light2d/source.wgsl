// The light of a source at a point, were nothing in the way.

import package::light2d::layout::Source;
import package::shaders::distance2d::into_frame;
import package::shaders::numbers::PI;

// The share of all directions in which a point outside a disc sees it.
fn disc_share(sine: f32) -> f32 {
    if sine > 0.25 {
        return asin(min(sine, 1.0)) / PI;
    }
    return sine * (1.0 + sine * sine / 6.0) / PI;
}

// Over how many radians a spot's edge fades, at this distance. The source's size softens it too.
fn cone_blur(source: Source, away: f32) -> f32 {
    return max(source.softness * source.half_cone, 2.0 * source.radius / max(away, source.radius));
}

// How far into that fade a point lies: the light is full at 0, and gone at 1.
fn across_cone_edge(source: Source, offset: vec2f) -> f32 {
    let seen = into_frame(offset, source.direction);
    let middle = source.half_cone * (1.0 - 0.5 * source.softness);
    return 0.5 + (atan2(abs(seen.y) + 1e-12, seen.x + 1e-20) - middle) / cone_blur(source, length(offset));
}

// What range and cone leave of the light at `offset` from the source's centre.
fn falloff(source: Source, offset: vec2f) -> f32 {
    var left = 1.0;
    if source.range > 0.0 {
        let window = saturate(1.0 - dot(offset, offset) / (source.range * source.range));
        left = window * window;
    }
    if source.half_cone > 0.0 {
        left *= 1.0 - smoothstep(0.0, 1.0, across_cone_edge(source, offset));
    }
    return left;
}

// As shares of the source's emission.
struct Arrival {
    // The mean radiance over all directions.
    light: f32,
    // The same, with each direction toward the source weighted by its x and by its y.
    moment: vec2f,
}

fn arrival_at(source: Source, point: vec2f) -> Arrival {
    if source.is_sun != 0u {
        return Arrival(1.0, -source.direction * inverseSqrt(1.0 + source.height * source.height));
    }
    let offset = point - source.center;
    let away = length(vec3f(offset, source.height));
    let left = falloff(source, offset);
    if away <= source.radius {
        return Arrival(left, vec2f(0.0));
    }
    let sine = source.radius / away;
    return Arrival(left * disc_share(sine), offset * (-left * sine / (PI * away)));
}

// The cosine-weighted mean on a wall. One that stands near a wide source takes a little more.
fn on_wall(arrival: Arrival, normal: vec2f) -> f32 {
    return PI * max(dot(arrival.moment, normal), 0.0);
}
