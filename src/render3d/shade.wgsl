// Lights the G-buffer: all of it, or a sparse grid of pixels for the meter or for bounced light.

import package::post::layout::SHOW_LIGHT;
import package::render3d::frame::frame;
import package::render3d::gbuffer::unpack_facet;
import package::render3d::layout::{AT_OUTPUT, METER_SIZE, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH};
import package::render3d::lights::cells::pixel_of;
import package::render3d::lights::lighting::{expose, radiance};
import package::render3d::lights::receiver::receiver_at;
import package::render3d::sky::sky::sky_background;
import package::render3d::stored::{basics, depths, stored_finish};
import package::render3d::surface::{matte, matte_white};
import package::render3d::view::{direction_at, distance_at, point_at};
import package::shaders::color::max_channel;
import package::shaders::numbers::cell_at;

@group(0) @binding(AT_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

// Its alpha is 1 for a lit surface, 0 for the sky, and -1 for what is unlit.
fn seen_at(pixel: vec2u) -> vec4f {
    let settings = frame.settings;
    let center = vec2f(vec2i(pixel)) + 0.5;
    let place = center * (1.0 / settings.size);
    let depth = textureLoad(depths, pixel, 0);
    if depth == 0.0 {
        return vec4f(sky_background(frame.sky, normalize(direction_at(settings.camera, place))), 0.0);
    }
    let words = textureLoad(basics, pixel, 0);
    var finish = stored_finish(pixel, words);
    if settings.is_glowing != 0u {
        finish = matte(finish);
    } else if settings.is_metering != 0u || settings.show == SHOW_LIGHT {
        finish = matte_white(finish);
    }
    if finish.is_unlit {
        return vec4f(finish.material.color, -1.0);
    }
    let position = point_at(settings.camera, place, distance_at(settings.camera, depth));
    return vec4f(radiance(finish, receiver_at(position, unpack_facet(words), pixel)), 1.0);
}

// The meter's readings and the cells' glow are not exposed, so they are kept as stops.
@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn shade(@builtin(global_invocation_id) id: vec3u) {
    let settings = frame.settings;
    if any(id.xy >= textureDimensions(output)) {
        return;
    }
    var pixel = id.xy;
    if settings.is_metering != 0u {
        pixel = cell_at((vec2f(vec2i(id.xy)) + 0.5) * settings.size / f32(METER_SIZE));
    } else if settings.is_glowing != 0u {
        pixel = pixel_of(id.xy, settings.cells, settings.size);
    }
    let seen = seen_at(pixel);
    var color = vec4f(select(expose(seen.rgb), seen.rgb, seen.a < 0.0), 1.0);
    if settings.is_metering != 0u {
        color = vec4f(log2(max(max_channel(seen.rgb), 1e-30)), 0.0, 0.0, seen.a);
    } else if settings.is_glowing != 0u {
        color = vec4f(log2(max(seen.rgb, vec3f(1e-30))), 1.0);
    }
    textureStore(output, id.xy, color);
}
