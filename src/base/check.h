/* Checks of the caller's arguments. Each tells whether the value is fine, and otherwise reports the
 * function, the field and the value. They are inline because a frame makes tens of thousands. */
#ifndef WK_BASE_CHECK_H
#define WK_BASE_CHECK_H

#include "base/error.h"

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

/* From `least` up to a stated limit. */
bool wk_is_count(const wk_call *call, const char *field, uint64_t value, uint64_t least,
                 uint64_t limit);

/* As wk_is_given, for a call outside src/api that returns nothing, and so reports to its context.
 * The context defines it, and may be NULL. */
bool wk_is_given_to(wick_context *ctx, const char *function, const char *field,
                    const void *pointer);

/* Returns early from a public function that returns a wick_status, if an argument is NULL. */
#define WK_REQUIRE(pointer, err)                                                                   \
    do {                                                                                           \
        if (!(pointer)) {                                                                          \
            wk_refuse_null(&(wk_call){__func__, err}, #pointer);                                   \
            return WICK_INVALID;                                                                   \
        }                                                                                          \
    } while (0)

/* The same for where a new object goes. It comes first, so that any failure leaves NULL there. */
#define WK_REQUIRE_OUT(out, err)                                                                   \
    do {                                                                                           \
        WK_REQUIRE(out, err);                                                                      \
        *(out) = NULL;                                                                             \
    } while (0)

#endif
