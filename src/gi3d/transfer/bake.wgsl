// Follows paths from each patch, and adds to its transfer. A path that reaches the sky adds the
// harmonics of its direction. One that meets a patch takes that one's last transfer for all the rest
// of its way, which is as good as many paths.

import package::gi3d::lights::direct::{EMITTERS, found_emission, present_sources, sampled_light};
import package::gi3d::ray::{Contact, has_escaped, Hit, is_hit, Ray};
import package::gi3d::rays::{contact_at, nearest_hit};
import package::gi3d::reference::path::{bounce, is_finite, Path, start_path};
import package::gi3d::transfer::harmonics::harmonics_at;
import package::gi3d::transfer::lattice::{key_at, NO_PATCH, place_of, spacing_at};
import package::gi3d::transfer::layout::{
    AT_LAST_TRANSFER, AT_TRANSFER, Lattice, PATCH_GROUP, TRANSFER_ROWS, TRANSFER_TERMS
};
import package::gi3d::transfer::patches::{find_patch, stored_lattice, stored_patch};
import package::gi3d::transfer::uniforms::baking;
import package::gi3d::transfer::weights::{likeness, OPEN_STEP, seed_contact};
import package::render3d::brdf::{Brdf, lambert, prepare};
import package::render3d::sky::layout::Sky;
import package::shaders::hash::scramble;
import package::shaders::sequence::{next_noise, Sequence};

@group(0) @binding(AT_LAST_TRANSFER) var<storage, read> last_transfer: array<vec4f>;
@group(0) @binding(AT_TRANSFER) var<storage, read_write> transfer: array<vec4f>;

const LEAST_LIKENESS = 0.5;

var<private> sums: array<vec4f, TRANSFER_ROWS>;

// Where a path is about to scatter.
struct Stop {
    contact: Contact,
    brdf: Brdf,
}

fn add_sky(path: Path) {
    let share = select(vec4f(path.throughput, 0.0), vec4f(0.0, 0.0, 0.0, path.throughput.r), path.bounces == 1u);
    var harmonics = harmonics_at(path.ray.direction);
    for (var term = 0u; term < TRANSFER_TERMS; term++) {
        sums[term] += share * harmonics[term];
    }
}

fn add_patch(number: u32, share: vec3f) {
    for (var row = 0u; row < TRANSFER_ROWS; row++) {
        let other = last_transfer[number * TRANSFER_ROWS + row];
        sums[row] += vec4f(share * (other.rgb + other.a), 0.0);
    }
}

fn serving_patch(lattice: Lattice, contact: Contact, ray: Ray, hit: Hit) -> u32 {
    let place = place_of(lattice, baking.eye, contact.position);
    let number = find_patch(lattice, key_at(lattice, place, contact.facet));
    if baking.has_last == 0u || number == NO_PATCH {
        return NO_PATCH;
    }
    let step = -ray.direction * min(OPEN_STEP * spacing_at(lattice, place), hit.distance / lattice.radius);
    return select(NO_PATCH, number, likeness(lattice, stored_patch(lattice, number), place, contact.facet, step) > LEAST_LIKENESS);
}

// Takes a path to its next stop, and tells whether it goes on from there. Its light is what glows.
fn advance(lattice: Lattice, path: ptr<function, Path>, stop: ptr<function, Stop>, sequence: ptr<function, Sequence>) -> bool {
    (*path).light += (*path).throughput *
                     sampled_light(present_sources() & EMITTERS, Sky(), (*stop).contact, (*stop).brdf, 1.0, sequence);
    if !bounce(path, (*stop).contact, (*stop).brdf, sequence) || !is_finite((*path).throughput) {
        return false;
    }
    (*path).ray.noise = next_noise(sequence);
    let hit = nearest_hit((*path).ray);
    if !is_hit(hit) {
        if has_escaped(hit) {
            add_sky(*path);
        }
        return false;
    }

    var contact = contact_at(hit, (*path).ray.direction);
    if contact.finish.is_unlit {
        (*path).light += (*path).throughput * contact.finish.material.color;
        return false;
    }
    contact.finish.occlusion = 1.0;
    let brdf = prepare(contact.finish.material, -(*path).ray.direction);
    (*path).light += (*path).throughput * found_emission(hit, contact, brdf, (*path).density);
    *stop = Stop(contact, brdf);

    let number = serving_patch(lattice, contact, (*path).ray, hit);
    if number != NO_PATCH {
        add_patch(number, (*path).throughput * (brdf.diffuse + brdf.specular + brdf.coat));
    }
    return number == NO_PATCH;
}

fn add_to_mean(number: u32) {
    let weight = 1.0 / f32(baking.first_path + baking.path_count);
    for (var row = 0u; row < TRANSFER_ROWS; row++) {
        var sum = sums[row];
        if baking.first_path > 0u {
            sum += last_transfer[number * TRANSFER_ROWS + row] * f32(baking.first_path);
        }
        transfer[number * TRANSFER_ROWS + row] = sum * weight;
    }
}

@compute @workgroup_size(PATCH_GROUP)
fn bake(@builtin(global_invocation_id) id: vec3u) {
    let lattice = stored_lattice();
    let number = baking.first_thread + id.x;
    if number >= lattice.patch_count {
        return;
    }
    let contact = seed_contact(lattice, baking.eye, stored_patch(lattice, number).seed);
    let white = Stop(contact, lambert(vec3f(1.0), contact.facet));
    let seed = scramble(2u * number + baking.has_last);
    var sequence = Sequence(baking.first_path, seed);
    var path = start_path(Ray());
    var stop = white;
    while sequence.index < baking.first_path + baking.path_count {
        if !advance(lattice, &path, &stop, &sequence) {
            sums[TRANSFER_TERMS] += vec4f(select(vec3f(0.0), path.light, is_finite(path.light)), 0.0);
            sequence = Sequence(sequence.index + 1u, seed);
            path = start_path(Ray());
            stop = white;
        }
    }
    add_to_mean(number);
}
