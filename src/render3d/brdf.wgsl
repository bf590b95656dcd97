// How surfaces reflect light. docs/shading.md describes the models and the fits.
import package::shaders::color::max_channel;
import package::shaders::numbers::PER_PI;

// The values of wick_shading.
const SHADING_PBR = 0u;
const SHADING_DIFFUSE = 1u;
const SHADING_BLINN_PHONG = 2u;

override SHADING: u32 = 0u;
override HAS_COATS: bool = false;

const COAT_F0 = 0.04;
const LEAST_COSINE = 0.002;
const LEAST_ROUGHNESS = 0.03;
const LEAST_PHONG_ROUGHNESS = 0.1; // A higher exponent is beyond pow's precision.

// Cubics in how steep the view is, one for each power of alpha. They give the factor that makes a
// white lobe return all light.
const GGX_GAIN = mat4x4f(
    -0.0089, 2.0060, -4.0960, 2.1022,
    -0.0381, -0.6095, 4.9104, -4.5172,
    4.7301, -12.6932, 7.3115, 1.5393,
    -0.6087, 2.5996, 12.6500, -13.1705,
);
const PHONG_GAIN = mat4x4f(
    1.9521, -0.1378, -1.8717, 1.0460,
    0.1197, 1.5145, 0.4138, -2.2701,
    -1.1929, -6.5435, 8.1224, -2.7891,
    0.1090, 7.9951, -11.4990, 13.8784,
);

struct Material {
    color: vec3f,
    metallic: f32,
    roughness: f32,
    f0: vec3f,     // Of the non-metal: the IOR's times the specular colour, at most 1.
    specular: f32, // glTF's specular factor.
    coat: f32,
    coat_roughness: f32,
    normal: vec3f,
    coat_normal: vec3f,
}

// A spread of facets, as seen from the eye.
struct Lobe {
    alpha_squared: f32,
    cos_eye: f32,
    eye_masking: f32,
}

// All that does not depend on the light.
struct Brdf {
    diffuse: vec3f,  // The share of irradiance / pi that comes back.
    specular: vec3f, // The shares of each lobe's prefiltered radiance that come back.
    coat: f32,
    emission_share: f32, // What the coat lets through.

    normal: vec3f,
    coat_normal: vec3f,
    roughness: f32,
    coat_roughness: f32,
    toward_eye: vec3f,

    // A facet's reflectance head on and edge on, with the light that bounces among facets.
    f0: vec3f,
    f90: vec3f,
    coat_f0: f32,
    coat_f90: f32,
    lobe: Lobe,
    coat_lobe: Lobe,
}

// Interpolation and normal maps can turn a normal away from the eye, where no model is defined.
fn facing(normal: vec3f, toward_eye: vec3f) -> vec3f {
    let shortfall = LEAST_COSINE - dot(normal, toward_eye);
    if shortfall <= 0.0 {
        return normal;
    }
    return normalize(normal + toward_eye * shortfall);
}

fn masking(cosine: f32, alpha_squared: f32) -> f32 {
    return sqrt(mix(cosine * cosine, 1.0, alpha_squared));
}

fn make_lobe(alpha: f32, cos_eye: f32) -> Lobe {
    return Lobe(alpha * alpha, cos_eye, masking(cos_eye, alpha * alpha));
}

fn schlick(cosine: f32) -> f32 {
    let x = 1.0 - cosine;
    return (x * x) * (x * x) * x;
}

// Schlick's weight, averaged over what a GGX lobe reflects.
fn mean_schlick(alpha: f32, cos_eye: f32) -> f32 {
    let tilt = alpha * (1.04 + 16.0 * alpha - 1.75 * cos_eye);
    return schlick(cos_eye) * (cos_eye + alpha) / (cos_eye + max(tilt, alpha));
}

fn powers(x: f32) -> vec4f {
    return vec4f(1.0, x, x * x, x * x * x);
}

