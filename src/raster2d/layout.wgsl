// Pixels on a side of a tile.
const TILE = 16u;

// Circles and segments are rounded boxes too.
const SHAPE_BOX = 0u;
const SHAPE_SPRITE = 1u;
// A polygon is its edges, followed by a fill, so that a tile meets only the edges that matter to it.
const SHAPE_EDGE = 2u;
const SHAPE_FILL = 3u;
// A grid of cells, followed by the tiles that they choose from: sprites about the origin.
const SHAPE_TILEMAP = 4u;
const SHAPE_TILE = 5u;
// It is in no bin.
const SHAPE_HIDDEN = 6u;
// A board's stroke and its fill, which only the board paints. The box bounds it, `emission` is the
// way from there to the origin of its points and then their unit, and `image` and `image_size` are
// the first of them and their number.
const SHAPE_STROKE = 7u;
const SHAPE_OUTLINE = 8u;
const SHAPE_KIND = 15u;

// Layers. An actor is a solid too. A tile map has those of all its tiles.
const SHAPE_SOLID = 16u;
const SHAPE_BACKDROP = 32u;
const SHAPE_ACTOR = 64u;
const SHAPE_GLASS = 128u;
const SHAPE_OVERLAY = 256u;
const SHAPE_DISTANT = 512u;
const SHAPE_ROOF = 1024u;
// Solids, glass and roofs.
const SHAPE_AFFECTS_LIGHT = 1168u;
// Everything but roofs.
const SHAPE_SHOWS = 1008u;

// Its glow reaches the scene as a lamp's, so the light solver must not count it again. Its
// `thickness` is the lamp's index.
const SHAPE_LAMP = 2048u;
const SHAPE_FLIP_X = 4096u;
const SHAPE_FLIP_Y = 8192u;
const SHAPE_SMOOTH = 16384u;
const SHAPE_NORMALS = 32768u;
// A solid with a height.
const SHAPE_LOW = 65536u;
// Actors, glass, roofs and low solids: what a ray may have to find its way out of.
const SHAPE_PASSABLE = 66752u;
// Its emission image holds packed radiance, and takes its alpha from its image.
const SHAPE_RADIANCE = 131072u;
// A sprite that stands for a shape with a user's function. Its `normal_image` is its Custom's index.
const SHAPE_CUSTOM = 262144u;

// In world units.
//
// An edge runs from `center` to `half_size`. Its `radius` is the largest x of its polygon, and its
// `image` is how many shapes later its fill comes. A fill's box bounds its polygon, and its `image`
// is how many edges it has.
//
// A tile map is an upright box, which holds the part of a map that is within reach. Its `image` is
// the first of its cells among the texels and its `source_size` is its columns and rows, while its
// `image_size` is those of the whole map.
struct Shape {
    center: vec2f,
    half_size: vec2f,
    // The direction of the shape's own x axis.
    axis: vec2f,
    radius: f32,
    flags: u32,
    albedo: vec3f,
    opacity: f32,
    emission: vec3f,
    thickness: f32,
    height: f32,
    body: u32,
    // The rest is for sprites. Images are the indices of their first texels; the pairs of numbers
    // have 16 bits each.
    image: u32,
    emission_image: u32,
    normal_image: u32,
    image_size: u32,
    source_corner: u32,
    source_size: u32,
}

// A shape with a user's function. The original is a box, or a fill that follows its edges.
struct Custom {
    params: array<vec4f, 2>,
    function: u32,
    original: u32,
    // Its part of the atlas, in texels, and what its emission is divided by there.
    corner: vec2u,
    size: vec2u,
    emission_scale: f32,
}

// The atlas is handed out in square blocks of texels.
const ATLAS_BLOCK = 16u;
const NO_CUSTOM = 0xFFFFFFFFu;

const BIND_CUSTOMS = 11u;
const BIND_ORIGINALS = 12u;

// A cell of a tile map is a word. These bits hold its tile's number, from 1, or 0 for none.
const CELL_TILE = 65535u;
// Above them is how many king's moves away the nearest cell that affects light is, or fewer.
const CELL_CLEARANCE_SHIFT = 16u;

// Each texel of an image's halvings has two marks, which tell of the image's own texels beneath it.
// One that is at least half opaque is solid. The words of marks run backward from the image's start.
const HAS_SOLID = 1u;
const HAS_OPEN = 2u;
const MARKS_PER_WORD = 16u;

// A grid of tiles over the world. The point p lies at pixel (p - origin) * scale + offset: taking
// away a nearby origin first keeps the precision of large coordinates.
struct Raster {
    origin: vec2f,
    offset: vec2f,
    tiles: vec2u,
    scale: f32,
    shape_count: u32,
    // A word holds a bit for each of 32 shapes, and a summary a bit for each of 32 words.
    words: u32,
    summaries: u32,
    // Whether the bins are for rays rather than pixels.
    is_for_rays: u32,
    // The outermost columns and rows of those may be ever wider, so that a few cover much: the first
    // n are as wide together as n + growth * n * n others. The grid's pixels start after them.
    fringe_tiles: f32,
    fringe_growth: f32,
    // Whether the bins count shapes from the last.
    is_top_down: u32,
}

const SUMMARY_SHAPES = 1024u;

// How many halvings a dispatch makes of the host's textures, and how many words of marks a workgroup.
const HALVINGS_AT_ONCE = 5u;
const MARK_GROUP = 64u;

struct Copy {
    // Picks the occluder's channel.
    solid_channel: vec4f,
    // Of the image, or of the halving to start from.
    size: vec2u,
    first_texel: u32,
    // In the image and all its halvings. As many texels of radiance follow them.
    chain_texels: u32,
    // 0 for a texture that is absent, and otherwise 1.
    albedo_share: f32,
    emission_share: f32,
}

// Neighbours in a frame's list of shapes that come from one group.
struct Run {
    offset: vec2f,
    first_shape: u32,
    first_pick: u32,
    count: u32,
}

struct Assembly {
    shape_count: u32,
    run_count: u32,
}

const ASSEMBLY_GROUP = 64u;
