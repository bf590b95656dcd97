/* Each repair says what naga, or glslang, does without it. */
#include "io/glsl/edit.h"

#include <stdlib.h>
#include <string.h>

enum {
    GLSL_S_MAX = 42,
    GLSL_NORMALIZE = 69, /* Then come faceforward and reflect. */
    GLSL_REFRACT = 72
};

/* naga refuses infinite and NaN constants, so each use makes its own from the bits. */
static uint32_t compute_unbounded(wk_spirv_editor *edit, uint32_t id) {
    if (!edit->ids[id].is_unbounded)
        return id;
    const uint32_t *words = edit->ids[id].definition;
    if (wk_spirv_opcode(words) == WK_OP_CONSTANT) {
        uint32_t bits = wk_spirv_constant(edit, edit->int_type, words[3]);
        return wk_spirv_emit(edit, WK_OP_BITCAST, words[1], 0, &bits, 1);
    }
    wk_spirv_words parts = {0};
    for (uint32_t i = 3; i < wk_spirv_length(words); i++)
        wk_spirv_append(edit, &parts, &(uint32_t){compute_unbounded(edit, words[i])}, 1);
    id = wk_spirv_emit(edit, WK_OP_COMPOSITE_CONSTRUCT, words[1], 0, parts.items,
                       (uint32_t)parts.count);
    free(parts.items);
    return id;
}

static uint32_t load_again(wk_spirv_editor *edit, const uint32_t *load) {
    return wk_spirv_emit(edit, WK_OP_LOAD, load[1], 0, &load[3], 1);
}

/* In `a * (a += 1.0)` or `seed + random()`, glslang reads the variable before the other side has
 * changed it, and browsers after. The old value that `a++` gives has two uses, and so is spared. */
static uint32_t read_late(wk_spirv_editor *edit, uint32_t id) {
    const wk_spirv_id *value = &edit->ids[id];
    if (value->use_count != 1 || !value->outlives_write)
        return id;
    const uint32_t *words = value->definition;
    if (wk_spirv_is(value, WK_OP_LOAD))
        return load_again(edit, words);
    if (!wk_spirv_is(value, WK_OP_VECTOR_SHUFFLE) || words[3] != words[4])
        return id;
    const wk_spirv_id *whole = &edit->ids[words[3]];
    if (!wk_spirv_is(whole, WK_OP_LOAD) || whole->use_count != 2)
        return id;
    uint32_t operands[6], count = wk_spirv_length(words) - 3;
    memcpy(operands, &words[3], count * sizeof *words);
    operands[0] = operands[1] = load_again(edit, whole->definition);
    return wk_spirv_emit(edit, WK_OP_VECTOR_SHUFFLE, words[1], 0, operands, count);
}

/* naga takes a negative index to the last element, and WebGL to the first. */
static uint32_t raise_index(wk_spirv_editor *edit, uint32_t id) {
    if (wk_spirv_is_constant(&edit->ids[id]) || edit->ids[id].type != edit->int_type)
        return id;
    uint32_t operands[] = {edit->glsl_set, GLSL_S_MAX, id,
                           wk_spirv_constant(edit, edit->int_type, 0)};
    return wk_spirv_emit(edit, WK_OP_EXT_INST, edit->int_type, 0, operands, WK_COUNT(operands));
}

static uint32_t mend_operand(wk_spirv_editor *edit, wk_spirv_op user, uint32_t id) {
    /* Nothing may come between these and the instructions before them. */
    if (user == WK_OP_PHI || user == WK_OP_SWITCH || user == WK_OP_BRANCH_CONDITIONAL)
        return id;
    if (user == WK_OP_VECTOR_EXTRACT_DYNAMIC) /* Its repair looks up the operands' types. */
        return id;
    if (edit->ids[id].is_unbounded)
        return compute_unbounded(edit, id);
    return user == WK_OP_ACCESS_CHAIN ? raise_index(edit, id) : read_late(edit, id);
}

