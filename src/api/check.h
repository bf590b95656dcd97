/* Checks of the caller's arguments. Each tells whether the value is fine, and otherwise reports the
 * function, the field and the value. They are inline because a frame makes tens of thousands. */
#ifndef WK_API_CHECK_H
#define WK_API_CHECK_H

#include <wick/shapes.h>

#include "base/ids.h"

typedef struct wk_call {
    const char *function;
    wick_error *err;
} wk_call;

/* These report, and return false. `part` is a suffix of the field, such as ".x". */
bool wk_refuse_null(const wk_call *call, const char *field);
bool wk_refuse_number(const wk_call *call, const char *field, const char *part, double value,
                      double low, double high);

static inline bool wk_is_given(const wk_call *call, const char *field, const void *pointer) {
    if (!pointer)
        wk_refuse_null(call, field);
    return pointer != NULL;
}

static inline bool wk_part_is_within(const wk_call *call, const char *field, const char *part,
                                     double value, double low, double high) {
    return (value >= low && value <= high) || wk_refuse_number(call, field, part, value, low, high);
}

static inline bool wk_is_within(const wk_call *call, const char *field, double value, double low,
                                double high) {
    return wk_part_is_within(call, field, "", value, low, high);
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

/* The object behind an id, or NULL. */
void *wk_find(const wk_call *call, const wk_ids *ids, uint64_t id, const char *field);

/* From `least` up to a stated limit. */
bool wk_is_count(const wk_call *call, const char *field, uint64_t value, uint64_t least,
                 uint64_t limit);

#endif
