// The four quarters of the circle, in each of which the cascades look along one axis.

// Quadrants 0 and 1 look along +x and -x, and 2 and 3 along +y and -y.
fn heading(quadrant: u32) -> i32 {
    return 1 - 2 * i32(quadrant & 1u);
}

// Puts a quadrant's own axis first, or back again.
fn swapped_for(quadrant: u32, pair: vec2f) -> vec2f {
    return select(pair, pair.yx, quadrant >= 2u);
}

fn from_quadrant(quadrant: u32, ahead_and_aside: vec2f) -> vec2f {
    return swapped_for(quadrant, ahead_and_aside * vec2f(f32(heading(quadrant)), 1.0));
}

// A quadrant's four directions: the shares of the whole circle between slopes -1, -1/2, 0, 1/2 and
// 1, and the cosines and sines of their middles.
const SHARES = vec4f(0.05120819, 0.07379181, 0.07379181, 0.05120819);
const AHEAD = vec4f(0.81124219, 0.97324899, 0.97324899, 0.81124219);
const ASIDE = vec4f(-0.58471028, -0.22975292, 0.22975292, 0.58471028);

// Each one's share, times its cosine to `toward`.
fn shares_toward(quadrant: u32, toward: vec2f) -> vec4f {
    return SHARES * (AHEAD * dot(toward, from_quadrant(quadrant, vec2f(1.0, 0.0))) +
                     ASIDE * dot(toward, from_quadrant(quadrant, vec2f(0.0, 1.0))));
}

// What they give a surface, and in w their weight.
fn on_surface(quadrant: u32, radiance: mat4x3f, normal: vec2f) -> vec4f {
    let weights = max(shares_toward(quadrant, normal), vec4f(0.0));
    return vec4f(radiance * weights, dot(weights, vec4f(1.0)));
}
