// What the 3D renderer's C and WGSL share. Shaders work in the world's axes, with the eye as origin.

// A camera, or what one shadow map sees. Depth is 1 at the nearest, and falls toward 0.
struct View {
    origin: vec3f,
    perspective: f32, // 1, or 0 if it is orthographic.
    right: vec3f,
    depth_offset: f32,
    up: vec3f,
    depth_slope: f32,
    forward: vec3f,
    half_size: vec2f, // Of what it sees; with perspective, at a distance of 1.
    shift: vec2f,     // In clip space.
}

// A vertex is four words: a position and a normal. Its attributes lie apart, in this order.
const HAS_TANGENTS = 1u; // One word.
const HAS_COLORS = 2u;   // Two words, as is each set of UVs.
const HAS_NORMALS = 4u;
const IS_POSED = 8u;
const IS_MIRRORED = 16u;
const IS_SURFACE = 32u; // Triangles, and not lines or points.
const UV_SETS_SHIFT = 8u;
const STRIDE_SHIFT = 16u;

struct Rows {
    x: vec4f,
    y: vec4f,
    z: vec4f,
}

struct Placement {
    rows: Rows, // From the mesh to the world.
    tint: vec3f,
    surface: u32,
    first_vertex: u32, // Among the posed vertices, if it is posed.
    first_attribute: u32,
    flags: u32,
}

// A draw's instances are entries, each a placement below a view.
const VIEW_SHIFT = 20u;

const POSE_GROUP = 256u;
const NO_POSE = 0xFFFFFFFFu;

// A mesh to morph and skin.
struct Pose {
    first_posed: u32,
    last_posed: u32, // Where it lay in the last frame, or NO_POSE.
    first_vertex: u32,
    vertex_count: u32,
    first_attribute: u32,
    flags: u32,
    first_influence: u32,
    influences: u32,
    first_target: u32,
    target_parts: u32, // Positions, then normals, then tangents.
    first_joint: u32,
    first_weight: u32,
    weight_count: u32,
}

// The values of wick_map_kind.
const MAP_COLOR = 0u;
const MAP_ROUGHNESS_METAL = 1u;
const MAP_NORMAL = 2u;
const MAP_OCCLUSION = 3u;
const MAP_EMISSION = 4u;
const MAP_SPECULAR = 5u;
const MAP_SPECULAR_COLOR = 6u;
const MAP_COAT = 7u;
const MAP_COAT_ROUGHNESS = 8u;
const MAP_COAT_NORMAL = 9u;
const MAP_COUNT = 10u;

// Above one bit for each map that a surface has.
const IS_UNLIT = 1024u;

struct Mapping {
    u: vec3f, // From a vertex's (u, v, 1) to the texture's.
    uv_set: u32,
    v: vec3f,
    sample: u32, // The texture's slot, how it wraps, and whether it is sRGB.
}

const WRAP_U_SHIFT = 16u;
const WRAP_V_SHIFT = 18u;
const IS_SRGB = 0x100000u;

// Where a texture lies among the packed ones. These are the texels of a table, slot by slot.
struct PackedTexture {
    corner: vec2f,
    size: vec2f,
}

const TABLE_COLUMNS = 64u;

struct Factors {
    color: vec4f,
    emission: vec3f,
    flags: u32,
    f0: vec3f,
    specular: f32,
    metallic: f32,
    roughness: f32,
    coat: f32,
    coat_roughness: f32,
    normal_scale: f32,
    coat_normal_scale: f32,
    occlusion_strength: f32,
    cutoff: f32,
}

// A user's function, by its number, which is 0 for none.
struct SurfaceFunction {
    params: array<vec4f, 2>,
    number: u32,
}

struct PackedSurface {
    factors: Factors,
    maps: array<Mapping, MAP_COUNT>,
    function: SurfaceFunction,
}

const MOST_CASCADES = 4u;

// Cascades share their axes and their depth. Each has one component of the vectors at the end.
struct Sun {
    irradiance: vec3f,
    spread: f32, // The tangent of its angular radius.
    toward: vec3f,
    depth_offset: f32,
    right: vec3f,
    depth_slope: f32,
    down: vec3f,
    map_size: f32,    // 0 if it casts no shadow.
    starts: vec4f,    // Along the camera's axis.
    densities: vec4f, // Texels in a unit of length.
    eye_x: vec4f,     // Where the eye lies in each map.
    eye_y: vec4f,
    corner_x: vec4f, // Where each map lies in the atlas.
    corner_y: vec4f,
    // A ray from p toward it leaves the scene's bounds after the least of exits - p * per_toward.
    exits: vec3f,
    per_toward: vec3f,
}

