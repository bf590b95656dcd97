// Strews seeds over the surfaces, by short walks. Half start on an instance, each as likely as any
// other, so that small things get some. Half start in the air, and so find what is large and open.

import package::gi3d::bvh::instances::passage_of;
import package::gi3d::layout::{INSTANCE_ROWS, IS_ONE_SIDED, TOP_ROW};
import package::gi3d::lights::cells::{cell_direction, CELLS};
import package::gi3d::lights::emitters::point_on;
import package::gi3d::ray::{Contact, departure, FAR, is_hit, make_ray, Ray};
import package::gi3d::rays::{contact_at, nearest_hit};
import package::gi3d::scenery::scenery;
import package::gi3d::transfer::lattice::{make_seed, place_of, position_at};
import package::gi3d::transfer::layout::{AT_SEEDS, PATCH_GROUP, Seed, WALK_SEEDS};
import package::gi3d::transfer::uniforms::baking;
import package::shaders::sampling::cosine_direction;
import package::shaders::sequence::{next_noise, next_pair, next_words, Sequence};

@group(0) @binding(AT_SEEDS) var<storage, read_write> seeds: array<Seed>;

const MOST_RAYS = 5u;
// When drawn in: how far around the scene's bounds walks start, and short of infinity.
const AIR = 0.2;
const FARTHEST = 1.97;

// On a side that the eye can see.
fn random_contact(sequence: ptr<function, Sequence>) -> Contact {
    let top = scenery[TOP_ROW];
    let instance = top.y + INSTANCE_ROWS * ((*sequence).index % top.z);
    let lots = next_words(sequence);
    var contact = contact_at(point_on(instance, lots.x, next_pair(sequence)), vec3f(0.0));
    if (passage_of(instance).flags & IS_ONE_SIDED) == 0u && (next_noise(sequence) & 1u) != 0u {
        contact.facet = -contact.facet;
    }
    return contact;
}

// Draws each axis in on its own, much as the lattice does.
fn drawn_in(position: vec3f) -> vec3f {
    let place = place_of(baking.lattice, baking.eye, position);
    let nearness = 1.0 / max(abs(place), vec3f(1.0));
    return place * nearness * (2.0 - nearness);
}

fn ray_from_air(sequence: ptr<function, Sequence>) -> Ray {
    let low = max(drawn_in(baking.low) - AIR, vec3f(-FARTHEST));
    let high = min(drawn_in(baking.high) + AIR, vec3f(FARTHEST));
    let near = mix(low, high, vec3f(next_pair(sequence), next_pair(sequence).x));
    let place = select(near, sign(near) / (2.0 - abs(near)), abs(near) > vec3f(1.0));
    return make_ray(position_at(baking.lattice, baking.eye, place), cell_direction(CELLS * next_pair(sequence)), FAR,
                    next_noise(sequence));
}

fn ray_from(contact: Contact, sequence: ptr<function, Sequence>) -> Ray {
    return make_ray(departure(contact), cosine_direction(contact.facet, next_pair(sequence)), FAR, next_noise(sequence));
}

// The ray, which is clear for so far, starts or ends there.
fn seed_at(contact: Contact, ray: Ray, distance: f32) -> Seed {
    let room = distance * abs(dot(ray.direction, contact.facet)) / baking.lattice.radius;
    return make_seed(place_of(baking.lattice, baking.eye, departure(contact)), contact.facet, room);
}

@compute @workgroup_size(PATCH_GROUP)
fn strew(@builtin(global_invocation_id) id: vec3u) {
    let walk = baking.first_thread + id.x;
    var sequence = Sequence((walk / (2u * PATCH_GROUP)) * PATCH_GROUP + walk % PATCH_GROUP, 0u);
    let is_on_surface = (walk & PATCH_GROUP) == 0u;
    var contact = Contact();
    var ray = ray_from_air(&sequence);
    if is_on_surface {
        contact = random_contact(&sequence);
        ray = ray_from(contact, &sequence);
    }

    var found = array<Seed, WALK_SEEDS>();
    var count = 0u;
    for (var rays = 0u; rays < MOST_RAYS && count < WALK_SEEDS; rays++) {
        let hit = nearest_hit(ray);
        if is_on_surface && rays == 0u {
            found[count] = seed_at(contact, ray, hit.distance);
            count++;
        }
        if is_hit(hit) {
            contact = contact_at(hit, ray.direction);
            found[count] = seed_at(contact, ray, hit.distance);
            count++;
            ray = ray_from(contact, &sequence);
        } else {
            ray = ray_from_air(&sequence);
        }
    }
    for (var i = 0u; i < WALK_SEEDS; i++) {
        seeds[walk * WALK_SEEDS + i] = found[i];
    }
}
