// Where the field's voxels lie, and what each holds.

import package::gi3d::field::layout::{BRICK_COLUMNS, BRICK_SIDE, VoxelGrid, GRID_ROWS, SHARD_TILE, VOXEL_TILE};
import package::gi3d::layout::{FIELD_ROW, INSTANCE_ROWS, TOP_ROW};
import package::gi3d::scenery::{floats_at, scenery, word_at};
import package::shaders::numbers::nearest_word;

fn grid_count() -> u32 {
    return scenery[FIELD_ROW].y;
}

fn grid_at(index: u32) -> VoxelGrid {
    let row = scenery[FIELD_ROW].x + index * GRID_ROWS;
    return VoxelGrid(floats_at(row).xyz, floats_at(row).w, scenery[row + 1u].xyz, scenery[row + 1u].w);
}

// In voxels.
fn extent_of(grid: VoxelGrid) -> vec3f {
    return vec3f(vec3i(grid.bricks * BRICK_SIDE));
}

// An instance's row changes from frame to frame, but it keeps its seat for as long as it is still.
fn instance_in(seat: u32) -> u32 {
    return scenery[TOP_ROW].y + INSTANCE_ROWS * word_at(scenery[FIELD_ROW].z + seat);
}

fn seat_of(instance: u32) -> u32 {
    return word_at(scenery[FIELD_ROW].w + nearest_word(f32(instance - scenery[TOP_ROW].y) / f32(INSTANCE_ROWS)));
}

fn tile_of(grid: VoxelGrid, voxel: vec3u) -> vec2u {
    let brick = voxel >> vec3u(2u);
    let index = grid.first_brick + (brick.z * grid.bricks.y + brick.y) * grid.bricks.x + brick.x;
    return vec2u(index & (BRICK_COLUMNS - 1u), index >> countTrailingZeros(BRICK_COLUMNS));
}

fn voxel_texel(tile: vec2u, voxel: vec3u) -> vec2u {
    return tile * VOXEL_TILE + (voxel.xy & vec2u(3u)) + (vec2u(voxel.z << 2u, voxel.z << 1u) & vec2u(4u));
}

fn shard_texel(tile: vec2u, index: u32) -> vec2u {
    return tile * SHARD_TILE + vec2u(index & (SHARD_TILE - 1u), index >> countTrailingZeros(SHARD_TILE));
}

struct Voxel {
    distance: f32, // From its middle, in voxels. Negative behind the nearest triangle.
    first_shard: u32, // Among its brick's.
    shard_count: u32,
}

// The distance is a float that is cut short, and so never too great.
fn pack_voxel(voxel: Voxel) -> u32 {
    return (bitcast<u32>(voxel.distance) & 0xFFFF0000u) | (voxel.first_shard << 4u) | voxel.shard_count;
}

fn unpack_voxel(word: u32) -> Voxel {
    return Voxel(bitcast<f32>(word & 0xFFFF0000u), (word >> 4u) & 0xFFFu, word & 15u);
}
