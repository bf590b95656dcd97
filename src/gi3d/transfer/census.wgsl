// Finds the patches that hold seeds, sizes the lattice so that they fit, and elects a seed for each.
// Only the greatest words are kept, so the order of threads does not matter.

import package::gi3d::transfer::lattice::{
    bucket_row, coordinates_of, crack_key_at, is_cramped, key_at, lattice_from, LEAST_WIDTH, NO_PATCH, number_in,
    seed_facet
};
import package::gi3d::transfer::layout::{
    AT_PATCHES, AT_SEEDS, AT_VOTES, BUCKET_KEYS, CENSUS_GROUP, Lattice, LATTICE_ROWS, PATCH_GROUP, Seed, VOTE_SEED_BITS
};
import package::gi3d::transfer::uniforms::baking;
import package::shaders::numbers::nearest_word;

@group(0) @binding(AT_PATCHES) var<storage, read_write> words: array<atomic<u32>>;
@group(0) @binding(AT_SEEDS) var<storage, read> seeds: array<Seed>;
@group(0) @binding(AT_VOTES) var<storage, read_write> votes: array<atomic<u32>>;

// The share of the most patches that is aimed for.
const FULLNESS = 0.9;

var<workgroup> counts: array<u32, CENSUS_GROUP>;

fn load_row(row: u32) -> vec4u {
    return vec4u(atomicLoad(&words[4u * row]), atomicLoad(&words[4u * row + 1u]), atomicLoad(&words[4u * row + 2u]),
                 atomicLoad(&words[4u * row + 3u]));
}

fn store_row(row: u32, value: vec4u) {
    for (var i = 0u; i < 4u; i++) {
        atomicStore(&words[4u * row + i], value[i]);
    }
}

fn load_lattice() -> Lattice {
    return lattice_from(load_row(0u), load_row(1u));
}

fn store_lattice(lattice: Lattice) {
    store_row(0u, bitcast<vec4u>(vec4f(lattice.middle, lattice.radius)));
    store_row(1u, vec4u(bitcast<u32>(lattice.width), lattice.bucket_count, lattice.most_patches, lattice.patch_count));
}

@compute @workgroup_size(1)
fn begin() {
    store_lattice(baking.lattice);
}

@compute @workgroup_size(PATCH_GROUP)
fn clear(@builtin(global_invocation_id) id: vec3u) {
    store_row(LATTICE_ROWS + id.x, vec4u(0u));
    if id.x < baking.lattice.most_patches {
        atomicStore(&votes[id.x], 0u);
    }
}

fn seed_key(lattice: Lattice, seed: Seed) -> u32 {
    if is_cramped(lattice, seed) {
        return crack_key_at(lattice, seed.place);
    }
    return key_at(lattice, seed.place, seed_facet(seed));
}

// Of two keys that meet, the lesser moves on.
@compute @workgroup_size(PATCH_GROUP)
fn claim(@builtin(global_invocation_id) id: vec3u) {
    let seed = seeds[id.x];
    let lattice = load_lattice();
    var key = select(seed_key(lattice, seed), 0u, seed.word == 0u);
    let first = 4u * bucket_row(lattice, key);
    for (var i = 0u; i < BUCKET_KEYS && key != 0u; i++) {
        let other = atomicMax(&words[first + i], key);
        key = select(min(key, other), 0u, key == other);
    }
}

fn keys_in(row: u32) -> u32 {
    return dot(min(load_row(row).xyz, vec3u(1u)), vec3u(1u));
}

// Numbers the patches. The last thread learns how many there are.
fn count_patches(thread: u32) -> u32 {
    let run = baking.lattice.bucket_count / CENSUS_GROUP;
    let first = LATTICE_ROWS + thread * run;
    var count = 0u;
    for (var row = first; row < first + run; row++) {
        count += keys_in(row);
    }
    counts[thread] = count;
    workgroupBarrier();

    var number = 0u;
    for (var earlier = 0u; earlier < thread; earlier++) {
        number += counts[earlier];
    }
    for (var row = first; row < first + run; row++) {
        atomicStore(&words[4u * row + BUCKET_KEYS], number);
        number += keys_in(row);
    }
    return number;
}

@compute @workgroup_size(CENSUS_GROUP)
fn resize(@builtin(local_invocation_index) thread: u32) {
    let count = count_patches(thread);
    if thread == CENSUS_GROUP - 1u {
        var lattice = load_lattice();
        lattice.width = max(lattice.width * sqrt(f32(count) / (FULLNESS * f32(lattice.most_patches))), LEAST_WIDTH);
        store_lattice(lattice);
    }
}

@compute @workgroup_size(CENSUS_GROUP)
fn conclude(@builtin(local_invocation_index) thread: u32) {
    let count = count_patches(thread);
    if thread == CENSUS_GROUP - 1u {
        var lattice = load_lattice();
        lattice.patch_count = min(count, lattice.most_patches);
        store_lattice(lattice);
    }
}

// The seed that lies most nearly under the lattice's point wins.
@compute @workgroup_size(PATCH_GROUP)
fn elect(@builtin(global_invocation_id) id: vec3u) {
    let seed = seeds[id.x];
    let lattice = load_lattice();
    let key = seed_key(lattice, seed);
    let number = number_in(lattice, load_row(bucket_row(lattice, key)), key);
    if seed.word == 0u || number == NO_PATCH {
        return;
    }
    let coordinates = coordinates_of(lattice, seed.place);
    let nearness = 1.0 - length(cross(coordinates - round(coordinates), seed_facet(seed)));
    let rank = nearest_word(nearness * f32(0xFFFFFFFFu >> VOTE_SEED_BITS));
    atomicMax(&votes[number], (rank << VOTE_SEED_BITS) | id.x);
}
