// What the C and the WGSL of the distance field share. docs/field.md describes it.

const AT_VOXELS = 28u;
const AT_SHARDS = 29u;
const AT_STALE_BRICKS = 6u;

// A brick is a cube of voxels. It has a square tile in each of the two textures.
const BRICK_SIDE = 4u;
const BRICK_COLUMNS = 128u;
const VOXEL_TILE = 8u;
const SHARD_TILE = 16u;

// In voxels. Greater distances are not told apart, so what moves leaves the rest as it is.
const BAND: f32 = 6.0;

// The field's grids lie one within another, the finest first. The last holds the whole scene.
const MOST_GRIDS = 4u;
const GRID_ROWS = 2u;
struct VoxelGrid {
    corner: vec3f,
    voxel: f32,
    bricks: vec3u,
    first_brick: u32,
}

// A stale brick is x, y, z and its grid, from the lowest bits up.
const BRICK_BITS = 10u;
