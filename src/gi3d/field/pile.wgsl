// The few shards of the voxel that is being built.

import package::gi3d::field::shards::{section_of, Shard, thickness_of, united};

const MOST_SHARDS = 12u;

// Parts of one surface become one shard, even if there is room, while it stays as thin as this.
const THIN = 0.03;
const WIDEST_GAP = 0.1;
const LEAST_COSINE = 0.8;

var<private> pile: array<Shard, MOST_SHARDS>;
var<private> pile_count: u32;

fn volume_of(shard: Shard) -> f32 {
    return (thickness_of(shard) + THIN) * section_of(shard.box, shard.normal);
}

fn are_akin(a: Shard, b: Shard) -> bool {
    let do_touch = all(max(a.box.low, b.box.low) <= min(a.box.high, b.box.high) + WIDEST_GAP);
    return do_touch && a.seat == b.seat && dot(a.normal, b.normal) > LEAST_COSINE;
}

// With no room for it, it joins the shard that this swells least.
fn add_shard(shard: Shard, room: u32) {
    var partner = 0u;
    var least = 1e30;
    for (var i = 0u; i < pile_count; i++) {
        let other = pile[i];
        let both = united(other, shard);
        let swelling = select(volume_of(both) - volume_of(other), -1e30, are_akin(other, shard) && thickness_of(both) < THIN);
        partner = select(partner, i, swelling < least);
        least = min(least, swelling);
    }
    if pile_count < room && least > -1e30 {
        pile[pile_count] = shard;
        pile_count++;
    } else {
        pile[partner] = united(pile[partner], shard);
    }
}

fn shrink_pile(room: u32) {
    while pile_count > room {
        pile_count--;
        add_shard(pile[pile_count], pile_count);
    }
}
