#include "io/values.h"

#include "base/color.h"
#include "base/vectors.h"
#include "io/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS_PER_READ 4

void wk_reject_type(wk_node node, const char *expected) {
    json_t *value = node.value;
    if (json_is_string(value))
        wk_reject(node, "expected %s, not the string \"%.60s\"", expected,
                  json_string_value(value));
    else if (json_is_number(value))
        wk_reject(node, "expected %s, not %.10g", expected, json_number_value(value));
    else if (json_is_array(value))
        wk_reject(node, "expected %s, not a list of %zu", expected, json_array_size(value));
    else if (json_is_boolean(value))
        wk_reject(node, "expected %s, not %s", expected, json_is_true(value) ? "true" : "false");
    else
        wk_reject(node, "expected %s, not %s", expected,
                  json_is_object(value) ? "an object" : "null");
}

/* Tells whether a value is there and of the right type. */
static bool has_type(wk_node node, bool is_right, const char *expected) {
    if (node.value && !is_right)
        wk_reject_type(node, expected);
    return is_right;
}

static void count_reads(wk_node node, size_t count) {
    if (!node.value)
        return;
    wk_loader *loader = node.document->loader;
    if (count > loader->reads_left)
        wk_reject(node, "this is used too many times for a file of this size; simplify it");
    else
        loader->reads_left -= count;
}

wk_node wk_member(wk_node object, const char *key) {
    count_reads(object, 1);
    has_type(object, json_is_object(object.value), "an object");
    return (wk_node){object.document, json_object_get(object.value, key), object.value, key, 0};
}

wk_node wk_item(wk_node array, size_t index) {
    count_reads(array, 1);
    return (wk_node){array.document, json_array_get(array.value, index), array.value, NULL, index};
}

size_t wk_length(wk_node array) {
    has_type(array, json_is_array(array.value), "a list");
    return json_array_size(array.value);
}

wk_node wk_required(wk_node node) {
    if (!node.value)
        wk_reject(node, "required, but missing");
    return node;
}

wk_node wk_nullable(wk_node node) {
    if (json_is_null(node.value))
        node.value = NULL;
    return node;
}

wk_node wk_replace(wk_node member, json_t *value) {
    bool replaced = json_object_set_new(member.parent, member.key, value) == 0;
    member.value = wk_check_memory(member.document->loader, replaced) ? value : NULL;
    return member;
}

void wk_allow_keys(wk_node object, const char *const *keys) {
    has_type(object, json_is_object(object.value), "an object");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object.value, key, value) {
        if (wk_find_name(keys, key) < 0) {
            wk_text known = wk_join(keys);
            wk_reject(wk_member(object, key), "unknown key; expected %s", known.chars);
            return;
        }
    }
}

bool wk_bool(wk_node node, bool fallback) {
    if (!has_type(node, json_is_boolean(node.value), "true or false"))
        return fallback;
    return json_is_true(node.value);
}

const char *wk_string(wk_node node, const char *fallback) {
    if (!has_type(node, json_is_string(node.value), "a string"))
        return fallback;
    count_reads(node, json_string_length(node.value) / LETTERS_PER_READ);
    return json_string_value(node.value);
}

double wk_number(wk_node node, wk_range range, double fallback) {
    if (!has_type(node, json_is_number(node.value), "a number"))
        return fallback;
    double number = json_number_value(node.value);
    if (number >= range.min && number <= range.max)
        return number;
    if (number < 0 && range.min == 0)
        wk_reject(node, "must not be negative, but is %.10g", number);
    else
        wk_reject(node, "%.10g is out of range; the limits are %.10g and %.10g", number, range.min,
                  range.max);
    return fallback;
}

float wk_float(wk_node node, wk_range range, float fallback) {
    return (float)wk_number(node, range, fallback);
}

int64_t wk_integer(wk_node node, wk_range range, int64_t fallback) {
    double number = wk_number(node, range, (double)fallback);
    return has_type(node, number == floor(number), "a whole number") ? (int64_t)number : fallback;
}

float wk_given(wk_node node, wk_range range) {
    return node.value ? wk_nonzero(wk_float(node, range, 0)) : 0;
}

int wk_choice(wk_node node, const char *const *names, int fallback) {
    const char *name = wk_string(node, NULL);
    if (!name)
        return fallback;
    int index = wk_find_name(names, name);
    if (index >= 0)
        return index;
    wk_text known = wk_join(names);
    wk_reject(node, "unknown value \"%.60s\"; expected %s", name, known.chars);
    return fallback;
}

