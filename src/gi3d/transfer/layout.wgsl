// What the C and the WGSL of precomputed transfer share.

const PATCH_GROUP = 64u;
const CENSUS_GROUP = 256u;

// The patches' buffer is rows of four words: the lattice, the buckets, and then the patches. A bucket
// is its keys, from the greatest down to the zeros, and then the number of its first patch.
const LATTICE_ROWS = 2u;
const BUCKET_KEYS = 3u;
const PATCH_ROWS = 2u;

// Places are measured from the middle of the core, a cube of the world, in halves of its side.
struct Lattice {
    middle: vec3f,
    radius: f32,
    width: f32, // Between its points, within the core.
    bucket_count: u32,
    most_patches: u32,
    patch_count: u32,
}

// A place on one side of a surface.
struct Seed {
    place: vec3f,
    word: u32, // Its facet, below the room that is clear above it. 0 if there is no seed.
}

const WALK_SEEDS = 2u;

// A vote is a rank above the number of a seed.
const VOTE_SEED_BITS = 22u;

// A patch's transfer is a row for each harmonic, and then the light that it gets from what glows. A
// row is the share of the sky that arrives by bounces, and in alpha the share that comes straight.
const TRANSFER_TERMS = 16u;
const TRANSFER_ROWS = 17u;

struct Baking {
    lattice: Lattice, // As it is before the census.
    eye: vec3f,
    first_thread: u32,
    low: vec3f, // The scene's bounds, from the eye.
    first_path: u32, // How many the last transfer's mean holds.
    high: vec3f,
    path_count: u32,
    has_last: u32,
}

const AT_PATCHES = 6u;
const AT_SEEDS = 7u;
const AT_VOTES = 10u;
const AT_LAST_TRANSFER = 7u;
const AT_TRANSFER = 10u;
const AT_SKY_TERMS = 11u;
const AT_PATCH_LIGHT = 13u;
