#include "io/shader/code.h"

#include <stdlib.h>
#include <string.h>

void *wk_own(wk_shader_reader *reader, void *block) {
    if (wk_check_memory(reader->loader, block && WK_PUSH(NULL, &reader->code->blocks, block)))
        return block;
    free(block);
    return NULL;
}

void wk_watch(wk_shader_reader *reader, const char *path) {
    if (!wk_look_up(reader->loader, reader->file_indices, path, &(size_t){0}))
        wk_note_file(reader->loader, path);
}

const wk_given_input *wk_find_given(const wk_shader_reader *reader, const char *name) {
    for (size_t i = reader->given.count; i > 0; i--)
        if (strcmp(reader->given.items[i - 1].name, name) == 0)
            return &reader->given.items[i - 1];
    return NULL;
}

void wk_add_piece(wk_shader_reader *reader, wk_text_pass *pass, const char *name, uint32_t line,
                  const char *text) {
    if (text)
        wk_check_memory(reader->loader,
                        WK_PUSH(NULL, &pass->pieces, (wk_glsl_piece){name, line, text}));
}

wk_glsl_pass wk_describe_pass(const wk_scene_code *code, const wk_text_pass *pass) {
    wk_glsl_pass described = {
        .pieces = pass->pieces.items, .piece_count = pass->pieces.count, .target = pass->target};
    for (size_t i = 0; i < WK_TOY_CHANNELS; i++) {
        wk_toy_channel channel = pass->channels[i];
        if (channel.source == WK_TOY_INPUT)
            described.kinds[i] = code->inputs.items[channel.input].kind;
        else if (channel.source == WK_TOY_CUBE)
            described.kinds[i] = WICK_INPUT_CUBE;
        described.blends_floats[i] = channel.source >= WK_TOY_BUFFER_A &&
                                     channel.source <= WK_TOY_BUFFER_D &&
                                     channel.filter != WK_TOY_NEAREST;
        described.has_mipmaps[i] = channel.filter == WK_TOY_MIPMAP;
    }
    return described;
}

static uint64_t with_number(uint64_t hash, uint32_t number) {
    return wk_mixed_in(hash, &number, sizeof number);
}

static uint64_t with_text(uint64_t hash, const char *text) {
    size_t length = strlen(text);
    uint32_t rest = 0;
    size_t whole = length - length % sizeof rest;
    memcpy(&rest, text + whole, length - whole);
    return with_number(wk_mixed_in(hash, text, whole), rest);
}

static uint64_t with_pass(uint64_t hash, const wk_text_pass *pass) {
    hash = with_number(hash, pass->target);
    for (size_t i = 0; i < WK_TOY_CHANNELS; i++) {
        wk_toy_channel channel = pass->channels[i];
        const uint32_t facts[] = {channel.source, (uint32_t)channel.input, channel.filter,
                                  channel.repeats};
        hash = wk_mixed_in(hash, facts, sizeof facts);
    }
    for (size_t i = 0; i < pass->pieces.count; i++)
        hash = with_text(hash, pass->pieces.items[i].text);
    return hash;
}

uint64_t wk_fingerprint(const wk_scene_code *code) {
    uint64_t hash = 0;
    for (size_t i = 0; i < code->modules.count; i++)
        hash = with_text(hash, code->modules.items[i].text);
    for (size_t i = 0; i < code->pass_count; i++)
        hash = with_pass(hash, &code->passes[i]);
    for (size_t i = 0; i < code->inputs.count; i++)
        hash = with_number(hash, code->inputs.items[i].kind);
    return hash;
}
