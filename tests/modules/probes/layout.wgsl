// What calls.wgsl can be asked.

const ASK_CIRCLE = 0u;
const ASK_BOX2 = 1u;
const ASK_SEGMENT2 = 2u;
const ASK_TRIANGLE = 3u;
const ASK_STAR = 4u;
const ASK_SPHERE = 5u;
const ASK_PLANE = 6u;
const ASK_BOX3 = 7u;
const ASK_ROUNDED_BOX3 = 8u;
const ASK_SEGMENT3 = 9u;
const ASK_TORUS = 10u;
const ASK_CYLINDER = 11u;
const ASK_CONE = 12u;
const ASK_HARD = 13u;
const ASK_SMOOTH = 14u;
const ASK_REPEAT = 15u;
const ASK_MARCH = 16u;
const ASK_SHADOW = 17u;
const ASK_COLOR = 18u;
const ASK_RANDOM = 19u;
const ASK_NOISE = 20u;
const ASK_DISC = 21u;
const ASK_COSINE_LOBE = 22u;
const ASK_HEMISPHERE = 23u;
const ASK_NARROW_CONE = 24u;
const ASK_WHOLE_SPHERE = 25u;
const ASK_BITS = 26u;

struct Call {
    point: vec3f,
    kind: u32,
}
