/* What both dialects of shader have in common. */
#include "player/shader.h"

#include <string.h>

#include "post/blit.h"
#include "post/chores.h"

const char *wk_intern(const wick_allocator *allocator, wk_names *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return names->items[i];
    size_t size = strlen(name) + 1;
    char *copy = WK_RESERVE(allocator, names, 1) ? wk_allocate(allocator, size) : NULL;
    if (copy)
        names->items[names->count++] = memcpy(copy, name, size);
    return copy;
}

void wk_names_release(const wick_allocator *allocator, wk_names *names) {
    for (size_t i = 0; i < names->count; i++)
        wk_free(allocator, names->items[i]);
    wk_free(allocator, (void *)names->items);
}

static wick_status upload(wk_gpu *gpu, const wick_input *input, wk_storage *texture,
                          wick_error *err) {
    *texture = (wk_storage){
        .format = input->is_srgb ? WGPUTextureFormat_RGBA8UnormSrgb : WGPUTextureFormat_RGBA8Unorm,
        .width = input->width,
        .height = input->height,
        .is_cube = input->kind == WICK_INPUT_CUBE,
        .depth = input->kind == WICK_INPUT_VOLUME ? input->depth : 0,
    };
    bool is_flat = input->kind != WICK_INPUT_VOLUME;
    WK_TRY(wk_texture_create_as(
        gpu, "a shader's input", is_flat ? wk_level_count(input->width, input->height) : 1,
        WGPUTextureUsage_CopyDst | (is_flat ? WGPUTextureUsage_RenderAttachment : 0), texture,
        err));
    WK_TRY(wk_texture_write(gpu, texture, 0, input->pixels, err));
    return is_flat ? wk_fill_mipmaps(gpu, texture, err) : WICK_OK;
}

wick_status wk_shader_add_inputs(wk_gpu *gpu, wk_shader *shader, const wick_input *inputs,
                                 size_t count, wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &shader->inputs, count))
        return wk_out_of_memory(err);
    for (size_t i = 0; i < count; i++)
        WK_TRY(upload(gpu, &inputs[i], &shader->inputs.items[shader->inputs.count++], err));
    return WICK_OK;
}

void wk_shader_release(wk_gpu *gpu, wk_shader *shader) {
    const wick_allocator *allocator = &gpu->allocator;
    wk_pipelines_forget(gpu, &shader->code);
    wk_guest_release(allocator, &shader->code, &shader->interface);
    for (size_t i = 0; i < shader->programs.count; i++) {
        wk_toy_program *program = &shader->programs.items[i];
        wk_pipelines_forget(gpu, &program->code);
        wk_free(allocator, (void *)program->code.words);
        wk_uniform_block_release(allocator, &program->uniforms);
    }
    for (size_t i = 0; i < shader->inputs.count; i++)
        wk_storage_release(gpu, &shader->inputs.items[i]);
    wk_free(allocator, shader->programs.items);
    wk_free(allocator, shader->inputs.items);
    wk_free(allocator, shader->steps.items);
}

bool wk_step_has(const wk_step *step, wk_socket_kind kind, bool is_written) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++)
        if (step->sockets[i].kind == kind && step->sockets[i].is_written == is_written)
            return true;
    return false;
}

wk_step wk_chore(const char *entry) {
    return (wk_step){
        .name = entry, .dialect = WK_DIALECT_CHORE, .kernel = {.path = WK_CHORES, .entry = entry}};
}

static bool is_lasting(const wk_socket *socket, const char *name) {
    return (socket->kind == WK_SOCKET_TEXTURE || socket->kind == WK_SOCKET_BUFFER) &&
           strcmp(socket->name, name) == 0;
}

bool wk_shader_uses(const wk_shader *shader, const char *name) {
    for (size_t i = 0; i < shader->steps.count; i++)
        for (size_t k = 0; k < WK_MAX_BINDINGS; k++)
            if (is_lasting(&shader->steps.items[i].sockets[k], name))
                return true;
    return false;
}

static bool is_written_before(const wk_shader *shader, const wk_step *step, const char *name) {
    for (const wk_step *earlier = shader->steps.items; earlier < step; earlier++)
        for (size_t k = 0; k < WK_MAX_BINDINGS; k++)
            if (earlier->sockets[k].is_written && is_lasting(&earlier->sockets[k], name))
                return true;
    return false;
}

bool wk_step_remembers(const wk_shader *shader, const wk_step *step) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        const wk_socket *socket = &step->sockets[i];
        if (socket->kind == WK_SOCKET_TEXTURE &&
            (socket->is_written ? step->leaves_pixels
                                : !is_written_before(shader, step, socket->name)))
            return true;
    }
    return wk_step_has(step, WK_SOCKET_BUFFER, true);
}

wick_shader_info wk_shader_describe(const wk_shader *shader) {
    wick_shader_info info = {
        .reads_keys = wk_find_field(&shader->interface.uniforms, WK_OWN_UNIFORM "keys") != NULL};
    for (size_t i = 0; i < shader->steps.count; i++) {
        const wk_step *step = &shader->steps.items[i];
        info.has_memory |=
            wk_step_remembers(shader, step) || wk_step_has(step, WK_SOCKET_PREVIOUS, false);
        info.reads_keys |=
            step->dialect == WK_DIALECT_CHORE && !wk_step_has(step, WK_SOCKET_COLOR, false);
    }
    return info;
}

const wk_field_layout *wk_shader_find_uniform(const wk_shader *shader, const char *name) {
    for (size_t i = 0; i < shader->steps.count; i++) {
        const wk_uniform_block *block = shader->steps.items[i].uniforms;
        const wk_field_layout *field = block ? wk_find_field(block, name) : NULL;
        if (field && wk_field_size(field) > 0)
            return field;
    }
    return NULL;
}
