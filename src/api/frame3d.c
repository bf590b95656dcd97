/* Checks 3D frames, and what is added to them. */
#include "api/check3d.h"
#include "api/context.h"

static bool is_camera(const wk_call *call, const wick_camera_3d *camera) {
    return wk_is_vector(call, "camera.eye", camera->eye) &&
           wk_is_vector(call, "camera.target", camera->target) &&
           wk_is_vector(call, "camera.up", camera->up) &&
           (camera->yfov == 0 || wk_is_within(call, "camera.yfov", camera->yfov, 1e-3f, 179)) &&
           wk_is_extent(call, "camera.height", camera->height) &&
           wk_is_extent(call, "camera.clip_near", camera->clip_near) &&
           (camera->clip_far == 0 || wk_is_within(call, "camera.clip_far", camera->clip_far,
                                                  camera->clip_near, WICK_MAX_EXTENT));
}

static bool is_frame(const wk_call *call, const wick_frame_3d *frame) {
    return is_camera(call, &frame->camera) && wk_is_intensity(call, "sky", frame->sky) &&
           wk_is_angle(call, "environment_angle", frame->environment_angle) &&
           wk_is_within(call, "shading", frame->shading, 0, WICK_SHADING_BLINN_PHONG) &&
           wk_is_within(call, "shadows", frame->shadows, 0, WICK_SHADOWS_OFF) &&
           wk_is_within(call, "gi", frame->gi, 0, WICK_GI_OFF) &&
           wk_is_within(call, "tracer", frame->tracer, 0, WICK_TRACER_SDF) &&
           wk_is_share(call, "vignette", frame->vignette) &&
           WK_HAS_LOOK(call, frame, WICK_SHOW_PROBES);
}

void wick_begin_3d(wick_context *ctx, wick_canvas canvas, const wick_frame_3d *frame) {
    wk_call call;
    wk_canvas *found = wk_open_frame(ctx, canvas, WK_FRAME_3D, __func__, &call);
    wick_frame_3d settings = frame ? *frame : (wick_frame_3d){0};
    if (!found || !wk_has_picture(&call, &found->flat.desc) || !is_frame(&call, &settings))
        return;
    wk_environment *environment = NULL;
    if (settings.environment.id != 0) {
        environment = wk_find(&call, &ctx->environments, settings.environment.id, "environment");
        if (!environment)
            return;
        environment->last_frame = ctx->frame_number;
    }
    if (wk_gpu_check_alive(&ctx->gpu, call.err) != WICK_OK ||
        wk_assets_open(&ctx->gpu, &ctx->assets, call.err) != WICK_OK)
        return;
    if (wk_scene3d_begin(&ctx->gpu.allocator, &ctx->scene3d, &settings, environment,
                         ctx->frame_number))
        ctx->frame_canvas = found;
    else
        wk_out_of_memory(call.err);
}

static bool is_instance(const wk_call *call, const wick_instance *instance, const wk_mesh *mesh) {
    return wk_is_albedo(call, "tint", instance->tint) &&
           wk_is_vector(call, "position", instance->position) &&
           WK_ARE_NUMBERS(call, "rotation", &instance->rotation, 1) &&
           wk_is_vector(call, "scale", instance->scale) &&
           WK_ARE_NUMBERS(call, "matrix", instance->matrix, 1) &&
           WK_ARE_NUMBERS(call, "weights", instance->weights, mesh->target_count) &&
           (!instance->joints ||
            (wk_is_count(call, "joint_count", instance->joint_count, mesh->joint_count,
                         UINT32_MAX) &&
             WK_ARE_NUMBERS(call, "joints", instance->joints, mesh->joint_count)));
}

/* With no matrices, `count` is 1. */
static void add(wick_context *ctx, const wk_call *call, const wick_instance *instance,
                const wick_mat4 *matrices, size_t count) {
    wk_scene3d *scene = &ctx->scene3d;
    wk_mesh *mesh = wk_is_given(call, "instance", instance)
                        ? wk_find(call, &ctx->meshes, instance->mesh.id, "mesh")
                        : NULL;
    if (!mesh || !is_instance(call, instance, mesh) ||
        !wk_is_count(call, "the frame's count of instances", scene->items.count + count, 0,
                     WICK_MAX_INSTANCES) ||
        !WK_ARE_NUMBERS(call, "matrices", matrices, count))
        return;
    wk_surface *surface = instance->surface.id == 0
                              ? &ctx->assets.usual_surface
                              : wk_find(call, &ctx->surfaces, instance->surface.id, "surface");
    if (!surface ||
        (surface->shader.id != 0 &&
         !wk_use_function(ctx, call, WK_SURFACE_FUNCTION, surface->shader, "the surface's shader")))
        return;
    if (!wk_scene3d_add(&ctx->gpu.allocator, scene, instance, mesh, surface, matrices, count))
        wk_out_of_memory(call->err);
}

void wick_add_mesh(wick_context *ctx, const wick_instance *instance) {
    wk_call call;
    if (wk_can_add_to(ctx, WK_FRAME_3D, __func__, &call))
        add(ctx, &call, instance, NULL, 1);
}

void wick_add_instances(wick_context *ctx, const wick_instance *instance, const wick_mat4 *matrices,
                        size_t count) {
    wk_call call;
    if (wk_can_add_to(ctx, WK_FRAME_3D, __func__, &call) && count > 0 &&
        wk_is_count(&call, "count", count, 0, WICK_MAX_INSTANCES) &&
        wk_is_given(&call, "matrices", matrices))
        add(ctx, &call, instance, matrices, count);
}

static bool is_light(const wk_call *call, const wick_light_3d *light) {
    return wk_is_given(call, "light", light) &&
           wk_is_within(call, "type", light->type, 0, WICK_LIGHT_AMBIENT) &&
           wk_is_vector(call, "position", light->position) &&
           wk_is_vector(call, "direction", light->direction) &&
           wk_is_within(call, "intensity", light->intensity, 0, WICK_MAX_INTENSITY) &&
           wk_is_intensity(call, "color", light->color) &&
           wk_is_extent(call, "range", light->range) &&
           wk_is_within(call, "outer_angle", light->outer_angle, 0, 180) &&
           wk_is_within(call, "inner_angle", light->inner_angle, 0, 180) &&
           wk_is_extent(call, "radius", light->radius) &&
           wk_is_within(call, "angle", light->angle, 0, 45);
}

void wick_add_light_3d(wick_context *ctx, const wick_light_3d *light) {
    wk_call call;
    if (wk_can_add_to(ctx, WK_FRAME_3D, __func__, &call) && is_light(&call, light) &&
        wk_is_count(&call, "the frame's count of lights", ctx->scene3d.lights.count + 1, 0,
                    WICK_MAX_LIGHTS_3D) &&
        !wk_scene3d_add_light(&ctx->gpu.allocator, &ctx->scene3d, light))
        wk_out_of_memory(call.err);
}
