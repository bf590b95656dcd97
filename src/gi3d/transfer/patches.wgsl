// Reads the patches' buffer.

import package::gi3d::transfer::lattice::{bucket_row, lattice_from, number_in, patch_row};
import package::gi3d::transfer::layout::{AT_PATCHES, Lattice, Seed};
import package::gi3d::transfer::weights::Patch;

@group(0) @binding(AT_PATCHES) var<storage, read> patch_rows: array<vec4u>;

fn stored_lattice() -> Lattice {
    return lattice_from(patch_rows[0], patch_rows[1]);
}

// Its number, or NO_PATCH.
fn find_patch(lattice: Lattice, key: u32) -> u32 {
    return number_in(lattice, patch_rows[bucket_row(lattice, key)], key);
}

fn stored_patch(lattice: Lattice, number: u32) -> Patch {
    let row = patch_row(lattice, number);
    let seed = patch_rows[row];
    return Patch(Seed(bitcast<vec3f>(seed.xyz), seed.w), patch_rows[row + 1u]);
}
