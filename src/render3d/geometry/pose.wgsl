// Morphs and skins the vertices of every posed instance.

import package::render3d::geometry::buffers::{
    attributes, attributes_of, normal_of, NORMAL_BITS, placed, position_of, TANGENT_BITS, turned,
    turned_normal, vertices
};
import package::render3d::layout::{HAS_TANGENTS, NO_POSE, Pose, POSE_GROUP, Rows};
import package::shaders::direction::{pack_direction, unpack_direction};

@group(0) @binding(0) var<uniform> pose_count: u32;
@group(0) @binding(1) var<storage, read> poses: array<Pose>;
// Three rows for each joint, and for each morph target in use, its weight and its number.
@group(0) @binding(2) var<storage, read> controls: array<vec4f>;
// Each influence is a joint below a weight. Targets are three floats a part.
@group(0) @binding(5) var<storage, read> rigs: array<u32>;
@group(0) @binding(6) var<storage, read> last_posed: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> posed: array<vec4u>;

fn pose_holding(vertex: u32) -> Pose {
    var low = 0u;
    var high = pose_count;
    while high - low > 1u {
        let middle = (low + high) / 2u;
        if poses[middle].first_posed <= vertex {
            low = middle;
        } else {
            high = middle;
        }
    }
    return poses[low];
}

fn morphing(pose: Pose, index: u32, part: u32) -> vec3f {
    var sum = vec3f(0.0);
    for (var i = 0u; i < pose.weight_count && part < pose.target_parts; i++) {
        let control = controls[pose.first_weight + i];
        let stream = u32(control.y) * pose.target_parts + part;
        let at = pose.first_target + 3u * (stream * pose.vertex_count + index);
        sum += control.x * bitcast<vec3f>(vec3u(rigs[at], rigs[at + 1u], rigs[at + 2u]));
    }
    return sum;
}

fn skinning(pose: Pose, index: u32) -> Rows {
    if pose.influences == 0u {
        return Rows(vec4f(1.0, 0.0, 0.0, 0.0), vec4f(0.0, 1.0, 0.0, 0.0), vec4f(0.0, 0.0, 1.0, 0.0));
    }
    var sum = Rows();
    for (var i = 0u; i < pose.influences; i++) {
        let word = rigs[pose.first_influence + index * pose.influences + i];
        let weight = unpack2x16unorm(word).y;
        let at = pose.first_joint + 3u * (word & 0xFFFFu);
        sum.x += weight * controls[at];
        sum.y += weight * controls[at + 1u];
        sum.z += weight * controls[at + 2u];
    }
    return sum;
}

@compute @workgroup_size(POSE_GROUP)
fn deform(@builtin(global_invocation_id) id: vec3u) {
    let pose = pose_holding(id.x);
    let index = id.x - pose.first_posed;
    if index >= pose.vertex_count {
        return;
    }
    let rest = vertices[pose.first_vertex + index];
    let skin = skinning(pose, index);
    let position = placed(skin, position_of(rest) + morphing(pose, index, 0u), vec3f(0.0));
    // If the joints mirror, so does the placement, which turns this the right way out again.
    let normal = turned_normal(skin, normal_of(rest) + morphing(pose, index, 1u));
    posed[2u * id.x] = vec4u(bitcast<vec3u>(position), pack_direction(normal, NORMAL_BITS));

    var second = vec4u(bitcast<vec3u>(position), 0u);
    if pose.last_posed != NO_POSE {
        second = last_posed[2u * (pose.last_posed + index)];
    }
    if (pose.flags & HAS_TANGENTS) != 0u {
        let word = attributes[attributes_of(pose.first_attribute, pose.flags, index)];
        let tangent = turned(skin, unpack_direction(word, TANGENT_BITS) + morphing(pose, index, 2u));
        second.w = pack_direction(tangent, TANGENT_BITS) | (word & 0x80000000u);
    }
    posed[2u * id.x + 1u] = second;
}
