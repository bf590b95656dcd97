// docs/light.md explains the method. Lengths here are pixels of the field: the rasterised obstacles.

// Pixels on a side of a cell of the clearance map.
const CELL = 8u;
// Threads in a workgroup of the kernels that run over a flat list.
const FLAT_GROUP = 256u;
const MAX_LANES = 32u;
// A bundle of sight lines is this many bins of four lanes.
const BUNDLE_BINS = 16u;
const BUNDLE = 64u;

// How far a surface may be out of place, as a share of the coordinates involved: 2 to the -20.
const SLACK: f32 = 0.00000095367431640625;

// Each resource has the same binding in all of the solver's kernels.
const BIND_SAMPLER = 1u;
const BIND_OBSTACLES = 2u;
const BIND_GLOW = 3u;
const BIND_CLEARANCE = 4u;
const BIND_RAYS = 5u;
const BIND_CONES = 6u;
const BIND_PROBES = 7u;
const BIND_IRRADIANCE = 8u;
const BIND_LAMPS = 9u;
const BIND_LINES = 10u;
const BIND_BUNDLES = 11u;
// What only one kernel reads, and what a kernel makes.
const BIND_INPUT = 12u;
const BIND_OUTPUT = 13u;

// Where one quadrant's rays or cones of one level lie in their buffer: at origin + column *
// column_stride + slope * rows + row. Rows are innermost, so neighbouring threads touch neighbouring
// words whatever the slope. Columns follow one another along the quadrant's axis, and are numbered
// from the world's origin so that they stay put as it scrolls.
struct Table {
    origin: i32,
    column_stride: i32,
    rows: i32,
    end_column: i32,
}

struct Solver {
    // What a kernel of the cascades reads and writes, by quadrant.
    rays: array<Table, 4>,
    cones: array<Table, 4>,
    output: array<Table, 4>,
    // Of the level that it works on.
    first_columns: vec4i,
    // The lowest level's column that the first probe along each quadrant's axis is on.
    link_columns: vec4i,
    // The level's columns lie this many probes apart. Its rays run from one column to the next,
    // and end from `reach` rows before their start to `reach` rows after it.
    reach: i32,
    // How much an even column takes from the level above's probe in the same place, if there is one.
    share_from_above: f32,
    texel: vec2f,

    sky: vec3f,
    spacing: f32,
    size: vec2f,
    probes: vec2u,
    cells: vec2u,
    // A probe at index i was at i * history_scale + history_shift in the last frame.
    history_shift: vec2f,
    history_probes: vec2u,
    // Where the corner of the canvas lies in the field.
    canvas_corner: vec2f,
    history_scale: f32,
    light_depth: f32,
    lamp_count: u32,
    // Whether these lamps are the ones that the last kernel will have at hand.
    is_last_batch: u32,
}

// A point light, a spot or a sun.
struct Source {
    // A disc's radiance, or the light that a sun gives in the open.
    emission: vec3f,
    // Of a sun, the tangent of its angular radius.
    radius: f32,
    center: vec2f,
    // In which a spot or a sun shines.
    direction: vec2f,
    // From the middle of a spot's cone to its edge, in radians; 0 for other lights.
    half_cone: f32,
    softness: f32,
    // 0 for none.
    range: f32,
    // Of a sun, the tangent of its elevation.
    height: f32,
    body: u32,
    is_sun: u32,
}

// A disc that shines, with its table of sight lines: `lanes` parallel lines across the disc, in each
// of `bins` directions.
struct Lamp {
    emission: vec3f,
    radius: f32,
    center: vec2f,
    // Directions are spread evenly to either side of this one.
    axis: vec2f,
    bins_per_radian: f32,
    bins: u32,
    // Evenly spaced from one edge of the disc to the other.
    lanes: u32,
    lane_spacing: f32,
    // Each lane is turned this many bins further, so that together they anti-alias hard shadows.
    lane_stagger: f32,
    first_line: u32,
    // The share of all directions that see the disc from within it. A solid one has no inside, but
    // the pixels on its rim see it with half of theirs.
    inner_share: f32,
}

// Colours are four halves. The lamps whose light changes too fast here to be interpolated are sharp.
struct Probe {
    // All light, and how open the probe is: 0 inside a solid.
    light: vec2u,
    // The light without that of sharp lamps, and 1 if a solid's edge is near.
    smooth_light: vec2u,
    // Up to two lamps' numbers, from 1, in 16 bits each; the higher comes first.
    sharp_lamps: u32,
    // Away from the surfaces nearby, as two signed 16-bit fractions. It is short where they disagree.
    normal: u32,
}

// The values of wick_show.
const SHOW_COLOR = 0u;
const SHOW_LIGHT = 1u;
const SHOW_DISTANCE = 2u;
const SHOW_ALBEDO = 3u;
const SHOW_EMISSION = 4u;

struct Picture {
    background: vec3f,
    show: u32,
    distant_light: vec3f,
    // Where the corner of the canvas lies in the raster.
    corner: vec2f,
    // From the canvas's pixels to a place in the textures of the light's direction.
    direction_scale: vec2f,
    direction_shift: vec2f,
}
