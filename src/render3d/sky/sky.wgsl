// Light from far away: the same from everywhere, or with `environment`, from a picture.
import super::layout::{Sky, SKY_BEND, SKY_LAST_ROWS, SKY_MIRROR};

@if(environment) @group(0) @binding(20) var sky_picture: texture_2d<f32>;
@if(environment) @group(0) @binding(21) var sky_prefiltered: texture_2d<f32>;
@if(environment) @group(0) @binding(22) var sky_sampler: sampler;

// Into the picture's own axes.
fn unturned(sky: Sky, v: vec3f) -> vec3f {
    return vec3f(v.x * sky.turn.x - v.z * sky.turn.y, v.y, v.z * sky.turn.x + v.x * sky.turn.y);
}

// atan2(y, x) / pi, to within 4e-6. The built-in is slower, and undefined at the poles.
fn half_turns(y: vec2f, x: vec2f) -> vec2f {
    let t = (abs(y) - abs(x)) / max(abs(y) + abs(x), vec2f(1e-20));
    let s = t * t;
    let series = 0.3182672 + s * (-0.1051376 + s * (0.0573407 + s * (-0.0270987 + s * 0.0066320)));
    let acute = 0.25 + t * series;
    let angle = select(acute, 1.0 - acute, x < vec2f(0.0));
    return select(angle, -angle, y < vec2f(0.0));
}

// `direction` may have any length. `span` is the share of the texture's rows between the poles.
fn panorama_uv(sky: Sky, direction: vec3f, span: f32) -> vec2f {
    let v = unturned(sky, direction);
    return 0.5 + half_turns(vec2f(v.z, v.y), vec2f(v.x, length(v.xz))) * vec2f(0.5, -span);
}

// The radiance from a direction, with any sun that the picture holds.
@if(environment)
fn sky_background(sky: Sky, direction: vec3f) -> vec3f {
    let uv = panorama_uv(sky, direction, sky.background_span);
    return sky.color * textureSampleLevel(sky_picture, sky_sampler, uv, 0.0).rgb;
}

// Irradiance / pi. Like sky_specular, it leaves out a sun that has become a light.
@if(environment)
fn sky_diffuse(sky: Sky, normal: vec3f) -> vec3f {
    let n = unturned(sky, normal);
    let sum = sky.harmonics[0] + sky.harmonics[1] * n.x + sky.harmonics[2] * n.y +
              sky.harmonics[3] * n.z + sky.harmonics[4] * (n.x * n.y) +
              sky.harmonics[5] * (n.y * n.z) + sky.harmonics[6] * (n.z * n.x) +
              sky.harmonics[7] * (3.0 * n.y * n.y - 1.0) +
              sky.harmonics[8] * (n.x * n.x - n.z * n.z);
    return max(sum, sky.least_diffuse);
}

// Near the centroid of a GGX lobe, which leans from the mirror direction toward the normal.
fn dominant_direction(normal: vec3f, toward_eye: vec3f, alpha: f32) -> vec3f {
    let cos_eye = dot(normal, toward_eye);
    let mirrored = 2.0 * cos_eye * normal - toward_eye;
    let sharpness = (1.0 - alpha) * mix(0.9 * cos_eye * cos_eye + 0.001, 0.6, alpha);
    return mirrored * sharpness + normal * (alpha * alpha);
}

// The mean radiance over a GGX lobe.
@if(environment)
fn sky_specular(sky: Sky, normal: vec3f, toward_eye: vec3f, roughness: f32) -> vec3f {
    let direction = dominant_direction(normal, toward_eye, roughness * roughness);
    let uv = panorama_uv(sky, direction, 1.0 - 1.0 / f32(SKY_LAST_ROWS));

    let x = saturate((roughness - SKY_MIRROR) * (1.0 / (1.0 - SKY_MIRROR)));
    let level = sky.last_level * x * (1.0 + SKY_BEND * (1.0 - x));
    return sky.prefiltered_color * textureSampleLevel(sky_prefiltered, sky_sampler, uv, level).rgb;
}

@if(!environment)
fn sky_background(sky: Sky, direction: vec3f) -> vec3f {
    return sky.color;
}

@if(!environment)
fn sky_diffuse(sky: Sky, normal: vec3f) -> vec3f {
    return sky.color;
}

@if(!environment)
fn sky_specular(sky: Sky, normal: vec3f, toward_eye: vec3f, roughness: f32) -> vec3f {
    return sky.color;
}