// One over the albedo of a white lobe.
fn lobe_gain(alpha: f32, cos_eye: f32) -> f32 {
    let steepness = cos_eye / (cos_eye + alpha * (1.0 - 0.5 * cos_eye));
    if SHADING == SHADING_BLINN_PHONG {
        return dot(powers(steepness), PHONG_GAIN * powers(alpha));
    }
    return 1.0 + max(steepness * dot(powers(steepness), GGX_GAIN * powers(alpha)), 0.0);
}

fn prepare_blinn_phong(brdf: ptr<function, Brdf>, material: Material, alpha: f32, cos_eye: f32) {
    let gloss = material.f0 * material.specular;
    (*brdf).diffuse = material.color * ((1.0 - material.metallic) * (1.0 - max_channel(gloss)));
    (*brdf).specular = mix(gloss, material.color, material.metallic);
    (*brdf).f0 = (*brdf).specular * lobe_gain(alpha, cos_eye);
}

// Light that meets a second facet comes back in the same lobe, tinted once more. That is not linear
// in f0, so the metal and the non-metal are each worked out before they are mixed.
fn prepare_pbr(brdf: ptr<function, Brdf>, material: Material, alpha: f32, cos_eye: f32) {
    let gain = lobe_gain(alpha, cos_eye);
    let albedo = 1.0 / gain;
    let fresnel = mean_schlick(alpha, cos_eye);

    let gloss_f90 = material.specular * (1.0 + material.f0 * (gain - 1.0));
    let gloss_f0 = gloss_f90 * material.f0;
    let metal_f90 = 1.0 + material.color * (gain - 1.0);
    let taken = albedo * max_channel(mix(gloss_f0, gloss_f90, fresnel));

    (*brdf).f0 = mix(gloss_f0, metal_f90 * material.color, material.metallic);
    (*brdf).f90 = mix(gloss_f90, metal_f90, material.metallic);
    (*brdf).specular = albedo * mix((*brdf).f0, (*brdf).f90, fresnel);
    (*brdf).diffuse = material.color * ((1.0 - material.metallic) * max(1.0 - taken, 0.0));
}

fn add_coat(brdf: ptr<function, Brdf>, material: Material) {
    let normal = facing(material.coat_normal, (*brdf).toward_eye);
    let cos_eye = clamp(dot(normal, (*brdf).toward_eye), LEAST_COSINE, 1.0);
    let roughness = max(material.coat_roughness, LEAST_ROUGHNESS);
    let alpha = roughness * roughness;
    let gain = lobe_gain(alpha, cos_eye);
    let f90 = material.coat * mix(1.0, gain, COAT_F0);
    let share = f90 * mix(COAT_F0, 1.0, mean_schlick(alpha, cos_eye)) / gain;

    (*brdf).coat = share;
    (*brdf).coat_normal = normal;
    (*brdf).coat_roughness = roughness;
    (*brdf).coat_f0 = f90 * COAT_F0;
    (*brdf).coat_f90 = f90;
    (*brdf).coat_lobe = make_lobe(alpha, cos_eye);

    (*brdf).emission_share = 1.0 - share;
    (*brdf).diffuse *= 1.0 - share;
    (*brdf).specular *= 1.0 - share;
    (*brdf).f0 *= 1.0 - share;
    (*brdf).f90 *= 1.0 - share;
}

// The normals and `toward_eye` are unit vectors.
fn prepare(material: Material, toward_eye: vec3f) -> Brdf {
    var brdf: Brdf;
    brdf.toward_eye = toward_eye;
    brdf.emission_share = 1.0;
    brdf.normal = material.normal;
    brdf.coat_normal = material.normal;
    if SHADING == SHADING_DIFFUSE {
        brdf.diffuse = material.color;
        return brdf;
    }

    let least_roughness = select(LEAST_PHONG_ROUGHNESS, LEAST_ROUGHNESS, SHADING == SHADING_PBR);
    brdf.roughness = max(material.roughness, least_roughness);
    brdf.normal = facing(material.normal, toward_eye);
    let alpha = brdf.roughness * brdf.roughness;
    let cos_eye = clamp(dot(brdf.normal, toward_eye), LEAST_COSINE, 1.0);
    brdf.lobe = make_lobe(alpha, cos_eye);

    if SHADING == SHADING_BLINN_PHONG {
        prepare_blinn_phong(&brdf, material, alpha, cos_eye);
    } else {
        prepare_pbr(&brdf, material, alpha, cos_eye);
        if HAS_COATS {
            add_coat(&brdf, material);
        }
    }
    return brdf;
}