// A point light or a spot.
struct PunctualLight {
    position: vec3f,
    per_range_squared: f32,
    intensity: vec3f,
    radius: f32,
    axis: vec3f,
    cone_scale: f32,
    cone_offset: f32,
    map_size: f32, // 0 if it casts no shadow.
    map_zoom: f32, // One over the tangent of half a map's angle.
    near: f32,
    right: vec3f, // Of a spot's one map. Zero if there are six.
    clearance: f32, // The distance to the nearest caster.
    corners: array<u32, 6>, // In the atlas: x, and y above it.
}

// A lamp reaches a cluster if its bit is set for that column, that row and that slice.
const CLUSTER_COLUMNS = 64u;
const CLUSTER_ROWS = 32u;
const CLUSTER_SLICES = 64u;

struct Clusters {
    words: u32,         // In each mask.
    endless_words: u32, // The first, which hold the lamps that have no range.
    first_depth: f32,
    slice_scale: f32,
}

// The values of wick_shadows.
const SHADOWS_PCSS = 0u;
const SHADOWS_VARIANCE = 1u;
const SHADOWS_PCF = 2u;
const SHADOWS_HARD = 3u;
const SHADOWS_OFF = 4u;

// Each level of moments has half the size of the last, and the first has half the atlas's.
const MOMENT_LEVELS = 9u;

// Wide groups stream through memory, which software adapters need and GPUs do not mind.
const PIXEL_GROUP_WIDTH = 64u;
const PIXEL_GROUP_HEIGHT = 2u;

// The meter looks at a grid of this many pixels on a side.
const METER_SIZE = 64u;

struct Metering {
    compensation: f32, // In stops.
    has_history: u32,
    guess: f32, // White's radiance under the lights, if the readings should miss all that is in view.
}

struct Exposure {
    stops: f32,
    gain: f32,
    change: f32, // In stops, since the last frame.
}

// Indirect light is gathered at one pixel of each cell, a square of them.
const HAS_REFLECTIONS = 1u;
const HOLDS_AMBIENT = 2u; // Ambient light has been added to the sky's, to be blocked with it.
struct Cells {
    count: vec2u,
    stride: u32,
    flags: u32,
}

// No rays are traced for the reflections of a surface that is rougher.
const ROUGHEST_NONMETAL: f32 = 0.4;
const ROUGHEST_METAL: f32 = 0.7;

// What every pass knows of the frame.
struct Settings {
    camera: View,
    clusters: Clusters,
    cells: Cells,
    eye: vec3f,
    sun_count: u32,
    ambient: vec3f, // Irradiance over pi.
    noise: u32,
    size: vec2f,
    atlas_size: vec2f,
    map_shift: vec2f,   // In texels. Still frames differ in it, which smooths the edges of shadows.
    depth_range: vec2f, // Of what is in view, as distances.
    sharpening: f32,    // Added to textures' levels of detail.
    show: u32,
    is_metering: u32,
    is_linear: u32,
    is_glowing: u32, // Shades cells, for the light that they pass on.
}

struct Blending {
    camera: View,
    last_camera: View,
    size: vec2f,
    last_pixel: vec2i,
    weight: f32, // Of this frame against its history.
    vignette: f32,
    is_linear: u32,
}

// The bindings of group 0, which all passes number alike.
const AT_ENTRIES = 1u;
const AT_PLACEMENTS = 2u;
const AT_VERTICES = 3u;
const AT_ATTRIBUTES = 4u;
const AT_POSED = 5u;
const AT_LAST_ROWS = 6u;
const AT_VIEWS = 7u;
const AT_SURFACES = 8u;
const AT_SUNS = 9u;
const AT_LAMPS = 10u;
const AT_CLUSTERS = 11u;
const AT_EXPOSURE = 12u;
const AT_ATLAS = 13u;
const AT_SHADOW_SAMPLER = 14u;
const AT_MOMENTS = 15u;
const AT_DEPTH = 16u;
const AT_BASICS = 17u;
const AT_LAYERS = 18u;
const AT_OUTPUT = 19u;
const AT_PACKED_TEXTURES = 23u; // The sky's lie before it.
const AT_PACKED_TABLE = 24u;
const AT_INDICES = 24u; // Raster passes have no use for packed textures.
const AT_GUIDES = 25u;
const AT_LIGHT = 26u;
const AT_REFLECTIONS = 27u;
