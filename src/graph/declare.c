#include <string.h>

#include "base/numbers.h"
#include "graph/internal.h"

enum {
    /* A multiple of any device's alignment. */
    UNIFORM_STEP = 512
};

wk_graph *wk_graph_create(wk_gpu *gpu) {
    wk_graph *graph = wk_allocate(&gpu->allocator, sizeof *graph);
    if (graph)
        graph->gpu = gpu;
    return graph;
}

void wk_graph_destroy(wk_graph *graph) {
    if (!graph)
        return;
    wk_gpu *gpu = graph->gpu;
    for (size_t i = 0; i < graph->bind_groups.count; i++)
        wgpuBindGroupRelease(graph->bind_groups.items[i].bind_group);
    for (size_t i = 0; i < graph->pool.count; i++)
        wk_storage_release(gpu, &graph->pool.items[i].storage);
    wk_storage_release(gpu, &graph->uniform_buffer);
    wk_timer_release(gpu, &graph->timer);

    WK_FREE_ALL(&gpu->allocator, graph->objects.items, graph->versions.items, graph->passes.items,
                graph->uniforms.items, graph->schedule.items, graph->slots.items, graph->pool.items,
                graph->high_waters.items, graph->bind_groups.items, graph);
}

void wk_graph_begin(wk_graph *graph) {
    graph->error.status = WICK_OK;
    graph->objects.count = graph->versions.count = graph->passes.count = graph->uniforms.count = 0;
}

static bool has_failed(const wk_graph *graph) {
    return graph->error.status != WICK_OK;
}

void wk_graph_out_of_memory(wk_graph *graph) {
    if (!has_failed(graph))
        wk_out_of_memory(&graph->error);
}

static wk_resource add_version(wk_graph *graph, uint32_t object, uint32_t earlier) {
    wk_graph_version version = {.object = object, .earlier = earlier, .writer = WK_NO_INDEX};
    if (!WK_PUSH(&graph->gpu->allocator, &graph->versions, version))
        wk_graph_out_of_memory(graph);
    return (wk_resource){has_failed(graph) ? 0 : (uint32_t)graph->versions.count};
}

static wk_resource add_object(wk_graph *graph, wk_graph_object object) {
    object.first_step = WK_NO_INDEX;
    if (!WK_PUSH(&graph->gpu->allocator, &graph->objects, object))
        wk_graph_out_of_memory(graph);
    return add_version(graph, (uint32_t)graph->objects.count - 1, WK_NO_INDEX);
}

/* A binding must hold at least one element of its array, whatever their size. */
static wk_storage describe_buffer(uint64_t bytes) {
    return (wk_storage){.bytes = WK_MAX(bytes, 256)};
}

wk_resource wk_graph_buffer(wk_graph *graph, const char *name, uint64_t bytes) {
    return add_object(graph, (wk_graph_object){.name = name, .storage = describe_buffer(bytes)});
}

wk_resource wk_graph_texture(wk_graph *graph, const char *name, WGPUTextureFormat format,
                             uint32_t width, uint32_t height) {
    wk_storage storage = {.format = format, .width = width, .height = height};
    return add_object(graph, (wk_graph_object){.name = name, .storage = storage});
}

wk_resource wk_graph_upload(wk_graph *graph, const char *name, const void *data, size_t bytes) {
    return add_object(graph, (wk_graph_object){
                                 .name = name,
                                 .storage = describe_buffer(wk_next_power_of_two(bytes)),
                                 .upload = data,
                                 .upload_bytes = bytes,
                                 .is_filled = true,
                             });
}

wk_resource wk_graph_import(wk_graph *graph, const char *name, const wk_storage *storage) {
    return add_object(
        graph, (wk_graph_object){
                   .name = name, .storage = *storage, .is_filled = true, .is_external = true});
}

