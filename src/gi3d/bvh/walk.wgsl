// Walks a ray through both levels of trees, in one loop with one stack.

import package::gi3d::bvh::contacts::{corners_of, triangle_contact};
import package::gi3d::bvh::instances::{inverse_of, passage_of, surrounds};
import package::gi3d::layout::{
    FROM_CAMERA, FROM_LIGHT, GLOWS, IS_BLENDED, IS_DOME, IS_INSIDE_OUT, IS_MASKED, IS_ONE_SIDED, KIND_BITS,
    KIND_INSTANCE, KIND_NODE, MESH_LEVELS, PASSES_BACKS, TO_LAMP, TO_LIGHT, TOP_LEVELS, TOP_ROW,
    TRIANGLE_ROWS
};
import package::gi3d::ray::{Hit, Ray};
import package::gi3d::scenery::{floats_at, word_at, scenery};
import package::render3d::geometry::buffers::turned;
import package::shaders::color::max_channel;
import package::shaders::hash::{scramble, word_to_unit};

override HAS_ALPHA: bool = false;

const MOST_STEPS = 16384u;
const KIND_MASK = (1u << KIND_BITS) - 1u;
const MISSED = 0xFFFFFFFFu;
const BOX_TOLERANCE = 1.000001;

// A node's number, above a queue of the children that are left: two bits each, below a 1.
const QUEUE_BITS = 7u;
const QUEUE_MASK = (1u << QUEUE_BITS) - 1u;
var<private> stack: array<u32, TOP_LEVELS + MESH_LEVELS>;

// A ray in the space of the tree that it is in. Distances along it are the same in all.
struct Course {
    origin: vec3f,
    direction: vec3f,
    per_direction: vec3f,
}

fn make_course(origin: vec3f, direction: vec3f) -> Course {
    let least = vec3f(max(max_channel(abs(direction)) * 1e-18, 1e-30));
    return Course(origin, direction, 1.0 / select(direction, least, abs(direction) < least));
}

fn course_within(entrance: u32, ray: Ray) -> Course {
    let rows = inverse_of(entrance);
    return make_course(turned(rows, ray.origin - vec3f(rows.x.w, rows.y.w, rows.z.w)), turned(rows, ray.direction));
}

fn bytes_of(word: u32) -> vec4f {
    return vec4f(vec4i((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)));
}

fn ascending(a: u32, b: u32) -> vec2u {
    return vec2u(min(a, b), max(a, b));
}

fn sorted(keys: vec4u) -> vec4u {
    let left = ascending(keys.x, keys.y);
    let right = ascending(keys.z, keys.w);
    let lows = ascending(left.x, right.x);
    let highs = ascending(left.y, right.y);
    return vec4u(lows.x, ascending(lows.y, highs.x), highs.y);
}

// Returns the link of the nearest child that the ray meets, or 0, and the queue of the others.
fn open_node(node: u32, course: Course, reach: f32) -> vec2u {
    let a = floats_at(node);
    let b = scenery[node + 1u];
    let c = scenery[node + 2u];
    let links = scenery[node + 3u];
    let start = (a.xyz - course.origin) * course.per_direction;
    let pace = vec3f(a.w, bitcast<vec2f>(b.xy)) * (1.0 / 255.0) * course.per_direction;
    let is_back = course.per_direction < vec3f(0.0);
    let lows = vec3u(b.zw, c.x);
    let fronts = select(lows, c.yzw, is_back);
    let backs = select(c.yzw, lows, is_back);
    let enters = max(max(bytes_of(fronts.x) * pace.x + start.x, bytes_of(fronts.y) * pace.y + start.y),
                     max(bytes_of(fronts.z) * pace.z + start.z, vec4f(0.0)));
    let leaves = min(min(bytes_of(backs.x) * pace.x + start.x, bytes_of(backs.y) * pace.y + start.y),
                     min(bytes_of(backs.z) * pace.z + start.z, vec4f(reach)));
    let meets = (enters <= leaves * BOX_TOLERANCE) & (links != vec4u(0u));

    let ranks = (bitcast<vec4u>(enters) & vec4u(0x7FFFFFFCu)) | vec4u(0u, 1u, 2u, 3u);
    let order = sorted(select(vec4u(MISSED), ranks, meets));
    var queue = select(1u, 4u | (order.w & 3u), order.w != MISSED);
    queue = select(1u, (queue << 2u) | (order.z & 3u), order.z != MISSED);
    queue = select(1u, (queue << 2u) | (order.y & 3u), order.y != MISSED);
    let pair = select(links.xy, links.zw, (order.x & 2u) != 0u);
    return vec2u(select(select(pair.x, pair.y, (order.x & 1u) != 0u), 0u, order.x == MISSED), queue);
}

// Puts first the axis along which a ray mostly runs.
fn rolled(v: vec3f, is_y: bool, is_z: bool) -> vec3f {
    return select(select(v, v.yzx, is_y), v.zxy, is_z);
}

struct Crossing {
    distance: f32, // Not positive if there is none.
    weights: vec2f,
    is_clockwise: bool,
}