/* naga works out a signed % in floats, which loses the low bits of a large number. */
static void mend_modulo(wk_spirv_editor *edit, const uint32_t *words) {
    uint32_t type = words[1], divisor = words[4];
    uint32_t rest = wk_spirv_binary(edit, WK_OP_S_REM, type, words[3], divisor);
    uint32_t negated = wk_spirv_emit(edit, WK_OP_S_NEGATE, type, 0, &rest, 1);
    /* These three have their answers in the sign bit. */
    uint32_t is_some = wk_spirv_binary(edit, WK_OP_BITWISE_OR, type, rest, negated);
    uint32_t is_opposed = wk_spirv_binary(edit, WK_OP_BITWISE_XOR, type, rest, divisor);
    uint32_t is_short = wk_spirv_binary(edit, WK_OP_BITWISE_AND, type, is_some, is_opposed);
    uint32_t mask = wk_spirv_binary(edit, WK_OP_SHIFT_RIGHT_ARITHMETIC, type, is_short,
                                    wk_spirv_constant(edit, type, 31));
    uint32_t missing = wk_spirv_binary(edit, WK_OP_BITWISE_AND, type, mask, divisor);
    wk_spirv_emit(edit, WK_OP_I_ADD, type, words[2], (uint32_t[]){rest, missing}, 2);
}

/* naga negates nothing unsigned. */
static void mend_negation(wk_spirv_editor *edit, const uint32_t *words) {
    uint32_t zero = wk_spirv_constant(edit, words[1], 0);
    wk_spirv_emit(edit, WK_OP_I_SUB, words[1], words[2], (uint32_t[]){zero, words[3]}, 2);
}

/* To naga, a NaN is not unequal to anything. */
static void mend_unequal(wk_spirv_editor *edit, const uint32_t *words) {
    uint32_t is_equal = wk_spirv_binary(edit, WK_OP_F_ORD_EQUAL, words[1], words[3], words[4]);
    wk_spirv_emit(edit, WK_OP_LOGICAL_NOT, words[1], words[2], &is_equal, 1);
}

/* naga gives an outer product the shape of its transpose. */
static void mend_outer_product(wk_spirv_editor *edit, const uint32_t *words) {
    const uint32_t *matrix = edit->ids[words[1]].definition;
    uint32_t columns[4], count = matrix[3], vector = matrix[2];
    uint32_t scalar = edit->ids[vector].definition[2];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t factor = wk_spirv_binary(edit, WK_OP_COMPOSITE_EXTRACT, scalar, words[4], i);
        columns[i] = wk_spirv_binary(edit, WK_OP_VECTOR_TIMES_SCALAR, vector, words[3], factor);
    }
    wk_spirv_emit(edit, WK_OP_COMPOSITE_CONSTRUCT, words[1], words[2], columns, count);
}

/* naga does not clamp this index, and beside a specialisation constant it cannot index a constant.
 */
static void mend_extraction(wk_spirv_editor *edit, const uint32_t *words) {
    uint32_t type = words[1], vector = words[3], index = words[4];
    uint32_t index_type = edit->ids[index].type;
    uint32_t count = edit->ids[edit->ids[vector].type].definition[3];
    wk_spirv_op compare =
        index_type == edit->int_type ? WK_OP_S_GREATER_THAN_EQUAL : WK_OP_U_GREATER_THAN_EQUAL;
    vector = compute_unbounded(edit, vector);
    uint32_t chosen = wk_spirv_binary(edit, WK_OP_COMPOSITE_EXTRACT, type, vector, 0);
    for (uint32_t i = 1; i < count; i++) {
        uint32_t bound = wk_spirv_constant(edit, index_type, i);
        uint32_t reaches = wk_spirv_binary(edit, compare, edit->bool_type, index, bound);
        uint32_t part = wk_spirv_binary(edit, WK_OP_COMPOSITE_EXTRACT, type, vector, i);
        chosen = wk_spirv_emit(edit, WK_OP_SELECT, type, i + 1 == count ? words[2] : 0,
                               (uint32_t[]){reaches, part, chosen}, 3);
    }
}

/* naga has normalize, faceforward, reflect and refract only for vectors. */
static bool is_scalar_geometry(const wk_spirv_editor *edit, const uint32_t *words) {
    return wk_spirv_opcode(words) == WK_OP_EXT_INST &&
           wk_spirv_is(&edit->ids[words[1]], WK_OP_TYPE_FLOAT) && words[4] >= GLSL_NORMALIZE &&
           words[4] <= GLSL_REFRACT;
}

