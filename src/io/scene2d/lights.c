/* A 2D scene's "lights". */
#include "io/scene2d/items.h"

#include "io/keep.h"

#define LIGHT_KEYS "type", "intensity", "color"
#define POINT_KEYS LIGHT_KEYS, "emission", "center", "radius", "range", "height", "body"

static wick_rgb read_light_color(wk_node node) {
    if (!json_is_string(node.value))
        return wk_nonzero_rgb(wk_rgb(node, WK_FRACTIONS, wk_gray(1)));
    wk_color color = wk_opaque_color(node);
    return wk_nonzero_rgb(
        wk_multiply((wick_rgb){color.srgb[0], color.srgb[1], color.srgb[2]}, wk_gray(1.0f / 255)));
}

static void read_brightness(wk_node node, wick_light *light) {
    wk_node emission = wk_member(node, "emission");
    wk_node intensity = wk_member(node, "intensity");
    wk_node color = wk_member(node, "color");
    if (!emission.value && !intensity.value)
        wk_reject(node, "a light needs an intensity or an emission");
    if (color.value && !intensity.value)
        wk_reject(color, "colours an intensity, and there is none");
    light->emission = wk_rgb(emission, WK_EMISSIONS, wk_gray(0));
    light->intensity = wk_float(intensity, WK_LENGTHS, 0);
    light->color = read_light_color(color);
}

void wk_read_light_2d(wk_node node) {
    const char *const *keys[] = {
        [WICK_LIGHT_POINT] = WK_NAMES(POINT_KEYS),
        [WICK_LIGHT_SPOT] = WK_NAMES(POINT_KEYS, "angle", "spread", "softness"),
        [WICK_LIGHT_SUN] = WK_NAMES(LIGHT_KEYS, "emission", "angle", "spread", "elevation", "body"),
        [WICK_LIGHT_AMBIENT] = WK_NAMES(LIGHT_KEYS, "emission"),
    };
    wick_light light = {0};
    light.type = (wick_light_type)wk_choice(wk_member(node, "type"), WK_LIGHT_NAMES, 0);
    wk_allow_keys(node, keys[light.type]);
    read_brightness(node, &light);
    if (light.type == WICK_LIGHT_POINT || light.type == WICK_LIGHT_SPOT) {
        light.center = wk_position(node, "center");
        /* An emission gives no light without an area to come from. */
        wk_node radius = wk_member(node, "radius");
        light.radius = wk_float(wk_member(node, "emission").value ? wk_required(radius) : radius,
                                WK_LENGTHS, 0);
    }
    light.range = wk_given(wk_member(node, "range"), WK_LENGTHS);
    light.angle = wk_angle(wk_member(node, "angle"));
    light.spread = wk_given(wk_member(node, "spread"),
                            light.type == WICK_LIGHT_SUN ? WK_SUN_SPREADS : WK_CONES);
    light.softness = wk_float(wk_member(node, "softness"), WK_FRACTIONS, 0);
    light.height = wk_float(wk_member(node, "height"), WK_LENGTHS, 0);
    light.elevation = wk_float(wk_member(node, "elevation"), WK_ELEVATIONS, 0);
    light.body = wk_body(node);
    wk_keep_light(node, &light);
}
