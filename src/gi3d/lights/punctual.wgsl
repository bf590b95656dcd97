// Chooses a sun or a lamp. Each is shaded as the renderer shades it, and its size sets where the
// shadow ray goes.

import package::gi3d::layout::{LAMP_ROWS, LIGHTS_ROW, SUN_ROWS};
import package::gi3d::lights::offer::Offer;
import package::gi3d::ray::{Contact, departure, FAR, Ray};
import package::gi3d::scenery::{floats_at, scenery};
import package::render3d::brdf::{Brdf, reflected};
import package::render3d::layout::PunctualLight;
import package::render3d::lights::direct::lamp_falloff;
import package::shaders::color::max_channel;
import package::shaders::direction::unit;
import package::shaders::numbers::PER_PI;
import package::shaders::numbers::nearest_word;
import package::shaders::sampling::{around, on_circle};
import package::shaders::sequence::{next_noise, next_pair, Sequence};

// Of more lights than this, an evenly spaced few are weighed.
const CANDIDATES = 16u;

struct Glow {
    light: vec3f,
    spread: f32,
    toward: vec3f,
    distance: f32,
    flags: f32,
    density: f32, // Of rays cast evenly into the cones of lamps with shadows, by the area across them.
}

fn sun_glow(row: u32) -> Glow {
    let light = floats_at(row);
    let way = floats_at(row + 1u);
    return Glow(light.xyz, light.w, way.xyz, FAR, way.w, 0.0);
}

fn lamp_at(row: u32) -> PunctualLight {
    let place = floats_at(row);
    let light = floats_at(row + 1u);
    let cone = floats_at(row + 2u);
    let rest = floats_at(row + 3u);
    var lamp = PunctualLight();
    lamp.position = place.xyz;
    lamp.per_range_squared = place.w;
    lamp.intensity = light.xyz;
    lamp.radius = light.w;
    lamp.axis = cone.xyz;
    lamp.cone_scale = cone.w;
    lamp.cone_offset = rest.x;
    lamp.map_size = rest.y;
    return lamp;
}

// Of its outer angle, which for a point is a half turn.
fn cone_cosine(lamp: PunctualLight) -> f32 {
    return max(-lamp.cone_offset / max(lamp.cone_scale, 1e-6), -1.0);
}

fn lamp_glow(row: u32, position: vec3f) -> Glow {
    let lamp = lamp_at(row);
    let toward = lamp.position - position;
    let distance_squared = max(dot(toward, toward), 1e-30);
    let per_distance = inverseSqrt(distance_squared);
    let direction = toward * per_distance;
    let cones = f32(punctual_lights(true).y) * max(1.0 - cone_cosine(lamp), 1e-7);
    return Glow(lamp.intensity * lamp_falloff(lamp, direction, distance_squared), min(lamp.radius * per_distance, 1.0),
                direction, distance_squared * per_distance, lamp.map_size,
                select(0.0, min(0.5 * PER_PI / (cones * distance_squared), FAR), lamp.map_size > 0.0));
}

// The first one's row, and their count.
fn punctual_lights(are_lamps: bool) -> vec2u {
    return select(scenery[LIGHTS_ROW].xy, scenery[LIGHTS_ROW].zw, are_lamps);
}

// Each candidate's chance is in proportion to what it would bring.
fn choose_glow(are_lamps: bool, contact: Contact, brdf: Brdf, noise: vec2f) -> Glow {
    let lights = punctual_lights(are_lamps);
    let stride = (lights.y + CANDIDATES - 1u) / CANDIDATES;
    var chosen = Glow();
    var total = 0.0;
    var lot = noise.x;
    for (var i = min(nearest_word(floor(noise.y * f32(stride))), stride - 1u); i < lights.y; i += stride) {
        var glow = Glow();
        if are_lamps {
            glow = lamp_glow(lights.x + i * LAMP_ROWS, contact.position);
        } else {
            glow = sun_glow(lights.x + i * SUN_ROWS);
        }
        glow.light = min(glow.light * reflected(brdf, glow.toward, glow.spread), vec3f(FAR));
        let weight = max_channel(glow.light);
        if weight > 0.0 {
            total += weight;
            let chance = weight / total;
            let is_taken = lot < chance || chance >= 1.0;
            lot = select((lot - chance) / (1.0 - chance), lot / chance, is_taken);
            if is_taken {
                chosen = glow;
            }
        }
    }
    chosen.light *= f32(stride) * (total / max(max_channel(chosen.light), 1e-37));
    return chosen;
}

fn punctual_offer(are_lamps: bool, contact: Contact, brdf: Brdf, sequence: ptr<function, Sequence>) -> Offer {
    let noise = next_noise(sequence);
    var lots = vec2f(0.0);
    if punctual_lights(are_lamps).y > 1u {
        lots = next_pair(sequence);
    }
    let glow = choose_glow(are_lamps, contact, brdf, lots);
    let spot = next_pair(sequence);
    let direction = unit(around(glow.toward, vec3f(on_circle(spot.x) * (glow.spread * sqrt(spot.y)), 1.0)));
    let lamp = contact.position + glow.toward * glow.distance;
    let is_behind = glow.flags > 0.0 && dot(direction, contact.facet) <= 0.0;
    // It stops short of a lamp that lies on a surface.
    let reach = select(0.0, glow.distance * 0.9999 - 2.0 * contact.margin, glow.flags > 0.0);
    return Offer(select(glow.light, vec3f(0.0), is_behind),
                 Ray(departure(contact), direction, reach, noise, nearest_word(glow.flags), lamp),
                 glow.density * dot(glow.toward, contact.facet));
}