static void mend_geometry(wk_spirv_editor *edit, uint32_t *words) {
    uint32_t length = wk_spirv_length(words), zero = wk_spirv_constant(edit, words[1], 0);
    for (uint32_t i = 5; i < length - (words[4] == GLSL_REFRACT); i++)
        words[i] =
            wk_spirv_binary(edit, WK_OP_COMPOSITE_CONSTRUCT, edit->vec2_type, words[i], zero);
    uint32_t vector =
        wk_spirv_emit(edit, WK_OP_EXT_INST, edit->vec2_type, 0, &words[3], length - 3);
    wk_spirv_emit(edit, WK_OP_COMPOSITE_EXTRACT, words[1], words[2], (uint32_t[]){vector, 0}, 2);
}

/* To index a constant array, glslang copies it all to a variable, every time. As that variable's
 * initial value, drivers keep it in constant memory. */
static bool is_table(const wk_spirv_editor *edit, uint32_t variable) {
    const wk_spirv_id *id = &edit->ids[variable], *stored = &edit->ids[id->stored];
    return id->name && strcmp(id->name, "indexable") == 0 && wk_spirv_is_constant(stored) &&
           !stored->is_unbounded;
}

static void mend_code(wk_spirv_editor *edit, uint32_t *words) {
    wk_spirv_op op = wk_spirv_opcode(words);
    if (op == WK_OP_UNDEF) /* What a function returns if it runs off its end. */
        wk_spirv_emit(edit, WK_OP_CONSTANT_NULL, words[1], words[2], NULL, 0);
    else if (op == WK_OP_S_MOD)
        mend_modulo(edit, words);
    else if (op == WK_OP_S_NEGATE)
        mend_negation(edit, words);
    else if (op == WK_OP_F_UNORD_NOT_EQUAL)
        mend_unequal(edit, words);
    else if (op == WK_OP_OUTER_PRODUCT)
        mend_outer_product(edit, words);
    else if (op == WK_OP_VECTOR_EXTRACT_DYNAMIC)
        mend_extraction(edit, words);
    else if (is_scalar_geometry(edit, words))
        mend_geometry(edit, words);
    else if (op == WK_OP_SWITCH)
        wk_spirv_mend_switch(edit, words);
    else if (op == WK_OP_VARIABLE && is_table(edit, words[2]))
        wk_spirv_emit(edit, op, words[1], words[2],
                      (uint32_t[]){words[3], edit->ids[words[2]].stored}, 2);
    else if (op != WK_OP_STORE || !is_table(edit, words[1]))
        wk_spirv_append(edit, &edit->code, words, wk_spirv_length(words));
}

typedef struct mender {
    wk_spirv_editor edit;
    wk_spirv_words current; /* The instruction in hand, whose operands may be replaced. */
} mender;

static spv_result_t mend_instruction(void *user, const spv_parsed_instruction_t *parsed) {
    mender *m = user;
    wk_spirv_editor *edit = &m->edit;
    if (edit->code.count == 0 && parsed->opcode != WK_OP_FUNCTION) {
        if (!edit->ids[parsed->result_id].is_unbounded)
            wk_spirv_keep_global(edit, parsed->words);
        return SPV_SUCCESS;
    }
    m->current.count = 0;
    wk_spirv_append(edit, &m->current, parsed->words, parsed->num_words);
    if (edit->unit->status)
        return SPV_REQUESTED_TERMINATION;
    for (size_t i = 0; i < parsed->num_operands; i++) {
        uint32_t *operand = &m->current.items[parsed->operands[i].offset];
        if (parsed->operands[i].type == SPV_OPERAND_TYPE_ID)
            *operand = mend_operand(edit, (wk_spirv_op)parsed->opcode, *operand);
    }
    mend_code(edit, m->current.items);
    return SPV_SUCCESS;
}

void wk_spirv_mend(wk_glsl_unit *unit, wk_spirv_words *module) {
    wk_spirv_id *ids = wk_spirv_index(unit, module);
    if (!ids)
        return;
    mender m = {.edit = {.unit = unit, .ids = ids, .next_id = module->items[WK_SPIRV_ID_BOUND]}};
    wk_spirv_editor *edit = &m.edit;
    wk_spirv_append(edit, &edit->globals, module->items, WK_SPIRV_HEADER_WORDS);
    wk_spirv_visit(unit, module, mend_instruction, &m);
    wk_spirv_append(edit, &edit->globals, edit->code.items, edit->code.count);
    if (!unit->status)
        edit->globals.items[WK_SPIRV_ID_BOUND] = edit->next_id;
    free(module->items);
    *module = edit->globals;
    free(edit->code.items);
    free(m.current.items);
    free(ids);
}
