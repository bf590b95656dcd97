// What the C and the WGSL that gather light for cells share.

const CELL_GROUP_SIDE = 8u;

struct Gathering {
    ambient: vec3f, // Irradiance over pi.
    frame: u32,
    size: vec2f,    // Of the picture.
    most_age: f32,  // 0 if there is no history.
    is_moving: u32, // The camera is, or what surfaces reflect may be.
    step: u32,      // Between a filter's taps.
    most_steps: u32, // Of a ray through the depth buffer.
}

// What passes write lies at render3d/layout.wgsl's bindings for it.
const AT_LAST_GUIDES = 28u;
const AT_LAST_LIGHT = 29u;
const AT_LAST_REFLECTIONS = 30u;
const AT_LAST_SMOOTH = 31u;
const AT_MOTION = 15u;
const AT_GLOW = 13u;
