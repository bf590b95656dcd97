// Follows each cell's surface back to the last frame, and adds this frame's samples to its light.

import package::gi3d::cells::layout::{AT_LAST_GUIDES, AT_LAST_LIGHT, AT_LAST_REFLECTIONS, AT_LAST_SMOOTH};
import package::gi3d::cells::sites::{cell_place, cell_sequence, cell_width, gloss_of, lean_of, pixel_at, place_at, Site};
import package::gi3d::uniforms::uniforms;
import package::render3d::layout::{AT_GUIDES, AT_LIGHT};
import package::render3d::lights::cells::{
    flatness, Guide, Light, mean_of, pack_guide, pack_light, tallied, Tally, unpack_color, unpack_guide,
    unpack_light
};
import package::render3d::view::{place_of, point_at};
import package::shaders::numbers::nearest_words;
import package::shaders::sampling::cosine_direction;
import package::shaders::sequence::next_pair;
@if(motion) import package::gi3d::cells::layout::AT_MOTION;
@if(reflections) import package::render3d::layout::AT_REFLECTIONS;
@if(reflections) import package::render3d::lights::cells::{pack_reflection, unpack_reflection};

@group(0) @binding(AT_LAST_GUIDES) var last_guides: texture_2d<u32>;
@group(0) @binding(AT_LAST_LIGHT) var last_lights: texture_2d<u32>;
@group(0) @binding(AT_LAST_REFLECTIONS) var last_reflections: texture_2d<u32>;
@group(0) @binding(AT_LAST_SMOOTH) var last_smooth: texture_2d<u32>;
@if(motion) @group(0) @binding(AT_MOTION) var motions: texture_2d<f32>;
@group(0) @binding(AT_GUIDES) var guides: texture_storage_2d<rg32uint, write>;
@group(0) @binding(AT_LIGHT) var lights: texture_storage_2d<rgba32uint, write>;
@if(reflections) @group(0) @binding(AT_REFLECTIONS) var reflections: texture_storage_2d<rgba32uint, write>;

// In cells. The last frame's were shifted by up to a pixel.
const TOLERANCE = 2.0;
const LEAST_FLATNESS = 0.2;
// A reflection moves over its surface. Each unit of roughness hides the trail of so many frames.
const ROUGH_FRAMES = 24.0;

struct Past {
    light: Tally,
    reflection: Tally,
    ages: f32, // Their weighted sum.
}

@if(motion)
fn last_position(cell: vec2u, site: Site) -> vec3f {
    return site.position + textureLoad(motions, pixel_at(cell), 0).xyz * site.distance;
}

@if(!motion)
fn last_position(cell: vec2u, site: Site) -> vec3f {
    return site.position;
}

// Where a point lay among the last frame's cells, or far outside them.
fn last_place_of(position: vec3f) -> vec2f {
    let place = place_of(uniforms.last_camera, position);
    return select(vec2f(-1e6), cell_place(place.xy), place.z > 0.0 && uniforms.gathering.most_age > 0.0);
}

// Its age is 0 unless that cell lay on the surface through this point.
fn last_guide_on(position: vec3f, facet: vec3f, place: vec2f) -> Guide {
    if any(place < vec2f(0.0)) || any(place >= vec2f(uniforms.cells.count)) {
        return Guide();
    }
    let cell = nearest_words(place);
    var guide = unpack_guide(textureLoad(last_guides, cell, 0));
    let camera = uniforms.last_camera;
    let offset = camera.origin + point_at(camera, place_at(cell), guide.distance) - position;
    let width = cell_width(dot(position - camera.origin, camera.forward));
    guide.age *= f32(flatness(facet, guide.facet, offset * (1.0 / (TOLERANCE * width))) > LEAST_FLATNESS);
    return guide;
}

