// Follows a few paths from each pixel, and adds them to its means.

import package::gi3d::lights::direct::{found_emission, found_sky, present_sources, sampled_light};
import package::gi3d::ray::{Contact, has_escaped, is_hit};
import package::gi3d::rays::{contact_at, nearest_hit};
import package::gi3d::reference::camera::{drawn_contact, is_only_drawn, seen_contact, Sight, sight_of};
import package::gi3d::reference::layout::{
    AT_LAST_LIT, AT_LAST_UNLIT, AT_LIT, AT_UNLIT, PATH_GROUP_SIDE, PIXEL_PATHS
};
import package::gi3d::reference::path::{bounce, is_finite, Path, start_path};
import package::gi3d::reference::uniforms::uniforms;
import package::post::layout::SHOW_LIGHT;
import package::render3d::brdf::prepare;
import package::render3d::sky::sky::sky_background;
import package::render3d::surface::matte_white;
import package::shaders::hash::scramble;
import package::shaders::numbers::cell_at;
import package::shaders::sequence::{next_noise, Sequence};

@group(0) @binding(AT_LAST_LIT) var last_lit: texture_2d<f32>;
@group(0) @binding(AT_LAST_UNLIT) var last_unlit: texture_2d<f32>;
@group(0) @binding(AT_LIT) var lit: texture_storage_2d<rgba32float, write>;
@group(0) @binding(AT_UNLIT) var unlit: texture_storage_2d<rgba32float, write>;

// Takes a path to the next surface, and tells whether it goes on from there.
fn advance(path: ptr<function, Path>, sight: Sight, pixel: vec2u, sequence: ptr<function, Sequence>) -> bool {
    let is_first = (*path).bounces == 0u;
    let direction = (*path).ray.direction;
    (*path).ray.noise = next_noise(sequence);
    let hit = nearest_hit((*path).ray);

    var contact = Contact();
    if is_first && is_only_drawn(sight, hit) {
        contact = drawn_contact(sight, pixel);
    } else if is_hit(hit) {
        contact = contact_at(hit, direction);
        if is_first {
            contact = seen_contact(sight, pixel, hit, contact);
        }
    } else {
        let sky = select(found_sky(uniforms.sky, direction, (*path).density), sky_background(uniforms.sky, direction), is_first);
        (*path).light += (*path).throughput * sky * f32(has_escaped(hit));
        return false;
    }

    if is_first && (uniforms.settings.is_metering != 0u || uniforms.settings.show == SHOW_LIGHT) {
        contact.finish = matte_white(contact.finish);
    }
    if contact.finish.is_unlit {
        if is_first {
            (*path).unlit = vec4f(contact.finish.material.color, -1.0);
        } else {
            (*path).light += (*path).throughput * contact.finish.material.color;
        }
        return false;
    }

    // As in the renderer, an occlusion map counts only where the eye sees it.
    contact.finish.occlusion = select(1.0, contact.finish.occlusion, is_first);
    let brdf = prepare(contact.finish.material, -direction);
    var light = sampled_light(present_sources(), uniforms.sky, contact, brdf, 1.0, sequence);
    if is_first {
        // Ambient light stands for light that has bounced already.
        light += contact.finish.emission * brdf.emission_share +
                 uniforms.settings.ambient * (brdf.diffuse + brdf.specular + brdf.coat) * contact.finish.occlusion;
        (*path).unlit.a = 1.0;
    } else {
        light += found_emission(hit, contact, brdf, (*path).density);
    }
    (*path).light += (*path).throughput * light;
    (*path).throughput *= contact.finish.occlusion;
    return bounce(path, contact, brdf, sequence);
}

fn add_to_means(cell: vec2u, lit_sum: vec4f, unlit_sum: vec4f) {
    var lit_mean = vec4f(0.0);
    var unlit_mean = vec4f(0.0);
    if uniforms.tracing.frames > 0u {
        lit_mean = textureLoad(last_lit, cell, 0);
        unlit_mean = textureLoad(last_unlit, cell, 0);
    }
    let count = lit_mean.a + lit_sum.a;
    let weight = 1.0 / max(count, 1.0);
    textureStore(lit, cell, vec4f(lit_mean.rgb + (lit_sum.rgb - lit_mean.rgb * lit_sum.a) * weight, count));
    textureStore(unlit, cell, unlit_mean + (unlit_sum - unlit_mean * lit_sum.a) * weight);
}

// A lane whose path has ended starts its next one, rather than wait for the others.
@compute @workgroup_size(PATH_GROUP_SIDE, PATH_GROUP_SIDE)
fn trace(@builtin(global_invocation_id) id: vec3u) {
    let tracing = uniforms.tracing;
    let cell = id.xy + vec2u(0u, tracing.first_row);
    if any(cell >= tracing.size) {
        return;
    }
    let pixel = cell_at((vec2f(cell) + 0.5) * (uniforms.settings.size / vec2f(tracing.size)));
    let sight = sight_of(pixel);
    let seed = scramble(cell.x | (cell.y << 16u));
    var sequence = Sequence(tracing.frames * PIXEL_PATHS, seed);
    var path = start_path(sight.ray);
    var lit_sum = vec4f(0.0);
    var unlit_sum = vec4f(0.0);
    for (var done = 0u; done < PIXEL_PATHS;) {
        if !advance(&path, sight, pixel, &sequence) {
            if is_finite(path.light) {
                lit_sum += vec4f(path.light, 1.0);
                unlit_sum += path.unlit;
            }
            done++;
            sequence = Sequence(sequence.index + 1u, seed);
            path = start_path(sight.ray);
        }
    }
    add_to_means(cell, lit_sum, unlit_sum);
}
