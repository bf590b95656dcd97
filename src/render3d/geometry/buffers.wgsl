// Every mesh's vertices, and where this frame's instances put them.

import package::render3d::layout::{
    AT_ATTRIBUTES, AT_PLACEMENTS, AT_POSED, AT_VERTICES, HAS_COLORS, HAS_TANGENTS, IS_POSED,
    Placement, Rows, STRIDE_SHIFT, UV_SETS_SHIFT
};
import package::shaders::direction::{unit, unpack_direction};

@group(0) @binding(AT_PLACEMENTS) var<storage, read> placements: array<Placement>;
@group(0) @binding(AT_VERTICES) var<storage, read> vertices: array<vec4u>;
@group(0) @binding(AT_ATTRIBUTES) var<storage, read> attributes: array<u32>;
// Two for each vertex: the vertex itself, then its last position and its tangent.
@group(0) @binding(AT_POSED) var<storage, read> posed: array<vec4u>;

const NORMAL_BITS = 16u;
const TANGENT_BITS = 15u; // The top bit is set if it is left-handed.

fn vertex_of(placement: Placement, index: u32) -> vec4u {
    if (placement.flags & IS_POSED) != 0u {
        return posed[2u * (placement.first_vertex + index)];
    }
    return vertices[placement.first_vertex + index];
}

fn position_of(vertex: vec4u) -> vec3f {
    return bitcast<vec3f>(vertex.xyz);
}

fn normal_of(vertex: vec4u) -> vec3f {
    return unpack_direction(vertex.w, NORMAL_BITS);
}

fn attributes_of(first: u32, flags: u32, index: u32) -> u32 {
    return first + index * (flags >> STRIDE_SHIFT);
}

fn last_position_of(placement: Placement, index: u32) -> vec3f {
    if (placement.flags & IS_POSED) != 0u {
        return position_of(posed[2u * (placement.first_vertex + index) + 1u]);
    }
    return position_of(vertices[placement.first_vertex + index]);
}

// Its w is 0 if the mesh has none.
fn tangent_of(placement: Placement, index: u32) -> vec4f {
    if (placement.flags & HAS_TANGENTS) == 0u {
        return vec4f(0.0);
    }
    var word = attributes[attributes_of(placement.first_attribute, placement.flags, index)];
    if (placement.flags & IS_POSED) != 0u {
        word = posed[2u * (placement.first_vertex + index) + 1u].w;
    }
    return vec4f(unpack_direction(word, TANGENT_BITS), select(1.0, -1.0, word >> 31u != 0u));
}

fn color_of(placement: Placement, index: u32) -> vec4f {
    let flags = placement.flags;
    if (flags & HAS_COLORS) == 0u {
        return vec4f(1.0);
    }
    let at = attributes_of(placement.first_attribute, flags, index) + (flags & HAS_TANGENTS);
    return vec4f(unpack2x16unorm(attributes[at]), unpack2x16unorm(attributes[at + 1u]));
}

fn uv_of(placement: Placement, index: u32, uv_set: u32) -> vec2f {
    let flags = placement.flags;
    if uv_set >= ((flags >> UV_SETS_SHIFT) & 0xFFu) {
        return vec2f(0.0);
    }
    let before = flags & (HAS_TANGENTS | HAS_COLORS); // Their bits are their sizes.
    let at = attributes_of(placement.first_attribute, flags, index) + before + 2u * uv_set;
    return bitcast<vec2f>(vec2u(attributes[at], attributes[at + 1u]));
}

fn turned(rows: Rows, vector: vec3f) -> vec3f {
    return vec3f(dot(rows.x.xyz, vector), dot(rows.y.xyz, vector), dot(rows.z.xyz, vector));
}

// The origin is taken off first, which keeps the precision of a scene that lies far from zero.
fn placed(rows: Rows, point: vec3f, origin: vec3f) -> vec3f {
    return turned(rows, point) + (vec3f(rows.x.w, rows.y.w, rows.z.w) - origin);
}

// By the cofactors, which need no inverse. A transform that mirrors turns the normal inside out.
fn turned_normal(rows: Rows, normal: vec3f) -> vec3f {
    let x = rows.x.xyz;
    let y = rows.y.xyz;
    let z = rows.z.xyz;
    return unit(vec3f(dot(cross(y, z), normal), dot(cross(z, x), normal), dot(cross(x, y), normal)));
}
