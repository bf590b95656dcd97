// Fills in the lamps' tables of sight lines.

import package::light2d::field::{clearance_at, coverage_along, largest, smallest, solver};
import package::light2d::lamp::lamps;
import package::light2d::layout::{BIND_BUNDLES, BIND_OUTPUT, BUNDLE, CELL};
import package::shaders::distance2d::out_of_frame;

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> lengths: array<f32>;
// The shortest and the longest line of each bundle.
@group(0) @binding(BIND_BUNDLES) var<storage, read_write> bundles: array<vec2f>;

const UNBLOCKED = 1e30f;
// Clears the anti-aliased rim of a lamp that is itself a solid.
const RIM = 0.5;

// Into the next cell, by less than the pixel between samples.
const OVERSHOOT = 0.5;

fn owner_of(line: u32) -> u32 {
    var low = 0u;
    for (var count = solver.lamp_count; count > 1u; count -= count / 2u) {
        low += select(0u, count / 2u, lamps[low + count / 2u].first_line <= line);
    }
    return low;
}

// How far past the first of four samples, a pixel apart, coverage first reaches one half.
fn first_crossing(before: f32, covered: vec4f) -> f32 {
    let earlier = vec4f(before, covered.xyz);
    let back = (covered - 0.5) / max(covered - earlier, vec4f(0.5));
    let crossings = select(vec4f(UNBLOCKED), vec4f(0.0, 1.0, 2.0, 3.0) - back, covered >= vec4f(0.5));
    return smallest(crossings);
}

fn march(origin: vec2f, direction: vec2f, start: f32) -> f32 {
    let steps = 1.0 / select(direction, vec2f(1e-12), abs(direction) < vec2f(1e-12));
    let to_near_corner = -origin * steps;
    let to_far_corner = (solver.size - origin) * steps;
    let enter = min(to_near_corner, to_far_corner);
    let leave = max(to_near_corner, to_far_corner);
    let first = max(start, max(enter.x, enter.y));

    // Measuring from where the line enters the field keeps small steps exact for a distant lamp.
    let entry = origin + direction * first;
    let span = min(min(leave.x, leave.y) - first - OVERSHOOT, solver.size.x + solver.size.y);
    let exit_corner = step(vec2f(0.0), steps);
    var travelled = 0.0;
    var gap = clearance_at(entry);
    loop {
        // A loop of its own keeps neighbouring lines in step, so they sample pixels together.
        while gap >= 0.0 && travelled < span {
            let cell = (entry + direction * travelled) / f32(CELL);
            let to_exit = (exit_corner - fract(cell)) * f32(CELL) * steps;
            travelled += min(to_exit.x, to_exit.y) + gap + OVERSHOOT;
            gap = clearance_at(entry + direction * travelled);
        }
        if travelled >= span {
            break;
        }
        let point = entry + direction * travelled;
        let near = coverage_along(point, direction);
        let far = coverage_along(point + 4.0 * direction, direction);
        gap = clearance_at(point + 8.0 * direction);
        if largest(max(near, far)) >= 0.5 {
            let crossing = min(first_crossing(0.0, near), 4.0 + first_crossing(near.w, far));
            return max(first + travelled + crossing, 0.0);
        }
        travelled += 8.0;
    }
    return UNBLOCKED;
}

// Lengths are never negative, so their bits sort as they do.
var<workgroup> shortest: atomic<u32>;
var<workgroup> longest: atomic<u32>;

// A workgroup for each bundle, whose lines meet the same solids at about the same time.
@compute @workgroup_size(BUNDLE)
fn trace_lines(@builtin(workgroup_id) bundle: vec3u, @builtin(global_invocation_id) id: vec3u,
               @builtin(local_invocation_index) thread: u32) {
    if thread == 0u {
        atomicStore(&shortest, bitcast<u32>(UNBLOCKED));
        atomicStore(&longest, 0u);
    }
    workgroupBarrier();

    let lamp = lamps[owner_of(bundle.x * BUNDLE)];
    let line = id.x - lamp.first_line;
    let lane = line / 4u / lamp.bins * 4u + line % 4u;
    let bin = line / 4u % lamp.bins;

    let turned = f32(bin) + f32(lane) * lamp.lane_stagger - 0.5 * f32(lamp.bins);
    let angle = turned / lamp.bins_per_radian;
    let direction = out_of_frame(vec2f(cos(angle), sin(angle)), lamp.axis);
    let aside = f32(lane) * lamp.lane_spacing - lamp.radius;
    let origin = lamp.center + vec2f(-direction.y, direction.x) * aside;
    let rim = lamp.radius + RIM;
    let start = sqrt(max(rim * rim - aside * aside, 0.0));
    let reached = march(origin, direction, start);
    lengths[lamp.first_line + lane * lamp.bins + bin] = reached;

    atomicMin(&shortest, bitcast<u32>(reached));
    atomicMax(&longest, bitcast<u32>(reached));
    workgroupBarrier();
    if thread == 0u {
        bundles[bundle.x] = bitcast<vec2f>(vec2u(atomicLoad(&shortest), atomicLoad(&longest)));
    }
}
