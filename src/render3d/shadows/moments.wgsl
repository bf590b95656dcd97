// Builds one level of the mean and variance of the atlas's depth.

import package::render3d::layout::{AT_MOMENTS, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::shadows::atlas::atlas;
import package::render3d::shadows::variance::moment_index;

@group(0) @binding(0) var<uniform> level: u32;
@group(0) @binding(AT_MOMENTS) var<storage, read_write> moments: array<vec2f>;

fn finer(cell: vec2u) -> vec2f {
    if level == 1u {
        return vec2f(textureLoad(atlas, cell, 0), 0.0);
    }
    return moments[moment_index(textureDimensions(atlas), level - 1u, cell)];
}

// Variance is kept in place of the mean square, which rounding would swamp.
@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn halve(@builtin(global_invocation_id) id: vec3u) {
    let size = textureDimensions(atlas);
    if any(id.xy >= size >> vec2u(level)) {
        return;
    }
    let corner = 2u * id.xy;
    let cells = transpose(mat4x2f(finer(corner), finer(corner + vec2u(1u, 0u)),
                                  finer(corner + vec2u(0u, 1u)), finer(corner + 1u)));
    let mean = dot(cells[0], vec4f(0.25));
    let apart = cells[0] - mean;
    moments[moment_index(size, level, id.xy)] = vec2f(mean, dot(cells[1] + apart * apart, vec4f(0.25)));
}
