// All the light that a surface sends to the eye.

import package::render3d::brdf::{Brdf, HAS_COATS, prepare, SHADING, SHADING_DIFFUSE};
import package::render3d::layout::{AT_EXPOSURE, Exposure};
import package::render3d::lights::direct::direct_light;
import package::render3d::lights::indirect::{diffuse_light, glossy_light, surroundings_of};
import package::render3d::lights::receiver::Receiver;
import package::render3d::surface::Finish;
import package::shaders::color::MAX_RADIANCE;

@group(0) @binding(AT_EXPOSURE) var<storage, read> exposure: Exposure;

fn surrounding_light(brdf: Brdf, finish: Finish, receiver: Receiver) -> vec3f {
    let around = surroundings_of(receiver);
    var sum = brdf.diffuse * diffuse_light(around, brdf.normal);
    if SHADING == SHADING_DIFFUSE {
        return sum;
    }
    let metallic = finish.material.metallic;
    sum += brdf.specular * glossy_light(around, brdf.normal, brdf.toward_eye, brdf.roughness, metallic);
    if HAS_COATS && brdf.coat > 0.0 {
        sum += brdf.coat * glossy_light(around, brdf.coat_normal, brdf.toward_eye, brdf.coat_roughness, 0.0);
    }
    return sum;
}

fn radiance(finish: Finish, receiver: Receiver) -> vec3f {
    let brdf = prepare(finish.material, receiver.toward_eye);
    return direct_light(brdf, receiver) + surrounding_light(brdf, finish, receiver) * finish.occlusion +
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
