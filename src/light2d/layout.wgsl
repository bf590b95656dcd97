// docs/light2d.md explains the method. Lengths here are pixels of the field: the rasterised obstacles.

// Pixels on a side of a cell of the map of where solids are.
const CELL = 8u;
// Threads in a workgroup of the kernels that run over a flat list.
const FLAT_GROUP = 256u;
const MAX_LANES = 32u;
// Probes on a side of a workgroup's block.
const BLOCK = 8u;
// A bundle of sight lines is this many bins of four lanes.
const BUNDLE_BINS = 16u;
const BUNDLE = 64u;

// Lamps and what their rays meet are placed to this fraction of a pixel. Then moving the field by whole
// pixels rounds nothing, and so cannot tip a ray or a pixel across a shadow's edge.
const PLACES_PER_PIXEL = 256u;

// How far a surface may be out of place, as a share of the coordinates involved: 2 to the -20.
const SLACK: f32 = 0.00000095367431640625;

// Each resource has the same binding in all of the solver's kernels.
// The rasteriser has 1 to 3.
const BIND_SAMPLER = 4u;
const BIND_OBSTACLES = 5u;
const BIND_ACTORS = 6u;
const BIND_GLOW = 7u;
const BIND_OCCUPIED = 8u;
const BIND_ABSORPTION = 9u;
const BIND_AIR = 10u;
const BIND_RAYS = 11u;
const BIND_CONES = 12u;
const BIND_RIM = 13u;
const BIND_PROBES = 14u;
const BIND_IRRADIANCE = 15u;
const BIND_MOMENTS = 16u;
const BIND_LAMPS = 17u;
const BIND_LINES = 18u;
const BIND_SPANS = 19u;
const BIND_BUNDLES = 20u;
// What only one kernel reads, and what a kernel makes.
const BIND_INPUT = 21u;
const BIND_OUTPUT = 22u;
const BIND_SECOND_OUTPUT = 23u;
const BIND_THIRD_OUTPUT = 24u;

// The rim has this many directions on either side of each quadrant's axis.
const RIM_DIRECTIONS = 32u;
const RIM_SIDES = 8u;
// Rows between its lines of one direction.
const RIM_LINE_ROWS = 2u;
// A workgroup traces the lines that start at this many neighbouring places.
const LOOKOUT_PLACES = 8u;
// A far probe has a link to each of its neighbours.
const FAR_DIRECTIONS = 8u;
// Sources are sorted into this many columns and as many rows, over all that is within reach.
const SOURCE_BANDS = 64u;
// The share of the reach at which things start to fade.
const FADE_START: f32 = 0.75;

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

// The bins of all that affects light within reach, through which rays walk.
struct World {
    // The world's point p lies at (p - origin) * scale + offset in the field.
    origin: vec2f,
    offset: vec2f,
    // Where the first of the even tiles starts in the field.
    corner: vec2f,
    tiles: vec2u,
    scale: f32,
    tile_size: f32,
    words: u32,
    summaries: u32,
    fringe_tiles: f32,
    fringe_growth: f32,
}

struct Solver {
    // What a kernel of the cascades reads and writes, by quadrant.
    rays: array<Table, 4>,
    cones: array<Table, 4>,
    output: array<Table, 4>,
    // Of the level that it works on.
    first_columns: vec4i,
    // The lowest level's columns that are first and last in each quadrant.
    back_columns: vec4i,
    front_columns: vec4i,
    world: World,
    sky: vec3f,
    // The level's columns lie this many probes apart. Its rays run from one column to the next,
    // and end from `reach` rows before their start to `reach` rows after it.
    reach: i32,
    ambient: vec3f,
    spacing: f32,
    overhead_sky: vec3f,
    light_depth: f32,

    size: vec2f,
    texel: vec2f,
    cells: vec2u,
    probes: vec2u,
    // Which of the world's probes is the first, as far as its low bits go.
    first_probe: vec2i,
    // A probe at index i was at i * history_scale + history_shift in the last frame.
    history_shift: vec2f,
    history_probes: vec2u,
    // Where the canvas lies in the field.
    canvas_corner: vec2f,
    canvas_size: vec2f,
    // The coarse probes, which cover all that is within reach.
    far_corner: vec2f,
    far_probes: vec2u,
    // The fine ones, for the kernel that works on both.
    rim_probes: vec2u,
    first_rim_probe: vec2i,
    rim_spacing: f32,
    far_spacing: f32,
    history_scale: f32,
    // Of the canvas.
    pixel_size: f32,
    // How far beyond the canvas things have faded out.
    horizon: f32,
    has_air: u32,
    // The lamps or sources that a kernel works on.
    first_lamp: u32,
    lamp_count: u32,
    // Whether these lamps are the ones that the last kernel will have at hand.
    is_last_batch: u32,
}

const IS_FITTED = 1073741824u;
// How many stretches of glass or of shade a line can hold.
const MOST_SPANS = 12u;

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
    // 0 for none. To the solver, a sun's is how far before `center` its light sets out.
    range: f32,
    // Of a sun, the tangent of its elevation.
    height: f32,
    body: u32,
    is_sun: u32,
    // If it stands for a glowing shape, that shape's number, from 1, and IS_FITTED unless it is a disc.
    shape: u32,
    // How much of that shape's glow is left to the cascades.
    cascade_share: f32,
}

// A source with its table of sight lines. A disc has `lanes` parallel lines across it, in each of
// `bins` directions. A sun has `bins` parallel lines across the field, in each of `lanes` directions.
// Kernels scan many of these, so it just fills a cache line.
struct Lamp {
    source: Source,
    // How a sprite's light varies around it. Each channel has the weights of the cosine and sine of the
    // angle and of twice the angle, halved and packed.
    lobes: vec3u,
    // As two halves: a box is all within some distance of a rectangle of this half size.
    core: u32,
    // That distance, and a sprite's weight for the cosine of four times the angle.
    rounding_and_squareness: u32,
    // Bins are counted from the direction to the right, or across a sun's from its centre. This is the
    // number of the table's first.
    first_bin: f32,
    // For each radian, or a sun's for each pixel.
    bin_density: f32,
    bins: u32,
    // Evenly spaced across the source.
    lanes: u32,
    lane_spacing: f32,
    // Each lane is moved this many bins further, so that together they anti-alias hard shadows.
    lane_stagger: f32,
    first_line: u32,
    // No point that matters is farther along its lines.
    length: f32,
    // A line can hold only a few shadows of low things, so a raised source has a whole table for each
    // of several slabs of distance.
    slabs: u32,
    slab_start: f32,
    slab_length: f32,
}

// Colours are four halves. The lamps whose light changes too fast here to be interpolated are sharp.
struct Probe {
    // All light, and the weight that it deserves: 0 inside a solid.
    light: vec2u,
    // The light without that of sharp lamps, and if a solid's edge is near, how many probes away.
    smooth_light: vec2u,
    // Up to two lamps' numbers, from 1, in 16 bits each; the higher comes first.
    sharp_lamps: u32,
    // Away from the surfaces nearby, as two signed 16-bit fractions. It is short where they disagree.
    normal: u32,
}

struct Picture {
    background: vec3f,
    show: u32,
    distant_light: vec3f,
    // Where the corner of the canvas lies in the raster.
    corner: vec2f,
    // From the canvas's pixels to a place in the textures of the light's direction.
    direction_scale: vec2f,
    direction_shift: vec2f,
    // The canvas's corner lies this far into an art pixel of this size.
    art_shift: vec2f,
    art_size: f32,
}
