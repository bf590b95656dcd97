// A point that light falls on.
struct Receiver {
    position: vec3f,
    facet: vec3f, // Its triangle's own normal.
    pixel: vec2u, // Where it is seen.
}
