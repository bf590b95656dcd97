// Makes each patch from its elected seed.

import package::gi3d::ray::{departure, FAR, is_hit, make_ray};
import package::gi3d::rays::{contact_at, nearest_hit};
import package::gi3d::transfer::lattice::{lattice_from, make_seed, patch_row, spacing_at};
import package::gi3d::transfer::layout::{AT_PATCHES, AT_SEEDS, AT_VOTES, PATCH_GROUP, Seed, VOTE_SEED_BITS};
import package::gi3d::transfer::uniforms::baking;
import package::gi3d::transfer::weights::{FENCE_REACH, pack_fence, seed_contact};
import package::shaders::hash::scramble;
import package::shaders::sampling::{around, on_circle};

@group(0) @binding(AT_PATCHES) var<storage, read_write> rows: array<vec4u>;
@group(0) @binding(AT_SEEDS) var<storage, read> seeds: array<Seed>;
@group(0) @binding(AT_VOTES) var<storage, read> votes: array<u32>;

const FENCES = 4u;

@compute @workgroup_size(PATCH_GROUP)
fn fence(@builtin(global_invocation_id) id: vec3u) {
    let lattice = lattice_from(rows[0], rows[1]);
    let number = baking.first_thread + id.x;
    if number >= lattice.patch_count {
        return;
    }
    let seed = seeds[votes[number] & ((1u << VOTE_SEED_BITS) - 1u)];
    let start = seed_contact(lattice, baking.eye, seed);
    let spacing = spacing_at(lattice, seed.place) * lattice.radius;

    // The last ray goes straight up.
    var fences = vec4u(pack_fence(vec3f(0.0), FENCE_REACH));
    var room = FAR;
    for (var i = 0u; i <= FENCES; i++) {
        let direction = select(around(start.facet, vec3f(on_circle(f32(i) / f32(FENCES)), 0.0)), start.facet, i == FENCES);
        let hit = nearest_hit(make_ray(departure(start), direction, FENCE_REACH * spacing, scramble(number + i)));
        if is_hit(hit) && i == FENCES {
            room = (hit.distance + start.margin) / lattice.radius;
        } else if is_hit(hit) {
            let wall = contact_at(hit, direction);
            let found = pack_fence(wall.facet, dot(start.position - wall.position, wall.facet) / spacing);
            // Direct3D's FXC cannot write to a vector at a variable index.
            fences = select(fences, vec4u(found), vec4u(i) == vec4u(0u, 1u, 2u, 3u));
        }
    }
    let row = patch_row(lattice, number);
    rows[row] = vec4u(bitcast<vec3u>(seed.place), make_seed(seed.place, start.facet, room).word);
    rows[row + 1u] = fences;
}
