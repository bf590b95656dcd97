// Rays wish for probes where they land, and each patch's probe moves to the winning ray's hit. The
// winner is the greatest word, whatever the order of threads, so frames are repeatable.
//
// The cells' rays have the highest rank, and each probe's rays rank below it. So probes lie only
// where light can reach the view from, and where a wall cuts a patch, on the side that matters more.

import package::gi3d::probes::layout::{AT_FINDINGS, AT_WISHES, BUCKET_SLOTS, BUCKET_WISHES, Finding};
import package::gi3d::probes::table::{bucket_of, NO_SLOT};
import package::gi3d::probes::walls::Address;
import package::gi3d::uniforms::uniforms;

@group(0) @binding(AT_FINDINGS) var<storage, read_write> findings: array<Finding>;
// Each is a rank above a shuffled finding's index, or 0.
@group(0) @binding(AT_WISHES) var<storage, read_write> wishes: array<atomic<u32>>;

// A probe loses one for each frame in which nothing wishes for it, and is gone at 0.
const TOP_RANK = 16u;
const BOUNCE_RANKS = 4u;

const RANK_SHIFT = 27u;
const INDEX_MASK = (1u << RANK_SHIFT) - 1u;
const SHUFFLE = 0x9E3779B9u;
const UNSHUFFLE = 0x144CBC89u; // Its inverse.

fn salt() -> u32 {
    return uniforms.gathering.frame * 0x2C1B3C6Du;
}

// It spends the finding's lean.
fn wish_for(address: Address, rank: u32, finding: u32) {
    let key = address.key;
    let slot = address.slot;
    let at = bucket_of(key) * BUCKET_WISHES + select(slot % BUCKET_SLOTS, BUCKET_SLOTS + (key >> 30u), slot == NO_SLOT);
    let wish = (rank << RANK_SHIFT) | ((finding * SHUFFLE + salt()) & INDEX_MASK);
    if atomicLoad(&wishes[at]) < wish {
        findings[finding].lean = key;
        atomicMax(&wishes[at], wish);
    }
}

fn rank_of(wish: u32) -> u32 {
    return wish >> RANK_SHIFT;
}

fn finding_of(wish: u32) -> u32 {
    return ((wish - salt()) * UNSHUFFLE) & INDEX_MASK;
}
