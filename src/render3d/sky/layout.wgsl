// What C and the shaders both know of the sky.

const SKY_HARMONICS = 9u;

// The prefiltered map's roughest level is this high. Its first and last rows lie on the poles, and
// finer levels go on past them, so that filtering crosses a pole as it does any other place.
const SKY_LAST_ROWS = 16u;

// Past SKY_MIRROR, roughness is scaled back to x in [0, 1]. The level is x (1 + SKY_BEND (1 - x))
// of the way to the last, so that levels lie closer where lobes change faster.
const SKY_MIRROR: f32 = 0.03;
const SKY_BEND: f32 = 0.85;

// Without an environment, only the colour counts.
struct Sky {
    color: vec3f, // Multiplies the background's texels.
    background_span: f32, // The share of its rows that lies between the poles.
    prefiltered_color: vec3f,
    last_level: f32,
    least_diffuse: vec3f,
    turn: vec2f, // The cosine and sine of the environment's angle.
    harmonics: array<vec3f, SKY_HARMONICS>, // Of 1, x, y, z, xy, yz, zx, 3yy - 1 and xx - zz.
}
