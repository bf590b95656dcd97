// Shows the surfaces that rays find in the field, and a level slice through its distances.

import package::gi3d::field::grids::{extent_of, grid_at, grid_count};
import package::gi3d::field::layout::{BAND, VoxelGrid};
import package::gi3d::field::march::{march, shard_contact, to_voxel, voxel_at};
import package::gi3d::layout::FROM_CAMERA;
import package::gi3d::ray::{FAR, is_hit, make_ray};
import package::render3d::brdf::prepare;
import package::render3d::frame::frame;
import package::render3d::layout::{AT_OUTPUT, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::view::{direction_at, point_at};

@group(0) @binding(AT_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

const IN_FRONT = vec3f(0.05, 0.3, 0.9);
const BEHIND = vec3f(0.95, 0.35, 0.05);
// The slice lies this share of the way from the ground to the eye.
const SLICE_HEIGHT = 0.4;

// Between the middles of voxels: the distance, the same with its sign, and its slopes along x and z.
fn distances_at(grid: VoxelGrid, point: vec3f) -> vec4f {
    let first = floor(point - 0.5);
    var sum = vec4f(0.0);
    for (var i = 0u; i < 8u; i++) {
        let step = vec3f((vec3u(i) >> vec3u(0u, 1u, 2u)) & vec3u(1u));
        let cell = first + step;
        let shares = 1.0 - abs(point - 0.5 - cell);
        let distance = voxel_at(grid, to_voxel(clamp(cell, vec3f(0.0), extent_of(grid) - 1.0))).distance;
        sum += shares.y * vec4f(vec2f(abs(distance), distance) * shares.x * shares.z, abs(distance) * (2.0 * step.xz - 1.0) * shares.zx);
    }
    return sum;
}

// A colour and its opacity, from the finest grid there. Contours are a voxel apart.
fn slice_at(position: vec3f) -> vec4f {
    for (var index = 0u; index < grid_count(); index++) {
        let grid = grid_at(index);
        let point = (position - grid.corner) / grid.voxel;
        if all(point > vec3f(0.0)) && all(point < extent_of(grid)) {
            let distances = distances_at(grid, point);
            let line = 1.0 - smoothstep(0.04, 0.1, abs(fract(distances.x) - 0.5) / max(length(distances.zw), 1e-3));
            let tint = select(IN_FRONT, BEHIND, distances.y < 0.0);
            return vec4f(mix(tint, vec3f(1.0), 0.6 * line), mix(0.75 - 0.6 * distances.x / BAND, 0.9, line));
        }
    }
    return vec4f(0.0);
}

// The ground is what lies under the eye, or else the bottom of the field.
fn slice_level() -> f32 {
    let whole = grid_at(grid_count() - 1u);
    let top = min(whole.corner.y + extent_of(whole).y * whole.voxel, 0.0);
    let below = march(make_ray(vec3f(0.0), vec3f(0.0, -1.0, 0.0), FAR, 0u), false);
    return mix(select(whole.corner.y, -below.distance, is_hit(below)), top, SLICE_HEIGHT);
}

fn shown_at(place: vec2f) -> vec3f {
    let camera = frame.settings.camera;
    var ray = make_ray(camera.origin + point_at(camera, place, 0.0), normalize(direction_at(camera, place)), FAR, frame.settings.noise);
    ray.flags = FROM_CAMERA;
    let hit = march(ray, false);
    var color = vec3f(0.0);
    if is_hit(hit) {
        let contact = shard_contact(ray, hit);
        let clay = mix(vec3f(0.7), prepare(contact.finish.material, -ray.direction).diffuse, 0.3);
        color = clay * (0.3 + 0.15 * contact.facet.y - 0.5 * dot(contact.facet, ray.direction));
    }
    let to_slice = (slice_level() - ray.origin.y) / select(ray.direction.y, 1e-12, ray.direction.y == 0.0);
    if to_slice > 0.0 && to_slice < hit.distance {
        let slice = slice_at(ray.origin + ray.direction * to_slice);
        color = mix(color, slice.rgb, slice.a);
    }
    return color;
}

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn show_field(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(output)) {
        textureStore(output, id.xy, vec4f(shown_at((vec2f(id.xy) + 0.5) / frame.settings.size), 1.0));
    }
}
