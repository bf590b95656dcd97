// What the C and the WGSL of rays share. All that they read beyond the renderer's own buffers lies
// in one, the scenery, as rows of four words. Positions are from the eye, as in the renderer.

// Bindings that render3d/layout.wgsl leaves to raster passes, or to shadow maps.
const AT_SCENERY = 1u;
const AT_SKY_TABLE = 2u;
const AT_REFITS = 6u;

// The scenery starts with these rows. Row 0 is thus never a node, and a link of 0 is none.
const TOP_ROW = 0u;      // The top tree's link, the first instance's row, and their count.
const LIGHTS_ROW = 1u;   // The first sun's row and their count; likewise for the lamps.
const EMITTERS_ROW = 2u; // The first word of the instances' tallies, or 0 if nothing glows; then the eye.
const FIELD_ROW = 3u;    // The first grid's row, their count, and the first words of the seats' two tables.

// A link is a row above a kind. Kinds 1 and 2 are that many triangles.
const KIND_BITS = 2u;
const KIND_NODE = 0u;
const KIND_INSTANCE = 3u;

// Three corners, each a position and a vertex's number.
const TRIANGLE_ROWS = 3u;

// A walk keeps one word for each level.
const TOP_LEVELS = 14u;
const MESH_LEVELS = 18u;

// Each of its four children has a link, and one byte in each of six words: a box, in 255ths of the
// node's. Nodes start at multiples of their size.
const NODE_ROWS = 4u;
struct Node {
    corner: vec3f,
    size: array<f32, 3>,
    lows: array<u32, 3>,
    highs: array<u32, 3>,
    links: vec4u,
}

// Boxes are widened by this many 255ths against rounding, and nodes by enough to leave room for it.
const BOX_SLACK: f32 = 0.01;
const NODE_SLACK: f32 = 1.0001;

// A leaf of the top tree, which leads into an instance's mesh or into one branch of that.
const ENTRANCE_ROWS = 4u;
struct Entrance {
    x: vec4f, // The inverse transform's rows, each with a coordinate of the mesh's origin.
    y: vec4f,
    z: vec4f,
    link: u32,
    flags: u32,
    instance: u32, // Its row.
    triangle_count: u32,
}

// An instance is the entrance to its whole mesh, then this, and then its Placement.
const INSTANCE_ROWS = 11u;
struct Extent {
    low: vec3f,
    first_tally: u32, // A word. Tallies are running sums of chances, out of 2^32 - 1.
    high: vec3f,
    first_triangle: u32, // A row.
}

const IS_MASKED = 1u;
const IS_BLENDED = 2u;
const IS_ONE_SIDED = 4u;
const GLOWS = 8u;
const IS_DOME = 16u;       // One-sided and unlit.
const IS_INSIDE_OUT = 32u; // Its joints mirror it.

// A posed copy of a mesh's tree, whose nodes lie level by level.
const REFIT_GROUP = 256u;
struct Refit {
    rest_row: u32,
    posed_row: u32,
    first_posed: u32,
    level_ends: array<u32, MESH_LEVELS>,
}

// A sun is its irradiance and its spread, then the way toward it and the flags of its shadow rays,
// which are 0 if it has none. A lamp is the start of a PunctualLight, with those as its map size.
const SUN_ROWS = 2u;
const LAMP_ROWS = 4u;

// The sky in cells of equal area. Each row holds running sums, and then that of the rows so far.
const SKY_COLUMNS = 128u;
const SKY_ROWS = 64u;

// A ray's flags. With none, it is stopped by both sides of everything.
const FROM_CAMERA = 1u; // It passes the backs of what is one-sided.
const TO_LIGHT = 2u;    // Light passes some backs too, as in shadow maps.
const TO_LAMP = 4u;
const PASSES_BACKS = 8u;
const FROM_LIGHT = 16u; // It runs the other way, and passes the same.
