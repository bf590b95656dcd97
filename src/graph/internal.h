/* What the graph's steps share: declare.c, schedule.c, pool.c, bind.c and execute.c, in that order.
 */
#ifndef WK_GRAPH_INTERNAL_H
#define WK_GRAPH_INTERNAL_H

#include "graph/graph.h"
#include "graph/timer.h"

#define WK_NO_INDEX UINT32_MAX

/* A buffer or a texture, through all of its versions. */
typedef struct wk_graph_object {
    const char *name;
    wk_storage storage; /* Only a description, until the pool has assigned it. */
    const void *upload;
    size_t upload_bytes;
    bool is_filled;   /* It has contents before any pass runs. */
    bool is_external; /* Imported, or the last frame's. */
    bool is_kept;
    uint32_t first_step, last_step; /* Within the schedule; first_step is WK_NO_INDEX if unused. */
    uint32_t slot;
} wk_graph_object;

typedef struct wk_graph_version {
    uint32_t object;
    uint32_t earlier; /* The version that this one revises. */
    uint32_t writer;
    bool is_kept;
    bool is_overwritten; /* By a pass that is needed. */
} wk_graph_version;

typedef struct wk_graph_pass {
    wk_pass desc;
    uint32_t uniform_offset, uniform_room;
    bool is_needed;
    enum {
        WK_PASS_UNPLACED,
        WK_PASS_PLACING,
        WK_PASS_PLACED
    } mark;
    bool is_raster;
    const wk_pipeline *pipeline;              /* Of a raster pass, any that it uses. */
    const wk_pipeline *styles[WK_MAX_STYLES]; /* Those that it uses. */
    WGPUBindGroup bind_group;
} wk_graph_pass;

/* The storage that a frame needs, each piece for objects that are never alive together. */
typedef struct wk_graph_slot {
    const char *name;
    wk_storage storage;
    uint32_t last_step;
    bool is_private; /* Kept, and so not to be shared. */
} wk_graph_slot;

typedef struct wk_pool_entry {
    wk_storage storage;
    const char *kept_as;
    bool is_taken;
} wk_pool_entry;

/* The most that a buffer has needed. Buffers of one name take these in the order declared. */
typedef struct wk_high_water {
    const char *name;
    uint64_t bytes;
    bool is_taken;
} wk_high_water;

typedef struct wk_cached_bind_group {
    uint64_t pipeline; /* Its serial. */
    uint64_t serials[WK_MAX_BINDINGS];
    WGPUBindGroup bind_group;
    uint64_t last_frame;
} wk_cached_bind_group;

struct wk_graph {
    wk_gpu *gpu;
    wick_error error;
    uint64_t frame;

    WK_ARRAY(wk_graph_object) objects;
    WK_ARRAY(wk_graph_version) versions;
    WK_ARRAY(wk_graph_pass) passes;
    WK_ARRAY(uint8_t) uniforms;
    WK_ARRAY(uint32_t) schedule;
    WK_ARRAY(wk_graph_slot) slots;

    WK_ARRAY(wk_pool_entry) pool;
    WK_ARRAY(wk_high_water) high_waters;
    uint64_t peak_bytes; /* The most that one frame has needed. */
    bool has_grown;      /* Whether this frame has raised a high water. */
    WK_ARRAY(wk_cached_bind_group) bind_groups;
    uint64_t last_change; /* The last frame to free storage or to make a bind group. */
    bool is_rehearsed;    /* Since the last bind group was made. */
    wk_storage uniform_buffer;
    wk_timer timer;
};

static inline wk_graph_version *wk_version_of(const wk_graph *graph, wk_resource resource) {
    return &graph->versions.items[resource.id - 1];
}

static inline wk_graph_object *wk_object_of(const wk_graph *graph, wk_resource resource) {
    return &graph->objects.items[wk_version_of(graph, resource)->object];
}

static inline bool wk_binds_resource(wk_binding binding) {
    return binding.access != WK_ACCESS_NONE && binding.access != WK_ACCESS_SAMPLER;
}

static inline bool wk_writes(wk_binding binding) {
    return binding.access == WK_ACCESS_WRITE || binding.access == WK_ACCESS_TARGET;
}

static inline bool wk_reads(wk_binding binding) {
    return wk_binds_resource(binding) && !wk_writes(binding);
}

/* Fills in the schedule, and the steps between which each object is alive. */
wick_status wk_graph_schedule(wk_graph *graph, wick_error *err);

/* Gives every used object its storage. */
wick_status wk_pool_assign(wk_graph *graph, wick_error *err);

/* After a frame has run: notes what it kept. */
void wk_pool_settle(wk_graph *graph);

/* After a frame has failed: frees all but what the last one kept. */
void wk_pool_abandon(wk_graph *graph);

/* Whether the storage of this serial is the graph's own, or part of this frame. */
bool wk_pool_knows(const wk_graph *graph, uint64_t serial);

/* Find or build each scheduled pass's pipelines and, once it has storage, its bind group. */
wick_status wk_find_pipelines(wk_graph *graph, wick_error *err);
wick_status wk_bind_passes(wk_graph *graph, wick_error *err);
void wk_release_stale_bind_groups(wk_graph *graph);

/* `stamps` may be NULL. */
void wk_record_raster_pass(const wk_graph *graph, const wk_graph_pass *pass,
                           WGPUCommandEncoder encoder,
                           const WGPUComputePassTimestampWrites *stamps);

wick_status wk_graph_execute(wk_graph *graph, wick_timing timing, wick_error *err);

#endif
