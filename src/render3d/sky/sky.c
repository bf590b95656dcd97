/* An environment as one frame tints and turns it. */
#include "render3d/sky/sky.h"

#include "base/color.h"
#include "base/vectors.h"

static wick_rgb tint_of(const wick_frame_3d *frame) {
    return wk_max_channel(frame->sky) > 0 ? frame->sky : (wick_rgb){1, 1, 1};
}

static void set_tinted(float out[3], wick_rgb color, wick_rgb tint) {
    out[0] = color.r * tint.r;
    out[1] = color.g * tint.g;
    out[2] = color.b * tint.b;
}

static wick_rgb grey(float value) {
    return (wick_rgb){value, value, value};
}

static wick_vec2 turn_of(const wick_frame_3d *frame) {
    float angle = wk_radians(fmodf(frame->environment_angle, 360));
    return (wick_vec2){cosf(angle), sinf(angle)};
}

wk_sky wk_sky_describe(const wick_frame_3d *frame, const wk_environment *environment) {
    if (!environment)
        return (wk_sky){.color = WK_RGB(frame->sky)};

    wick_vec2 turn = turn_of(frame);
    wk_sky sky = {
        .background_span = 1 - 2 / (float)environment->background.texture.height,
        .last_level = (float)environment->last_level,
        .turn = {turn.x, turn.y},
    };
    wick_rgb tint = tint_of(frame);
    set_tinted(sky.color, grey(environment->background.scale), tint);
    set_tinted(sky.prefiltered_color, grey(environment->prefiltered.scale), tint);
    set_tinted(sky.least_diffuse, environment->harmonics.least, tint);
    for (size_t i = 0; i < WK_SKY_HARMONICS; i++)
        set_tinted(sky.harmonics[i], environment->harmonics.terms[i], tint);
    return sky;
}

wick_light_3d wk_sky_sun(const wick_frame_3d *frame, const wk_environment *environment) {
    if (!environment)
        return (wick_light_3d){0};
    const wk_sky_sun_disc *sun = &environment->sun;
    float irradiance[3];
    set_tinted(irradiance, sun->irradiance, tint_of(frame));
    wick_rgb color = {irradiance[0], irradiance[1], irradiance[2]};
    float intensity = wk_max_channel(color);
    if (intensity < FLT_MIN)
        return (wick_light_3d){0};

    wick_vec2 turn = turn_of(frame);
    wick_vec3 shine = wk_scale(sun->toward, -1);
    return (wick_light_3d){
        .type = WICK_LIGHT_SUN,
        .direction = {shine.x * turn.x + shine.z * turn.y, shine.y,
                      shine.z * turn.x - shine.x * turn.y},
        .intensity = WK_MIN(intensity, WICK_MAX_INTENSITY),
        .color = {color.r / intensity, color.g / intensity, color.b / intensity},
        .angle = sun->angle,
    };
}

void wk_sky_bind(wk_graph *graph, const wk_environment *environment, wk_pass *pass) {
    if (!environment)
        return;
    pass->bindings[20] = WK_READ(wk_graph_import(graph, "sky", &environment->background.texture));
    pass->bindings[21] =
        WK_READ(wk_graph_import(graph, "prefiltered sky", &environment->prefiltered.texture));
    pass->bindings[22] = WK_SAMPLER(WK_SAMPLER_PANORAMA);
}
