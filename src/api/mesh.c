/* Checks meshes, and gives them ids. */
#include "api/check3d.h"
#include "api/context.h"

static bool has_counts(const wk_call *call, const wick_mesh_desc *desc) {
    static const size_t CORNERS[] = {3, 2, 1};
    size_t count = desc->indices ? desc->index_count : desc->vertex_count;
    const char *field = desc->indices ? "index_count" : "vertex_count";
    if (!wk_is_count(call, "vertex_count", desc->vertex_count, 1, WICK_MAX_VERTICES) ||
        (desc->index_count > 0 && !wk_is_given(call, "indices", desc->indices)) ||
        !wk_is_count(call, field, count, 1, 3 * (uint64_t)WICK_MAX_VERTICES) ||
        !wk_is_count(call, "influences", desc->influences, desc->joints ? 1 : 0,
                     WICK_MAX_INFLUENCES) ||
        !wk_is_count(call, "target_count", desc->target_count, 0, WICK_MAX_MORPH_TARGETS))
        return false;
    if (count % CORNERS[desc->topology] != 0) {
        wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE,
                      "%s: %s is %zu, and must be a multiple of %zu", call->function, field, count,
                      CORNERS[desc->topology]);
        return false;
    }
    return true;
}

static bool has_indices_in_range(const wk_call *call, const wick_mesh_desc *desc) {
    for (size_t i = 0; i < desc->index_count; i++) {
        if (desc->indices[i] >= desc->vertex_count) {
            wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE,
                          "%s: indices[%zu] is %u, and there are %zu vertices", call->function, i,
                          desc->indices[i], desc->vertex_count);
            return false;
        }
    }
    return true;
}

static bool has_attributes(const wk_call *call, const wick_mesh_desc *desc) {
    size_t count = desc->vertex_count;
    for (int set = 0; set < WICK_MAX_UV_SETS; set++)
        if (!WK_ARE_NUMBERS(call, "uvs[]", desc->uvs[set], count))
            return false;
    return wk_is_given(call, "positions", desc->positions) &&
           WK_ARE_NUMBERS(call, "positions", desc->positions, count) &&
           WK_ARE_NUMBERS(call, "normals", desc->normals, count) &&
           WK_ARE_NUMBERS(call, "tangents", desc->tangents, 4 * count) &&
           wk_all_are_within(call, "colors", desc->colors, 4 * count, sizeof(float), 0, 1);
}

static bool has_rig(const wk_call *call, const wick_mesh_desc *desc) {
    size_t count = desc->vertex_count;
    if (desc->target_count > 0 && !wk_is_given(call, "targets", desc->targets))
        return false;
    for (size_t i = 0; i < desc->target_count; i++)
        if (!WK_ARE_NUMBERS(call, "targets[].positions", desc->targets[i].positions, count) ||
            !WK_ARE_NUMBERS(call, "targets[].normals", desc->targets[i].normals, count) ||
            !WK_ARE_NUMBERS(call, "targets[].tangents", desc->targets[i].tangents, count))
            return false;
    return desc->influences == 0 ||
           (wk_is_given(call, "joints", desc->joints) &&
            wk_is_given(call, "weights", desc->weights) &&
            wk_all_are_within(call, "weights", desc->weights, count * desc->influences,
                              sizeof(float), 0, WICK_MAX_EXTENT));
}

static bool is_mesh(const wk_call *call, const wick_mesh_desc *desc) {
    return wk_is_given(call, "desc", desc) &&
           wk_is_within(call, "topology", desc->topology, 0, WICK_POINTS) &&
           has_counts(call, desc) && has_attributes(call, desc) &&
           has_indices_in_range(call, desc) && has_rig(call, desc);
}

static void destroy(wick_context *ctx, void *object) {
    wk_mesh *mesh = object;
    if (mesh)
        wk_mesh_release(&ctx->gpu, &ctx->assets, mesh);
    wk_free(&ctx->gpu.allocator, mesh);
}

wick_mesh wick_mesh_create(wick_context *ctx, const wick_mesh_desc *desc) {
    wick_mesh id = {0};
    if (!ctx)
        return id;
    wk_call call = {__func__, wk_record(ctx)};
    wk_mesh *mesh = is_mesh(&call, desc) ? wk_start_making(ctx, sizeof *mesh, call.err) : NULL;
    if (mesh && wk_mesh_init(&ctx->gpu, &ctx->assets, desc, mesh, call.err) == WICK_OK)
        id.id = wk_give_id(ctx, &ctx->meshes, mesh, call.err);
    if (id.id == 0)
        destroy(ctx, mesh);
    return id;
}

void wick_mesh_destroy(wick_context *ctx, wick_mesh mesh) {
    if (!ctx || mesh.id == 0)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_mesh *found = wk_find(&call, &ctx->meshes, mesh.id, "mesh");
    if (found && wk_is_idle(ctx, &call, found->usage.last_frame, "mesh")) {
        wk_ids_remove(&ctx->meshes, mesh.id);
        wk_tracer3d_forget(&ctx->tracer, found);
        destroy(ctx, found);
    }
}

void wk_meshes_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->meshes, destroy);
}
