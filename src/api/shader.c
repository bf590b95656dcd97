/* Users' shaders, and the passes that they add to a frame. */
#include <float.h>

#include "api/check.h"
#include "api/context.h"

static bool is_input(const wk_call *call, const wick_input *input) {
    bool is_volume = input->kind == WICK_INPUT_VOLUME;
    uint32_t limit = is_volume ? WICK_MAX_VOLUME_SIZE : WICK_MAX_IMAGE_SIZE;
    return wk_is_given(call, "inputs[].name", input->name) &&
           wk_is_given(call, "inputs[].pixels", input->pixels) &&
           wk_is_within(call, "inputs[].kind", input->kind, 0, WICK_INPUT_VOLUME) &&
           wk_is_count(call, "inputs[].width", input->width, 1, limit) &&
           wk_is_count(call, "inputs[].height", input->height, 1, limit) &&
           (!is_volume || wk_is_count(call, "inputs[].depth", input->depth, 1, limit)) &&
           (input->kind != WICK_INPUT_CUBE ||
            wk_is_within(call, "a cube's height", input->height, input->width, input->width));
}

static bool is_shader(const wk_call *call, const wick_shader_desc *desc) {
    bool ok = wk_is_given(call, "desc", desc) && wk_is_given(call, "wgsl.text", desc->wgsl.text) &&
              (desc->import_count == 0 || wk_is_given(call, "imports", desc->imports)) &&
              (desc->input_count == 0 || wk_is_given(call, "inputs", desc->inputs));
    for (size_t i = 0; ok && i < desc->import_count; i++)
        ok = wk_is_given(call, "imports[].path", desc->imports[i].path) &&
             wk_is_given(call, "imports[].text", desc->imports[i].text);
    for (size_t i = 0; ok && i < desc->input_count; i++)
        ok = is_input(call, &desc->inputs[i]);
    return ok;
}

static void destroy(wick_context *ctx, void *object) {
    wk_shader *shader = object;
    if (!shader)
        return;
    wk_shader_release(&ctx->gpu, shader);
    wk_free(&ctx->gpu.allocator, shader);
}

static wick_shader adopt(wick_context *ctx, wk_shader *made, bool is_whole, wick_error *err) {
    wick_shader shader = {is_whole ? wk_give_id(ctx, &ctx->shaders, made, err) : 0};
    if (shader.id == 0)
        destroy(ctx, made);
    return shader;
}

wick_shader wick_shader_create(wick_context *ctx, const wick_shader_desc *desc) {
    if (!ctx)
        return (wick_shader){0};
    wk_call call = {__func__, wk_record(ctx)};
    if (!is_shader(&call, desc))
        return (wick_shader){0};
    wick_shader_desc named = *desc;
    if (!named.wgsl.path)
        named.wgsl.path = "shader.wgsl";
    wk_shader *made = wk_start_making(ctx, sizeof *made, call.err);
    return adopt(ctx, made,
                 made && !wk_shader_from_wgsl(&ctx->gpu, &ctx->names, &named, made, call.err),
                 call.err);
}

wick_shader wk_toy_create(wick_context *ctx, const wk_toy *toy) {
    wick_error *err = wk_record(ctx);
    wk_shader *made = wk_start_making(ctx, sizeof *made, err);
    return adopt(ctx, made, made && !wk_shader_from_toy(&ctx->gpu, &ctx->names, toy, made, err),
                 err);
}

static wk_shader *find(wick_context *ctx, wick_shader shader, const char *function) {
    if (!ctx)
        return NULL;
    return wk_find(&(wk_call){function, wk_record(ctx)}, &ctx->shaders, shader.id, "shader");
}

void wick_shader_destroy(wick_context *ctx, wick_shader shader) {
    wk_shader *found = shader.id ? find(ctx, shader, __func__) : NULL;
    if (found &&
        wk_is_idle(ctx, &(wk_call){__func__, wk_record(ctx)}, found->last_frame, "shader")) {
        wk_ids_remove(&ctx->shaders, shader.id);
        ctx->shaders_destroyed++;
        destroy(ctx, found);
    }
}

static bool is_used(const wick_context *ctx, const char *name) {
    for (size_t i = 0; i < ctx->shaders.slots.count; i++)
        if (ctx->shaders.slots.items[i].object &&
            wk_shader_uses(ctx->shaders.slots.items[i].object, name))
            return true;
    return false;
}

void wk_sweep_store(wick_context *ctx, wk_store *store) {
    if (store->shaders_destroyed == ctx->shaders_destroyed)
        return;
    store->shaders_destroyed = ctx->shaders_destroyed;
    for (size_t i = store->held.count; i-- > 0;)
        if (!is_used(ctx, store->held.items[i].name))
            wk_store_drop(&ctx->gpu, store, i);
}

void wk_shaders_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->shaders, destroy);
    wk_playlist_release(&ctx->gpu.allocator, &ctx->playlist);
    wk_names_release(&ctx->gpu.allocator, &ctx->names);
}

wick_shader_info wick_shader_describe(wick_context *ctx, wick_shader shader) {
    const wk_shader *found = find(ctx, shader, __func__);
    return found ? wk_shader_describe(found) : (wick_shader_info){0};
}

size_t wick_shader_uniform_size(wick_context *ctx, wick_shader shader, const char *name) {
    const wk_shader *found = find(ctx, shader, __func__);
    if (!found || !wk_is_given(&(wk_call){__func__, wk_record(ctx)}, "name", name))
        return 0;
    const wk_field_layout *field = wk_shader_find_uniform(found, name);
    return field ? wk_field_size(field) : 0;
}

static bool is_uniform(const wk_call *call, const wk_shader *shader, const wick_uniform *uniform) {
    if (!wk_is_given(call, "uniforms[].name", uniform->name) ||
        !wk_is_given(call, "uniforms[].values", uniform->values))
        return false;
    if (wk_shader_find_uniform(shader, uniform->name))
        return true;
    wk_break_rule(call->err, WICK_RULE_SHADER, "%s: the shader has no uniform '%s'", call->function,
                  uniform->name);
    return false;
}

static bool is_moment(const wk_call *call, const wick_moment *moment) {
    return !moment ||
           (wk_is_within(call, "moment.time", moment->time, -FLT_MAX, FLT_MAX) &&
            wk_is_within(call, "moment.time_step", moment->time_step, -FLT_MAX, FLT_MAX));
}

static bool is_pass(const wk_call *call, const wk_shader *shader, const wick_pass *pass) {
    bool ok = wk_is_within(call, "stage", pass->stage, 0, WICK_STAGE_START) &&
              is_moment(call, pass->moment) &&
              (pass->uniform_count == 0 || wk_is_given(call, "uniforms", pass->uniforms));
    for (size_t i = 0; ok && i < pass->uniform_count; i++)
        ok = is_uniform(call, shader, &pass->uniforms[i]);
    return ok;
}

void wick_add_pass(wick_context *ctx, const wick_pass *pass) {
    wk_call call;
    if (!ctx || !wk_can_add_to(ctx, ctx->frame_kind, __func__, &call) ||
        !wk_is_given(&call, "pass", pass))
        return;
    wk_shader *shader = find(ctx, pass->shader, __func__);
    if (shader && is_pass(&call, shader, pass) &&
        !wk_playlist_add(&ctx->gpu.allocator, &ctx->playlist, shader, pass, call.err))
        shader->last_frame = ctx->frame_number;
}
