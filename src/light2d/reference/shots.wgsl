// Rays that are aimed at lights, suns and glowing solids, and the light that they bring back.

import package::light2d::layout::Source;
import package::light2d::rays::outline::{FAR, outline_of, Ray};
import package::light2d::reference::air::{pass_through_glass, past_roofs};
import package::light2d::reference::emitters::{aim_at_emitter, distance_to_disc};
import package::light2d::reference::layout::TRACE_SOURCES;
import package::light2d::reference::numbers::next_number;
import package::light2d::reference::receiver::{is_on_surface, Receiver, scatter_density};
import package::light2d::reference::solids::{material_of, Passing, trace};
import package::light2d::reference::tracer::{bodies, has_any, tracer};
import package::light2d::reference::walk::NO_BODY;
import package::light2d::source::{arrival_at, disc_share, on_wall};
import package::raster2d::layout::{SHAPE_LOW, SHAPE_ROOF, SHAPE_SOLID};
import package::shaders::color::max_channel;
import package::shaders::distance2d::out_of_frame;
import package::shaders::numbers::PI;
import package::shaders::sampling::share_of;

// The suns come first.
@group(0) @binding(TRACE_SOURCES) var<storage, read> sources: array<Source>;

struct Shot {
    // What it brings if nothing is in the way. A glowing solid's emission multiplies this.
    light: vec3f,
    // That light's first moment, as a share of it.
    toward: vec2f,
    direction: vec2f,
    range: f32,
    // The glowing solid that it must hit, or NO_BODY if it must hit nothing.
    goal: u32,
    passing: Passing,
    is_above_roofs: bool,
}

// From -1 to 1: how high on a source a ray ends. It takes a number only where heights matter.
fn next_level() -> f32 {
    if !has_any(SHAPE_LOW | SHAPE_ROOF) {
        return 0.0;
    }
    return 2.0 * next_number() - 1.0;
}

// Takes a shot whose light is that of a disc of radiance 1 in the plane. The source's height, range and
// cone scale all directions alike.
fn shot_at_disc(receiver: Receiver, source: Source, plain: Shot, level: f32) -> Shot {
    var shot = plain;
    let arrival = arrival_at(source, receiver.position);
    let away = distance(receiver.position, source.center);
    var gain = arrival.light;
    if away > source.radius {
        let sine = source.radius / away;
        let level_gain = PI * dot(arrival.moment, (source.center - receiver.position) / away) / sine;
        gain = select(arrival.light / disc_share(sine), level_gain, is_on_surface(receiver));
        shot.toward *= level_gain / max(gain, 1e-30);
    } else {
        shot.toward = arrival.moment / max(gain, 1e-30);
        if is_on_surface(receiver) && length(vec2f(away, source.height)) > source.radius {
            gain = on_wall(arrival, receiver.normal);
        }
    }
    shot.light *= gain * source.emission;
    shot.passing.carrier = source.body;
    if source.height > 0.0 {
        shot.passing.slope = max(source.height + level * source.radius, 0.0) / max(away, source.radius);
    }
    return shot;
}

fn shoot_at_emitter(receiver: Receiver) -> Shot {
    let aim = aim_at_emitter(receiver, next_number());
    let level = next_level();
    let weight = scatter_density(receiver, aim.direction);
    if aim.density == 0.0 || weight == 0.0 {
        return Shot();
    }
    var shot = Shot(vec3f(weight / aim.density), aim.direction, aim.direction, FAR, aim.body, Passing(), false);
    let emitter = bodies[aim.body];
    if (emitter.flags & SHAPE_SOLID) != 0u {
        shot.light *= share_of(aim.density, weight);
        return shot;
    }
    shot.goal = NO_BODY;
    shot.range = distance_to_disc(outline_of(emitter), Ray(receiver.position, aim.direction));
    return shot_at_disc(receiver, sources[emitter.image], shot, level);
}

// One number chooses the sun, and what is left of it the direction.
fn shoot_at_sun(receiver: Receiver) -> Shot {
    let choice = next_number() * f32(tracer.sun_count);
    let index = min(u32(choice), tracer.sun_count - 1u);
    let sun = sources[index];
    let angular_radius = atan(sun.radius);
    let turn = (2.0 * (choice - f32(index)) - 1.0) * angular_radius;
    let direction = out_of_frame(normalize(vec2f(cos(turn), sin(turn))), -sun.direction);
    let level_part = length(arrival_at(sun, receiver.position).moment);
    let weight = 2.0 * PI * scatter_density(receiver, direction) * select(1.0, level_part, is_on_surface(receiver));

    let elevation = atan(sun.height) + next_level() * angular_radius;
    let is_raised = sun.height > 0.0;
    let slope = select(0.0, max(sin(elevation), 0.0) / max(abs(cos(elevation)), 1e-6), is_raised);
    return Shot(sun.emission * (weight * f32(tracer.sun_count)), direction * level_part, direction, FAR, NO_BODY,
                Passing(sun.body, slope), is_raised);
}

fn light_of(shot: Shot, origin: vec2f) -> vec3f {
    if max_channel(shot.light) <= 0.0 {
        return vec3f(0.0);
    }
    let ray = Ray(origin, shot.direction);
    let hit = trace(ray, shot.range, shot.passing);
    if hit.body != shot.goal {
        return vec3f(0.0);
    }
    var light = shot.light;
    if hit.body != NO_BODY {
        light *= material_of(hit).emission;
    }
    if has_any(SHAPE_ROOF) && shot.is_above_roofs {
        light *= past_roofs(ray, 1.0 / max(shot.passing.slope, 1e-6), shot.passing.carrier);
    }
    return light * pass_through_glass(ray, min(shot.range, hit.contact.distance), shot.passing.carrier).transmittance;
}