// The filtered light that the last frame had at a point. Its alpha is 0 if that was out of sight.
fn seen_light(position: vec3f, facet: vec3f) -> vec4f {
    let place = floor(last_place_of(position) + 0.5);
    if last_guide_on(position, facet, place).age == 0.0 {
        return vec4f(0.0);
    }
    return vec4f(unpack_color(textureLoad(last_smooth, nearest_words(place), 0).xy), 1.0);
}

@if(reflections)
fn recall_reflection(past: ptr<function, Past>, cell: vec2u, weight: f32) {
    (*past).reflection = tallied((*past).reflection, unpack_reflection(textureLoad(last_reflections, cell, 0)), weight);
}

@if(!reflections)
fn recall_reflection(past: ptr<function, Past>, cell: vec2u, weight: f32) {}

fn recall_cell(past: ptr<function, Past>, position: vec3f, facet: vec3f, place: vec2f, weight: f32) {
    let guide = last_guide_on(position, facet, place);
    if guide.age > 0.0 {
        let cell = nearest_words(place);
        (*past).light = tallied((*past).light, unpack_light(textureLoad(last_lights, cell, 0)), weight);
        (*past).ages += guide.age * weight;
        recall_reflection(past, cell, select(0.0, weight, guide.roughness < 1.0));
    }
}

// At an edge, the shift may have put all four nearest cells on another surface.
fn recall(cell: vec2u, site: Site) -> Past {
    let position = last_position(cell, site);
    let place = last_place_of(position);
    var past = Past();
    for (var i = 0u; i < 4u; i++) {
        let corner = floor(place) + vec2f(vec2u(i & 1u, i >> 1u));
        let nearness = 1.0 - abs(corner - place);
        if nearness.x * nearness.y > 0.01 {
            recall_cell(&past, position, site.facet, corner, nearness.x * nearness.y);
        }
    }
    if past.light.weight == 0.0 {
        for (var y = -1.0; y <= 1.0; y += 1.0) {
            for (var x = -1.0; x <= 1.0; x += 1.0) {
                recall_cell(&past, position, site.facet, floor(place + 0.5) + vec2f(x, y), 1.0);
            }
        }
    }
    return past;
}

fn blended(past: Tally, sample: Light, age: f32) -> Light {
    return mean_of(tallied(tallied(Tally(), sample, 1.0), mean_of(past), select(0.0, age - 1.0, past.weight > 0.0)));
}

@if(reflections)
fn remember_reflection(cell: vec2u, past: Tally, sample: Light, age: f32) {
    textureStore(reflections, cell, pack_reflection(blended(past, sample, age)));
}

@if(!reflections)
fn remember_reflection(cell: vec2u, past: Tally, sample: Light, age: f32) {}

// Even light has no lean, though each of its samples has. Taking away what the past light would have
// given along the same ray leaves the mean as it is, and removes most of the noise.
fn levelled(sample: Light, cell: vec2u, site: Site, past: Past) -> Light {
    var sequence = cell_sequence(cell);
    let direction = cosine_direction(site.facet, next_pair(&sequence));
    return Light(sample.color, sample.square, sample.lean - lean_of(mean_of(past.light).color, direction, site.facet));
}

// Every cell is to be remembered. One that is not lit has no past and no samples.
fn remember(cell: vec2u, site: Site, past: Past, light: Light, reflection: Light) {
    let age = 1.0 + min(past.ages / max(past.light.weight, 1e-20), max(uniforms.gathering.most_age - 1.0, 0.0));
    let roughness = gloss_of(site).roughness;
    let reflection_age = select(age, min(age, 1.0 + ROUGH_FRAMES * roughness), uniforms.gathering.is_moving != 0u);
    textureStore(guides, cell, pack_guide(Guide(site.distance, site.facet, select(0.0, age, site.is_lit), roughness)));
    textureStore(lights, cell, pack_light(blended(past.light, levelled(light, cell, site, past), age)));
    remember_reflection(cell, past.reflection, reflection, reflection_age);
}
