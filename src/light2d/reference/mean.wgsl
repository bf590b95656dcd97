// Adds a frame's paths to each pixel's mean. The mean's alpha is 1 in the open or in an actor, and 0 in
// any other solid.

import package::light2d::reference::layout::{
    INTERLEAVE, PATHS_PER_FRAME, TRACE_INPUT, TRACE_OUTPUT, TRACE_PATHS
};
import package::light2d::reference::numbers::start_numbers;
import package::light2d::reference::tracer::{pixel_center, tracer};
import package::light2d::reference::path::follow_path;
import package::light2d::reference::solids::is_solid;
import package::raster2d::layout::SHAPE_ACTOR;
import package::shaders::hash::scramble;

@group(0) @binding(TRACE_INPUT) var old_mean: texture_2d<f32>;
@group(0) @binding(TRACE_OUTPUT) var new_mean: texture_storage_2d<rgba32float, write>;
@group(0) @binding(TRACE_OUTPUT) var<storage, read_write> new_paths: array<vec4f>;
@group(0) @binding(TRACE_PATHS) var<storage, read> paths: array<vec4f>;

fn path_index(place: vec2u, plane: u32, path: u32) -> u32 {
    return ((plane * PATHS_PER_FRAME + path) * tracer.region_size.y + place.y) * tracer.region_size.x + place.x;
}

@compute @workgroup_size(8, 8)
fn restart(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(new_mean)) {
        textureStore(new_mean, id.xy, vec4f(vec3f(0.0), f32(!is_solid(pixel_center(id.xy), SHAPE_ACTOR))));
    }
}

// A thread for each path. A workgroup's threads share their random numbers, so that they take the same
// branches and end together. Its pixels lie apart, so that neighbours' errors still differ.
@compute @workgroup_size(8, 8)
fn trace_paths(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let first = group.xy / INTERLEAVE * INTERLEAVE * 8u + group.xy % INTERLEAVE;
    let place = first + thread.xy * INTERLEAVE;
    let pixel = tracer.region_corner + place;
    if any(place >= tracer.region_size) || textureLoad(old_mean, pixel, 0).a == 0.0 {
        return;
    }
    let leader = tracer.region_corner + first;
    start_numbers(scramble(leader.y) + leader.x, tracer.frames * PATHS_PER_FRAME + group.z);
    let gathered = follow_path(pixel_center(pixel));
    new_paths[path_index(place, 0u, group.z)] = vec4f(gathered.light, 0.0);
    if tracer.has_moments != 0u {
        new_paths[path_index(place, 1u, group.z)] = vec4f(gathered.x, 0.0);
        new_paths[path_index(place, 2u, group.z)] = vec4f(gathered.y, 0.0);
    }
}

@compute @workgroup_size(8, 8)
fn accumulate(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= tracer.region_size) {
        return;
    }
    let pixel = tracer.region_corner + id.xy;
    var mean = textureLoad(old_mean, pixel, 0);
    if mean.a > 0.0 {
        var sum = vec3f(0.0);
        for (var path = 0u; path < PATHS_PER_FRAME; path++) {
            sum += paths[path_index(id.xy, tracer.plane, path)].rgb;
        }
        mean += vec4f(sum / f32(PATHS_PER_FRAME) - mean.rgb, 0.0) / f32(tracer.frames + 1u);
    }
    textureStore(new_mean, pixel, mean);
}
