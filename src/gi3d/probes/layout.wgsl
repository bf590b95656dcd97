// What the probe cache's C and WGSL share.

const PROBE_GROUP = 64u;
const BUCKET_SLOTS = 4u;
const BUCKET_WISHES = 8u; // One for each slot, and as many for keys that have none yet.

// A probe remembers where its rays of the last few frames went.
const PROBE_RAYS = 4u;
const PROBE_LINKS = 16u;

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
}

struct PatchProbe {
    position: vec3f,
    facet: u32,
    steady: vec3f, // Its light, as a mean over frames.
    rank: u32,
    frames: u32, // In which it has traced rays.
}

// What a ray, and the shadow rays that go with it, have found.
struct Finding {
    position: vec3f,
    facet: u32,   // With HAS_HIT, unless it met nothing that reflects.
    light: vec2u, // All but what has bounced before it reaches the hit.
    albedo: u32,
    lean: u32, // For a reflection, whether it reached the sky.
}

const HAS_HIT = 0x80000000u;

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
const AT_NEXT = 1u; // The next roster, or the next light.
