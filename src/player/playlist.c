#include "player/playlist.h"

#include <string.h>

#include "base/numbers.h"
#include "shaders/frame/layout.h"

void wk_playlist_begin(wk_playlist *list, wk_frame_kind kind, wick_format format) {
    list->kind = kind;
    list->has_picture = format != WICK_FORMAT_LIGHT;
    list->has_light = list->is_repeat = false;
    list->cues.count = list->uniforms.count = list->toy_count = 0;
}

/* Why a step cannot run at a stage of this frame, or NULL. */
static const char *objection(const wk_playlist *list, const wk_step *step, wick_stage stage) {
    if (stage == WICK_STAGE_LIGHT && !list->has_light)
        return "is at the light stage, which only a lit 2D frame has";
    if (stage == WICK_STAGE_RADIANCE && list->kind != WK_FRAME_3D && !list->has_light)
        return "is at the radiance stage, which only a lit frame has";
    if (stage < WICK_STAGE_LIGHT && !list->has_picture)
        return "comes after the light, where a canvas of the light format ends";
    if (wk_step_has(step, WK_SOCKET_LIGHT, false) && !list->has_light)
        return "reads the light, which only a lit 2D frame has";
    if (wk_step_has(step, WK_SOCKET_DEPTH, false) && list->kind != WK_FRAME_3D)
        return "reads the depth, which only a 3D frame has";
    bool needs_frame =
        wk_step_has(step, WK_SOCKET_COLOR, false) || wk_step_has(step, WK_SOCKET_COLOR, true) ||
        wk_step_has(step, WK_SOCKET_LIGHT, false) || wk_step_has(step, WK_SOCKET_DEPTH, false);
    if (stage == WICK_STAGE_START && needs_frame)
        return "is at the start, where there is no colour, light or depth yet";
    return NULL;
}

static const char *file_of(const wk_shader *shader) {
    return shader->programs.count > 0 ? shader->programs.items[0].code.name
                                      : shader->code.modules.items[0]->name;
}

static wick_status set_uniform(const wk_field_layout *field, const wick_uniform *uniform,
                               uint8_t *block, wick_error *err) {
    if (uniform->count != wk_field_size(field))
        return wk_break_rule(err, WICK_RULE_OUT_OF_RANGE,
                             "uniform '%s' holds %zu numbers, and was given %zu", uniform->name,
                             wk_field_size(field), uniform->count);
    for (size_t i = 0; i < uniform->count; i++)
        if (!wk_field_holds(field, uniform->values[i]))
            return wk_break_rule(
                err, isfinite(uniform->values[i]) ? WICK_RULE_OUT_OF_RANGE : WICK_RULE_NOT_FINITE,
                "uniform '%s' cannot hold %.10g", uniform->name, uniform->values[i]);
    wk_write_field(field, uniform->values, block);
    return WICK_OK;
}

static wick_status add_cue(const wick_allocator *allocator, wk_playlist *list, wk_cue cue,
                           const wick_pass *pass, wick_error *err) {
    const char *cause = objection(list, cue.step, cue.stage);
    if (cause)
        return wk_break_rule(err, WICK_RULE_GRAPH, "%s: pass '%s' %s", file_of(cue.shader),
                             cue.step->name, cause);
    if (list->cues.count == WICK_MAX_PASSES)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT, "a frame may have %d passes at most",
                             WICK_MAX_PASSES);

    cue.is_skipped = cue.moment.is_repeat && wk_step_remembers(cue.shader, cue.step) &&
                     !wk_step_has(cue.step, WK_SOCKET_COLOR, true);
    list->is_repeat |= cue.moment.is_repeat;

    const wk_uniform_block *block = cue.step->uniforms;
    cue.uniform_offset = list->uniforms.count;
    cue.uniform_bytes = block ? block->defaults.count : sizeof(wk_keys);
    if (!WK_RESERVE(allocator, &list->uniforms, cue.uniform_bytes + 1) ||
        !WK_PUSH(allocator, &list->cues, cue))
        return wk_out_of_memory(err);
    list->uniforms.count += cue.uniform_bytes;
    if (!block || cue.uniform_bytes == 0)
        return WICK_OK;

    uint8_t *bytes = list->uniforms.items + cue.uniform_offset;
    memcpy(bytes, block->defaults.items, cue.uniform_bytes);
    for (size_t i = 0; i < pass->uniform_count; i++) {
        const wk_field_layout *field = wk_find_field(block, pass->uniforms[i].name);
        if (field)
            WK_TRY(set_uniform(field, &pass->uniforms[i], bytes, err));
    }
    return WICK_OK;
}

wick_status wk_playlist_add(const wick_allocator *allocator, wk_playlist *list,
                            const wk_shader *shader, const wick_pass *pass, wick_error *err) {
    wk_cue cue = {.shader = shader,
                  .stage = pass->stage,
                  .moment = pass->moment ? *pass->moment : (wick_moment){0},
                  .owner = shader->programs.count > 0 ? ++list->toy_count : 0};
    size_t first = list->cues.count;
    for (size_t i = 0; i < shader->steps.count; i++) {
        cue.step = &shader->steps.items[i];
        if (pass->entry && strcmp(pass->entry, cue.step->name) != 0)
            continue;
        memcpy(cue.groups, pass->groups[0] ? pass->groups : cue.step->groups, sizeof cue.groups);
        wick_status status = add_cue(allocator, list, cue, pass, err);
        if (status != WICK_OK) {
            list->cues.count = first;
            return status;
        }
    }
    if (list->cues.count > first)
        return WICK_OK;
    if (pass->entry)
        return wk_break_rule(err, WICK_RULE_SHADER, "%s: there is no entry point '%s'",
                             file_of(shader), pass->entry);
    return wk_break_rule(err, WICK_RULE_SHADER, "%s: there is no @fragment or @compute function",
                         file_of(shader));
}

void wk_playlist_release(const wick_allocator *allocator, wk_playlist *list) {
    wk_free(allocator, list->cues.items);
    wk_free(allocator, list->uniforms.items);
}
