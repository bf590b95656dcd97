// Comments may hold anything; even [ or "struct X {".
const COUNT = 3u;
const PLAIN = 16; // abstract
const HALF = 0.5;
const TYPED: f32 = 2;
const MASK: u32 = 0xff;
const BELOW = -4;

struct Inner {
    u: f32,
    v: f32,
    w: vec2f, // 8
    x: f32,
}

struct Light2dOuter { // after a brace
    a: vec2f,
    b: vec3f,
    c: f32,
    d: f32,
    // on its own line
    e: Inner,
    f: vec3i,
    g: array<Inner, COUNT>,
    h: i32,
    points: array<vec3u, 2>,
    grid: array<array<vec4f, 2>, 3>,
    last: u32
};
