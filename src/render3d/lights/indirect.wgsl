// All the light that reaches a surface but for suns' and lamps'. With `indirect` it comes from the
// cells around the pixel that lie on the same surface. Otherwise nothing blocks the sky.

import package::render3d::frame::frame;
import package::render3d::layout::{AT_GUIDES, AT_LIGHT, AT_REFLECTIONS, HAS_REFLECTIONS, HOLDS_AMBIENT};
import package::render3d::lights::cells::{
    brightness, flatness, mean_of, pixel_of, tallied, Tally, traced_share, unpack_guide, unpack_light,
    unpack_reflection
};
import package::render3d::lights::receiver::Receiver;
import package::render3d::sky::sky::{sky_diffuse, sky_specular};
import package::render3d::view::{point_at, row_height};
import package::shaders::numbers::nearest_words;

@group(0) @binding(AT_GUIDES) var guides: texture_2d<u32>;
@group(0) @binding(AT_LIGHT) var lights: texture_2d<u32>;
@group(0) @binding(AT_REFLECTIONS) var reflections: texture_2d<u32>;

// So that a cell on the right surface counts, wherever among the four it is.
const LEAST_NEARNESS = 0.002;

struct Surroundings {
    light: Tally,
    reflection: Tally,
}

fn add_cell(around: ptr<function, Surroundings>, cell: vec2u, nearness: f32, receiver: Receiver, per_width: f32) {
    let settings = frame.settings;
    let guide = unpack_guide(textureLoad(guides, cell, 0));
    let place = (vec2f(vec2i(pixel_of(cell, settings.cells, settings.size))) + 0.5) * (1.0 / settings.size);
    let offset = (point_at(settings.camera, place, guide.distance) - receiver.position) * per_width;
    let weight = select(0.0, (nearness + LEAST_NEARNESS) * flatness(receiver.facet, guide.facet, offset), guide.age > 0.0);
    (*around).light = tallied((*around).light, unpack_light(textureLoad(lights, cell, 0)), weight);
    if (settings.cells.flags & HAS_REFLECTIONS) != 0u {
        let reflection = unpack_reflection(textureLoad(reflections, cell, 0));
        (*around).reflection = tallied((*around).reflection, reflection, select(0.0, weight, guide.roughness < 1.0));
    }
}

@if(!indirect)
fn surroundings_of(receiver: Receiver) -> Surroundings {
    return Surroundings();
}

@if(indirect)
fn surroundings_of(receiver: Receiver) -> Surroundings {
    let settings = frame.settings;
    let stride = f32(settings.cells.stride);
    let distance = dot(receiver.position, settings.camera.forward);
    let per_width = 1.0 / (stride * row_height(settings.camera, settings.size.y, distance));
    let place = max((vec2f(vec2i(receiver.pixel)) - floor(0.5 * stride)) / stride, vec2f(0.0));
    let first = nearest_words(floor(place));
    let last = min(first + 1u, settings.cells.count - 1u);
    let after = fract(place);
    let before = 1.0 - after;

    var around = Surroundings();
    add_cell(&around, first, before.x * before.y, receiver, per_width);
    if settings.cells.stride > 1u {
        add_cell(&around, vec2u(last.x, first.y), after.x * before.y, receiver, per_width);
        add_cell(&around, vec2u(first.x, last.y), before.x * after.y, receiver, per_width);
        add_cell(&around, last, after.x * after.y, receiver, per_width);
    }
    return around;
}

// Irradiance over pi, as the cells have it.
fn gathered_light(around: Surroundings, normal: vec3f) -> vec3f {
    let light = mean_of(around.light);
    return light.color * max(1.0 + dot(light.lean, normal) / max(brightness(light.color), 1e-37), 0.0);
}

fn added_ambient() -> vec3f {
    return select(frame.settings.ambient, vec3f(0.0), (frame.settings.cells.flags & HOLDS_AMBIENT) != 0u);
}

// Irradiance over pi.
fn diffuse_light(around: Surroundings, normal: vec3f) -> vec3f {
    if around.light.weight == 0.0 {
        return frame.settings.ambient + sky_diffuse(frame.sky, normal);
    }
    return added_ambient() + gathered_light(around, normal);
}

// The mean radiance over a lobe. The sky's part is taken at each pixel, and so stays sharp.
fn glossy_light(around: Surroundings, normal: vec3f, toward_eye: vec3f, roughness: f32, metallic: f32) -> vec3f {
    let sky = sky_specular(frame.sky, normal, toward_eye, roughness);
    if around.light.weight == 0.0 {
        return frame.settings.ambient + sky;
    }

    // A wide lobe sees about what the surface does. The more of that is sky, the more it has the
    // sky's own pattern.
    let diffuse = gathered_light(around, normal);
    let open = sky_diffuse(frame.sky, normal);
    let openness = min(brightness(diffuse), brightness(open)) / max(max(brightness(diffuse), brightness(open)), 1e-37);
    let wide = max(diffuse + (sky - open) * (openness * openness), vec3f(0.0));

    let reflection = mean_of(around.reflection);
    let share = select(0.0, traced_share(roughness, metallic), around.reflection.weight > 0.01 * around.light.weight);
    return mix(wide + added_ambient(), reflection.color + (sky + added_ambient()) * reflection.lean.x, share);
}
