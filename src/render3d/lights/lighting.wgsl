// All the light that a surface sends to the eye.

import package::render3d::brdf::{Brdf, HAS_COATS, prepare, SHADING, SHADING_DIFFUSE};
import package::render3d::frame::frame;
import package::render3d::layout::{AT_EXPOSURE, Exposure};
import package::render3d::lights::direct::direct_light;
import package::render3d::lights::receiver::Receiver;
import package::render3d::sky::sky::{sky_diffuse, sky_specular};
import package::render3d::surface::Finish;
import package::shaders::color::MAX_RADIANCE;

@group(0) @binding(AT_EXPOSURE) var<storage, read> exposure: Exposure;

// From the sky and ambient lights, which nothing blocks.
fn surrounding_light(brdf: Brdf) -> vec3f {
    let ambient = frame.settings.ambient;
    var sum = brdf.diffuse * (ambient + sky_diffuse(frame.sky, brdf.normal));
    if SHADING == SHADING_DIFFUSE {
        return sum;
    }
    sum += brdf.specular * (ambient + sky_specular(frame.sky, brdf.normal, brdf.toward_eye, brdf.roughness));
    if HAS_COATS && brdf.coat > 0.0 {
        sum += brdf.coat * (ambient + sky_specular(frame.sky, brdf.coat_normal, brdf.toward_eye, brdf.coat_roughness));
    }
    return sum;
}

fn radiance(finish: Finish, receiver: Receiver) -> vec3f {
    let brdf = prepare(finish.material, receiver.toward_eye);
    return direct_light(brdf, receiver) + surrounding_light(brdf) * finish.occlusion +
           finish.emission * brdf.emission_share;
}

// Exposure comes before storage, since half floats cannot hold both starlight and sunlight.
fn expose(color: vec3f) -> vec3f {
    return clamp(color * exposure.gain, vec3f(0.0), vec3f(MAX_RADIANCE));
}

fn exposed_radiance(finish: Finish, receiver: Receiver) -> vec3f {
    if finish.is_unlit {
        return finish.material.color;
    }
    return expose(radiance(finish, receiver));
}
