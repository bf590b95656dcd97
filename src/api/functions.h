/* The shaders that materials use. Each keeps its number, and its place in the kernels, until it is
 * destroyed, so nothing is compiled again as things come into view and leave it. */
#ifndef WK_API_FUNCTIONS_H
#define WK_API_FUNCTIONS_H

#include "api/check.h"
#include "api/dispatch.h"

/* Those of one kind. Zeroed, it is empty. */
typedef struct wk_functions {
    wick_shader shaders[WICK_MAX_MATERIAL_SHADERS]; /* By their number, less one. */
    wk_dispatch dispatch;
    bool is_current; /* The dispatch has them all. */

    /* The last that was refused, so that it is not compiled again for every shape. */
    wick_shader refused;
    wick_error refusal;
} wk_functions;

/* These give the number of a shader's function, or 0 if it cannot be used. The second is for the
 * open frame. */
uint32_t wk_find_function(wick_context *ctx, const wk_call *call, wk_function_kind kind,
                          wick_shader shader, const char *field);
uint32_t wk_use_function(wick_context *ctx, const wk_call *call, wk_function_kind kind,
                         wick_shader shader, const char *field);

/* Readies the open frame's scene for its functions, if it has any. */
wick_status wk_link_functions(wick_context *ctx, wick_error *err);

void wk_functions_destroy(wick_context *ctx);

#endif
