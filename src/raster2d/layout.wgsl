// Pixels on a side of a tile.
const TILE = 16u;

// Circles and segments are rounded boxes too.
const SHAPE_BOX = 0u;
const SHAPE_SPRITE = 1u;
// A polygon is its edges, followed by a fill, so that a tile meets only the edges that matter to it.
const SHAPE_EDGE = 2u;
const SHAPE_FILL = 3u;
const SHAPE_KIND = 15u;

const SHAPE_SOLID = 16u;
// Its glow reaches the scene as a lamp's, so the light solver must not count it again.
const SHAPE_LAMP = 32u;
const SHAPE_FLIP_X = 64u;
const SHAPE_FLIP_Y = 128u;
const SHAPE_SMOOTH = 256u;

// In world units. An edge runs from `center` to `half_size`, and its `radius` is the largest x of
// its polygon. A fill's box bounds its polygon.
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
    // The rest is for sprites. Images are the indices of their first texels; the pairs of numbers
    // have 16 bits each.
    image: u32,
    emission_image: u32,
    image_size: u32,
    source_corner: u32,
    source_size: u32,
}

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
}
