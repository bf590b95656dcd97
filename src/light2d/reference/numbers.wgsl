// The random numbers of a path. A pixel's paths are the points of a lattice sequence, shifted at random
// in each dimension: every path is uniform, and any power of two of them in a row are evenly spaced.

import package::shaders::hash::{scramble, word_to_unit};

// Each dimension's generator is the last one's times this. Any odd number is unbiased; a good one
// spreads the points evenly over pairs of dimensions too.
const MULTIPLIER = 0x78428153u;

var<private> lattice_point: u32;
var<private> shift_seed: u32;

fn start_numbers(seed: u32, path: u32) {
    lattice_point = reverseBits(path);
    shift_seed = scramble(seed + 1u);
}

// Between 0 and 1, and never either.
fn next_number() -> f32 {
    let word = lattice_point + scramble(shift_seed);
    lattice_point *= MULTIPLIER;
    shift_seed++;
    return word_to_unit(word) + 0x1p-24f;
}
