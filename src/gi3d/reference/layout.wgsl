// What the 3D path tracer's C and WGSL share.

const PATH_GROUP_SIDE = 8u;
const PIXEL_PATHS = 4u; // In each frame.

struct Tracing {
    size: vec2u, // Of the means.
    first_row: u32,
    frames: u32, // That the last means hold.
}

// A pixel has two means. One is of radiance, with the count of its paths in alpha. The other is of
// unlit colour, which is never exposed, with the kind of thing seen in alpha, as for the meter.
const AT_LAST_LIT = 9u;
const AT_LAST_UNLIT = 10u;
const AT_LIT = 11u;
const AT_UNLIT = 13u;
