// Light in the plane by Monte Carlo: each frame follows a few random paths from every pixel, and
// adds them to a mean. Hold the button to move the white lamp.

import wick::color::linear_to_srgb;
import wick::distance2d::{box_distance, circle_distance, segment_distance, star_distance};
import wick::frame::frame;
import wick::hash::{hash2, hash3, random, word_to_unit};
import wick::march::{advance, is_marching, is_measuring, measure, start_march, start_slope};
import wick::sampling::on_circle;

var<uniform> paths: u32 = 4;
var<uniform> bounces: u32 = 2;

// The sum of the paths so far, and in alpha their number.
var sums: texture_2d<f32>;

struct Nearest {
    distance: f32,
    albedo: vec3f,
    emission: vec3f,
}

fn nearer(a: Nearest, b: Nearest) -> Nearest {
    if a.distance < b.distance {
        return a;
    }
    return b;
}

// The picture is one unit high, about the origin.
fn to_world(pixel: vec2f) -> vec2f {
    return (pixel - 0.5 * frame.size) / frame.size.y;
}

fn scene(point: vec2f) -> Nearest {
    let lamp = select(vec2f(-0.5, -0.2), to_world(frame.pointer), frame.is_held == 1u);
    let white = Nearest(circle_distance(point - lamp, 0.06), vec3f(), vec3f(5.0, 4.4, 3.6));
    let blue = Nearest(segment_distance(point, vec2f(0.45, 0.38), vec2f(0.7, 0.2)) - 0.012, vec3f(),
                       vec3f(0.3, 1.2, 3.5));
    let star = Nearest(star_distance(point - vec2f(0.15, -0.08), 5u, 0.17, 0.08), vec3f(0.9, 0.15, 0.1), vec3f());
    let wall = Nearest(box_distance(point - vec2f(-0.3, 0.22), vec2f(0.2, 0.02)), vec3f(0.2, 0.85, 0.3), vec3f());
    return nearer(nearer(white, blue), nearer(star, wall));
}

fn normal_at(point: vec3f) -> vec2f {
    var slope = start_slope(point, 0.0002);
    while is_measuring(slope) {
        measure(&slope, scene(slope.point.xy).distance);
    }
    return normalize(slope.normal.xy);
}

fn follow(start: vec2f, heading: vec2f, state: ptr<function, u32>) -> vec3f {
    var light = vec3f(0.0);
    var share = vec3f(1.0);
    var ray = start_march(vec3f(start, 0.0), vec3f(heading, 0.0), 3.0);
    for (var bounce = 0u; bounce <= bounces; bounce++) {
        while is_marching(ray) {
            advance(&ray, scene(ray.point.xy).distance);
        }
        if !ray.has_hit {
            break;
        }
        let surface = scene(ray.point.xy);
        light += share * surface.emission;
        share *= surface.albedo;

        // In the plane, a matte surface spreads light evenly over the sine of its angle.
        let normal = normal_at(ray.point);
        let sine = 2.0 * random(state) - 1.0;
        let onward = normal * sqrt(1.0 - sine * sine) + vec2f(-normal.y, normal.x) * sine;
        let outside = ray.point.xy + normal * (0.002 - surface.distance);
        ray = start_march(vec3f(outside, 0.0), vec3f(onward, 0.0), 3.0);
    }
    return light;
}

@fragment @output(sums, rgba32float)
fn gather(@builtin(position) place: vec4f) -> @location(0) vec4f {
    var state = hash3(vec3u(vec2u(place.xy), frame.index));
    // A lamp that has moved, or just been let go, starts the mean again. A negative count marks it.
    let earlier = textureLoad(sums, vec2i(place.xy), 0);
    let goes_on = frame.is_held == 0u && frame.is_first == 0u && earlier.a > 0.0;
    var sum = select(vec4f(0.0), earlier, goes_on);
    // Steps of the golden ratio spread a pixel's headings evenly over the frames.
    let turn = word_to_unit(hash2(vec2u(place.xy)) + frame.index * 0x9E3779B9u);
    for (var path = 0u; path < paths; path++) {
        let start = to_world(place.xy + vec2f(random(&state), random(&state)) - 0.5);
        let heading = on_circle((f32(path) + turn) / f32(paths));
        sum += vec4f(follow(start, heading, &state), 1.0);
    }
    return vec4f(sum.rgb, select(sum.a, -sum.a, frame.is_held == 1u));
}

@fragment
fn show(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let sum = textureLoad(sums, vec2i(place.xy), 0);
    return vec4f(linear_to_srgb(sum.rgb / abs(sum.a)), 1.0);
}
