/* A step for each pass of a Shadertoy shader, after those that prepare what its channels read. */
#include <string.h>

#include "player/shader.h"

enum {
    CUBE_SIZE = 1024,
    KEY_COUNT = 256,
    KEY_ROWS = 3,
    SPIRV_HEADER_WORDS = 5,
    SPIRV_KILL = 252
};

static const struct {
    const char *name;
    wk_form form;
} TEXTURES[] = {
    [WK_TOY_BUFFER_A] = {"Buffer A", {.format = WGPUTextureFormat_RGBA32Float}},
    [WK_TOY_BUFFER_B] = {"Buffer B", {.format = WGPUTextureFormat_RGBA32Float}},
    [WK_TOY_BUFFER_C] = {"Buffer C", {.format = WGPUTextureFormat_RGBA32Float}},
    [WK_TOY_BUFFER_D] = {"Buffer D", {.format = WGPUTextureFormat_RGBA32Float}},
    [WK_TOY_CUBE] = {"Cube A",
                     {WGPUTextureFormat_RGBA16Float, CUBE_SIZE, CUBE_SIZE, .is_cube = true}},
    [WK_TOY_IMAGE] = {"Image", {.format = WGPUTextureFormat_RGBA16Float}},
    [WK_TOY_KEYBOARD] = {"Keyboard",
                         {WGPUTextureFormat_RGBA8Unorm, KEY_COUNT, KEY_ROWS, .is_cube = false}},
};

static bool is_read(const wk_toy *toy, wk_toy_texture source, wk_toy_filter least) {
    for (size_t i = 0; i < toy->pass_count; i++)
        for (size_t k = 0; k < WK_TOY_CHANNELS; k++)
            if (toy->passes[i].channels[k].source == source &&
                toy->passes[i].channels[k].filter >= least)
                return true;
    return false;
}

static wk_socket lasting(const wk_toy *toy, wk_toy_texture texture, bool is_written) {
    wk_socket socket = {.kind = WK_SOCKET_TEXTURE,
                        .is_written = is_written,
                        .name = TEXTURES[texture].name,
                        .form = TEXTURES[texture].form};
    socket.form.has_levels = is_read(toy, texture, WK_TOY_MIPMAP);
    return socket;
}

static void plug_channel(const wk_gpu *gpu, const wk_toy *toy, const wk_toy_channel *channel,
                         uint32_t index, wk_step *step) {
    wk_socket *texture = &step->sockets[1 + index];
    if (channel->source == WK_TOY_NOTHING)
        *texture = (wk_socket){.kind = WK_SOCKET_BLACK};
    else if (channel->source == WK_TOY_INPUT)
        *texture = (wk_socket){.kind = WK_SOCKET_INPUT, .index = (uint32_t)channel->input};
    else
        *texture = lasting(toy, channel->source, false);

    const wk_sampler samplers[][2] = {
        [WK_TOY_NEAREST] = {WK_SAMPLER_NEAREST, WK_SAMPLER_NEAREST_REPEATING},
        [WK_TOY_LINEAR] = {WK_SAMPLER_LINEAR, WK_SAMPLER_LINEAR_REPEATING},
        [WK_TOY_MIPMAP] = {WK_SAMPLER_MIPMAP, WK_SAMPLER_MIPMAP_REPEATING},
    };
    wk_sampler sampler = samplers[channel->filter][channel->repeats];
    if (texture->form.format == WGPUTextureFormat_RGBA32Float && !gpu->filters_floats &&
        channel->filter != WK_TOY_NEAREST) {
        step->kernel.constants[0].value |= 1U << index;
        sampler = samplers[WK_TOY_NEAREST][channel->repeats];
        if (channel->filter == WK_TOY_MIPMAP)
            sampler =
                channel->repeats ? WK_SAMPLER_NEAREST_LEVEL_REPEATING : WK_SAMPLER_NEAREST_LEVEL;
    }
    step->sockets[1 + WK_TOY_CHANNELS + index] =
        (wk_socket){.kind = WK_SOCKET_SAMPLER, .index = sampler};
}

