// The values of wick_tone_map.
const TONE_MAP_FAITHFUL = 0u;
const TONE_MAP_REINHARD = 1u;
const TONE_MAP_FILMIC = 2u;

struct Look {
    gain: f32,
    tone_map: u32,
    // Where the picture's first pixel lies in the world, so that dither scrolls with the scene.
    dither_origin: vec2i,
}
