// Averages each patch's transfer with its neighbours', as far as noise can explain their difference.

import package::gi3d::transfer::lattice::{
    coordinates_of, facing_side, nearest_point, NO_PATCH, patch_key, seed_facet, spacing_at
};
import package::gi3d::transfer::layout::{AT_LAST_TRANSFER, AT_TRANSFER, PATCH_GROUP, TRANSFER_ROWS, TRANSFER_TERMS};
import package::gi3d::transfer::patches::{find_patch, stored_lattice, stored_patch};
import package::gi3d::transfer::uniforms::baking;
import package::gi3d::transfer::weights::{likeness, OPEN_STEP};
import package::render3d::lights::cells::brightness;

@group(0) @binding(AT_LAST_TRANSFER) var<storage, read> rough: array<vec4f>;
@group(0) @binding(AT_TRANSFER) var<storage, read_write> smoothed: array<vec4f>;

// A neighbour that differs by so many standard deviations counts for half.
const DEVIATIONS = 3.0;

// Of the sky, and of what glows.
fn light_sums(number: u32) -> vec2f {
    let mean = rough[number * TRANSFER_ROWS];
    return vec2f(brightness(mean.rgb) + mean.a, brightness(rough[number * TRANSFER_ROWS + TRANSFER_TERMS].rgb));
}

// One path's variance is about the mean for the sky, which it finds or not, and the mean's square for glow.
// That is judged by the patch's own, so that a far brighter one does not spread.
fn agreement(own: vec2f, other: vec2f) -> f32 {
    let deviations = max(vec2f(sqrt(own.x + other.x), 2.0 * own.y), vec2f(1e-30));
    let errors = min(abs(own - other) / deviations, vec2f(1e6));
    return 1.0 / (1.0 + dot(errors, errors) * f32(baking.first_path + baking.path_count) / (DEVIATIONS * DEVIATIONS));
}

@compute @workgroup_size(PATCH_GROUP)
fn smoothen(@builtin(global_invocation_id) id: vec3u) {
    let lattice = stored_lattice();
    if id.x >= lattice.patch_count {
        return;
    }
    let seed = stored_patch(lattice, id.x).seed;
    let facet = seed_facet(seed);
    let point = nearest_point(coordinates_of(lattice, seed.place));
    let step = facet * (0.5 * OPEN_STEP * spacing_at(lattice, seed.place));
    let own = light_sums(id.x);

    var sums = array<vec4f, TRANSFER_ROWS>();
    for (var row = 0u; row < TRANSFER_ROWS; row++) {
        sums[row] = rough[id.x * TRANSFER_ROWS + row];
    }
    var total = 1.0;
    for (var i = 0u; i < 27u; i++) {
        let number = find_patch(lattice, patch_key(point + vec3u(i, i / 3u, i / 9u) % 3u - 1u, facing_side(facet)));
        if number == NO_PATCH || number == id.x {
            continue;
        }
        let weight = likeness(lattice, stored_patch(lattice, number), seed.place, facet, step) * agreement(own, light_sums(number));
        for (var row = 0u; row < TRANSFER_ROWS; row++) {
            sums[row] += rough[number * TRANSFER_ROWS + row] * weight;
        }
        total += weight;
    }
    for (var row = 0u; row < TRANSFER_ROWS; row++) {
        smoothed[id.x * TRANSFER_ROWS + row] = sums[row] / total;
    }
}
