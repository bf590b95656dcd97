#include "wgsl/uniform.h"

#include <float.h>
#include <math.h>
#include <string.h>

const wk_field_layout *wk_find_field(const wk_uniform_block *block, const char *name) {
    const wk_field_layout *member = NULL;
    size_t members = 0;
    for (size_t i = 0; i < block->fields.count; i++) {
        const wk_field_layout *field = &block->fields.items[i];
        if (strcmp(field->name, name) == 0)
            return field;
        const char *dot = strchr(field->name, '.');
        if (dot && strcmp(dot + 1, name) == 0) {
            member = field;
            members++;
        }
    }
    return members == 1 ? member : NULL;
}

bool wk_field_holds(const wk_field_layout *field, double value) {
    if (field->scalar == WK_SCALAR_FLOAT)
        return fabs(value) <= FLT_MAX;
    bool is_signed = field->scalar == WK_SCALAR_INT;
    return value == floor(value) && value >= (is_signed ? INT32_MIN : 0) &&
           value <= (is_signed ? (double)INT32_MAX : (double)UINT32_MAX);
}

void wk_write_field(const wk_field_layout *field, const double *values, uint8_t *block) {
    for (size_t vector = 0; vector < field->vectors; vector++) {
        uint8_t *to = block + field->offset + vector * field->stride;
        for (size_t i = 0; i < field->components; i++, values++) {
            union {
                float real;
                uint32_t word;
            } value;
            if (field->scalar == WK_SCALAR_FLOAT)
                value.real = (float)*values;
            else
                value.word = (uint32_t)(int64_t)*values;
            memcpy(to + i * sizeof value, &value, sizeof value);
        }
    }
}

void wk_uniform_block_release(const wick_allocator *allocator, wk_uniform_block *block) {
    wk_free(allocator, block->defaults.items);
    wk_free(allocator, block->fields.items);
}
