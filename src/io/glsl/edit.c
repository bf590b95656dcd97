#include "io/glsl/edit.h"

#include <string.h>

void wk_spirv_append(wk_spirv_editor *edit, wk_spirv_words *out, const uint32_t *words,
                     size_t count) {
    if (count == 0 || !wk_glsl_has_memory(edit->unit, WK_RESERVE(NULL, out, count)))
        return;
    memcpy(out->items + out->count, words, count * sizeof *words);
    out->count += count;
}

void wk_spirv_keep_global(wk_spirv_editor *edit, const uint32_t *words) {
    wk_spirv_op op = wk_spirv_opcode(words);
    if (op == WK_OP_EXT_INST_IMPORT)
        edit->glsl_set = words[1];
    else if (op == WK_OP_TYPE_BOOL)
        edit->bool_type = words[1];
    else if (op == WK_OP_TYPE_INT && words[3])
        edit->int_type = words[1];
    else if (op == WK_OP_TYPE_VECTOR && words[3] == 2 &&
             wk_spirv_is(&edit->ids[words[2]], WK_OP_TYPE_FLOAT))
        edit->vec2_type = words[1];
    wk_spirv_append(edit, &edit->globals, words, wk_spirv_length(words));
}

uint32_t wk_spirv_emit(wk_spirv_editor *edit, wk_spirv_op op, uint32_t type, uint32_t result,
                       const uint32_t *operands, uint32_t count) {
    bool is_constant = op >= WK_OP_CONSTANT && op <= WK_OP_CONSTANT_NULL;
    wk_spirv_words *out = is_constant ? &edit->globals : &edit->code;
    uint32_t head[] = {(count + 3) << 16 | op, type, result ? result : edit->next_id++};
    wk_spirv_append(edit, out, head, WK_COUNT(head));
    wk_spirv_append(edit, out, operands, count);
    return head[2];
}

uint32_t wk_spirv_binary(wk_spirv_editor *edit, wk_spirv_op op, uint32_t type, uint32_t a,
                         uint32_t b) {
    return wk_spirv_emit(edit, op, type, 0, (uint32_t[]){a, b}, 2);
}

uint32_t wk_spirv_constant(wk_spirv_editor *edit, uint32_t type, uint32_t bits) {
    const uint32_t *shape = edit->ids[type].definition;
    if (wk_spirv_opcode(shape) != WK_OP_TYPE_VECTOR)
        return wk_spirv_emit(edit, WK_OP_CONSTANT, type, 0, &bits, 1);
    uint32_t one = wk_spirv_constant(edit, shape[2], bits);
    const uint32_t all[] = {one, one, one, one};
    return wk_spirv_emit(edit, WK_OP_CONSTANT_COMPOSITE, type, 0, all, shape[3]);
}
