/* Generates the module through which the renderers call the functions of users' materials. */
#ifndef WK_API_DISPATCH_H
#define WK_API_DISPATCH_H

#include "gpu/gpu.h"
#include "wgsl/guest.h"

typedef enum wk_function_kind {
    WK_SHAPE_FUNCTION,
    WK_SURFACE_FUNCTION,
    WK_FUNCTION_KINDS
} wk_function_kind;

/* Zeroed, it is empty. Its code borrows the users' modules, and pipelines know it by its address.
 */
typedef struct wk_dispatch {
    wk_code code;
    wk_guest_module module;
    WK_ARRAY(char) text;
} wk_dispatch;

/* Function n is that of `shaders[n - 1]`. Gaps are fine. */
wick_status wk_dispatch_build(wk_gpu *gpu, wk_dispatch *dispatch, wk_function_kind kind,
                              const wk_code *const *shaders, size_t count, wick_error *err);
void wk_dispatch_release(wk_gpu *gpu, wk_dispatch *dispatch);

/* Compiles a shader's function alone, so that a bad one cannot spoil the others. */
wick_status wk_check_function(wk_gpu *gpu, wk_function_kind kind, const wk_code *shader,
                              wick_error *err);

#endif
