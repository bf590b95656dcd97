// A ray-marched still life under a sun that casts soft shadows. Drag to walk around it.

import wick::color::linear_to_srgb;
import wick::combine::{smooth_unite, subtract};
import wick::distance3d::{rounded_box_distance, sphere_distance, torus_distance};
import wick::frame::frame;
import wick::march::{
    advance, is_marching, is_measuring, is_shading, measure, shade, start_march, start_shadow,
    start_slope
};

var<uniform> sun: vec3f = vec3f(-0.6, 0.55, 0.35);
// The sun's radius over its distance.
var<uniform> softness: f32 = 0.08;

const SUNLIGHT = vec3f(1.25, 1.05, 0.8);
const SKYLIGHT = vec3f(0.16, 0.22, 0.32);
const HAZE = vec3f(0.55, 0.65, 0.8);
const REACH = 40.0;

fn ring_and_ball(point: vec3f) -> f32 {
    let ball = sphere_distance(point - vec3f(0.0, 0.95 + 0.35 * sin(frame.time), 0.0), 0.45);
    return smooth_unite(ball, torus_distance(point - vec3f(0.0, 0.2, 0.0), 0.7, 0.2), 0.4);
}

fn cage(point: vec3f) -> f32 {
    let local = point - vec3f(0.0, 0.7, 0.0);
    return subtract(rounded_box_distance(local, vec3f(0.7), 0.06), sphere_distance(local, 0.88));
}

// The distances to the floor and to the two things on it.
fn distances(point: vec3f) -> vec3f {
    let apart = vec3f(1.15, 0.0, 0.0);
    return vec3f(point.y, ring_and_ball(point - apart), cage(point + apart));
}

fn scene(point: vec3f) -> f32 {
    let each = distances(point);
    return min(each.x, min(each.y, each.z));
}

fn albedo(point: vec3f) -> vec3f {
    let each = distances(point);
    let thing = select(vec3f(0.1, 0.4, 0.6), vec3f(0.85, 0.25, 0.1), each.y < each.z);
    return select(thing, vec3f(0.7), each.x < min(each.y, each.z));
}

fn radiance(eye: vec3f, direction: vec3f) -> vec3f {
    var ray = start_march(eye, direction, REACH);
    while is_marching(ray) {
        advance(&ray, scene(ray.point));
    }
    if !ray.has_hit {
        return HAZE;
    }
    var slope = start_slope(ray.point, 0.001);
    while is_measuring(slope) {
        measure(&slope, scene(slope.point));
    }
    var shadow = start_shadow(ray.point + 0.01 * slope.normal, normalize(sun), REACH, softness);
    while is_shading(shadow) {
        shade(&shadow, scene(shadow.point));
    }

    // Where something else is near, less of the sky shows.
    let openness = 0.4 + 0.6 * saturate(scene(ray.point + 0.3 * slope.normal) / 0.3);
    let light = SUNLIGHT * shadow.light * max(dot(slope.normal, normalize(sun)), 0.0) +
                SKYLIGHT * openness * (0.75 + 0.25 * slope.normal.y);
    return mix(albedo(ray.point) * light, HAZE, smoothstep(6.0, REACH * 0.6, ray.way));
}

@fragment
fn draw(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let dragged = (frame.pressed_at.x - frame.pointer.x) / frame.size.x * f32(frame.is_held);
    let angle = 0.3 + 6.0 * dragged;
    let eye = vec3f(5.0 * sin(angle), 2.4, 5.0 * cos(angle));
    let ahead = normalize(vec3f(0.0, 0.5, 0.0) - eye);
    let right = normalize(cross(ahead, vec3f(0.0, 1.0, 0.0)));
    let spot = (place.xy - 0.5 * frame.size) / frame.size.y;
    let direction = normalize(1.6 * ahead + spot.x * right + spot.y * cross(ahead, right));
    return vec4f(linear_to_srgb(radiance(eye, direction)), 1.0);
}
