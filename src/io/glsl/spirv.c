#include "io/glsl/spirv.h"

#include <stdlib.h>

enum {
    FLOAT_EXPONENT = 0x7f800000
};

typedef struct indexer {
    const uint32_t *at, *last_write;
    bool is_in_code;
    wk_spirv_id *ids;
} indexer;

wk_spirv_op wk_spirv_opcode(const uint32_t *instruction) {
    return (wk_spirv_op)(*instruction & 0xffff);
}

uint32_t wk_spirv_length(const uint32_t *instruction) {
    return *instruction >> 16;
}

bool wk_spirv_is(const wk_spirv_id *id, wk_spirv_op op) {
    return id->definition && wk_spirv_opcode(id->definition) == op;
}

bool wk_spirv_is_constant(const wk_spirv_id *id) {
    return wk_spirv_is(id, WK_OP_CONSTANT) || wk_spirv_is(id, WK_OP_CONSTANT_COMPOSITE) ||
           wk_spirv_is(id, WK_OP_CONSTANT_TRUE) || wk_spirv_is(id, WK_OP_CONSTANT_FALSE);
}

void wk_spirv_visit(wk_glsl_unit *unit, const wk_spirv_words *module,
                    spv_parsed_instruction_fn_t visit, void *user) {
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_0);
    if (spvBinaryParse(context, user, module->items, module->count, NULL, visit, NULL))
        wk_glsl_fail_whole(unit, "the shader is too much for the GLSL compiler");
    spvContextDestroy(context);
}

static bool is_unbounded(const wk_spirv_id *ids, const uint32_t *words) {
    if (wk_spirv_opcode(words) == WK_OP_CONSTANT)
        return wk_spirv_is(&ids[words[1]], WK_OP_TYPE_FLOAT) &&
               (words[3] & FLOAT_EXPONENT) == FLOAT_EXPONENT;
    if (wk_spirv_opcode(words) == WK_OP_CONSTANT_COMPOSITE)
        for (uint32_t i = 3; i < wk_spirv_length(words); i++)
            if (ids[words[i]].is_unbounded)
                return true;
    return false;
}

static void note_uses(indexer *index, const spv_parsed_instruction_t *parsed) {
    for (size_t i = 0; i < parsed->num_operands; i++) {
        if (parsed->operands[i].type != SPV_OPERAND_TYPE_ID)
            continue;
        wk_spirv_id *used = &index->ids[parsed->words[parsed->operands[i].offset]];
        used->use_count++;
        used->outlives_write = used->definition && used->definition < index->last_write;
    }
}

static spv_result_t note(void *user, const spv_parsed_instruction_t *parsed) {
    indexer *index = user;
    const uint32_t *words = index->at;
    index->at += parsed->num_words;
    index->is_in_code |= parsed->opcode == WK_OP_FUNCTION;
    if (index->is_in_code)
        note_uses(index, parsed);
    if (parsed->result_id) {
        wk_spirv_id *result = &index->ids[parsed->result_id];
        result->definition = words;
        result->type = parsed->type_id;
        result->is_unbounded = is_unbounded(index->ids, words);
    }
    if (parsed->opcode == WK_OP_NAME)
        index->ids[words[1]].name = (const char *)&words[2];
    if (parsed->opcode == WK_OP_STORE)
        index->ids[words[1]].stored = words[2];
    if (parsed->opcode == WK_OP_STORE || parsed->opcode == WK_OP_FUNCTION_CALL)
        index->last_write = words;
    return SPV_SUCCESS;
}

wk_spirv_id *wk_spirv_index(wk_glsl_unit *unit, const wk_spirv_words *module) {
    if (unit->status)
        return NULL;
    indexer index = {.at = module->items + WK_SPIRV_HEADER_WORDS,
                     .last_write = module->items,
                     .ids = calloc(module->items[WK_SPIRV_ID_BOUND], sizeof *index.ids)};
    if (wk_glsl_has_memory(unit, index.ids))
        wk_spirv_visit(unit, module, note, &index);
    if (!unit->status)
        return index.ids;
    free(index.ids);
    return NULL;
}
