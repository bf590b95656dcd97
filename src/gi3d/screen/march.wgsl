// Screen-space light: each cell marches a cosine-weighted ray, and one for its reflection, through
// the depth buffer. A ray that meets nothing in view brings the sky.

import package::gi3d::cells::history::{Past, recall, remember, seen_light};
import package::gi3d::cells::layout::{AT_GLOW, CELL_GROUP_SIDE};
import package::gi3d::cells::sites::{
    cell_place, cell_sequence, cell_width, gloss_of, lean_of, make_sample, pixel_at, place_at, reflection_direction,
    Site, site_at
};
import package::gi3d::lights::cells::sky_light;
import package::gi3d::uniforms::uniforms;
import package::render3d::lights::cells::Light;
import package::render3d::stored::depths;
import package::render3d::view::{distance_at, place_of, point_at};
import package::shaders::numbers::nearest_words;
import package::shaders::sampling::cosine_direction;
import package::shaders::sequence::next_pair;

// In stops.
@group(0) @binding(AT_GLOW) var glows: texture_2d<f32>;

// The depth buffer shows only fronts. A thing is taken to be as deep as this share of the picture's
// height, plus a share of the way to it: a large one to block light, and a small one to send its own.
const THICKNESS = 0.03;
const BLOCKING_DEPTH = 0.6;
const GLOWING_DEPTH = 0.15;
// In cells. A surface must stand this far above a ray's own to stop it.
const LEAST_HEIGHT = 0.5;
// In heights of the picture.
const LONGEST_RAY = 16.0;
const MOST_ALBEDO = 0.95;

struct Meeting {
    has_met: bool,
    is_front: bool, // Otherwise the ray passed behind the cell, and met a side that is out of sight.
    cell: vec2u,
}

// A ray as the picture shows it. One over w, and the way along the ray over w, are linear across it.
struct Track {
    start: vec2f, // In cells.
    span: vec2f,
    ends: mat2x2f,
}

fn track_of(site: Site, direction: vec3f) -> Track {
    let camera = uniforms.camera;
    var reach = LONGEST_RAY * f32(uniforms.cells.count.y) * cell_width(site.distance);
    let approach = -dot(direction, camera.forward);
    if approach > 0.0 {
        reach = min(reach, 0.99 * site.distance / approach);
    }
    let first = place_of(camera, site.position);
    let last = place_of(camera, site.position + direction * reach);
    let start = cell_place(first.xy);
    let span = cell_place(last.xy) - start;
    let room = select(start + 0.49, vec2f(uniforms.cells.count) - 0.51 - start, span > vec2f(0.0)) / max(abs(span), vec2f(1e-6));
    let share = saturate(min(room.x, room.y));
    let near = vec2f(1.0 / first.z, 0.0);
    return Track(start, span * share, mat2x2f(near, mix(near, vec2f(1.0, reach) / last.z, share)));
}

// Steps grow as they go, and `phase` staggers them.
fn march(site: Site, direction: vec3f, phase: f32) -> Meeting {
    let camera = uniforms.camera;
    let track = track_of(site, direction);
    let steps = f32(uniforms.gathering.most_steps);
    let first = min(1.0 / max(length(track.span), 1e-6), 1.0);
    let width = cell_width(site.distance);
    var before = site.distance;
    for (var step = phase; step < steps; step += 1.0) {
        let share = mix(first, 1.0, step * step / (steps * steps));
        let cell = min(nearest_words(max(track.start + track.span * share, vec2f(0.0))), uniforms.cells.count - 1u);
        let ends = track.ends * vec2f(1.0 - share, share);
        let way = ends.y / ends.x;
        let after = site.distance + way * dot(direction, camera.forward);
        let depth = textureLoad(depths, pixel_at(cell), 0);
        let front = distance_at(camera, max(depth, 1e-12));
        let behind = min(before, after) - front - THICKNESS * f32(uniforms.cells.count.y) * width;
        if depth > 0.0 && after > front && behind < BLOCKING_DEPTH * way &&
           dot(point_at(camera, place_at(cell), front) - site.position, site.facet) > LEAST_HEIGHT * width {
            return Meeting(true, behind < GLOWING_DEPTH * way, cell);
        }
        before = after;
    }
    return Meeting();
}

// The last frame's light adds a bounce to each frame. What is met from behind is taken to be in shade.
fn light_from(met: Meeting, direction: vec3f) -> vec3f {
    let source = site_at(met.cell);
    let glow = exp2(textureLoad(glows, met.cell, 0).rgb) * f32(met.is_front && dot(source.facet, direction) < 0.0);
    return glow + min(source.finish.material.color, vec3f(MOST_ALBEDO)) * seen_light(source.position, source.facet).rgb;
}

fn sample_along(site: Site, direction: vec3f, phase: f32, is_reflection: bool) -> Light {
    let met = march(site, direction, phase);
    var color = uniforms.gathering.ambient;
    if met.has_met {
        color = light_from(met, direction);
    } else if !is_reflection {
        color += sky_light(uniforms.sky, direction);
    }
    return make_sample(color, select(lean_of(color, direction, site.facet), vec3f(f32(!met.has_met), 0.0, 0.0), is_reflection));
}

@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn gather(@builtin(global_invocation_id) id: vec3u) {
    let cell = id.xy;
    if any(cell >= uniforms.cells.count) {
        return;
    }
    let site = site_at(cell);
    var past = Past();
    var light = Light();
    var reflection = Light();
    if site.is_lit {
        past = recall(cell, site);
        var sequence = cell_sequence(cell);
        let spot = next_pair(&sequence);
        let phase = next_pair(&sequence).x;
        light = sample_along(site, cosine_direction(site.facet, spot), phase, false);
        let gloss = gloss_of(site);
        if gloss.roughness < 1.0 {
            reflection = sample_along(site, reflection_direction(site, gloss, spot), phase, true);
        }
    }
    remember(cell, site, past, light, reflection);
}
