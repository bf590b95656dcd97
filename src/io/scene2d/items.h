/* The items of a 2D scene's lists. */
#ifndef WK_IO_SCENE2D_ITEMS_H
#define WK_IO_SCENE2D_ITEMS_H

#include "io/values.h"

/* Each adds one to the loader's scene. */
void wk_read_shape_2d(wk_node node);
void wk_read_light_2d(wk_node node);

static inline wick_vec2 wk_position(wk_node object, const char *key) {
    return wk_vec2(wk_required(wk_member(object, key)), WK_POSITIONS, (wick_vec2){0, 0});
}

static inline uint32_t wk_body(wk_node object) {
    return (uint32_t)wk_integer(wk_member(object, "body"), WK_BODIES, 0);
}

#endif
