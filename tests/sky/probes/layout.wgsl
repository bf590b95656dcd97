// The questions that tests put to the shaders, and the answers.

const PROBE_GROUP = 16u;

// The surface faces +z.
struct SurfaceQuestion {
    color: vec3f,
    metallic: f32,
    f0: vec3f,
    specular: f32,
    toward_eye: vec3f,
    roughness: f32,
    toward_light: vec3f,
    spread: f32,
    coat: f32,
    coat_roughness: f32,
}

struct SurfaceAnswer {
    shares: vec3f, // Their sum.
    emission_share: f32,
    reflected: vec3f,
    integral: vec3f, // Of `reflected` over the sphere.
}

struct SkyQuestion {
    normal: vec3f,
    roughness: f32,
    toward_eye: vec3f,
}

struct SkyAnswer {
    background: vec3f, // Along the normal.
    diffuse: vec3f,
    specular: vec3f,
}
