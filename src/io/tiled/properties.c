#include "io/tiled/properties.h"

#include "io/art.h"
#include "io/text.h"

#define CHECKED_GLOW 2.0f /* What a ticked wick.glow stands for. */

enum {
    ROLE,
    GLOW,
    COLOR,
    LIGHT,
    REACH,
    RADIUS,
    SKY,
    SKY_BRIGHTNESS,
    AMBIENT,
    DEPTH,
    EXPOSURE,
    NAME_COUNT
};

static const char *const names[] = {"wick.role",        "wick.glow",           "wick.color",
                                    "wick.light",       "wick.reach",          "wick.radius",
                                    "wick.sky",         "wick.sky_brightness", "wick.ambient",
                                    "wick.light_depth", "wick.exposure",       NULL};

/* The value of each of `names`. */
typedef struct properties {
    wk_node values[NAME_COUNT];
} properties;

/* XML holds every value as text, and so does JSON when a property was left as a string. Turns such
 * a value into the number or the bool that it spells. */
static wk_node as_scalar(wk_node node) {
    if (json_is_string(node.value)) {
        json_t *scalar =
            wk_parse_scalar(json_string_value(node.value), json_string_length(node.value));
        bool replaced = json_object_set_new(node.parent, node.key, scalar) == 0;
        node.value = wk_check_memory(node.document->loader, replaced) ? scalar : NULL;
    }
    return node;
}

static void collect(properties *found, const char *name, wk_node value, bool is_map) {
    if (!name || !wk_starts_with(name, "wick."))
        return;
    int index = wk_find_name(names, name);
    if (index < 0) {
        wk_text known = wk_join(names);
        wk_reject(value, "unknown property \"%.60s\"; expected %s", name, known.chars);
    } else if (index >= SKY && !is_map) {
        wk_reject(value, "%s belongs among the map's own properties", name);
    } else {
        found->values[index] = wk_required(value);
    }
}

static properties find_properties(wk_node owner, bool is_map) {
    properties found;
    for (size_t i = 0; i < NAME_COUNT; i++)
        found.values[i] = (wk_node){.document = owner.document};

    wk_node list = wk_member(owner, "properties");
    for (size_t i = 0; i < json_array_size(list.value); i++) {
        wk_node property = wk_item(list, i);
        if (json_is_object(property.value))
            collect(&found, json_string_value(wk_member(property, "name").value),
                    wk_member(property, "value"), is_map);
    }
    /* Before Tiled 1.2, JSON held them by name. */
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(list.value, name, value) {
        collect(&found, name, wk_member(list, name), is_map);
    }
    return found;
}

static wick_rgb read_glow(wk_node node) {
    if (json_is_boolean(node.value))
        return wk_gray(json_is_true(node.value) ? CHECKED_GLOW : 0);
    return wk_gray(wk_float(node, WK_EMISSIONS, 0));
}

static wk_lighting read_lighting(const properties *found) {
    const wk_node *values = found->values;
    wk_lighting own = {.has_role = values[ROLE].value != NULL,
                       .has_glow = values[GLOW].value != NULL,
                       .has_reach = values[REACH].value != NULL,
                       .has_radius = values[RADIUS].value != NULL};
    own.role = wk_layer(values[ROLE]);
    own.glow = read_glow(as_scalar(values[GLOW]));
    own.reach = wk_float(as_scalar(values[REACH]), WK_LENGTHS, 0);
    own.radius = wk_float(as_scalar(values[RADIUS]), (wk_range){0.01, WICK_MAX_COORDINATE}, 1);

    wk_color color = {0};
    own.has_color = wk_read_color(values[COLOR], &color);
    own.color = color.linear;

    wk_node light = as_scalar(values[LIGHT]);
    if (json_is_boolean(light.value)) {
        own.has_light = true;
        own.light = wk_gray(json_is_true(light.value) ? 1 : 0);
    } else {
        own.has_light = wk_read_color(light, &color);
        own.light = own.has_light ? color.linear : wk_gray(0);
    }
    return own;
}

wk_lighting wk_read_lighting(wk_node owner) {
    properties found = find_properties(owner, false);
    return read_lighting(&found);
}

wk_lighting wk_read_map_lighting(wk_node map, wick_frame *frame, float *ambient) {
    properties found = find_properties(map, true);
    const wk_node *values = found.values;

    wk_color sky = {.linear = {1, 1, 1}};
    float brightness = wk_read_color(values[SKY], &sky) ? 1 : WK_DAYLIGHT;
    brightness = wk_float(as_scalar(values[SKY_BRIGHTNESS]), WK_EMISSIONS, brightness);
    frame->sky = wk_multiply(sky.linear, wk_gray(brightness));
    if (values[SKY].value || values[SKY_BRIGHTNESS].value)
        *ambient = 0;
    *ambient = wk_float(as_scalar(values[AMBIENT]), WK_FRACTIONS, *ambient);
    frame->light_depth = wk_float(as_scalar(values[DEPTH]), WK_LENGTHS, frame->light_depth);
    frame->exposure = wk_float(as_scalar(values[EXPOSURE]), WK_EXPOSURES, 0);
    return read_lighting(&found);
}

wk_lighting wk_inherit(wk_lighting outer, const wk_lighting *inner) {
    return (wk_lighting){.has_role = outer.has_role || inner->has_role,
                         .has_glow = outer.has_glow || inner->has_glow,
                         .has_color = outer.has_color || inner->has_color,
                         .has_light = outer.has_light || inner->has_light,
                         .has_reach = outer.has_reach || inner->has_reach,
                         .has_radius = outer.has_radius || inner->has_radius,
                         .role = inner->has_role ? inner->role : outer.role,
                         .glow = inner->has_glow ? inner->glow : outer.glow,
                         .color = inner->has_color ? inner->color : outer.color,
                         .light = inner->has_light ? inner->light : outer.light,
                         .reach = inner->has_reach ? inner->reach : outer.reach,
                         .radius = inner->has_radius ? inner->radius : outer.radius};
}
