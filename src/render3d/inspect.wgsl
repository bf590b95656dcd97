// Shows what lies in the G-buffer or the shadow maps, in place of shading.

import package::post::layout::{SHOW_ALBEDO, SHOW_EMISSION, SHOW_NORMALS, SHOW_SHADOW_MAPS};
import package::render3d::frame::frame;
import package::render3d::gbuffer::unpack_basics;
import package::render3d::layout::{AT_OUTPUT, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::shadows::atlas::atlas;
import package::render3d::stored::{basics, depths};
import package::render3d::view::distance_at;
import package::shaders::color::{MAX_RADIANCE, srgb_to_linear};

@group(0) @binding(AT_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

// A linear canvas gets the value itself, and a screen a colour that stands for it.
fn coded(value: vec3f, code: vec3f) -> vec3f {
    return select(srgb_to_linear(saturate(code)), value, frame.settings.is_linear != 0u);
}

fn shadow_maps_at(pixel: vec2u) -> vec3f {
    let settings = frame.settings;
    let scales = settings.atlas_size / settings.size;
    let texel = (vec2f(pixel) + 0.5 - 0.5 * settings.size) * max(scales.x, scales.y) + 0.5 * settings.atlas_size;
    if any(texel < vec2f(0.0)) || any(texel >= settings.atlas_size) {
        return vec3f(0.0);
    }
    // A lamp's depths are small, and a root brings them into sight.
    let depth = textureLoad(atlas, vec2u(texel), 0);
    return coded(vec3f(depth), vec3f(sqrt(sqrt(depth))));
}

fn inspected_at(pixel: vec2u) -> vec3f {
    let settings = frame.settings;
    if settings.show == SHOW_SHADOW_MAPS {
        return shadow_maps_at(pixel);
    }
    let depth = textureLoad(depths, pixel, 0);
    if depth == 0.0 {
        return vec3f(0.0);
    }
    let finish = unpack_basics(textureLoad(basics, pixel, 0));
    switch settings.show {
        case SHOW_ALBEDO: { return finish.material.color; }
        case SHOW_EMISSION: { return finish.emission; }
        case SHOW_NORMALS: { return coded(finish.material.normal, 0.5 + 0.5 * finish.material.normal); }
        default: {}
    }
    let distance = distance_at(settings.camera, depth);
    let span = max(settings.depth_range.y - settings.depth_range.x, 1e-30);
    return coded(vec3f(distance), vec3f(1.0 - 0.9 * sqrt(saturate((distance - settings.depth_range.x) / span))));
}

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn inspect(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(output)) {
        textureStore(output, id.xy, vec4f(min(inspected_at(id.xy), vec3f(MAX_RADIANCE)), 1.0));
    }
}
