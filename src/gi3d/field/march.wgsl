// Sphere-traces the distance field. In a voxel that surfaces cross, the ray meets their shards.

import package::gi3d::bvh::contacts::{corners_of, EPSILON, ROUNDINGS, triangle_contact};
import package::gi3d::bvh::instances::{passage_of, triangles_of};
import package::gi3d::bvh::walk::{Course, course_within, make_course, stops};
import package::gi3d::field::grids::{
    extent_of, grid_at, grid_count, instance_in, shard_texel, tile_of, unpack_voxel, Voxel, voxel_texel
};
import package::gi3d::field::layout::{AT_SHARDS, AT_VOXELS, VoxelGrid};
import package::gi3d::field::shards::{
    ALONE, Shard, SLACK, thickness_of, unpack_shard, WITH_MANY, WITH_NEXT, WITH_PREVIOUS
};
import package::gi3d::field::triangles::{is_within, nearest_weights, weights_in_plane};
import package::gi3d::layout::{IS_INSIDE_OUT, TO_LIGHT, TRIANGLE_ROWS};
import package::gi3d::ray::{Contact, Hit, Ray};
import package::shaders::color::max_channel;
import package::shaders::march::{box_passage, clearance};
import package::shaders::numbers::{nearest_word, nearest_words};

@group(0) @binding(AT_VOXELS) var voxels: texture_2d<u32>;
@group(0) @binding(AT_SHARDS) var shards: texture_2d<u32>;

// The next lengths are in voxels. A shard may be the surface that a ray starts or ends on if that
// end is so near along the ray, and so near to its planes.
const END_REACH = 1.5;
const END_HEIGHT = 0.1;
const FLAT = 4.0 * SLACK;
const EDGE_TOLERANCE = 1e-5;

// `cell` holds whole numbers.
fn to_voxel(cell: vec3f) -> vec3u {
    return vec3u(nearest_words(cell.xy), nearest_word(cell.z));
}

fn voxel_at(grid: VoxelGrid, voxel: vec3u) -> Voxel {
    return unpack_voxel(textureLoad(voxels, voxel_texel(tile_of(grid, voxel), voxel), 0).x);
}

fn overlap(a: vec2f, b: vec2f) -> vec2f {
    return vec2f(max(a.x, b.x), min(a.y, b.y));
}

// A ray within one grid, in its voxels.
struct Leg {
    grid: VoxelGrid,
    course: Course,
    reach: f32,
    // A ray to a light leaves a thick shard only if it starts within it, or folds would let the sun in.
    // Other rays would then leave blotches on what is curved.
    is_strict: bool,
}

// How a ray meets a shard.
struct Meeting {
    passage: vec2f,
    may_start_on: bool,
    may_end_on: bool,
}

fn meet(shard: Shard, origin: vec3f, leg: Leg) -> Meeting {
    let height = dot(origin, shard.normal);
    let slope = dot(leg.course.direction, shard.normal);
    let planes = (shard.heights - height) / select(slope, 1e-12, abs(slope) < 1e-12);
    var passage = box_passage(shard.box.low, shard.box.high, origin, leg.course.per_direction);
    passage = overlap(overlap(passage, vec2f(0.0, leg.reach)), select(planes, planes.yx, planes.x > planes.y));
    let ends = vec2f(height, height + slope * leg.reach);
    let are_level = (ends > vec2f(shard.heights.x - END_HEIGHT)) & (ends < vec2f(shard.heights.y + END_HEIGHT));
    let start_reach = select(END_REACH, 0.0, leg.is_strict && thickness_of(shard) > FLAT);
    return Meeting(passage, are_level.x && passage.x <= start_reach, are_level.y && passage.y > leg.reach - END_REACH);
}

