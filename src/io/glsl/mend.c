#include "io/glsl/spirv.h"

#include <spirv-tools/libspirv.h>
#include <stdlib.h>
#include <string.h>

enum {
    GLSL_S_MAX = 42,
    FLOAT_EXPONENT = 0x7f800000
};

typedef struct mender {
    wk_glsl_unit *unit;
    const wk_spirv_id *ids;
    bool *is_unbounded; /* By id: a constant with an infinity or a NaN in it. */
    uint32_t next_id, glsl_set, int_type;
    wk_spirv_words globals, code;
    wk_spirv_words current; /* The instruction in hand, whose operands may be replaced. */
} mender;

static void append(mender *m, wk_spirv_words *out, const uint32_t *words, size_t count) {
    if (count == 0 || !wk_glsl_has_memory(m->unit, WK_RESERVE(NULL, out, count)))
        return;
    memcpy(out->items + out->count, words, count * sizeof *words);
    out->count += count;
}

/* Adds an instruction that has a result, and returns that. With a `result` of 0, it is a new id. */
static uint32_t emit(mender *m, wk_spirv_op op, uint32_t type, uint32_t result,
                     const uint32_t *operands, uint32_t count) {
    bool is_constant = op == WK_OP_CONSTANT || op == WK_OP_CONSTANT_COMPOSITE;
    wk_spirv_words *out = is_constant ? &m->globals : &m->code;
    uint32_t head[] = {(count + 3) << 16 | op, type, result ? result : m->next_id++};
    append(m, out, head, WK_COUNT(head));
    append(m, out, operands, count);
    return head[2];
}

static uint32_t unary(mender *m, wk_spirv_op op, uint32_t type, uint32_t a) {
    return emit(m, op, type, 0, &a, 1);
}

static uint32_t binary(mender *m, wk_spirv_op op, uint32_t type, uint32_t a, uint32_t b) {
    return emit(m, op, type, 0, (uint32_t[]){a, b}, 2);
}

/* A scalar, or a vector that is full of it. */
static uint32_t constant(mender *m, uint32_t type, uint32_t bits) {
    const uint32_t *shape = m->ids[type].definition;
    if (wk_spirv_opcode(shape) != WK_OP_TYPE_VECTOR)
        return unary(m, WK_OP_CONSTANT, type, bits);
    uint32_t one = unary(m, WK_OP_CONSTANT, shape[2], bits);
    return emit(m, WK_OP_CONSTANT_COMPOSITE, type, 0, (uint32_t[]){one, one, one, one}, shape[3]);
}

static bool is_signed(const uint32_t *type) {
    return wk_spirv_opcode(type) == WK_OP_TYPE_INT && type[3];
}

static bool is_unbounded(const mender *m, const uint32_t *words) {
    if (wk_spirv_opcode(words) == WK_OP_CONSTANT)
        return wk_spirv_opcode(m->ids[words[1]].definition) == WK_OP_TYPE_FLOAT &&
               (words[3] & FLOAT_EXPONENT) == FLOAT_EXPONENT;
    if (wk_spirv_opcode(words) == WK_OP_CONSTANT_COMPOSITE)
        for (uint32_t i = 3; i < wk_spirv_length(words); i++)
            if (m->is_unbounded[words[i]])
                return true;
    return false;
}

/* naga refuses infinite and NaN constants, so each use makes its own from the bits. */
static uint32_t compute_unbounded(mender *m, uint32_t id) {
    if (!m->is_unbounded[id])
        return id;
    const uint32_t *words = m->ids[id].definition;
    if (wk_spirv_opcode(words) == WK_OP_CONSTANT)
        return unary(m, WK_OP_BITCAST, words[1], constant(m, m->int_type, words[3]));
    wk_spirv_words parts = {0};
    for (uint32_t i = 3; i < wk_spirv_length(words); i++)
        append(m, &parts, &(uint32_t){compute_unbounded(m, words[i])}, 1);
    id = emit(m, WK_OP_COMPOSITE_CONSTRUCT, words[1], 0, parts.items, (uint32_t)parts.count);
    free(parts.items);
    return id;
}

/* naga works out a signed % in floats, which loses the low bits of a large number. */
static void mend_modulo(mender *m, const uint32_t *words) {
    uint32_t type = words[1], divisor = words[4];
    uint32_t rest = binary(m, WK_OP_S_REM, type, words[3], divisor);
    /* These three have their answers in the sign bit. */
    uint32_t is_some = binary(m, WK_OP_BITWISE_OR, type, rest, unary(m, WK_OP_S_NEGATE, type, rest));
    uint32_t is_opposed = binary(m, WK_OP_BITWISE_XOR, type, rest, divisor);
    uint32_t is_short = binary(m, WK_OP_BITWISE_AND, type, is_some, is_opposed);
    uint32_t mask = binary(m, WK_OP_SHIFT_RIGHT_ARITHMETIC, type, is_short, constant(m, type, 31));
    uint32_t missing = binary(m, WK_OP_BITWISE_AND, type, mask, divisor);
    emit(m, WK_OP_I_ADD, type, words[2], (uint32_t[]){rest, missing}, 2);
}

