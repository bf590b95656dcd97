#include "base/check.h"

#include <math.h>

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

bool wk_is_count(const wk_call *call, const char *field, uint64_t value, uint64_t least,
                 uint64_t limit) {
    if (value <= limit)
        return wk_is_within(call, field, (double)value, (double)least, (double)limit);
    wk_break_rule(call->err, WICK_RULE_OVER_LIMIT, "%s: %s is %llu, and the limit is %llu",
                  call->function, field, (unsigned long long)value, (unsigned long long)limit);
    return false;
}
