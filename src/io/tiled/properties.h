/* Tiled's custom properties whose names start with "wick.". */
#ifndef WK_IO_TILED_PROPERTIES_H
#define WK_IO_TILED_PROPERTIES_H

#include "io/values.h"

/* What a layer, tile or object says about light. Zeroed, it says nothing. */
typedef struct wk_lighting {
    bool has_role, has_glow, has_color, has_light, has_reach, has_radius;
    wick_layer role;
    wick_rgb glow; /* Multiplies a thing's own colours. */
    wick_rgb color;
    wick_rgb light;
    float reach, radius;
} wk_lighting;

/* `outer`, changed by whatever `inner` says. */
wk_lighting wk_inherit(wk_lighting outer, const wk_lighting *inner);

wk_lighting wk_read_lighting(wk_node owner);

/* As wk_read_lighting, and applies the properties that only a map may have to the last two. */
wk_lighting wk_read_map_lighting(wk_node map, wick_frame *frame, float *ambient);

#endif