// With no lobes, whatever the shading.
fn lambert(albedo: vec3f, normal: vec3f) -> Brdf {
    var brdf: Brdf;
    brdf.diffuse = albedo;
    brdf.normal = normal;
    brdf.coat_normal = normal;
    brdf.toward_eye = normal;
    brdf.lobe = Lobe(1.0, 1.0, 1.0);
    return brdf;
}

// The facets that mirror a light toward the eye.
struct Facets {
    normal: vec3f,
    cos_eye: f32,
    extent: f32, // The squared sine of the cone that their normals fill.
}

fn mirroring(toward_eye: vec3f, toward_light: vec3f, spread: f32) -> Facets {
    let sum = toward_eye + toward_light;
    let squared_length = max(dot(sum, sum), 1e-12);
    let per_length = inverseSqrt(squared_length);
    let extent = min(0.5 * spread * spread * per_length, 0.25);
    return Facets(sum * per_length, min(0.5 * squared_length * per_length, 1.0), extent);
}

// Taken from the cosine, it would lose a mirror's highlight to rounding.
fn squared_sine(a: vec3f, b: vec3f) -> f32 {
    let across = cross(a, b);
    return dot(across, across);
}

// GGX with height-correlated masking, times the cosine. Its peak is cut open to a plateau as wide
// as the light, and lowered so that the facets' area stays the same.
fn ggx(lobe: Lobe, normal: vec3f, cos_light: f32, facets: Facets) -> f32 {
    let alpha_squared = lobe.alpha_squared;
    let outside = max(squared_sine(normal, facets.normal) - facets.extent, 0.0);
    let falloff = mix(outside, 1.0, alpha_squared);
    let peak = alpha_squared / falloff;
    let area = alpha_squared + facets.extent * (1.0 - alpha_squared * alpha_squared);
    let hidden = cos_light * lobe.eye_masking + lobe.cos_eye * masking(cos_light, alpha_squared);
    return 0.5 * PER_PI * peak * peak * cos_light / (area * hidden);
}

// With Ashikhmin and Shirley's denominator, which keeps a mirror's energy at every angle.
fn blinn_phong(lobe: Lobe, normal: vec3f, cos_light: f32, facets: Facets) -> f32 {
    let sharpness = 1.0 / min(lobe.alpha_squared + facets.extent, 1.0);
    let peak = pow(clamp(dot(normal, facets.normal), 1e-6, 1.0), 2.0 * sharpness - 2.0);
    let slant = 4.0 * facets.cos_eye * max(cos_light, lobe.cos_eye);
    return PER_PI * sharpness * peak * cos_light / slant;
}

// The BRDF times the cosine. `spread` is the tangent of the light's angular radius.
fn reflected(brdf: Brdf, toward_light: vec3f, spread: f32) -> vec3f {
    let cos_light = max(dot(brdf.normal, toward_light), 0.0);
    var sum = brdf.diffuse * (PER_PI * cos_light);
    if SHADING == SHADING_DIFFUSE {
        return sum;
    }

    let facets = mirroring(brdf.toward_eye, toward_light, spread);
    if SHADING == SHADING_BLINN_PHONG {
        return sum + brdf.f0 * blinn_phong(brdf.lobe, brdf.normal, cos_light, facets);
    }

    let fresnel = schlick(facets.cos_eye);
    sum += mix(brdf.f0, brdf.f90, fresnel) * ggx(brdf.lobe, brdf.normal, cos_light, facets);
    if HAS_COATS && brdf.coat > 0.0 {
        let cos_coat = max(dot(brdf.coat_normal, toward_light), 0.0);
        let gloss = ggx(brdf.coat_lobe, brdf.coat_normal, cos_coat, facets);
        sum += mix(brdf.coat_f0, brdf.coat_f90, fresnel) * gloss;
    }
    return sum;
}
