// Places are in pixels from the top left, as in @builtin(position).
struct Moment {
    size: vec2f,
    // In seconds.
    time: f32,
    time_step: f32,
    // Year, month from 0, day from 1, and seconds since midnight.
    date: vec4f,
    pointer: vec2f,
    // Where the pointer's button last went down.
    pressed_at: vec2f,
    index: u32,
    // These are 0 or 1.
    is_held: u32,
    is_pressed: u32,
    // Whether the shader's textures and buffers were made or resized for this frame.
    is_first: u32,
}

// A byte for each key: the bits of wick_moment.keys.
struct Keys {
    words: array<vec4u, 16>,
}
