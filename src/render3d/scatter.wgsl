// Chooses directions about as brdf.wgsl reflects light. Blinn and Phong's lobe borrows GGX's, whose
// tails cover it.

import package::render3d::brdf::{Brdf, HAS_COATS, Lobe, SHADING, SHADING_DIFFUSE, squared_sine};
import package::shaders::color::max_channel;
import package::shaders::direction::unit;
import package::shaders::numbers::PER_PI;
import package::shaders::sampling::{axes_around, cosine_direction, on_sphere};

// Off a facet that the eye sees, by Dupuy and Benyoub's spherical caps.
fn glossy_direction(lobe: Lobe, normal: vec3f, toward_eye: vec3f, spot: vec2f) -> vec3f {
    let axes = axes_around(normal);
    let stretch = vec3f(vec2f(sqrt(lobe.alpha_squared)), 1.0);
    let eye = normalize((toward_eye * axes) * stretch);
    let height = mix(1.0, -eye.z, spot.y);
    let on_cap = on_sphere(spot.x, height);
    return reflect(-toward_eye, axes * unit((on_cap + eye) * stretch));
}

fn glossy_density(lobe: Lobe, normal: vec3f, facet: vec3f) -> f32 {
    let falloff = mix(squared_sine(normal, facet), 1.0, lobe.alpha_squared);
    let density = 0.5 * PER_PI * lobe.alpha_squared / (falloff * falloff * (lobe.cos_eye + lobe.eye_masking));
    return select(0.0, density, dot(normal, facet) > 0.0);
}

// Of the diffuse lobe, the specular one and the coat's.
fn lobe_chances(brdf: Brdf) -> vec3f {
    let shares = vec3f(max(max_channel(brdf.diffuse), 1e-6), max_channel(brdf.specular), brdf.coat);
    return shares / (shares.x + shares.y + shares.z);
}

// `lot` and `spot` are random, from 0 to 1.
fn scatter(brdf: Brdf, lot: f32, spot: vec2f) -> vec3f {
    let chances = lobe_chances(brdf);
    if SHADING == SHADING_DIFFUSE || lot >= chances.y + chances.z {
        return cosine_direction(brdf.normal, spot);
    }
    if HAS_COATS && lot < chances.z {
        return glossy_direction(brdf.coat_lobe, brdf.coat_normal, brdf.toward_eye, spot);
    }
    return glossy_direction(brdf.lobe, brdf.normal, brdf.toward_eye, spot);
}

// Per solid angle.
fn scatter_density(brdf: Brdf, direction: vec3f) -> f32 {
    let diffuse = PER_PI * max(dot(brdf.normal, direction), 0.0);
    if SHADING == SHADING_DIFFUSE {
        return diffuse;
    }
    let facet = unit(brdf.toward_eye + direction);
    var densities = vec3f(diffuse, glossy_density(brdf.lobe, brdf.normal, facet), 0.0);
    if HAS_COATS && brdf.coat > 0.0 {
        densities.z = glossy_density(brdf.coat_lobe, brdf.coat_normal, facet);
    }
    return dot(lobe_chances(brdf), densities);
}
