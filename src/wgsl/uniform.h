/* Where a user's uniforms lie in their block. */
#ifndef WK_WGSL_UNIFORM_H
#define WK_WGSL_UNIFORM_H

#include "base/memory.h"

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

typedef struct wk_uniform_block {
    WK_ARRAY(uint8_t) defaults;
    WK_ARRAY(wk_field_layout) fields;
} wk_uniform_block;

static inline size_t wk_field_size(const wk_field_layout *field) {
    return (size_t)field->components * field->vectors;
}

/* "params.speed" also goes by "speed", if nothing else does. NULL if there is no such field. */
const wk_field_layout *wk_find_field(const wk_uniform_block *block, const char *name);

/* Tells whether the field's type can hold a number: an integer takes only whole ones. */
bool wk_field_holds(const wk_field_layout *field, double value);

/* Takes as many values as the field has, each of which it can hold. */
void wk_write_field(const wk_field_layout *field, const double *values, uint8_t *block);

void wk_uniform_block_release(const wick_allocator *allocator, wk_uniform_block *block);

#endif
