/* Where a user's uniform lies in its block. */
#ifndef WK_WGSL_UNIFORM_H
#define WK_WGSL_UNIFORM_H

#include <stdint.h>

#define WK_MAX_FIELD_NAME 63

typedef enum wk_scalar {
    WK_SCALAR_FLOAT,
    WK_SCALAR_INT,
    WK_SCALAR_UINT
} wk_scalar;

/* So many vectors, `stride` bytes apart, of so many components. */
typedef struct wk_field_layout {
    char name[WK_MAX_FIELD_NAME + 1];
    wk_scalar scalar;
    uint32_t offset, components, vectors, stride;
} wk_field_layout;

#endif
