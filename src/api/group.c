/* Records groups, and adds them to the open frame. */
#include "light2d/group.h"
#include "api/shapes.h"

typedef struct wk_recording {
    wk_group group;
    WK_ARRAY(wk_sprite_ids) images;
    uint64_t images_destroyed; /* By the context, when these were last known to be there. */
} wk_recording;

static void destroy(wick_context *ctx, void *object) {
    wk_recording *recording = object;
    if (!recording)
        return;
    wk_group_release(&ctx->gpu.allocator, &ctx->image_store, &recording->group);
    wk_free(&ctx->gpu.allocator, recording->images.items);
    wk_free(&ctx->gpu.allocator, recording);
}

void wk_abandon_group(wick_context *ctx, const wk_call *call) {
    if (!ctx->is_group_open)
        return;
    wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: a group was still open, and is dropped",
                  call->function);
    destroy(ctx, ctx->recording);
    ctx->recording = NULL;
    ctx->is_group_open = false;
}

void wick_group_begin(wick_context *ctx) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_abandon_group(ctx, &call);
    ctx->is_group_open = true;
    if (ctx->is_frame_open) {
        wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER, "%s: a frame is open", __func__);
        return;
    }
    wk_images_reclaim(&ctx->image_store);
    wk_scene2d_begin_unbounded(&ctx->scene);
    ctx->recording = wk_allocate(&ctx->gpu.allocator, sizeof *ctx->recording);
    if (ctx->recording)
        ctx->recording->images_destroyed = ctx->images_destroyed;
    else
        wk_out_of_memory(wk_record(ctx));
}

void wk_record_light(wick_context *ctx, const wk_call *call, const wick_light *light) {
    wk_light_list *lights = &ctx->recording->group.lights;
    if (wk_is_count(call, "the group's number of lights", lights->count + 1, 1, WICK_MAX_SHAPES) &&
        !WK_PUSH(&ctx->gpu.allocator, lights, *light))
        wk_out_of_memory(call->err);
}

bool wk_record_images(wick_context *ctx, const wk_call *call, wk_sprite_ids ids) {
    wk_recording *recording = ctx->recording;
    for (size_t i = recording->images.count; i-- > 0;)
        if (memcmp(&recording->images.items[i], &ids, sizeof ids) == 0)
            return true;
    if (WK_PUSH(&ctx->gpu.allocator, &recording->images, ids))
        return true;
    wk_out_of_memory(call->err);
    return false;
}

wick_group wick_group_end(wick_context *ctx) {
    wick_group group = {0};
    if (!ctx)
        return group;
    wick_error *err = wk_record(ctx);
    if (!ctx->is_group_open)
        wk_break_rule(err, WICK_RULE_CALL_ORDER, "%s: no group is open", __func__);
    wk_recording *recording = ctx->recording;
    ctx->is_group_open = false;
    ctx->recording = NULL;
    if (!recording)
        return group;

    recording->group.shapes = ctx->scene.shapes;
    ctx->scene.shapes = (wk_shape_list){0};
    if (wk_gpu_check_alive(&ctx->gpu, err) == WICK_OK &&
        wk_group_build(&ctx->gpu, &ctx->image_store, &recording->group, err) == WICK_OK) {
        group.id = wk_ids_add(&ctx->groups, &ctx->gpu.allocator, recording);
        if (group.id == 0)
            wk_out_of_memory(err);
    }
    if (group.id == 0)
        destroy(ctx, recording);
    return group;
}

void wick_group_destroy(wick_context *ctx, wick_group group) {
    if (!ctx || group.id == 0)
        return;
    wk_recording *found =
        wk_find(&(wk_call){__func__, wk_record(ctx)}, &ctx->groups, group.id, "group");
    if (found) {
        wk_ids_remove(&ctx->groups, group.id);
        destroy(ctx, found);
    }
}

void wk_groups_destroy(wick_context *ctx) {
    destroy(ctx, ctx->recording);
    wk_destroy_all(ctx, &ctx->groups, destroy);
}

static bool has_its_images(const wick_context *ctx, const wk_call *call, wk_recording *recording) {
    if (recording->images_destroyed == ctx->images_destroyed)
        return true;
    for (size_t i = 0; i < recording->images.count; i++) {
        const char *lost = wk_find_lost_image(ctx, &recording->images.items[i]);
        if (lost) {
            wk_break_rule(call->err, WICK_RULE_STALE_ID,
                          "%s: the %s of one of its sprites has been destroyed", call->function,
                          lost);
            return false;
        }
    }
    recording->images_destroyed = ctx->images_destroyed;
    return true;
}

void wick_add_group(wick_context *ctx, wick_group group, wick_vec2 offset) {
    wk_call call;
    if (!wk_can_add(ctx, __func__, &call))
        return;
    wk_recording *found = wk_find(&call, &ctx->groups, group.id, "group");
    if (found && wk_is_point(&call, "offset", offset) && has_its_images(ctx, &call, found) &&
        wk_is_under_shape_limit(ctx, &call,
                                wk_group_count_needed(&found->group, &ctx->scene, offset)) &&
        !wk_scene2d_add_group(&ctx->gpu.allocator, &ctx->scene, &found->group, offset))
        wk_out_of_memory(call.err);
}
