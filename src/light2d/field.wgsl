// What all of the solver's kernels know of the scene.

import package::light2d::layout::{
    BIND_ABSORPTION, BIND_ACTORS, BIND_AIR, BIND_OBSTACLES, BIND_OCCUPIED, BIND_SAMPLER, CELL,
    PLACES_PER_PIXEL, Solver
};
import package::shaders::hash::even_noise;

@group(0) @binding(0) var<uniform> solver: Solver;
@group(0) @binding(BIND_SAMPLER) var linear_sampler: sampler;
// The premultiplied albedo of all solids, and the coverage of those that are not actors.
@group(0) @binding(BIND_OBSTACLES) var obstacles: texture_2d<f32>;
// The coverage of actors, in red.
@group(0) @binding(BIND_ACTORS) var actors: texture_2d<f32>;
// Around each probe, and over the distance to the next: the optical depth of glass, then the light
// that it adds, with the coverage of roofs.
@group(0) @binding(BIND_ABSORPTION) var absorption: texture_2d<f32>;
@group(0) @binding(BIND_AIR) var air: texture_2d<f32>;
// For each cell, 1 if it holds a solid.
@group(0) @binding(BIND_OCCUPIED) var<storage, read> occupied: array<u32>;

fn obstacle_at(point: vec2f) -> vec4f {
    return textureSampleLevel(obstacles, linear_sampler, point * solver.texel, 0.0);
}

fn coverage_at(point: vec2f) -> f32 {
    return obstacle_at(point).a;
}

@if(actors)
fn actors_at(point: vec2f) -> f32 {
    return textureSampleLevel(actors, linear_sampler, point * solver.texel, 0.0).r;
}

@if(!actors)
fn actors_at(point: vec2f) -> f32 {
    return 0.0;
}

// Four samples in a row. They are fetched together, so they take little longer than one.
fn coverage_along(first: vec2f, stride: vec2f) -> vec4f {
    return vec4f(coverage_at(first), coverage_at(first + stride), coverage_at(first + 2.0 * stride),
                 coverage_at(first + 3.0 * stride));
}

// The most that is covered between two points, by samples about a pixel apart.
fn coverage_between(start: vec2f, end: vec2f) -> f32 {
    let samples = 4.0 * ceil(max(distance(start, end) - 1.2, 1.0) / 4.8);
    let stride = (end - start) / (samples + 1.0);
    var covered = vec4f(0.0);
    for (var i = 1.0; i < samples; i += 4.0) {
        covered = max(covered, coverage_along(start + stride * i, stride));
    }
    return largest(covered);
}

fn snapped(point: vec2f) -> vec2f {
    return round(point * f32(PLACES_PER_PIXEL)) / f32(PLACES_PER_PIXEL);
}

fn largest(values: vec4f) -> f32 {
    return max(max(values.x, values.y), max(values.z, values.w));
}

fn smallest(values: vec4f) -> f32 {
    return min(min(values.x, values.y), min(values.z, values.w));
}

// How much of a ray this coverage stops. The ramp keeps moving edges smooth, and is steep enough
// that a ray that crosses a wall two pixels thick always finds a sample that stops all of it.
fn opacity(coverage: f32) -> f32 {
    return saturate((coverage - 0.36) * 3.6);
}

fn occupied_in_row(columns: vec3u, row: u32) -> u32 {
    let at = row * solver.cells.x + columns;
    return occupied[at.x] + occupied[at.y] + occupied[at.z];
}

// Whether there may be a solid within `radius`, which is a cell at most.
fn is_near_solid(point: vec2f, radius: f32) -> bool {
    let around = vec3f(-radius, 0.0, radius);
    let last = vec2f(solver.cells - 1u);
    let columns = vec3u(clamp((point.x + around) / f32(CELL), vec3f(0.0), last.xxx));
    let rows = vec3u(clamp((point.y + around) / f32(CELL), vec3f(0.0), last.yyy));
    return occupied_in_row(columns, rows.x) + occupied_in_row(columns, rows.y) +
           occupied_in_row(columns, rows.z) > 0u;
}

// Where the resolved light starts. If the field is coarser than the canvas, those are its own pixels.
fn resolved_corner() -> vec2f {
    return select(floor(solver.canvas_corner) - 1.0, solver.canvas_corner, solver.pixel_size == 1.0);
}

// Probes lie at the centres of pixels.
fn probe_position(probe: vec2i) -> vec2f {
    return vec2f(probe) * solver.spacing + 0.5;
}

fn probe_index(probe: vec2u) -> u32 {
    return probe.y * solver.probes.x + probe.x;
}

// Rounding by noise gives the same result at the same place, wherever the camera is.
fn noise_at(probe: vec2u) -> u32 {
    return even_noise(vec2i(probe) + solver.first_probe);
}