wk_resource wk_graph_revise(wk_graph *graph, wk_resource resource) {
    if (has_failed(graph) || resource.id == 0)
        return (wk_resource){0};
    return add_version(graph, wk_version_of(graph, resource)->object, resource.id - 1);
}

void wk_graph_keep(wk_graph *graph, wk_resource resource) {
    if (!has_failed(graph) && resource.id != 0)
        wk_version_of(graph, resource)->is_kept = wk_object_of(graph, resource)->is_kept = true;
}

const wk_storage *wk_graph_result(const wk_graph *graph, const char *name) {
    for (size_t i = 0; i < graph->pool.count; i++) {
        const wk_pool_entry *entry = &graph->pool.items[i];
        if (entry->kept_as && strcmp(entry->kept_as, name) == 0)
            return &entry->storage;
    }
    return NULL;
}

wk_resource wk_graph_previous(wk_graph *graph, const char *name) {
    const wk_storage *storage = wk_graph_result(graph, name);
    return storage ? wk_graph_import(graph, name, storage) : (wk_resource){0};
}

static wick_status claim_writes(wk_graph *graph, const wk_pass *pass) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->bindings[i];
        if (!wk_binds_resource(binding))
            continue;
        if (binding.resource.id == 0 || binding.resource.id > graph->versions.count)
            return wk_break_rule(&graph->error, WICK_RULE_GRAPH,
                                 "pass \"%s\" has no resource for binding %zu", pass->name, i);
        if (!wk_writes(binding))
            continue;
        wk_graph_version *version = wk_version_of(graph, binding.resource);
        if (version->writer != WK_NO_INDEX)
            return wk_break_rule(&graph->error, WICK_RULE_GRAPH,
                                 "\"%s\" is written twice, the second time by pass \"%s\"",
                                 wk_object_of(graph, binding.resource)->name, pass->name);
        version->writer = (uint32_t)graph->passes.count;
    }
    return WICK_OK;
}

void wk_graph_add(wk_graph *graph, const wk_pass *pass) {
    if (has_failed(graph) || claim_writes(graph, pass) != WICK_OK)
        return;
    const wick_allocator *allocator = &graph->gpu->allocator;
    wk_graph_pass added = {.desc = *pass,
                           .uniform_offset = (uint32_t)graph->uniforms.count,
                           .uniform_room =
                               (uint32_t)wk_round_up(WK_MAX(pass->uniform_bytes, 1), UNIFORM_STEP)};
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        if (pass->bindings[i].access == WK_ACCESS_TARGET)
            added.is_raster = wk_object_of(graph, pass->bindings[i].resource)->storage.is_target =
                true;
    }
    if (!WK_RESERVE(allocator, &graph->uniforms, added.uniform_room) ||
        !WK_PUSH(allocator, &graph->passes, added)) {
        wk_graph_out_of_memory(graph);
        return;
    }
    uint8_t *uniforms = memset(graph->uniforms.items + added.uniform_offset, 0, added.uniform_room);
    if (pass->uniforms)
        memcpy(uniforms, pass->uniforms, pass->uniform_bytes);
    graph->uniforms.count += added.uniform_room;
}

wick_status wk_graph_run(wk_graph *graph, wick_timing timing, wick_error *err) {
    if (has_failed(graph)) {
        if (err)
            *err = graph->error;
        return graph->error.status;
    }
    WK_TRY(wk_gpu_check_alive(graph->gpu, err));
    WK_TRY(wk_graph_schedule(graph, err));
    WK_TRY(wk_find_pipelines(graph, err));
    if (graph->gpu->only_compiles)
        return WICK_PENDING;
    wick_status status = wk_pool_assign(graph, err);
    if (status == WICK_OK)
        status = wk_graph_execute(graph, timing, err);
    if (status == WICK_OK)
        wk_pool_settle(graph);
    else
        wk_pool_abandon(graph);
    return status;
}

const wk_timer *wk_graph_timer(const wk_graph *graph) {
    return &graph->timer;
}