// The corners are sheared so that the ray is a point, each in the same way for every triangle that
// shares it. An edge's two products are compared and not subtracted, since a fused multiply-add
// would round them differently for the triangles on its two sides, and leave a crack.
fn cross_triangle(triangle: u32, course: Course) -> Crossing {
    let corners = corners_of(triangle);
    let size = abs(course.direction);
    let is_z = size.z > max(size.x, size.y);
    let is_y = size.y > size.x;
    let shear = rolled(course.direction, is_y, is_z).yz * rolled(course.per_direction, is_y, is_z).x;
    let a = rolled(corners[0] - course.origin, is_y, is_z);
    let b = rolled(corners[1] - course.origin, is_y, is_z);
    let c = rolled(corners[2] - course.origin, is_y, is_z);
    let x = vec3f(a.y, b.y, c.y) - shear.x * vec3f(a.x, b.x, c.x);
    let y = vec3f(a.z, b.z, c.z) - shear.y * vec3f(a.x, b.x, c.x);
    let left = x.yzx * y.zxy;
    let right = y.yzx * x.zxy;
    if all(left >= right) == all(left <= right) {
        return Crossing();
    }
    let shares = abs(left - right);
    let normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    let slope = dot(normal, course.direction);
    let distance = select(dot(normal, corners[0] - course.origin) / slope, 0.0, slope == 0.0);
    return Crossing(distance, shares.yz / max(shares.x + shares.y + shares.z, 1e-37), slope > 0.0);
}

// Light gets out of a bulb, and in through a sky dome, as the eye would.
fn lets_light_through(ray: Ray, instance: u32, flags: u32) -> bool {
    let is_one_sided = (flags & IS_ONE_SIDED) != 0u;
    if (is_one_sided && (ray.flags & PASSES_BACKS) != 0u) || (flags & IS_DOME) != 0u {
        return true;
    }
    return (ray.flags & TO_LAMP) != 0u && (is_one_sided || (flags & GLOWS) != 0u) && surrounds(instance, ray.lamp);
}

// `flags` are the instance's.
fn stops(ray: Ray, hit: Hit, flags: u32, is_clockwise: bool) -> bool {
    if (is_clockwise != ((flags & IS_INSIDE_OUT) != 0u)) != ((ray.flags & FROM_LIGHT) != 0u) {
        if (ray.flags & FROM_CAMERA) != 0u && (flags & IS_ONE_SIDED) != 0u {
            return false;
        }
    } else if (ray.flags & TO_LIGHT) != 0u && lets_light_through(ray, hit.instance, flags) {
        return false;
    }
    if HAS_ALPHA && (flags & (IS_MASKED | IS_BLENDED)) != 0u {
        let chance = word_to_unit(scramble(scramble(ray.noise ^ hit.triangle) + hit.instance));
        return chance < triangle_contact(hit, ray.direction).opacity;
    }
    return true;
}

fn walk(ray: Ray, takes_any: bool) -> Hit {
    let outside = make_course(ray.origin, ray.direction);
    var course = outside;
    var hit = Hit(ray.reach, 0u, 0u, vec2f(0.0));
    var link = scenery[TOP_ROW].x;
    var depth = 0u;
    var top_depth = 0u; // Of the stack, when the instance was entered.
    var instance = 0u;
    var flags = 0u;

    for (var steps = 0u; link != 0u && steps < MOST_STEPS; steps++) {
        if (link & KIND_MASK) == KIND_INSTANCE {
            let passage = passage_of(link >> KIND_BITS);
            course = course_within(link >> KIND_BITS, ray);
            instance = passage.instance;
            flags = passage.flags;
            link = passage.link;
            top_depth = depth;
        }
        if (link & KIND_MASK) == KIND_NODE && link != 0u {
            let node = link >> KIND_BITS;
            let opened = open_node(node, course, hit.distance);
            link = opened.x;
            if opened.y != 1u {
                stack[depth] = (node << (QUEUE_BITS - 2u)) | opened.y;
                depth++;
            }
        }
        let kind = link & KIND_MASK;
        if kind != KIND_NODE && kind != KIND_INSTANCE {
            let triangle = link >> KIND_BITS;
            link = select(link + (TRIANGLE_ROWS << KIND_BITS) - 1u, 0u, kind == 1u);
            let crossing = cross_triangle(triangle, course);
            if crossing.distance > 0.0 && crossing.distance < hit.distance {
                let nearer = Hit(crossing.distance, instance, triangle, crossing.weights);
                if stops(ray, nearer, flags, crossing.is_clockwise) {
                    hit = nearer;
                    link = select(link, 0u, takes_any);
                    depth = select(depth, 0u, takes_any);
                }
            }
        }
        if link == 0u && depth > 0u {
            if depth == top_depth {
                course = outside;
                top_depth = 0u;
            }
            let entry = stack[depth - 1u];
            let queue = (entry & QUEUE_MASK) >> 2u;
            link = word_at(((entry >> QUEUE_BITS) << 4u) + 12u + (entry & 3u));
            stack[depth - 1u] = (entry & ~QUEUE_MASK) | queue;
            depth -= u32(queue == 1u);
        }
    }
    if link != 0u {
        return Hit();
    }
    return hit;
}
