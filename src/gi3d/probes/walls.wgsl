// A wall may run through a patch, with daylight on one side and none on the other. So a probe notes
// the planes that its shortest rays meet, and leaves what lies behind one to a probe of its own.

import package::gi3d::probes::layout::{AT_WALLS, SIDES, Walls};
import package::gi3d::probes::table::{cube_at, key_at, NO_SLOT, slot_of};
import package::shaders::hash::scramble;

@group(0) @binding(AT_WALLS) var<storage, read> walls: array<Walls>;

// How many walls one lookup may pass.
const MOST_CUTS = 2u;

struct Address {
    key: u32,
    slot: u32,
}

// The first wall that a point lies behind, or SIDES.
fn wall_before(slot: u32, within: vec3f) -> u32 {
    var first = SIDES;
    for (var side = 0u; side < SIDES; side++) {
        first = min(first, select(SIDES, side, dot(walls[slot].planes[side], vec4f(within, 1.0)) < 0.0));
    }
    return first;
}

// Of the probe that serves a point, or that should. `facet` is a finding's, with its flags.
fn address_of(position: vec3f, facet: u32) -> Address {
    let cube = cube_at(position, facet);
    var key = key_at(cube, facet);
    var slot = slot_of(key);
    for (var cuts = 0u; cuts < MOST_CUTS && slot != NO_SLOT; cuts++) {
        let side = wall_before(slot, cube.within);
        if side == SIDES {
            break;
        }
        key = max(scramble(key + side + 1u), 1u);
        slot = slot_of(key);
    }
    return Address(key, slot);
}
