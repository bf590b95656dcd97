#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

static void fill(wick_error *err, wick_status status, wick_rule rule, const char *format,
                 va_list arguments) {
    if (!err)
        return;
    err->status = status;
    err->rule = rule;
    vsnprintf(err->message, sizeof err->message, format, arguments);
}

wick_status wk_fail(wick_error *err, wick_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(err, status, WICK_RULE_NONE, format, arguments);
    va_end(arguments);
    return status;
}

wick_status wk_break_rule(wick_error *err, wick_rule rule, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(err, WICK_INVALID, rule, format, arguments);
    va_end(arguments);
    return WICK_INVALID;
}

wick_status wk_out_of_memory(wick_error *err) {
    return wk_fail(err, WICK_OUT_OF_MEMORY, "out of memory");
}
