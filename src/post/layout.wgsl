// The values of wick_show that shaders tell apart.
const SHOW_COLOR = 0u;
const SHOW_LIGHT = 1u;
const SHOW_ALBEDO = 3u;
const SHOW_EMISSION = 4u;
const SHOW_NORMALS = 5u;
const SHOW_SHADOW_MAPS = 7u;

// The values of wick_tone_map.
const TONE_MAP_FAITHFUL = 0u;
const TONE_MAP_REINHARD = 1u;
const TONE_MAP_FILMIC = 2u;

struct Look {
    gain: f32,
    tone_map: u32,
    // Where the picture's first pixel lies in the world, so that dither and bloom scroll with the scene.
    origin: vec2i,
}

const BLOOM_LEVELS = 4u;
const BLOOM_GROUP = 8u;

// A coarse grid's cell c starts at a fine one's c * ratio + shift.
struct Nesting {
    shift: vec2i,
    ratio: i32,
}

struct Glare {
    look: Look,
    nestings: array<Nesting, BLOOM_LEVELS>,
    share: f32,
    vignette: f32,
}
