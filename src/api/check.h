/* Checks of the renderers' arguments, in the manner of base/check.h. */
#ifndef WK_API_CHECK_H
#define WK_API_CHECK_H

#include <wick/canvas.h>

#include "base/check.h"
#include "base/ids.h"

static inline bool wk_is_share(const wk_call *call, const char *field, float value) {
    return wk_is_within(call, field, value, 0, 1);
}

static inline bool wk_is_length(const wk_call *call, const char *field, float value) {
    return wk_is_within(call, field, value, 0, WICK_MAX_COORDINATE);
}

static inline bool wk_is_angle(const wk_call *call, const char *field, float value) {
    return wk_is_within(call, field, value, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE);
}

static inline bool wk_vector_is_from(const wk_call *call, const char *field, wick_vec2 value,
                                     float low) {
    return wk_part_is_within(call, field, ".x", value.x, low, WICK_MAX_COORDINATE) &&
           wk_part_is_within(call, field, ".y", value.y, low, WICK_MAX_COORDINATE);
}

static inline bool wk_is_point(const wk_call *call, const char *field, wick_vec2 value) {
    return wk_vector_is_from(call, field, value, -WICK_MAX_COORDINATE);
}

static inline bool wk_is_size(const wk_call *call, const char *field, wick_vec2 value) {
    return wk_vector_is_from(call, field, value, 0);
}

static inline bool wk_color_is_up_to(const wk_call *call, const char *field, wick_rgb value,
                                     float high) {
    return wk_part_is_within(call, field, ".r", value.r, 0, high) &&
           wk_part_is_within(call, field, ".g", value.g, 0, high) &&
           wk_part_is_within(call, field, ".b", value.b, 0, high);
}

static inline bool wk_is_albedo(const wk_call *call, const char *field, wick_rgb value) {
    return wk_color_is_up_to(call, field, value, 1);
}

static inline bool wk_is_radiance(const wk_call *call, const char *field, wick_rgb value) {
    return wk_color_is_up_to(call, field, value, WICK_MAX_EMISSION);
}

/* A wick_rect that is not empty. `field` is a literal. */
#define WK_IS_RECT_WITHIN(call, field, rect, columns, rows)                                        \
    (wk_is_within(call, field ".x", (rect).x, 0, (columns) - 1) &&                                 \
     wk_is_within(call, field ".y", (rect).y, 0, (rows) - 1) &&                                    \
     wk_is_within(call, field ".width", (rect).width, 1, (columns) - (rect).x) &&                  \
     wk_is_within(call, field ".height", (rect).height, 1, (rows) - (rect).y))

/* The fields that 2D and 3D frames share. */
#define WK_HAS_LOOK(call, frame, last_show)                                                        \
    (wk_is_within(call, "exposure", (frame)->exposure, -32, 32) &&                                 \
     wk_is_within(call, "tone_map", (frame)->tone_map, 0, WICK_TONE_MAP_FILMIC) &&                 \
     wk_is_share(call, "bloom", (frame)->bloom) &&                                                 \
     wk_is_within(call, "show", (frame)->show, 0, last_show) &&                                    \
     wk_is_within(call, "timing", (frame)->timing, 0, WICK_TIMING_PASSES))

/* The size and the pixels of an image, a texture or an environment. */
bool wk_is_picture(const wk_call *call, uint32_t width, uint32_t height, const void *pixels);

/* The object behind an id, or NULL. */
void *wk_find(const wk_call *call, const wk_ids *ids, uint64_t id, const char *field);

#endif
