/* From what a layer, tile or object says, to its role, its material and its light. */
#ifndef WK_IO_LEVEL_STYLE_H
#define WK_IO_LEVEL_STYLE_H

#include "io/level/stage.h"

/* What a layer hands down to everything in it. */
typedef struct wk_style {
    wick_vec2 offset;
    float opacity;
    wick_rgb tint;
    wick_vec2 drift, parallax_origin; /* As in wick_parallax, but in the map's pixels. */
    wk_lighting lighting;
    wick_layer likely_role; /* For want of one in `lighting`. */
} wk_style;

#define WK_PLAIN_STYLE ((wk_style){.opacity = 1, .tint = {1, 1, 1}})

wick_layer wk_choose_role(const wk_style *style);

/* Tells whether a later layer may yet show that this is no obstacle. */
bool wk_is_solid_by_guess(const wk_style *style);

/* Tells whether it carries a light that it would block, and so needs a body number of its own. */
bool wk_holds_own_light(const wk_style *style);

wick_material wk_make_material(const wk_stage *stage, const wk_style *style, wick_rgb color,
                               bool has_emission_image);

/* Sets a shape's parallax, and whether it is fixed. */
void wk_set_motion(const wk_stage *stage, const wk_style *style, wick_scene_shape *shape);

/* Adds a light if the style calls for one. It passes through what is staged next in that style. */
void wk_stage_light(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                    wick_vec2 center);

#endif
