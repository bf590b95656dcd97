// Chooses a point that glows: an instance by its power, and a triangle of it by its area.

import package::gi3d::bvh::contacts::{triangle_area, triangle_contact};
import package::gi3d::bvh::instances::triangles_of;
import package::gi3d::layout::{EMITTERS_ROW, INSTANCE_ROWS, TOP_ROW, TRIANGLE_ROWS};
import package::gi3d::lights::offer::Offer;
import package::gi3d::ray::{Contact, departure, FAR, Hit, make_ray};
import package::gi3d::scenery::{pick_tally, tally_chance, scenery};
import package::render3d::brdf::{Brdf, prepare, reflected};
import package::render3d::scatter::scatter_density;
import package::shaders::direction::unit;
import package::shaders::sampling::share_of;
import package::shaders::sequence::{next_noise, next_pair, next_words, Sequence};

fn has_emitters() -> bool {
    return scenery[EMITTERS_ROW].x != 0u;
}

// Per solid angle, with which emitter_offer would choose what a ray has hit.
fn emitter_density(hit: Hit, cosine: f32) -> f32 {
    let triangles = triangles_of(hit.instance);
    let chance = tally_chance(scenery[EMITTERS_ROW].x, (hit.instance - scenery[TOP_ROW].y) / INSTANCE_ROWS) *
                 tally_chance(triangles.first_tally, (hit.triangle - triangles.first_row) / TRIANGLE_ROWS);
    return chance * min(hit.distance * hit.distance / max(triangle_area(hit) * abs(cosine), 1e-37), FAR);
}

// Evenly over the instance's area.
fn point_on(instance: u32, lot: u32, spot: vec2f) -> Hit {
    let triangles = triangles_of(instance);
    let triangle = triangles.first_row + TRIANGLE_ROWS * pick_tally(triangles.first_tally, triangles.count, lot);
    return Hit(0.0, instance, triangle, sqrt(spot.x) * vec2f(spot.y, 1.0 - spot.y));
}

fn pick_emitter(lots: vec2u, spot: vec2f) -> Hit {
    let top = scenery[TOP_ROW];
    return point_on(top.y + INSTANCE_ROWS * pick_tally(scenery[EMITTERS_ROW].x, top.z, lots.x), lots.y, spot);
}

// `rivals` is how many scattered rays will look for the same light.
fn emitter_offer(contact: Contact, brdf: Brdf, rivals: f32, sequence: ptr<function, Sequence>) -> Offer {
    let lots = next_words(sequence);
    var hit = pick_emitter(lots, next_pair(sequence));
    let noise = next_noise(sequence);
    let start = departure(contact);
    let toward = triangle_contact(hit, vec3f(0.0)).position - start;
    let direction = unit(toward);
    hit.distance = dot(toward, direction);

    let source = triangle_contact(hit, direction);
    let density = emitter_density(hit, dot(direction, source.facet));
    if dot(direction, contact.facet) <= 0.0 || density < 1e-20 {
        return Offer();
    }
    let radiance = source.finish.emission * (source.opacity * prepare(source.finish.material, -direction).emission_share);
    let share = share_of(density, rivals * scatter_density(brdf, direction));
    // The way to it is rounded as its start is, so it ends that much further from the surface.
    let way = departure(source) + source.facet * (2.0 * contact.margin) - start;
    return Offer(radiance * reflected(brdf, direction, 0.0) * (share / density),
                 make_ray(start, unit(way), dot(way, unit(way)), noise), 0.0);
}
