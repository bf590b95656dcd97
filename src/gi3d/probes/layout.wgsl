// What the probe cache's C and WGSL share.

const PROBE_GROUP = 64u;
const BUCKET_SLOTS = 4u;
const BUCKET_WISHES = 8u; // One for each slot, and as many for keys that have none yet.

// A probe remembers where its rays of the last few frames went.
const PROBE_RAYS = 4u;
const PROBE_LINKS = 16u;

// How many rays the lamps cast in a frame, between them.
const SPLASHES = 4096u;

struct Caching {
    origin: vec3f, // Of the eye, on the grid.
    nearest: f32,  // Nothing counts as nearer to the focus.
    focus: vec3f,
    fineness: f32, // A patch's width, over its distance from the focus.
    eye_step: vec3f, // Takes a point from the last frame's eye to this one's.
    bucket_count: u32,
    probe_rows: u32,  // Of the groups that trace rays. The cells' follow.
    steadying: f32,   // The least weight of this pass in a probe's steady light; 0 for none.
    makes_wishes: u32,
    is_splashing: u32, // The rays are the lamps'.
}

struct PatchProbe {
    position: vec3f,
    facet: u32,
    steady: vec3f, // Its light, as a mean over frames.
    rank: u32,
    within: vec3f, // Its cube.
    width: f32,
    frames: u32, // In which it has traced rays.
}

// One for each way that a wall can face, in the coordinates of the probe's cube; or zero.
const SIDES = 6u;
struct Walls {
    planes: array<vec4f, SIDES>,
}

// What a ray, and the shadow rays that go with it, have found.
struct Finding {
    position: vec3f,
    facet: u32,   // With HAS_HIT, unless it met nothing that reflects.
    light: vec2u, // All but what has bounced before it reaches the hit.
    albedo: u32,
    lean: u32, // For a reflection, whether it reached the sky. A wish puts its key here.
}

const HAS_HIT = 0x80000000u;
// These keep apart the probes of places that share a cube, such as the two sides of a folded sheet.
const IS_NEAR = 0x40000000u; // The ray was shorter than a patch is wide.
const IS_BACK = 0x20000000u; // It met the back of a triangle.
const FLAGS_SHIFT = 29u;

// The roster is the count of probes in use, the factor by which their patches have grown so that
// they fit, and then their slots.
const ROSTER_HEAD = 2u;

const AT_FINDINGS = 6u;
const AT_ROSTER = 7u;
const AT_PROBES = 9u;
const AT_KEYS = 10u;
const AT_WISHES = 11u;
const AT_PROBE_LIGHT = 13u;
const AT_LINKS = 14u;
const AT_WALLS = 2u;
const AT_NEXT = 1u; // The next roster, or the next light.