bool wk_tuple(wk_node node, size_t count, const char *form) {
    return has_type(node, json_array_size(node.value) == count, form);
}

wick_vec2 wk_vec2(wk_node node, wk_range range, wick_vec2 fallback) {
    if (!wk_tuple(node, 2, "[x, y]"))
        return fallback;
    wick_vec2 vector;
    vector.x = wk_float(wk_item(node, 0), range, fallback.x);
    vector.y = wk_float(wk_item(node, 1), range, fallback.y);
    return vector;
}

wick_vec3 wk_vec3(wk_node node, wick_vec3 fallback) {
    if (!wk_tuple(node, 3, "[x, y, z]"))
        return fallback;
    wick_vec3 vector;
    vector.x = wk_float(wk_item(node, 0), WK_PLACES, fallback.x);
    vector.y = wk_float(wk_item(node, 1), WK_PLACES, fallback.y);
    vector.z = wk_float(wk_item(node, 2), WK_PLACES, fallback.z);
    return vector;
}

wick_vec3 wk_direction(wk_node node) {
    const wick_vec3 none = {0, 0, 0};
    wick_vec3 direction = wk_normalize(wk_vec3(node, none), none);
    if (node.value && wk_is_zero(direction))
        wk_reject(node, "a direction cannot be zero");
    return direction;
}

wick_rgb wk_rgb(wk_node node, wk_range range, wick_rgb fallback) {
    if (!wk_tuple(node, 3, "[red, green, blue]"))
        return fallback;
    wick_rgb color;
    color.r = wk_float(wk_item(node, 0), range, fallback.r);
    color.g = wk_float(wk_item(node, 1), range, fallback.g);
    color.b = wk_float(wk_item(node, 2), range, fallback.b);
    return color;
}

bool wk_read_color(wk_node node, wk_color *out) {
    const char *text = json_is_string(node.value) ? json_string_value(node.value) : NULL;
    if (!node.value || (text && !*text))
        return false;
    const char *digits = text ? text + (*text == '#') : "";
    size_t length = strlen(digits);
    if ((length != 6 && length != 8) || strspn(digits, "0123456789abcdefABCDEF") != length) {
        wk_reject_type(node, "a colour such as #ffcc88");
        return false;
    }
    unsigned long bits = strtoul(digits, NULL, 16);
    float linear[3];
    for (int i = 0; i < 3; i++) {
        out->srgb[i] = (uint8_t)(bits >> (16 - 8 * i));
        linear[i] = fminf(wk_srgb_to_linear((float)out->srgb[i] / 255), 1);
    }
    out->linear = (wick_rgb){linear[0], linear[1], linear[2]};
    out->alpha = length == 8 ? (float)(bits >> 24) / 255 : 1;
    return true;
}

wick_vec2 wk_xy(wk_node object, const char *x, const char *y) {
    wick_vec2 position;
    position.x = wk_float(wk_member(object, x), WK_POSITIONS, 0);
    position.y = wk_float(wk_member(object, y), WK_POSITIONS, 0);
    return position;
}

float wk_angle(wk_node node) {
    return (float)fmod(wk_number(node, WK_POSITIONS, 0), 360);
}

wick_layer wk_layer(wk_node node) {
    return (wick_layer)wk_choice(node, WK_LAYER_NAMES, WICK_LAYER_SOLID);
}

wick_filter wk_filter(wk_node node) {
    return (wick_filter)wk_choice(node, WK_NAMES("pixels", "smooth"), WICK_FILTER_PIXELS);
}

void wk_check_source(wk_node node, wick_rect source, uint32_t width, uint32_t height) {
    if (source.width == 0 || source.height == 0 || source.x + source.width > width ||
        source.y + source.height > height)
        wk_reject(node, "the %ux%u rectangle at (%u, %u) is empty or leaves the %ux%u image",
                  source.width, source.height, source.x, source.y, width, height);
}

json_t *wk_parse_scalar(const char *text, size_t length) {
    json_t *value = NULL;
    if (!wk_decode_json(text, length, JSON_DECODE_ANY, &value, NULL))
        return NULL;
    if (json_is_number(value) || json_is_boolean(value))
        return value;
    json_decref(value);
    return json_stringn_nocheck(text, length);
}
