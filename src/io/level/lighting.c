#include "io/level/lighting.h"

#include "io/text.h"

#include <string.h>

const char *const wk_property_names[WK_PROPERTY_COUNT + 1] = {
    "role",          "glow",           "color",          "light",
    "reach",         "radius",         "range",          "angle",
    "spread",        "softness",       "light_height",   "height",
    "thickness",     "normal_image",   "emission_image", "filter",
    "sky",           "sky_brightness", "overhead_sky",   "overhead_sky_brightness",
    "sun",           "sun_brightness", "sun_angle",      "sun_spread",
    "sun_elevation", "ambient",        "ambient_color",  "light_depth",
    "exposure"};

wk_properties wk_no_properties(const wk_document *document, wk_holder holder) {
    wk_properties none = {.holder = holder};
    for (size_t i = 0; i < WK_PROPERTY_COUNT; i++)
        none.values[i].document = document;
    return none;
}

void wk_collect_property(wk_properties *found, const char *prefix, const char *name,
                         wk_node value) {
    if (!name || !wk_starts_with(name, prefix))
        return;
    int index = wk_find_word(wk_property_names, name + strlen(prefix));
    if (index < 0) {
        wk_text known = wk_join(wk_property_names);
        wk_reject(value, "unknown property \"%.60s\"; expected %s and then %s", name, prefix,
                  known.chars);
    } else if (index >= WK_SKY && found->holder != WK_HOLDER_LEVEL) {
        wk_reject(value, "%s belongs among the map's or level's own properties", name);
    } else if (index >= WK_NORMAL_IMAGE && index < WK_SKY && found->holder != WK_HOLDER_IMAGE) {
        wk_reject(value, "%s belongs on a Tiled tileset, tile or layer that has an image", name);
    } else {
        found->values[index] = wk_required(value);
    }
}

/* XML holds every value as text, and so does JSON when a property was left as a string. Turns such
 * a value into the number or the bool that it spells. */
static wk_node as_scalar(wk_node node) {
    if (!json_is_string(node.value))
        return node;
    return wk_replace(
        node, wk_parse_scalar(json_string_value(node.value), json_string_length(node.value)));
}

float wk_property_number(const wk_properties *found, wk_property property, wk_range range,
                         float fallback) {
    return wk_float(as_scalar(found->values[property]), range, fallback);
}

bool wk_property_color(const wk_properties *found, wk_property property, wick_rgb *linear) {
    wk_node node = found->values[property];
    if (json_is_string(node.value) &&
        wk_find_name(WK_NAMES("true", "false"), json_string_value(node.value)) >= 0)
        node = as_scalar(node);
    wk_color color = {.linear = wk_gray(json_is_true(node.value) ? 1 : 0)};
    if (!json_is_boolean(node.value) && !wk_read_color(node, &color))
        return false;
    *linear = color.linear;
    return true;
}

static void note(wk_lighting *lighting, wk_property property, bool is_said) {
    lighting->said |= (uint32_t)is_said << property;
}

void wk_set_role(wk_lighting *lighting, wick_layer role) {
    note(lighting, WK_ROLE, true);
    lighting->role = role;
}

void wk_set_glow(wk_lighting *lighting, wick_rgb glow) {
    note(lighting, WK_GLOW, true);
    lighting->glow = glow;
}

void wk_set_color(wk_lighting *lighting, wick_rgb color) {
    note(lighting, WK_COLOR, true);
    lighting->color = color;
}

/* An LDtk enum's values start with a capital. */
static wick_layer read_role(wk_node node) {
    int role = wk_find_word(WK_LAYER_NAMES, wk_string(node, ""));
    return role >= 0 ? (wick_layer)role : wk_layer(node);
}

static float read_glow(wk_node node) {
    if (json_is_boolean(node.value))
        return json_is_true(node.value) ? WK_TICKED_GLOW : 0;
    return wk_float(node, WK_EMISSIONS, 0);
}

static wk_range range_of(wk_property property) {
    switch (property) {
    case WK_RADIUS:
        return (wk_range){0.01, WICK_MAX_COORDINATE};
    case WK_ANGLE:
        return WK_POSITIONS;
    case WK_SPREAD:
        return WK_CONES;
    case WK_SOFTNESS:
        return WK_FRACTIONS;
    default:
        return WK_LENGTHS;
    }
}

wk_lighting wk_read_lighting(const wk_properties *found) {
    const wk_node *values = found->values;
    wk_lighting own = {0};
    if (values[WK_ROLE].value)
        wk_set_role(&own, read_role(values[WK_ROLE]));
    if (values[WK_GLOW].value)
        wk_set_glow(&own, wk_gray(read_glow(as_scalar(values[WK_GLOW]))));
    wk_color color;
    if (wk_read_color(values[WK_COLOR], &color))
        wk_set_color(&own, color.linear);
    note(&own, WK_LIGHT, wk_property_color(found, WK_LIGHT, &own.light));
    for (wk_property i = WK_REACH; i < WK_NORMAL_IMAGE; i++) {
        note(&own, i, values[i].value != NULL);
        own.numbers[i - WK_REACH] = wk_property_number(found, i, range_of(i), 0);
    }
    return own;
}

void wk_inherit(wk_lighting *outer, const wk_lighting *inner) {
    if (inner->said == 0)
        return;
    outer->said |= inner->said;
    if (wk_says(inner, WK_ROLE))
        outer->role = inner->role;
    if (wk_says(inner, WK_GLOW))
        outer->glow = inner->glow;
    if (wk_says(inner, WK_COLOR))
        outer->color = inner->color;
    if (wk_says(inner, WK_LIGHT))
        outer->light = inner->light;
    for (wk_property i = WK_REACH; i < WK_NORMAL_IMAGE; i++)
        outer->numbers[i - WK_REACH] = wk_said(inner, i, outer->numbers[i - WK_REACH]);
}
