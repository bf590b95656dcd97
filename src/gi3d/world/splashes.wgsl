// A spot, or a lamp beside a wall, makes a small patch so bright that it lights the room, and rays
// would seldom find it. So lamps cast rays too, and others look toward the splashes where those land.
// The two ways share the light by the balance heuristic.

import package::gi3d::layout::{FROM_LIGHT, LAMP_ROWS};
import package::gi3d::lights::offer::Offer;
import package::gi3d::lights::punctual::{cone_cosine, lamp_at, lamp_glow, punctual_lights};
import package::gi3d::probes::layout::{Finding, SPLASHES};
import package::gi3d::probes::table::facet_in;
import package::gi3d::probes::wishes::findings;
import package::gi3d::ray::{FAR, make_ray, Ray};
import package::gi3d::world::findings::splash_index;
import package::render3d::lights::cells::{pack_color, unpack_color};
import package::shaders::direction::unit;
import package::shaders::numbers::PER_PI;
import package::shaders::numbers::nearest_word;
import package::shaders::sampling::cone_direction;
import package::shaders::sequence::{next_noise, next_pair, next_words, Sequence};

// Of a lamp's radius. It may lie on a surface.
const HEAD_START = 0.01;

// Lamps take turns.
fn splashing_lamp(splash: u32, frame: u32) -> u32 {
    let lamps = punctual_lights(true);
    return lamps.x + (splash + frame * SPLASHES) % lamps.y * LAMP_ROWS;
}

fn lamp_ray(row: u32, sequence: ptr<function, Sequence>) -> Ray {
    let lamp = lamp_at(row);
    let direction = cone_direction(lamp.axis, cone_cosine(lamp), next_pair(sequence));
    return Ray(lamp.position + direction * (HEAD_START * lamp.radius), direction, FAR, next_noise(sequence),
               nearest_word(lamp.map_size) | FROM_LIGHT, lamp.position);
}

// Gives a lamp's ray's finding its radiance, and in place of a lean, its density by area.
fn as_splash(found: Finding, row: u32, albedo: vec3f) -> Finding {
    let glow = lamp_glow(row, found.position);
    let cosine = max(dot(glow.toward, facet_in(found.facet)), 0.0);
    var splash = found;
    splash.light = pack_color(min(glow.light * albedo * (PER_PI * cosine * f32(glow.density > 0.0)), vec3f(FAR)));
    splash.lean = bitcast<u32>(glow.density * cosine);
    return splash;
}

// What either way counts of a point's lamplit radiance. `way` leads to it from a receiver.
fn splash_share(density: f32, facet: vec3f, way: vec3f, receiver_facet: vec3f) -> f32 {
    let direction = unit(way);
    let cosines = PER_PI * saturate(dot(direction, receiver_facet)) * saturate(-dot(direction, facet));
    return cosines / max(cosines + density * dot(way, way), 1e-30);
}

fn splash_offer(origin: vec3f, facet: vec3f, sequence: ptr<function, Sequence>) -> Offer {
    let splash = findings[splash_index(next_words(sequence).x / (0xFFFFFFFFu / SPLASHES + 1u))];
    let way = splash.position - origin;
    let share = splash_share(bitcast<f32>(splash.lean), facet_in(splash.facet), way, facet);
    return Offer(unpack_color(splash.light) * share, make_ray(origin, unit(way), length(way), next_noise(sequence)), 0.0);
}
