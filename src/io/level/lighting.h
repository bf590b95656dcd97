/* What a level editor's custom properties say about light: see docs/tiled.md. */
#ifndef WK_IO_LEVEL_LIGHTING_H
#define WK_IO_LEVEL_LIGHTING_H

#include "io/values.h"

#define WK_TICKED_GLOW 2.0f /* What a ticked glow stands for. */

typedef enum wk_property {
    /* These are handed down. */
    WK_ROLE,
    WK_GLOW,
    WK_COLOR,
    WK_LIGHT,
    WK_REACH, /* The first that is a plain number. */
    WK_RADIUS,
    WK_RANGE,
    WK_ANGLE,
    WK_SPREAD,
    WK_SOFTNESS,
    WK_LIGHT_HEIGHT,
    WK_HEIGHT,
    WK_THICKNESS,
    /* These go with an image. */
    WK_NORMAL_IMAGE,
    WK_EMISSION_IMAGE,
    WK_FILTER,
    /* These go with a whole level. */
    WK_SKY,
    WK_SKY_BRIGHTNESS,
    WK_OVERHEAD_SKY,
    WK_OVERHEAD_SKY_BRIGHTNESS,
    WK_SUN,
    WK_SUN_BRIGHTNESS,
    WK_SUN_ANGLE,
    WK_SUN_SPREAD,
    WK_SUN_ELEVATION,
    WK_AMBIENT,
    WK_AMBIENT_COLOR,
    WK_LIGHT_DEPTH,
    WK_EXPOSURE,
    WK_PROPERTY_COUNT
} wk_property;

/* What holds some properties, which decides the ones that it may have. */
typedef enum wk_holder {
    WK_HOLDER_THING,
    WK_HOLDER_IMAGE,
    WK_HOLDER_LEVEL
} wk_holder;

typedef struct wk_properties {
    wk_holder holder;
    wk_node values[WK_PROPERTY_COUNT];
} wk_properties;

wk_properties wk_no_properties(const wk_document *document, wk_holder holder);

/* Without a prefix. The list ends with NULL. */
extern const char *const wk_property_names[WK_PROPERTY_COUNT + 1];

/* Takes a property if its name starts with `prefix`, such as "wick.". The name may be NULL. */
void wk_collect_property(wk_properties *found, const char *prefix, const char *name, wk_node value);

/* A property as a number, which text may spell too. */
float wk_property_number(const wk_properties *found, wk_property property, wk_range range,
                         float fallback);

/* Tells whether a property holds a colour or a bool, which stands for white or black. */
bool wk_property_color(const wk_properties *found, wk_property property, wick_rgb *linear);

/* What a layer, tile or object says about light. Zeroed, it says nothing. */
typedef struct wk_lighting {
    uint32_t said; /* A bit for each wk_property. */
    wick_layer role;
    wick_rgb glow; /* Multiplies a thing's own colours. */
    wick_rgb color;
    wick_rgb light;
    float numbers[WK_NORMAL_IMAGE - WK_REACH];
} wk_lighting;

static inline bool wk_says(const wk_lighting *lighting, wk_property property) {
    return (lighting->said >> property & 1) != 0;
}

static inline float wk_said(const wk_lighting *lighting, wk_property property, float fallback) {
    return wk_says(lighting, property) ? lighting->numbers[property - WK_REACH] : fallback;
}

wk_lighting wk_read_lighting(const wk_properties *found);

void wk_set_role(wk_lighting *lighting, wick_layer role);
void wk_set_glow(wk_lighting *lighting, wick_rgb glow);
void wk_set_color(wk_lighting *lighting, wick_rgb color);

/* Changes `outer` by whatever `inner` says. */
void wk_inherit(wk_lighting *outer, const wk_lighting *inner);

#endif
