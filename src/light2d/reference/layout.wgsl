// docs/reference.md explains the method. Lengths are world units, from an anchor near the camera.

// A body is a solid shape, an edge of a solid polygon, or a point light as a circle that is not solid.
const TRACE_BODIES = 1u;
const TRACE_SOLID_TREE = 2u;
// Where raster2d/sprite.wgsl expects them.
const TRACE_TEXELS = 3u;
const TRACE_EMITTER_TREE = 5u;
const TRACE_TRAILS = 6u;
// What only one kernel reads, and what a kernel makes.
const TRACE_INPUT = 7u;
const TRACE_PATHS = 8u;
const TRACE_OUTPUT = 9u;

// For each pixel, in each frame.
const PATHS_PER_FRAME = 32u;
// A workgroup's pixels lie this far apart, and there are 8 of them on a side.
const INTERLEAVE = 4u;

// No leaf is deeper, so the turns that lead to one fit in a word.
const TREE_DEPTH = 32u;
// Links from here up are leaves: this plus the index of a body.
const LEAF = 1073741824u;

// The root is the first node. Any link that is not a leaf is the first of two children in a row.
struct TreeNode {
    // Left, top, right and bottom.
    bounds: vec4f,
    link: u32,
    // How much light all that is within gives off, roughly.
    power: f32,
}

struct Tracer {
    sky: vec3f,
    // How many frames the mean holds already.
    frames: u32,
    // Where the corner of the canvas lies.
    corner: vec2f,
    pixel_size: f32,
    // In pixels.
    light_depth: f32,
    // The pixels that a kernel works on.
    region_corner: vec2u,
    region_size: vec2u,
    has_solids: u32,
    has_emitters: u32,
    // The least x of any polygon.
    leftmost_edge: f32,
}
