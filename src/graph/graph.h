/* The render graph. Each frame, passes declare what they read and write. The graph orders them,
 * drops those that nothing needs, lets resources that are never alive together share storage,
 * holds on to some for the next frame, and times it all.
 *
 * Declaring never fails on the spot: the first problem comes back from wk_graph_run. */
#ifndef WK_GRAPH_GRAPH_H
#define WK_GRAPH_GRAPH_H

#include <wick/canvas.h>

#include "gpu/pipeline.h"

typedef struct wk_graph wk_graph;

/* One version of a buffer or a texture, which one pass writes. Valid for a frame; zero is none. */
typedef struct wk_resource {
    uint32_t id;
} wk_resource;

typedef enum wk_access {
    WK_ACCESS_NONE,
    WK_ACCESS_READ,  /* var<storage, read>, or texture_2d. */
    WK_ACCESS_WRITE, /* var<storage, read_write>, or a write-only texture_storage_2d. */
    WK_ACCESS_SAMPLER,

    /* These are for raster passes, and no shader sees them. */
    WK_ACCESS_TARGET,     /* Colour or depth. It starts at zero, unless it is a revision. */
    WK_ACCESS_DEPTH_TEST, /* Depth that stays as it is. */
    WK_ACCESS_INDICES
} wk_access;

typedef struct wk_binding {
    wk_access access;
    wk_resource resource;
    uint16_t index;  /* A wk_sampler, or a target's @location. */
    uint16_t stages; /* The WGPUShaderStage that sees it in a raster pass. Default: fragment. */
} wk_binding;

#define WK_READ(from) ((wk_binding){.access = WK_ACCESS_READ, .resource = (from)})
#define WK_WRITE(to) ((wk_binding){.access = WK_ACCESS_WRITE, .resource = (to)})
#define WK_SAMPLER(kind) ((wk_binding){.access = WK_ACCESS_SAMPLER, .index = (kind)})
#define WK_LINEAR_SAMPLER WK_SAMPLER(WK_SAMPLER_LINEAR)
#define WK_READ_IN(in, from)                                                                       \
    ((wk_binding){.access = WK_ACCESS_READ, .resource = (from), .stages = (in)})
#define WK_TARGET(location, to)                                                                    \
    ((wk_binding){.access = WK_ACCESS_TARGET, .resource = (to), .index = (location)})
#define WK_DEPTH_TARGET(to) WK_TARGET(0, to)
#define WK_DEPTH_TEST(from) ((wk_binding){.access = WK_ACCESS_DEPTH_TEST, .resource = (from)})
#define WK_INDICES(from) ((wk_binding){.access = WK_ACCESS_INDICES, .resource = (from)})

/* For a resource that exists only with one of the kernel's features. */
#define WK_READ_ANY(resource) ((resource).id ? WK_READ(resource) : (wk_binding){0})
#define WK_WRITE_ANY(resource) ((resource).id ? WK_WRITE(resource) : (wk_binding){0})

/* The graph fills in the state's targets and depth. */
typedef struct wk_style {
    wk_kernel kernel;
    wk_raster_state state;
} wk_style;

#define WK_MAX_STYLES 16

typedef struct wk_draw {
    uint32_t style;
    uint32_t first_index, index_count, first_instance, instance_count;
    uint16_t viewport[4];       /* Corner and size. */
    WGPUBindGroup second_group; /* If the style has one. */
} wk_draw;

#define WK_UNIFORMS(value) .uniforms = &(value), .uniform_bytes = sizeof(value)

/* One dispatch, or if it has a target, a raster pass: its draws, or its kernel at every pixel. */
typedef struct wk_pass {
    const char *name; /* Passes of one name are timed as one. */
    wk_kernel kernel;
    const void *uniforms; /* Copied, and bound to @binding(0). */
    size_t uniform_bytes;
    wk_binding bindings[WK_MAX_BINDINGS]; /* By their @binding in @group(0); gaps are fine. */
    uint32_t groups[3];                   /* A y or z of 0 means 1. */
    bool is_light;                        /* Counts toward wick_timings.light_ms. */
    bool is_long; /* Starts a submission, so that no one of them trips the GPU's watchdog. */
    bool has_any_formats; /* Otherwise a kernel must always be bound alike. */

    /* In place of the kernel and the groups. They must stay valid until the graph has run. */
    const wk_style *styles;
    const wk_draw *draws;
    size_t draw_count;
} wk_pass;

/* NULL when memory runs out. */
wk_graph *wk_graph_create(wk_gpu *gpu);
void wk_graph_destroy(wk_graph *graph);

/* Starts a frame's declarations. Every name must outlive the graph. */
void wk_graph_begin(wk_graph *graph);

/* Their contents are undefined until a pass writes them. */
wk_resource wk_graph_buffer(wk_graph *graph, const char *name, uint64_t bytes);
wk_resource wk_graph_texture(wk_graph *graph, const char *name, WGPUTextureFormat format,
                             uint32_t width, uint32_t height);

/* A buffer filled from `data`, which must stay valid until the graph has run. */
wk_resource wk_graph_upload(wk_graph *graph, const char *name, const void *data, size_t bytes);

/* The same from a WK_ARRAY. */
#define WK_UPLOAD(graph, name, array)                                                              \
    wk_graph_upload(graph, name, (array).items, (array).count * sizeof *(array).items)

/* Storage that someone else owns and has filled. */
wk_resource wk_graph_import(wk_graph *graph, const char *name, const wk_storage *storage);

/* The same for a buffer that may not have been needed yet, such as a heap's. It is then empty. */
static inline wk_resource wk_graph_import_or_empty(wk_graph *graph, const char *name,
                                                   const wk_storage *storage) {
    return storage->buffer ? wk_graph_import(graph, name, storage)
                           : wk_graph_upload(graph, name, NULL, 0);
}

/* The next version of a resource. Its writer finds the old contents in place, and runs after every
 * reader of the old version. */
wk_resource wk_graph_revise(wk_graph *graph, wk_resource resource);

/* Marks a result of the frame. It stays intact until the next frame has run. */
void wk_graph_keep(wk_graph *graph, wk_resource resource);

/* What the last frame kept under this name, or none. */
wk_resource wk_graph_previous(wk_graph *graph, const char *name);

void wk_graph_add(wk_graph *graph, const wk_pass *pass);

/* For those who declare passes, when their own memory runs out. */
void wk_graph_out_of_memory(wk_graph *graph);

wick_status wk_graph_run(wk_graph *graph, wick_timing timing, wick_error *err);

/* Storage is held for the largest frame so far. This has the next frame free what it does not
 * need. */
void wk_graph_trim(wk_graph *graph);

/* What the last frame that ran kept under this name, or NULL. */
const wk_storage *wk_graph_result(const wk_graph *graph, const char *name);

/* The timestamps of the last frame that ran. */
const struct wk_timer *wk_graph_timer(const wk_graph *graph);

#endif
