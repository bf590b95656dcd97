// One step of a bilateral filter whose taps lie twice as far apart each time. It keeps to a surface,
// and to differences in light that noise would explain, so it narrows as a cell's history grows.

import package::gi3d::cells::layout::{AT_LAST_LIGHT, CELL_GROUP_SIDE};
import package::gi3d::cells::sites::{cell_width, place_at};
import package::gi3d::uniforms::uniforms;
import package::render3d::layout::{AT_GUIDES, AT_LIGHT};
import package::render3d::lights::cells::{
    brightness, flatness, Guide, Light, mean_of, pack_light, tallied, Tally, unpack_guide, unpack_light
};
import package::render3d::view::point_at;
@if(reflections) import package::gi3d::cells::layout::AT_LAST_REFLECTIONS;
@if(reflections) import package::render3d::layout::AT_REFLECTIONS;
@if(reflections) import package::render3d::lights::cells::{pack_reflection, unpack_reflection};

@group(0) @binding(AT_GUIDES) var guides: texture_2d<u32>;
@group(0) @binding(AT_LAST_LIGHT) var rough_lights: texture_2d<u32>;
@group(0) @binding(AT_LIGHT) var lights: texture_storage_2d<rgba32uint, write>;
@if(reflections) @group(0) @binding(AT_LAST_REFLECTIONS) var rough_reflections: texture_2d<u32>;
@if(reflections) @group(0) @binding(AT_REFLECTIONS) var reflections: texture_storage_2d<rgba32uint, write>;

// A tap that differs by so many standard errors counts for a quarter. A short history is allowed more,
// since the picture's own is short then too; and so are the first steps, as no later one removes grain.
const DEVIATIONS = 1.5;
const YOUNG_DEVIATIONS = 4.0;
const FINE_DEVIATIONS = 4.0;
// Light whose error is a smaller share of it than this needs no more smoothing.
const UNSEEN_ERROR = 0.002;
// A few samples may agree by chance, so their variance is taken to be this much more.
const DOUBT = 8.0;
// An error that is this share of the light comes from a few lucky rays, and is itself little known.
// It is taken to be up to so much larger.
const SPARSE_ERROR = 0.6;
const SPARSE_DOUBT = 1.5;
// A cell with a history this long stands alone, however unlike its neighbours are.
const LONE_AGE = 32.0;
// How far a lobe blurs a reflection, as a share of its alpha times the distance.
const LOBE_REACH = 0.35;

// From the first step on, a light's `square` is the squared error of its brightness.
fn light_at(cell: vec2u, age: f32) -> Light {
    var light = unpack_light(textureLoad(rough_lights, cell, 0));
    if uniforms.gathering.step == 1u {
        let squared_mean = brightness(light.color) * brightness(light.color);
        let per_sample = 1.0 / max(age, 1.0);
        light.square = (max(light.square - squared_mean, 0.0) + squared_mean * DOUBT * per_sample) * per_sample;
    }
    return light;
}

// Errors add by the squares of their weights.
fn with_error(tally: Tally, light: Light, weight: f32) -> Tally {
    return tallied(tally, Light(light.color, light.square * weight, light.lean), weight);
}

fn widened(squared_error: f32, mean: f32) -> f32 {
    let sparse = SPARSE_ERROR * mean;
    return min(squared_error * (1.0 + SPARSE_DOUBT * (squared_error / (squared_error + sparse * sparse + 1e-37))), 1e37);
}

// It is the same both ways, so that what one cell gives another gets.
fn agreement(a: Light, b: Light, age: f32) -> f32 {
    let step = f32(uniforms.gathering.step);
    let gap = brightness(a.color - b.color) / (DEVIATIONS + YOUNG_DEVIATIONS / age + FINE_DEVIATIONS / step);
    let unseen = UNSEEN_ERROR * brightness(a.color + b.color);
    let excess = min((gap * gap + unseen * unseen) / (a.square + b.square + 1e-37), 1e6);
    return 1.0 / (1.0 + 3.0 * excess * excess);
}

@if(reflections)
fn reflection_at(cell: vec2u) -> Light {
    return unpack_reflection(textureLoad(rough_reflections, cell, 0));
}

