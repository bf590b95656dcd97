#include "io/glsl/spirv.h"

#include <spirv-tools/libspirv.h>
#include <stdlib.h>

typedef struct indexer {
    const uint32_t *at;
    wk_spirv_id *ids;
} indexer;

wk_spirv_op wk_spirv_opcode(const uint32_t *instruction) {
    return (wk_spirv_op)(*instruction & 0xffff);
}

uint32_t wk_spirv_length(const uint32_t *instruction) {
    return *instruction >> 16;
}

bool wk_spirv_is_constant(const wk_spirv_id *id) {
    if (!id->definition)
        return false;
    wk_spirv_op op = wk_spirv_opcode(id->definition);
    return op >= WK_OP_CONSTANT_TRUE && op <= WK_OP_CONSTANT_COMPOSITE;
}

static spv_result_t note(void *user, const spv_parsed_instruction_t *parsed) {
    indexer *index = user;
    const uint32_t *words = index->at;
    index->at += parsed->num_words;
    if (parsed->result_id) {
        index->ids[parsed->result_id].definition = words;
        index->ids[parsed->result_id].type = parsed->type_id;
    }
    if (parsed->opcode == WK_OP_NAME)
        index->ids[words[1]].name = (const char *)&words[2];
    if (parsed->opcode == WK_OP_STORE)
        index->ids[words[1]].stored = words[2];
    return SPV_SUCCESS;
}

wk_spirv_id *wk_spirv_index(wk_glsl_unit *unit, const wk_spirv_words *module) {
    if (unit->status)
        return NULL;
    indexer index = {module->items + WK_SPIRV_HEADER_WORDS,
                     calloc(module->items[WK_SPIRV_ID_BOUND], sizeof *index.ids)};
    if (!wk_glsl_has_memory(unit, index.ids))
        return NULL;
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_0);
    spv_result_t result =
        spvBinaryParse(context, &index, module->items, module->count, NULL, note, NULL);
    spvContextDestroy(context);
    if (result == SPV_SUCCESS)
        return index.ids;
    wk_glsl_fail_whole(unit, "the shader is too much for the GLSL compiler");
    free(index.ids);
    return NULL;
}
