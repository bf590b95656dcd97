#include "api/check.h"

#include <math.h>
#include <stdio.h>

#include "api/check3d.h"
#include "base/error.h"

bool wk_refuse_null(const wk_call *call, const char *field) {
    wk_break_rule(call->err, WICK_RULE_NULL_ARGUMENT, "%s: %s is NULL", call->function, field);
    return false;
}

bool wk_refuse_number(const wk_call *call, const char *field, const char *part, double value,
                      double low, double high) {
    wk_break_rule(call->err, isfinite(value) ? WICK_RULE_OUT_OF_RANGE : WICK_RULE_NOT_FINITE,
                  "%s: %s%s is %g, and must be from %g to %g", call->function, field, part, value,
                  low, high);
    return false;
}

void *wk_find(const wk_call *call, const wk_ids *ids, uint64_t id, const char *field) {
    void *object = wk_ids_find(ids, id);
    if (!object)
        wk_break_rule(call->err, WICK_RULE_STALE_ID,
                      "%s: %s is null, destroyed or from another context", call->function, field);
    return object;
}

bool wk_is_count(const wk_call *call, const char *field, uint64_t value, uint64_t least,
                 uint64_t limit) {
    if (value <= limit)
        return wk_is_within(call, field, (double)value, (double)least, (double)limit);
    wk_break_rule(call->err, WICK_RULE_OVER_LIMIT, "%s: %s is %llu, and the limit is %llu",
                  call->function, field, (unsigned long long)value, (unsigned long long)limit);
    return false;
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