@if(!reflections)
fn reflection_at(cell: vec2u) -> Light {
    return Light();
}

@if(reflections)
fn store_reflection(cell: vec2u, light: Light) {
    textureStore(reflections, cell, pack_reflection(light));
}

@if(!reflections)
fn store_reflection(cell: vec2u, light: Light) {}

// What a cell's taps share.
struct Center {
    cell: vec2u,
    guide: Guide,
    position: vec3f,
    per_tolerance: f32,
    light: Light,
    reflection: Light,
    blur: f32, // The weight of its reflection's taps.
}

struct Sums {
    light: Tally,
    reflection: Tally,
    company: f32, // The taps' weight by their surfaces alone.
}

fn make_center(cell: vec2u) -> Center {
    let guide = unpack_guide(textureLoad(guides, cell, 0));
    let step = f32(uniforms.gathering.step);
    let width = cell_width(guide.distance);
    let reach = LOBE_REACH * guide.roughness * guide.roughness * guide.distance / width;
    return Center(cell, guide, point_at(uniforms.camera, place_at(cell), guide.distance),
                  1.0 / (width * (0.5 + 0.25 * step)), light_at(cell, guide.age), reflection_at(cell),
                  select(0.0, saturate((reach + 0.6) / step - 0.5), guide.roughness < 1.0));
}

fn add_tap(sums: ptr<function, Sums>, center: Center, way: vec2i, nearness: f32) {
    // Taps are mirrored at the picture's edges, where dropping them would leave stripes.
    let reached = vec2i(center.cell) + way * i32(uniforms.gathering.step);
    let cell = bitcast<vec2u>(min(max(reached, -1 - reached), 2 * vec2i(uniforms.cells.count) - 1 - reached));
    if any(cell >= uniforms.cells.count) {
        return;
    }
    let guide = unpack_guide(textureLoad(guides, cell, 0));
    if guide.age == 0.0 {
        return;
    }
    let offset = (point_at(uniforms.camera, place_at(cell), guide.distance) - center.position) * center.per_tolerance;
    let weight = nearness * flatness(center.guide.facet, guide.facet, offset);
    (*sums).company += weight;
    let light = light_at(cell, guide.age);
    (*sums).light = with_error((*sums).light, light, weight * agreement(center.light, light, min(center.guide.age, guide.age)));
    if center.blur > 0.0 && guide.roughness < 1.0 {
        let reflection = reflection_at(cell);
        let likeness = saturate(1.0 - 4.0 * abs(guide.roughness - center.guide.roughness));
        (*sums).reflection = tallied((*sums).reflection, reflection, weight * center.blur * likeness);
    }
}

@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn smoothen(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= uniforms.cells.count) {
        return;
    }
    let center = make_center(id.xy);
    var sums = Sums();
    if center.guide.age > 0.0 {
        add_tap(&sums, center, vec2i(-1, -1), 0.25);
        add_tap(&sums, center, vec2i(0, -1), 0.5);
        add_tap(&sums, center, vec2i(1, -1), 0.25);
        add_tap(&sums, center, vec2i(-1, 0), 0.5);
        add_tap(&sums, center, vec2i(1, 0), 0.5);
        add_tap(&sums, center, vec2i(-1, 1), 0.25);
        add_tap(&sums, center, vec2i(0, 1), 0.5);
        add_tap(&sums, center, vec2i(1, 1), 0.25);
    }
    // A young cell on a seam or a thin rod would stay a speck, so it makes do with unlike neighbours.
    let own = min(sums.company + max(center.guide.age, 1.0) / LONE_AGE, 1.0);
    // The weight that taps were refused stays with the cell, or a bright one would lose more than it gave.
    let refused = max(sums.company - sums.light.weight, 0.0);
    let total = with_error(sums.light, center.light, own * own + refused);
    var light = mean_of(total);
    light.square = widened(light.square / total.weight, brightness(light.color));
    textureStore(lights, id.xy, pack_light(light));
    store_reflection(id.xy, mean_of(tallied(sums.reflection, center.reflection, 1.0)));
}