// Returns the nearer of `hit` and the shard. The triangle that speaks for it settles the exact place.
fn strike(ray: Ray, shard: Shard, meeting: Meeting, voxel: f32, hit: Hit) -> Hit {
    let instance = instance_in(shard.seat);
    let triangle = triangles_of(instance).first_row + shard.triangle;
    let flags = passage_of(instance).flags;
    let course = course_within(instance, ray);
    let corners = corners_of(triangle);
    let normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    let slope = dot(normal, course.direction);
    let to_plane = select(dot(normal, corners[0] - course.origin) / slope, 0.0, slope == 0.0);
    let passage = (meeting.passage + vec2f(-SLACK, SLACK)) * voxel;
    var distance = clamp(to_plane, passage.x, passage.y);
    let point = course.origin + course.direction * distance;
    var weights = weights_in_plane(corners, normal, point);

    let crosses_plane = distance == to_plane;
    if !(crosses_plane && is_within(weights, EDGE_TOLERANCE)) {
        // Beyond the triangle, its plane rises above a convex surface. A ray that leaves the surface
        // crosses it from behind, and one that arrives from the front.
        let is_from_behind = (slope > 0.0) != ((flags & IS_INSIDE_OUT) != 0u);
        if shard.company != WITH_MANY || (meeting.may_start_on && (is_from_behind || !crosses_plane)) ||
           (meeting.may_end_on && (!is_from_behind || !crosses_plane)) {
            return hit;
        }
        weights = nearest_weights(corners, normal, point);
        distance = select(distance, passage.x, thickness_of(shard) > FLAT && passage.x > 0.0);
    }
    let nearer = Hit(distance, instance, triangle, weights);
    if distance > 0.0 && distance < hit.distance && stops(ray, nearer, flags, slope > 0.0) {
        return nearer;
    }
    return hit;
}

// `span` is the part of the ray that lies in the grid.
fn march_leg(ray: Ray, leg: Leg, span: vec2f, takes_any: bool) -> Hit {
    let course = leg.course;
    let last_cell = extent_of(leg.grid) - 1.0;
    let to_exit = 0.5 * abs(course.per_direction);
    var hit = Hit(ray.reach, 0u, 0u, vec2f(0.0));
    var way = span.x;
    while way < span.y && hit.instance == 0u {
        var voxel = Voxel();
        var cell = vec3f(0.0);
        while way < span.y && voxel.shard_count == 0u {
            let point = course.origin + course.direction * way;
            cell = clamp(floor(point), vec3f(0.0), last_cell);
            voxel = voxel_at(leg.grid, to_voxel(cell));
            let offset = point - cell - 0.5;
            let out_of_voxel = -max_channel(offset * course.per_direction - to_exit);
            // The last term keeps it going where floats are sparse.
            way += max(max(clearance(voxel.distance, offset), out_of_voxel), 0.0) + 0.5 * SLACK + way * 1e-6;
        }
        let tile = tile_of(leg.grid, to_voxel(cell));
        for (var i = 0u; i < voxel.shard_count && !(takes_any && hit.instance != 0u); i++) {
            var shard = unpack_shard(textureLoad(shards, shard_texel(tile, voxel.first_shard + i), 0));
            var meeting = meet(shard, course.origin - cell - 0.5, leg);
            meeting.passage.x = max(meeting.passage.x, span.x);
            var is_met = meeting.passage.x <= meeting.passage.y && meeting.passage.x * leg.grid.voxel < hit.distance;
            while is_met {
                hit = strike(ray, shard, meeting, leg.grid.voxel, hit);
                is_met = shard.company == WITH_NEXT || shard.company == WITH_PREVIOUS;
                shard.triangle = select(shard.triangle - TRIANGLE_ROWS, shard.triangle + TRIANGLE_ROWS, shard.company == WITH_NEXT);
                shard.company = ALONE;
            }
        }
    }
    return hit;
}

// A ray starts in the finest grid that holds its origin, and goes on through the coarser ones.
fn march(ray: Ray, takes_any: bool) -> Hit {
    var hit = Hit(ray.reach, 0u, 0u, vec2f(0.0));
    var done = 0.0;
    for (var index = 0u; index < grid_count() && hit.instance == 0u && done < ray.reach; index++) {
        let grid = grid_at(index);
        let per_voxel = 1.0 / grid.voxel;
        let course = make_course((ray.origin - grid.corner) * per_voxel, ray.direction);
        let leg = Leg(grid, course, min(ray.reach, 1e12 * grid.voxel) * per_voxel, (ray.flags & TO_LIGHT) != 0u);
        let passage = box_passage(vec3f(0.0), extent_of(grid), course.origin, course.per_direction);
        let span = overlap(passage, vec2f(done * per_voxel, leg.reach));
        if span.x < span.y && (passage.x <= done * per_voxel || index + 1u == grid_count()) {
            hit = march_leg(ray, leg, span, takes_any);
            done = span.y * grid.voxel;
        }
    }
    return hit;
}

// It lies where the ray stopped, which is open space, since the triangle may be on the far side of a fold.
fn shard_contact(ray: Ray, hit: Hit) -> Contact {
    var contact = triangle_contact(hit, ray.direction);
    contact.position = ray.origin + ray.direction * hit.distance;
    contact.margin += ROUNDINGS * EPSILON * (max_channel(abs(ray.origin)) + hit.distance);
    return contact;
}