static bool copy_program(const wick_allocator *allocator, const wk_toy_code *from,
                         wk_toy_program *to) {
    uint32_t *words = wk_allocate(allocator, from->word_count * sizeof *words);
    to->code.words = words;
    wk_uniform_block *block = &to->uniforms;
    if (!words || !WK_RESERVE(allocator, &block->defaults, from->block_bytes) ||
        !WK_RESERVE(allocator, &block->fields, from->field_count))
        return false;
    memcpy(words, from->words, from->word_count * sizeof *words);
    to->code.word_count = from->word_count;
    memcpy(block->defaults.items, from->block, from->block_bytes);
    block->defaults.count = from->block_bytes;
    for (size_t i = 0; i < from->field_count; i++)
        block->fields.items[block->fields.count++] = from->fields[i];
    return true;
}

static bool may_discard(const wk_toy_code *code) {
    for (size_t at = SPIRV_HEADER_WORDS; at < code->word_count; at += code->words[at] >> 16)
        if ((code->words[at] & 0xFFFF) == SPIRV_KILL)
            return true;
    return false;
}

static wick_status add_pass(wk_gpu *gpu, wk_names *names, const wk_toy *toy,
                            const wk_toy_pass *pass, wk_shader *shader, wick_error *err) {
    wk_toy_program *program = &shader->programs.items[shader->programs.count++];
    *program = (wk_toy_program){.code.name = wk_intern(&gpu->allocator, names, pass->name)};
    if (!program->code.name || !copy_program(&gpu->allocator, &pass->code, program))
        return wk_out_of_memory(err);

    wk_step step = {.name = TEXTURES[pass->target].name,
                    .dialect = WK_DIALECT_TOY,
                    .kernel = {.entry = "main",
                               .constants = {{pass->code.has_constant ? "0" : NULL, 0}},
                               .code = &program->code},
                    .leaves_pixels = may_discard(&pass->code),
                    .uniforms = &program->uniforms};
    for (uint32_t i = 0; i < WK_TOY_CHANNELS; i++)
        plug_channel(gpu, toy, &pass->channels[i], i, &step);
    step.sockets[WK_TARGET_SOCKET] = pass->target == WK_TOY_IMAGE
                                         ? (wk_socket){.kind = WK_SOCKET_COLOR, .is_written = true}
                                         : lasting(toy, pass->target, true);
    shader->steps.items[shader->steps.count++] = step;
    return wk_check_kernel(gpu, &step.kernel, err);
}

wick_status wk_shader_from_toy(wk_gpu *gpu, wk_names *names, const wk_toy *toy, wk_shader *shader,
                               wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &shader->programs, toy->pass_count) ||
        !WK_RESERVE(&gpu->allocator, &shader->steps, toy->pass_count + 2))
        return wk_out_of_memory(err);
    if (is_read(toy, WK_TOY_KEYBOARD, WK_TOY_NEAREST)) {
        wk_step step = wk_chore("lay_out_keys");
        step.sockets[WK_TARGET_SOCKET] = lasting(toy, WK_TOY_KEYBOARD, true);
        shader->steps.items[shader->steps.count++] = step;
    }
    if (is_read(toy, WK_TOY_IMAGE, WK_TOY_NEAREST)) {
        wk_step step = wk_chore("turn_over");
        step.sockets[1].kind = WK_SOCKET_COLOR;
        step.sockets[WK_TARGET_SOCKET] = lasting(toy, WK_TOY_IMAGE, true);
        shader->steps.items[shader->steps.count++] = step;
    }
    for (size_t i = 0; i < toy->pass_count; i++)
        WK_TRY(add_pass(gpu, names, toy, &toy->passes[i], shader, err));
    return wk_shader_add_inputs(gpu, shader, toy->inputs, toy->input_count, err);
}
