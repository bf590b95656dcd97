/* Writing a new SPIR-V module, while reading an old one. */
#ifndef WK_IO_GLSL_EDIT_H
#define WK_IO_GLSL_EDIT_H

#include "io/glsl/spirv.h"

typedef struct wk_spirv_editor {
    wk_glsl_unit *unit;
    const wk_spirv_id *ids; /* Of the old module. */
    uint32_t next_id;
    wk_spirv_words globals, code;
    uint32_t glsl_set, bool_type, int_type, vec2_type; /* The prelude uses each of these. */
} wk_spirv_editor;

void wk_spirv_append(wk_spirv_editor *edit, wk_spirv_words *out, const uint32_t *words,
                     size_t count);
void wk_spirv_keep_global(wk_spirv_editor *edit, const uint32_t *words);

/* Each adds an instruction and returns its result: a new id, unless `result` gives one. */
uint32_t wk_spirv_emit(wk_spirv_editor *edit, wk_spirv_op op, uint32_t type, uint32_t result,
                       const uint32_t *operands, uint32_t count);
uint32_t wk_spirv_binary(wk_spirv_editor *edit, wk_spirv_op op, uint32_t type, uint32_t a,
                         uint32_t b);
/* A scalar, or a vector that is full of it. */
uint32_t wk_spirv_constant(wk_spirv_editor *edit, uint32_t type, uint32_t bits);

/* Writes an OpSwitch, whose OpSelectionMerge must be the last thing written. */
void wk_spirv_mend_switch(wk_spirv_editor *edit, const uint32_t *words);

#endif
