#include "io/shader/compiler.h"

#include <stdlib.h>
#include <string.h>

static wick_status create_toy(wick_context *ctx, const wk_scene_code *code, wick_shader *out,
                              wick_error *err) {
    wk_toy_pass passes[WK_TOY_PASSES] = {0};
    wick_status status = WICK_OK;
    size_t count = 0;
    while (count < code->pass_count) {
        const wk_text_pass *text = &code->passes[count];
        wk_glsl_pass described = wk_describe_pass(code, text);
        status = wk_glsl_compile(&described, &passes[count].code, err);
        if (status != WICK_OK)
            break;
        passes[count].name = text->name;
        passes[count].target = text->target;
        memcpy(passes[count++].channels, text->channels, sizeof text->channels);
    }
    if (status == WICK_OK)
        *out = wk_toy_create(ctx, &(wk_toy){passes, count, code->inputs.items, code->inputs.count});
    for (size_t i = 0; i < count; i++)
        wk_glsl_free(&passes[i].code);
    return status;
}

static void release_passes(wk_scene_code *code) {
    for (size_t i = 0; i < code->pass_count; i++)
        free(code->passes[i].pieces.items);
    free(code->passes);
}

bool wk_start_glsl(wk_shader_reader *reader) {
    static const wk_compiler compiler = {create_toy, release_passes};
    reader->code->compiler = &compiler;
    reader->code->passes = calloc(WK_TOY_PASSES, sizeof *reader->code->passes);
    return wk_check_memory(reader->loader, reader->code->passes != NULL);
}
