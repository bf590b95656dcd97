// A cube whose faces show the last frame, and so a cube whose faces show the one before.

import wick::color::{hsv_to_rgb, linear_to_srgb, srgb_to_linear};
import wick::distance2d::into_frame;
import wick::frame::{frame, linear_sampler, previous};
import wick::march::box_passage;

var<uniform> speed: f32 = 0.4;
var<uniform> border: f32 = 0.06;

const EYE = vec3f(0.0, 0.0, 5.1);
const TOWARD_LAMP = vec3f(0.36, 0.48, 0.8);

fn turn(point: vec2f, angle: f32) -> vec2f {
    return into_frame(point, vec2f(cos(angle), sin(angle)));
}

// From the camera's frame to the cube's.
fn tumble(point: vec3f) -> vec3f {
    let angle = speed * frame.time;
    let tipped = turn(point.yz, 0.45 + 0.3 * sin(angle));
    let spun = turn(vec2f(point.x, tipped.y), angle + 0.6);
    return vec3f(spun.x, tipped.x, spun.y);
}

fn backdrop(place: vec2f) -> vec3f {
    let hue = 0.6 + 0.1 * place.y + 0.03 * frame.time;
    return hsv_to_rgb(hue, 0.85, 0.5) / (1.0 + 2.0 * dot(place, place));
}

fn face(point: vec3f) -> vec3f {
    let normal = trunc(point * 1.0001);
    let across = select(vec3f(normal.z, 0.0, -normal.x), vec3f(1.0, 0.0, 0.0), normal.y != 0.0);
    let spot = vec2f(dot(point, across), dot(point, cross(across, normal))) / (1.0 - border);

    // The face shows the middle square of the picture.
    let uv = 0.5 + 0.5 * spot * min(frame.size.x, frame.size.y) / frame.size;
    let inner = srgb_to_linear(textureSampleLevel(previous, linear_sampler, uv, 0.0).rgb);
    let paint = select(inner, vec3f(0.95, 0.8, 0.55), any(abs(spot) > vec2f(1.0)));
    return paint * (0.45 + 0.65 * max(dot(normal, tumble(TOWARD_LAMP)), 0.0));
}

fn look(pixel: vec2f) -> vec3f {
    let place = (pixel - 0.5 * frame.size) / min(frame.size.x, frame.size.y) * vec2f(1.0, -1.0);
    let origin = tumble(EYE);
    let direction = tumble(normalize(vec3f(place, -1.3)));
    let passage = box_passage(vec3f(-1.0), vec3f(1.0), origin, 1.0 / direction);
    if passage.x > passage.y {
        return backdrop(place);
    }
    return face(origin + direction * passage.x);
}

@fragment
fn draw(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let sum = look(place.xy + vec2f(0.125, 0.375)) + look(place.xy + vec2f(0.375, -0.125)) +
              look(place.xy - vec2f(0.125, 0.375)) + look(place.xy - vec2f(0.375, -0.125));
    return vec4f(linear_to_srgb(sum / 4.0), 1.0);
}
