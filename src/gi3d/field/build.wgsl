// Builds stale bricks, one in each workgroup.

import package::gi3d::field::grids::{grid_at, pack_voxel, shard_texel, tile_of, Voxel, voxel_texel};
import package::gi3d::field::layout::{AT_SHARDS, AT_STALE_BRICKS, AT_VOXELS, BRICK_BITS, BRICK_SIDE, SHARD_TILE};
import package::gi3d::field::pile::{MOST_SHARDS, pile, pile_count, shrink_pile};
import package::gi3d::field::shards::pack_shard;
import package::gi3d::field::survey::survey;

@group(0) @binding(AT_STALE_BRICKS) var<storage, read> stale_bricks: array<u32>;
@group(0) @binding(AT_VOXELS) var voxels: texture_storage_2d<r32uint, write>;
@group(0) @binding(AT_SHARDS) var shards: texture_storage_2d<rgba32uint, write>;

// How many of the brick's voxels have more shards than each index.
var<workgroup> crowds: array<atomic<u32>, MOST_SHARDS>;
var<workgroup> shards_taken: atomic<u32>;

// The most shards that any voxel may keep, if all are to fit in the brick's tile.
fn fair_share() -> u32 {
    var total = 0u;
    var share = 0u;
    for (var i = 0u; i < MOST_SHARDS; i++) {
        total += atomicLoad(&crowds[i]);
        share += u32(total <= SHARD_TILE * SHARD_TILE);
    }
    return share;
}

@compute @workgroup_size(BRICK_SIDE, BRICK_SIDE, BRICK_SIDE)
fn build(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u,
         @builtin(local_invocation_index) lane: u32) {
    // Not every adapter clears them.
    if lane < MOST_SHARDS {
        atomicStore(&crowds[lane], 0u);
        atomicStore(&shards_taken, 0u);
    }
    workgroupBarrier();

    let brick = (vec4u(stale_bricks[group.x]) >> (vec4u(0u, 1u, 2u, 3u) * BRICK_BITS)) & vec4u((1u << BRICK_BITS) - 1u);
    let grid = grid_at(brick.w);
    let voxel = brick.xyz * BRICK_SIDE + local;
    let distance = survey(grid.corner + (vec3f(vec3i(voxel)) + 0.5) * grid.voxel, 1.0 / grid.voxel);

    for (var i = 0u; i < pile_count; i++) {
        atomicAdd(&crowds[i], 1u);
    }
    workgroupBarrier();
    shrink_pile(fair_share());

    let tile = tile_of(grid, voxel);
    let first = atomicAdd(&shards_taken, pile_count);
    for (var i = 0u; i < pile_count; i++) {
        textureStore(shards, shard_texel(tile, first + i), pack_shard(pile[i]));
    }
    textureStore(voxels, voxel_texel(tile, voxel), vec4u(pack_voxel(Voxel(distance, first, pile_count))));
}
