#include "api/check.h"

#include <stdio.h>

#include "api/check3d.h"
#include "api/context.h"

bool wk_is_given_to(wick_context *ctx, const char *function, const char *field,
                    const void *pointer) {
    return ctx ? wk_is_given(&(wk_call){function, wk_record(ctx)}, field, pointer)
               : pointer != NULL;
}

bool wk_is_picture(const wk_call *call, uint32_t width, uint32_t height, const void *pixels) {
    return wk_is_count(call, "width", width, 1, WICK_MAX_IMAGE_SIZE) &&
           wk_is_count(call, "height", height, 1, WICK_MAX_IMAGE_SIZE) &&
           wk_is_given(call, "pixels", pixels);
}

void *wk_find(const wk_call *call, const wk_ids *ids, uint64_t id, const char *field) {
    void *object = wk_ids_find(ids, id);
    if (!object)
        wk_break_rule(call->err, WICK_RULE_STALE_ID,
                      "%s: %s is null, destroyed or from another context", call->function, field);
    return object;
}

bool wk_all_are_within(const wk_call *call, const char *field, const void *elements, size_t count,
                       size_t size, float low, float high) {
    size_t width = size / sizeof(float);
    const float *values = elements;
    for (size_t i = 0; values && i < count * width; i++) {
        if (!(values[i] >= low && values[i] <= high)) {
            char index[32];
            snprintf(index, sizeof index, "[%zu]", i / width);
            return wk_refuse_number(call, field, index, values[i], low, high);
        }
    }
    return true;
}