/* To naga, a NaN is not unequal to anything. */
static void mend_unequal(mender *m, const uint32_t *words) {
    uint32_t is_equal = binary(m, WK_OP_F_ORD_EQUAL, words[1], words[3], words[4]);
    emit(m, WK_OP_LOGICAL_NOT, words[1], words[2], &is_equal, 1);
}

/* naga takes a negative index to the last element, and WebGL to the first. */
static void raise_indices(mender *m, uint32_t *words) {
    for (uint32_t i = 4; i < wk_spirv_length(words); i++) {
        const wk_spirv_id *index = &m->ids[words[i]];
        if (wk_spirv_is_constant(index) || !is_signed(m->ids[index->type].definition))
            continue;
        uint32_t operands[] = {m->glsl_set, GLSL_S_MAX, words[i], constant(m, index->type, 0)};
        words[i] = emit(m, WK_OP_EXT_INST, index->type, 0, operands, WK_COUNT(operands));
    }
}

/* To index a constant array, glslang copies it all to a variable, every time. */
static bool is_table(const mender *m, uint32_t variable) {
    const wk_spirv_id *id = &m->ids[variable];
    return id->name && strcmp(id->name, "indexable") == 0 &&
           wk_spirv_is_constant(&m->ids[id->stored]) && !m->is_unbounded[id->stored];
}

static void mend_code(mender *m, uint32_t *words) {
    wk_spirv_op op = wk_spirv_opcode(words);
    if (op == WK_OP_ACCESS_CHAIN)
        raise_indices(m, words);

    if (op == WK_OP_S_MOD)
        mend_modulo(m, words);
    else if (op == WK_OP_F_UNORD_NOT_EQUAL)
        mend_unequal(m, words);
    else if (op == WK_OP_VARIABLE && is_table(m, words[2]))
        emit(m, op, words[1], words[2], (uint32_t[]){words[3], m->ids[words[2]].stored}, 2);
    else if (op != WK_OP_STORE || !is_table(m, words[1]))
        append(m, &m->code, words, wk_spirv_length(words));
}

static void mend_global(mender *m, const uint32_t *words) {
    if (wk_spirv_opcode(words) == WK_OP_EXT_INST_IMPORT)
        m->glsl_set = words[1];
    if (is_signed(words))
        m->int_type = words[1];
    if (is_unbounded(m, words))
        m->is_unbounded[words[2]] = true;
    else
        append(m, &m->globals, words, wk_spirv_length(words));
}

static spv_result_t mend_instruction(void *user, const spv_parsed_instruction_t *parsed) {
    mender *m = user;
    if (m->code.count == 0 && parsed->opcode != WK_OP_FUNCTION) {
        mend_global(m, parsed->words);
        return SPV_SUCCESS;
    }
    m->current.count = 0;
    append(m, &m->current, parsed->words, parsed->num_words);
    if (m->unit->status)
        return SPV_REQUESTED_TERMINATION;
    for (size_t i = 0; i < parsed->num_operands; i++) {
        uint32_t *operand = &m->current.items[parsed->operands[i].offset];
        if (parsed->operands[i].type == SPV_OPERAND_TYPE_ID)
            *operand = compute_unbounded(m, *operand);
    }
    mend_code(m, m->current.items);
    return SPV_SUCCESS;
}

void wk_spirv_mend(wk_glsl_unit *unit, wk_spirv_words *module) {
    wk_spirv_id *ids = wk_spirv_index(unit, module);
    if (!ids)
        return;
    mender m = {.unit = unit, .ids = ids, .next_id = module->items[WK_SPIRV_ID_BOUND]};
    m.is_unbounded = calloc(m.next_id, sizeof *m.is_unbounded);
    if (wk_glsl_has_memory(unit, m.is_unbounded)) {
        append(&m, &m.globals, module->items, WK_SPIRV_HEADER_WORDS);
        spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_0);
        spvBinaryParse(context, &m, module->items, module->count, NULL, mend_instruction, NULL);
        spvContextDestroy(context);
        append(&m, &m.globals, m.code.items, m.code.count);
    }
    if (!unit->status)
        m.globals.items[WK_SPIRV_ID_BOUND] = m.next_id;
    free(module->items);
    *module = m.globals;
    free(m.code.items);
    free(m.current.items);
    free(m.is_unbounded);
    free(ids);
}
