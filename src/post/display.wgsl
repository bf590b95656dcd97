// From radiance to what a screen shows.

import package::post::layout::{Look, TONE_MAP_FILMIC, TONE_MAP_REINHARD};
import package::shaders::color::{linear_to_srgb, luminance, max_channel, MAX_RADIANCE};
import package::shaders::hash::{even_noise, word_to_unit};

// Art keeps its own colours. What is too bright to show keeps its hue, and pales toward white.
fn faithful(color: vec3f) -> vec3f {
    let peak = max(max_channel(color), 1.0);
    let excess = 0.3 * (peak - 1.0);
    return mix(color * (1.0 / peak), vec3f(1.0), excess / (1.0 + excess));
}

fn reinhard(color: vec3f) -> vec3f {
    return color / (1.0 + color);
}

// An S-curve through middle grey. A little crosstalk lets pure colours overexpose to white, as
// they do on film.
fn filmic(color: vec3f) -> vec3f {
    const GREY = 0.18;
    const CONTRAST = 1.3;
    let exposed = mix(color, vec3f(luminance(color)), 0.04);
    let density = pow(max(exposed / GREY, vec3f(1e-12)), vec3f(CONTRAST));
    return density / (density + (1.0 - GREY) / GREY);
}

fn tone_map(color: vec3f, kind: u32) -> vec3f {
    if kind == TONE_MAP_REINHARD {
        return reinhard(color);
    }
    if kind == TONE_MAP_FILMIC {
        return filmic(color);
    }
    return faithful(color);
}

// Still linear, but within what a screen can show.
fn exposed(color: vec3f, look: Look) -> vec3f {
    return tone_map(color * look.gain, look.tone_map);
}

// Darkens the corners with a lens's falloff: the fourth power of a cosine.
fn vignetted(color: vec3f, pixel: vec2i, size: vec2f, amount: f32) -> vec3f {
    if amount == 0.0 {
        return color;
    }
    let half = 0.5 * size;
    let offset = vec2f(pixel) + 0.5 - half;
    let secant_squared = 1.0 + 1.5 * amount * dot(offset, offset) / dot(half, half);
    return color * (1.0 / (secant_squared * secant_squared));
}

// To be stored in eight bits. The dither stays under half a step, so a colour that eight bits can
// hold comes out exactly.
fn encode_srgb(color: vec3f, pixel: vec2i, look: Look) -> vec3f {
    let encoded = linear_to_srgb(color);
    let dither = 0.84 * (word_to_unit(even_noise(pixel + look.origin)) - 0.5);
    return round(encoded * 255.0 + dither) / 255.0;
}

// `color` and `overlay` are premultiplied by their shares. Only the first is exposed.
fn displayed(color: vec3f, overlay: vec4f, pixel: vec2i, look: Look) -> vec3f {
    let share = saturate(1.0 - overlay.a);
    let lit = exposed(min(color / max(share, 1e-4), vec3f(MAX_RADIANCE)), look);
    return encode_srgb(lit * share + overlay.rgb, pixel, look);
}
