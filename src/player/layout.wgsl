// The start of a Shadertoy pass's uniform block. Its own uniforms follow.
struct ToyUniforms {
    resolution: vec3f,
    time: f32,
    mouse: vec4f,
    date: vec4f,
    channel_resolution: array<vec3f, 4>,
    // Only x counts: this is how a block lays out an array of floats.
    channel_time: array<vec4f, 4>,
    time_delta: f32,
    frame_rate: f32,
    sample_rate: f32,
    frame: i32,
    // Of the cube that is being drawn: +x, -x, +y, -y, +z, -z.
    face: i32,
}
