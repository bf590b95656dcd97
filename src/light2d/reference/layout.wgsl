// docs/reference.md explains the method. Lengths are world units, from an anchor near the camera.

// A body is a shape that affects light, or a point light as a circle in no layer, whose `image` is the
// index of its source. A solid polygon's bodies are its edges. Any other polygon is its fill, after
// edges that are in no layer. Each has the first edge as its `image`, and their count as its `image_size`.
const TRACE_BODIES = 1u;
const TRACE_SHAPE_TREE = 2u;
// Where raster2d/sprite.wgsl expects them.
const TRACE_TEXELS = 3u;
const TRACE_SOURCES = 4u;
const TRACE_EMITTER_TREE = 5u;
const TRACE_TRAILS = 6u;
// What only one kernel reads, and what a kernel makes.
const TRACE_INPUT = 7u;
const TRACE_PATHS = 8u;
const TRACE_OUTPUT = 9u;
const TRACE_LIGHT = 10u;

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
    // How far beyond the bounds that light can reach.
    range: f32,
    // Those of all the bodies within.
    flags: u32,
}

struct Tracer {
    sky: vec3f,
    // How many frames the mean holds already.
    frames: u32,
    overhead_sky: vec3f,
    sun_count: u32,
    ambient: vec3f,
    highest_roof: f32,
    // Where the corner of the canvas lies.
    corner: vec2f,
    pixel_size: f32,
    // In pixels.
    light_depth: f32,
    // The pixels that a kernel works on.
    region_corner: vec2u,
    region_size: vec2u,
    // Those of all the shapes.
    flags: u32,
    has_emitters: u32,
    // The least x of any polygon.
    leftmost_edge: f32,
    // Whether there are means of the light's moments in x and y, after that of the light.
    has_moments: u32,
    // Which of the three a kernel works on.
    plane: u32,
}
