// Light that comes straight to a point that a ray has met. Each kind of source gets one shadow ray.
//
// Glowing surfaces and the environment can be found by scattered rays too. A caller that scatters
// one passes `rivals` of 1, and counts what it finds by found_emission and found_sky. One that
// passes 0 gets all of that light here, but for a uniform sky's.

import package::gi3d::lights::cells::sky_light;
import package::gi3d::lights::emitters::{emitter_density, emitter_offer, has_emitters};
import package::gi3d::lights::environment::{HAS_ENVIRONMENT, sky_density, sky_offer};
import package::gi3d::lights::offer::Offer;
import package::gi3d::lights::punctual::{punctual_lights, punctual_offer};
import package::gi3d::ray::{Contact, Hit};
import package::gi3d::rays::is_blocked;
import package::render3d::brdf::Brdf;
import package::render3d::sky::layout::Sky;
import package::shaders::color::max_channel;
import package::shaders::sampling::share_of;
import package::shaders::sequence::Sequence;

// Bits of `kinds`.
const SUNS = 1u;
const LAMPS = 2u;
const EMITTERS = 4u;
const ENVIRONMENT = 8u;
const PUNCTUAL = SUNS | LAMPS;

// The kinds that this frame has.
fn present_sources() -> u32 {
    return select(0u, SUNS, punctual_lights(false).y > 0u) | select(0u, LAMPS, punctual_lights(true).y > 0u) |
           select(0u, EMITTERS, has_emitters()) | select(0u, ENVIRONMENT, HAS_ENVIRONMENT);
}

// Of the first of the kinds.
fn offer_of(kinds: u32, sky: Sky, contact: Contact, brdf: Brdf, rivals: f32, sequence: ptr<function, Sequence>) -> Offer {
    if (kinds & PUNCTUAL) != 0u {
        return punctual_offer((kinds & SUNS) == 0u, contact, brdf, sequence);
    }
    if (kinds & EMITTERS) != 0u {
        return emitter_offer(contact, brdf, rivals, sequence);
    }
    return sky_offer(sky, contact, brdf, rivals, sequence);
}

fn arrives(offer: Offer) -> bool {
    return max_channel(offer.light) > 0.0 && (offer.ray.reach <= 0.0 || !is_blocked(offer.ray));
}

// `kinds` are among those present. The loop keeps the walk to one copy in the compiled shader. An
// occlusion map dims all but suns and lamps.
fn sampled_light(kinds: u32, sky: Sky, contact: Contact, brdf: Brdf, rivals: f32,
                 sequence: ptr<function, Sequence>) -> vec3f {
    var sum = vec3f(0.0);
    for (var left = kinds; left != 0u; left &= left - 1u) {
        let offer = offer_of(left, sky, contact, brdf, rivals, sequence);
        if arrives(offer) {
            sum += offer.light * select(contact.finish.occlusion, 1.0, (left & PUNCTUAL) != 0u);
        }
    }
    return sum;
}

// In these two, `density` is that with which the ray was scattered. `brdf` is the contact's.
fn found_emission(hit: Hit, contact: Contact, brdf: Brdf, density: f32) -> vec3f {
    let emission = contact.finish.emission * brdf.emission_share;
    if max_channel(emission) <= 0.0 || !has_emitters() {
        return emission;
    }
    return emission * share_of(density, emitter_density(hit, dot(contact.facet, brdf.toward_eye)));
}

fn found_sky(sky: Sky, direction: vec3f, density: f32) -> vec3f {
    return sky_light(sky, direction) * share_of(density, sky_density(direction));
}
