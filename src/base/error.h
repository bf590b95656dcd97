/* Filling in a wick_error. */
#ifndef WK_BASE_ERROR_H
#define WK_BASE_ERROR_H

#include <wick/context.h>

#if defined(__MINGW32__) && !defined(__clang__)
/* To this compiler, plain `printf` means that of old Windows, which has no %zu. */
#define WK_PRINTF(format_index)                                                                    \
    __attribute__((format(gnu_printf, (format_index), (format_index) + 1)))
#elif defined(__GNUC__)
#define WK_PRINTF(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))
#else
#define WK_PRINTF(format_index)
#endif

/* Each accepts a null `err`, and returns the status that it stored. */
wick_status wk_fail(wick_error *err, wick_status status, const char *format, ...) WK_PRINTF(3);
wick_status wk_break_rule(wick_error *err, wick_rule rule, const char *format, ...) WK_PRINTF(3);
wick_status wk_out_of_memory(wick_error *err);

/* Returns early from a function that returns a wick_status. */
#define WK_TRY(call)                                                                               \
    do {                                                                                           \
        wick_status tried = (call);                                                                \
        if (tried != WICK_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

#endif
