// What all of the solver's kernels know of the scene.

import package::light2d::layout::{BIND_CLEARANCE, BIND_OBSTACLES, BIND_SAMPLER, CELL, Solver};

@group(0) @binding(0) var<uniform> solver: Solver;
@group(0) @binding(BIND_SAMPLER) var linear_sampler: sampler;
// Premultiplied albedo, and coverage.
@group(0) @binding(BIND_OBSTACLES) var obstacles: texture_2d<f32>;
// For each cell, the gap to the nearest cell that holds an obstacle. Negative if it holds one itself.
@group(0) @binding(BIND_CLEARANCE) var<storage, read> clearance: array<f32>;

fn obstacle_at(point: vec2f) -> vec4f {
    return textureSampleLevel(obstacles, linear_sampler, point * solver.texel, 0.0);
}

fn coverage_at(point: vec2f) -> f32 {
    return obstacle_at(point).a;
}

// Four samples in a row. They are fetched together, so they take little longer than one.
fn coverage_along(first: vec2f, stride: vec2f) -> vec4f {
    return vec4f(coverage_at(first), coverage_at(first + stride), coverage_at(first + 2.0 * stride),
                 coverage_at(first + 3.0 * stride));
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
    return saturate((coverage - 0.3) * 2.51);
}

fn cell_index(cell: vec2u) -> u32 {
    return cell.y * solver.cells.x + cell.x;
}

// It means nothing outside the field.
fn clearance_at(point: vec2f) -> f32 {
    return clearance[cell_index(vec2u(point / f32(CELL)))];
}

// Probes lie at the centres of pixels.
fn probe_position(probe: vec2i) -> vec2f {
    return vec2f(probe) * solver.spacing + 0.5;
}

fn probe_index(probe: vec2u) -> u32 {
    return probe.y * solver.probes.x + probe.x;
}
