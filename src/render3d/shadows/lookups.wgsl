// Finds a receiver in a light's shadow maps. Every bias is a number of texels, so none depends on
// the unit of length.

import package::render3d::frame::frame;
import package::render3d::layout::{PunctualLight, Sun};
import package::render3d::lights::receiver::Receiver;
import package::render3d::shadows::atlas::Lookup;

// A comparison blends texels up to one away, so the receiver is lifted off its facet until they all
// lie behind it. That moves it deeper into a shaded corner, where more depth would let light in.
const SLOPE_LIFT = 1.1;
const FLAT_LIFT = 0.3;
// The way to the eye is always open, so sliding toward it leads away from a corner's other wall.
const EYE_LIFT = 2.0;
const ROUNDING_BIAS = 1.000001;
const LEAST_COSINE = 0.15;
// A lamp's penumbra has no bound, so blockers are sought as if none were nearer to it than this
// share of the way.
const NEAREST_BLOCKER = 0.125;

// `tilt` is the facet's normal along the map's two axes.
fn lifted(receiver: Receiver, tilt: vec2f, texel: f32) -> vec3f {
    let needed = SLOPE_LIFT * (abs(tilt.x) + abs(tilt.y)) + FLAT_LIFT;
    let back = receiver.toward_eye * EYE_LIFT;
    return receiver.position + (back + receiver.facet * (needed - dot(back, receiver.facet))) * texel;
}

fn of_cascade(values: vec4f, reached: vec4<bool>) -> f32 {
    return select(select(values.x, values.y, reached.y), select(values.z, values.w, reached.w), reached.z);
}

// `distance` is along the camera's axis.
fn sun_lookup(sun: Sun, receiver: Receiver, distance: f32) -> Lookup {
    let reached = vec4f(distance) >= sun.starts;
    let density = of_cascade(sun.densities, reached);
    let corner = vec2f(of_cascade(sun.corner_x, reached), of_cascade(sun.corner_y, reached));
    let eye = vec2f(of_cascade(sun.eye_x, reached), of_cascade(sun.eye_y, reached));

    let texel = 1.0 / density;
    let tilt = vec2f(dot(receiver.facet, sun.right), dot(receiver.facet, sun.down));
    let position = lifted(receiver, tilt, texel);
    let center = corner + eye + frame.settings.map_shift + vec2f(dot(position, sun.right), dot(position, sun.down)) * density;
    let texel_depth = sun.depth_slope * texel;
    let slope = tilt * (-texel_depth / max(dot(receiver.facet, sun.toward), LEAST_COSINE));
    let depth = sun.depth_offset + sun.depth_slope * dot(position, sun.toward);
    let exits = sun.exits - position * sun.per_toward;
    let headroom = sun.depth_slope * max(min(exits.x, min(exits.y, exits.z)), 0.0);
    return Lookup(center, corner + 0.5, corner + sun.map_size - 0.5, depth * ROUNDING_BIAS,
                  slope, sun.spread / texel_depth, headroom, vec2f(0.0));
}

// The map that holds a direction: +x, -x, +y, -y, +z or -z, unless a spot has just one.
fn face_of(lamp: PunctualLight, offset: vec3f) -> u32 {
    if any(lamp.right != vec3f(0.0)) {
        return 0u;
    }
    let size = abs(offset);
    if size.x >= max(size.y, size.z) {
        return u32(offset.x < 0.0);
    }
    return select(4u + u32(offset.z < 0.0), 2u + u32(offset.y < 0.0), size.y >= size.z);
}

// Right, down and forward. A face's right is the next axis after its forward.
fn face_axes(lamp: PunctualLight, face: u32) -> mat3x3f {
    let axis = vec3f(vec3u(face / 2u) == vec3u(0u, 1u, 2u));
    let is_spot = any(lamp.right != vec3f(0.0));
    let forward = select(axis * select(1.0, -1.0, face % 2u == 1u), lamp.axis, is_spot);
    let right = select(axis.zxy, lamp.right, is_spot);
    return mat3x3f(right, cross(forward, right), forward);
}

fn lamp_lookup(lamp: PunctualLight, face: u32, packed_corner: u32, receiver: Receiver) -> Lookup {
    let axes = face_axes(lamp, face);
    let corner = vec2f(vec2u(packed_corner & 0xFFFFu, packed_corner >> 16u));
    let density = 0.5 * lamp.map_size * lamp.map_zoom; // At a distance of 1.
    let toward = lamp.position - receiver.position;
    let texel = -dot(toward, axes[2]) / density;
    let facet = receiver.facet * axes;
    let offset = (lifted(receiver, facet.xy, texel) - lamp.position) * axes;
    let ray = offset * (1.0 / max(offset.z, lamp.near));
    let secant = length(ray);

    // Depth is near / z, which is linear across the map on any plane.
    let depth = lamp.near / max(offset.z, lamp.near);
    let slope = facet.xy * (depth / (density * min(dot(facet, ray), -LEAST_COSINE * secant)));
    let headroom = max(min(depth / NEAREST_BLOCKER, lamp.near * secant / lamp.clearance) - depth, 0.0);
    return Lookup(corner + 0.5 * lamp.map_size + frame.settings.map_shift + ray.xy * density, corner + 0.5, corner + lamp.map_size - 0.5,
                  depth * ROUNDING_BIAS, slope, lamp.radius * density / lamp.near, headroom,
                  ray.xy * inverseSqrt(secant + 1.0));
}
