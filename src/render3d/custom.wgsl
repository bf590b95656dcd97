// Gives a surface's own function the last word on it.

import package::render3d::brdf::{SHADING, SHADING_DIFFUSE};
import package::render3d::dispatch::{call_function, HAS_FUNCTIONS};
import package::render3d::maps::{factors_of, function_of};
import package::render3d::surface::{Finish, Spot};
import package::shaders::color::{max_channel, MAX_RADIANCE};
import package::shaders::direction::unit;
import package::shaders::material::{Surface, SurfacePoint, unpack_params};
import package::shaders::numbers::up_to;

struct Coating {
    finish: Finish,
    alpha: f32,
}

fn is_direction(vector: vec3f) -> bool {
    let size = up_to(vec4f(abs(vector), 0.0), 1e30).xyz;
    return all(bitcast<vec3u>(size) == bitcast<vec3u>(abs(vector))) && max_channel(size) > 1e-30;
}

// `position` is in the world. What it returns is in range, whatever the function does.
fn customized(surface: u32, plain: Coating, spot: Spot, position: vec3f) -> Coating {
    if !HAS_FUNCTIONS || function_of(surface).number == 0u {
        return plain;
    }
    var finish = plain.finish;
    let material = finish.material;
    let own = Surface(material.color, plain.alpha, finish.emission, material.roughness, material.metallic, material.normal);
    let at = SurfacePoint(position, spot.normal * spot.side, spot.uvs.first.xy, unpack_params(function_of(surface).params), own);
    let given = call_function(function_of(surface).number, at);

    let shares = up_to(vec4f(given.roughness, given.metallic, given.alpha, 0.0), 1.0);
    finish.material.color = up_to(vec4f(given.color, 0.0), 1.0).rgb;
    finish.material.roughness = shares.x;
    finish.material.metallic = shares.y;
    finish.emission = up_to(vec4f(given.emission, 0.0), max(max_channel(factors_of(surface).emission), MAX_RADIANCE)).rgb;
    if SHADING != SHADING_DIFFUSE && is_direction(given.normal) {
        finish.material.normal = unit(given.normal);
    }
    return Coating(finish, shares.z);
}
