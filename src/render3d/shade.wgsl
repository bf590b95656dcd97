// Lights the G-buffer. For the meter, it finds how much light falls on a sparse grid of pixels.

import package::render3d::frame::frame;
import package::render3d::gbuffer::unpack_facet;
import package::render3d::layout::{AT_OUTPUT, METER_SIZE, PIXEL_GROUP_HEIGHT, PIXEL_GROUP_WIDTH, VIEW_LIGHT};
import package::render3d::lights::lighting::{expose, radiance};
import package::render3d::lights::receiver::receiver_at;
import package::render3d::sky::sky::sky_background;
import package::render3d::stored::{basics, depths, stored_finish};
import package::render3d::surface::matte_white;
import package::render3d::view::{direction_at, distance_at, point_at};
import package::shaders::color::max_channel;
import package::shaders::numbers::{cell_at, nearest_words};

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
    if settings.is_metering != 0u || settings.show == VIEW_LIGHT {
        finish = matte_white(finish);
    }
    if finish.is_unlit {
        return vec4f(finish.material.color, -1.0);
    }
    let position = point_at(settings.camera, place, distance_at(settings.camera, depth));
    return vec4f(radiance(finish, receiver_at(position, unpack_facet(words), pixel)), 1.0);
}

@compute @workgroup_size(PIXEL_GROUP_WIDTH, PIXEL_GROUP_HEIGHT)
fn shade(@builtin(global_invocation_id) id: vec3u) {
    let size = nearest_words(frame.settings.size);
    let is_metering = frame.settings.is_metering != 0u;
    let pixel = select(id.xy, cell_at((vec2f(vec2i(id.xy)) + 0.5) * frame.settings.size / f32(METER_SIZE)), is_metering);
    if any(pixel >= size) {
        return;
    }
    let seen = seen_at(pixel);
    var color = vec4f(select(expose(seen.rgb), seen.rgb, seen.a < 0.0), 1.0);
    if is_metering {
        color = vec4f(log2(max(max_channel(seen.rgb), 1e-30)), 0.0, 0.0, seen.a);
    }
    textureStore(output, id.xy, color);
}
