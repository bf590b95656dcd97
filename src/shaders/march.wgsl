// Sphere tracing, normals and soft shadows. WGSL cannot pass a function, so each is a loop that
// asks for the distance at its `point`.

import package::shaders::color::max_channel;
import package::shaders::direction::unit;
import package::shaders::numbers::PER_PI;

// How far along a ray it enters a box, and leaves. If it misses, the first is the greater.
fn box_passage(low: vec3f, high: vec3f, origin: vec3f, per_direction: vec3f) -> vec2f {
    let to_low = (low - origin) * per_direction;
    let to_high = (high - origin) * per_direction;
    return vec2f(max_channel(min(to_low, to_high)), -max_channel(-max(to_low, to_high)));
}

// The step that is safe at `offset` from where a distance was measured, as in a field of voxels.
fn clearance(distance: f32, offset: vec3f) -> f32 {
    return abs(distance) - length(offset);
}

struct March {
    point: vec3f,
    way: f32, // How far it has come.
    has_hit: bool,
    origin: vec3f,
    direction: vec3f,
    reach: f32,
    tolerance: f32, // It hits within this distance, times 1 + way.
    steps_left: u32,
}

fn start_march(origin: vec3f, direction: vec3f, reach: f32) -> March {
    return March(origin, 0.0, false, origin, unit(direction), reach, 1e-4, 256u);
}

fn is_marching(ray: March) -> bool {
    return !ray.has_hit && ray.way < ray.reach && ray.steps_left > 0u;
}

fn advance(ray: ptr<function, March>, distance: f32) {
    (*ray).has_hit = distance < (*ray).tolerance * (1.0 + (*ray).way);
    (*ray).way = min((*ray).way + select(distance, 0.0, (*ray).has_hit), (*ray).reach);
    (*ray).point = (*ray).origin + (*ray).direction * (*ray).way;
    (*ray).steps_left--;
}

// Measures at the four corners of a tetrahedron.
struct Slope {
    point: vec3f,
    normal: vec3f, // Once it is done.
    center: vec3f,
    spacing: f32,
    corner: u32,
}

fn tetrahedron_corner(index: u32) -> vec3f {
    return select(vec3f(-1.0), vec3f(1.0), (vec3u(index) == vec3u(0u, 1u, 2u)) | vec3(index == 3u));
}

fn start_slope(point: vec3f, spacing: f32) -> Slope {
    return Slope(point + spacing * tetrahedron_corner(0u), vec3f(0.0), point, spacing, 0u);
}

fn is_measuring(slope: Slope) -> bool {
    return slope.corner < 4u;
}

fn measure(slope: ptr<function, Slope>, distance: f32) {
    let sum = (*slope).normal + distance * tetrahedron_corner((*slope).corner);
    (*slope).corner++;
    (*slope).normal = select(unit(sum), sum, is_measuring(*slope));
    (*slope).point = (*slope).center + (*slope).spacing * tetrahedron_corner((*slope).corner);
}

// The penumbra has its true width, but lies wholly outside the hard shadow. So no wall is too thin
// to stop the light.
struct Shadow {
    point: vec3f,
    light: f32, // The share that gets through.
    spread: f32,
    ray: March,
}

// `spread` is the light's radius over its distance.
fn start_shadow(origin: vec3f, toward_light: vec3f, reach: f32, spread: f32) -> Shadow {
    return Shadow(origin, 1.0, spread, start_march(origin, toward_light, reach));
}

fn is_shading(shadow: Shadow) -> bool {
    return is_marching(shadow.ray);
}

// Of a disc, where a straight edge hides all but this share of its diameter.
fn visible_share(of_diameter: f32) -> f32 {
    let edge = 2.0 * of_diameter - 1.0;
    return saturate(0.5 + PER_PI * (asin(edge) + edge * sqrt(1.0 - edge * edge)));
}

fn shade(shadow: ptr<function, Shadow>, distance: f32) {
    var ray = (*shadow).ray;
    let width = max(2.0 * (*shadow).spread * ray.way, 1e-20);
    // Short steps within the penumbra find the nearest pass, where long ones would leave bands.
    advance(&ray, max(0.5 * distance, distance - width));
    let light = select(visible_share(saturate(distance / width)), 1.0, distance >= width);
    *shadow = Shadow(ray.point, select(min((*shadow).light, light), 0.0, ray.has_hit), (*shadow).spread, ray);
}
