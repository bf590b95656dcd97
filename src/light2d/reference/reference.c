#include "light2d/reference/reference.h"

#include "base/numbers.h"

#define MEAN "mean"

enum {
    GROUP_SIDE = 8,
    /* The canvas is traced in squares of this many pixels on a side. Two million paths keep a large
     * GPU busy, and are few enough for a small one's watchdog. */
    REGION_SIDE = 8 * GROUP_SIDE * WK_INTERLEAVE,
    MAX_DEPTH_PIXELS = 512,
};

/* What the kernels share while a frame's passes are declared. */
typedef struct tracing {
    wk_graph *graph;
    const uint32_t *size;
    wk_tracer uniforms;
    bool is_light;
    wk_resource bodies, solid_tree, texels;
} tracing;

/* The bindings of solids.wgsl. */
#define SOLID_BINDINGS(job)                                                                        \
    [WK_TRACE_BODIES] = WK_READ((job)->bodies),                                                    \
    [WK_TRACE_SOLID_TREE] = WK_READ((job)->solid_tree), [WK_TRACE_TEXELS] = WK_READ((job)->texels)

#define UPLOAD(graph, name, array)                                                                 \
    wk_graph_upload((graph), (name), (array).items, (array).count * sizeof *(array).items)

void wk_reference_release(const wk_gpu *gpu, wk_reference *reference) {
    wk_geometry_release(&gpu->allocator, &reference->geometry);
}

static void add(const tracing *job, wk_pass *pass, uint32_t columns, uint32_t rows) {
    pass->uniforms = &job->uniforms;
    pass->uniform_bytes = sizeof job->uniforms;
    pass->is_light = job->is_light;
    pass->groups[0] = columns;
    pass->groups[1] = rows;
    wk_graph_add(job->graph, pass);
}

static void add_over_pixels(const tracing *job, wk_pass *pass, const uint32_t size[2]) {
    add(job, pass, wk_divide_up(size[0], GROUP_SIDE), wk_divide_up(size[1], GROUP_SIDE));
}

static wk_resource add_texture(const tracing *job, const char *name, WGPUTextureFormat format) {
    return wk_graph_texture(job->graph, name, format, job->size[0], job->size[1]);
}

static wk_tracer make_uniforms(const wk_geometry *geometry, const wk_scene2d *scene) {
    const wk_grid *view = &scene->view;
    const wick_frame *frame = &scene->frame;
    return (wk_tracer){
        .sky = {frame->sky.r, frame->sky.g, frame->sky.b},
        .corner = {(float)(view->corner[0] / view->scale - geometry->anchor[0]),
                   (float)(view->corner[1] / view->scale - geometry->anchor[1])},
        .pixel_size = (float)(1 / view->scale),
        .light_depth = (float)wk_clamp(frame->light_depth * view->scale, 0.01, MAX_DEPTH_PIXELS),
        .has_solids = geometry->solids.count > 0,
        .has_emitters = geometry->emitters.count > 0,
        .leftmost_edge = geometry->leftmost_edge,
    };
}

/* Tells whether there was memory enough. If not, the graph will say so. */
static bool set_out(tracing *job, wk_geometry *geometry, const wk_reference_frame *frame) {
    if (!wk_geometry_update(&frame->gpu->allocator, geometry, frame->scene)) {
        wk_graph_out_of_memory(frame->graph);
        return false;
    }
    job->graph = frame->graph;
    job->size = frame->scene->view.size;
    job->uniforms = make_uniforms(geometry, frame->scene);
    job->bodies = UPLOAD(job->graph, "bodies", geometry->bodies);
    job->solid_tree = UPLOAD(job->graph, "solid tree", geometry->solids);
    job->texels = frame->texels;
    return true;
}

static bool is_same_view(const wk_grid *a, const wk_grid *b) {
    return a->corner[0] == b->corner[0] && a->corner[1] == b->corner[1] && a->scale == b->scale &&
           a->size[0] == b->size[0] && a->size[1] == b->size[1];
}

static void forget_if_changed(wk_reference *reference, const wk_reference_frame *frame) {
    const wk_scene2d *scene = frame->scene;
    wick_rgb sky = scene->frame.sky;
    /* A new image may lie where a destroyed one did, and then its sprites look unchanged. */
    bool may_have_new_texels = reference->images_reclaimed != frame->images->reclaimed;
    if (reference->geometry_version != reference->geometry.version || may_have_new_texels ||
        !is_same_view(&reference->view, &scene->view) || reference->sky.r != sky.r ||
        reference->sky.g != sky.g || reference->sky.b != sky.b)
        reference->frames = 0;
    reference->geometry_version = reference->geometry.version;
    reference->images_reclaimed = frame->images->reclaimed;
    reference->view = scene->view;
    reference->sky = sky;
}

static wk_resource recall_mean(const tracing *job) {
    if (job->uniforms.frames > 0)
        return wk_graph_previous(job->graph, MEAN);
    wk_resource mean = add_texture(job, "empty mean", WGPUTextureFormat_RGBA32Float);
    wk_pass pass = {
        .name = "restart",
        .kernel = {.path = "light2d/reference/mean.wgsl", .entry = "restart"},
        .bindings = {SOLID_BINDINGS(job), [WK_TRACE_OUTPUT] = WK_WRITE(mean)},
    };
    add_over_pixels(job, &pass, job->size);
    return mean;
}

/* Returns how many pixels it holds. */
static uint32_t choose_region(tracing *job, uint32_t column, uint32_t row) {
    uint32_t *corner = job->uniforms.region_corner;
    uint32_t *size = job->uniforms.region_size;
    corner[0] = column * REGION_SIDE;
    corner[1] = row * REGION_SIDE;
    for (int axis = 0; axis < 2; axis++)
        size[axis] = WK_MIN(REGION_SIDE, job->size[axis] - corner[axis]);
    return size[0] * size[1];
}

static uint32_t interleaved_groups(uint32_t pixels) {
    return WK_MIN(pixels, wk_divide_up(pixels, GROUP_SIDE * WK_INTERLEAVE) * WK_INTERLEAVE);
}

/* Returns the new mean. */
static wk_resource trace_regions(tracing *job, const wk_geometry *geometry) {
    wk_graph *graph = job->graph;
    wk_resource emitter_tree = UPLOAD(graph, "emitter tree", geometry->emitters);
    wk_resource trails = UPLOAD(graph, "trails", geometry->trails);
    wk_resource old_mean = recall_mean(job);
    wk_resource mean = add_texture(job, MEAN, WGPUTextureFormat_RGBA32Float);
    /* No region is larger than the first, so at its size they can all share one buffer. */
    uint64_t path_bytes = sizeof(float[4]) * WK_PATHS_PER_FRAME * choose_region(job, 0, 0);
    const uint32_t *size = job->uniforms.region_size;

    uint32_t columns = wk_divide_up(job->size[0], REGION_SIDE);
    uint32_t rows = wk_divide_up(job->size[1], REGION_SIDE);
    for (uint32_t region = 0; region < columns * rows; region++) {
        choose_region(job, region % columns, region / columns);
        wk_resource paths = wk_graph_buffer(graph, "paths", path_bytes);
        wk_pass trace = {
            .name = "paths",
            .kernel = {.path = "light2d/reference/mean.wgsl", .entry = "trace_paths"},
            .bindings = {SOLID_BINDINGS(job), [WK_TRACE_EMITTER_TREE] = WK_READ(emitter_tree),
                         [WK_TRACE_TRAILS] = WK_READ(trails), [WK_TRACE_INPUT] = WK_READ(old_mean),
                         [WK_TRACE_OUTPUT] = WK_WRITE(paths)},
            .groups = {[2] = WK_PATHS_PER_FRAME},
        };
        add(job, &trace, interleaved_groups(size[0]), interleaved_groups(size[1]));

        if (region > 0)
            mean = wk_graph_revise(graph, mean);
        wk_pass accumulate = {
            .name = "paths",
            .kernel = {.path = "light2d/reference/mean.wgsl", .entry = "accumulate"},
            .bindings = {[WK_TRACE_INPUT] = WK_READ(old_mean),
                         [WK_TRACE_PATHS] = WK_READ(paths),
                         [WK_TRACE_OUTPUT] = WK_WRITE(mean)},
        };
        add_over_pixels(job, &accumulate, size);
    }
    return mean;
}

static void spread(const tracing *job, const char *entry, wk_resource from, wk_resource to) {
    wk_pass pass = {
        .name = "inside",
        .kernel = {.path = "light2d/reference/depth.wgsl", .entry = entry},
        .bindings = {[WK_TRACE_INPUT] = WK_READ(from), [WK_TRACE_OUTPUT] = WK_WRITE(to)},
    };
    add_over_pixels(job, &pass, job->size);
}

void wk_reference_add_light(wk_reference *reference, const wk_reference_frame *frame,
                            wk_resource light) {
    tracing job = {.is_light = true};
    if (!set_out(&job, &reference->geometry, frame))
        return;
    forget_if_changed(reference, frame);
    job.uniforms.frames = reference->frames;

    wk_resource mean = trace_regions(&job, &reference->geometry);
    wk_graph_keep(job.graph, mean);
    wk_resource by_row = add_texture(&job, "light by row", WGPUTextureFormat_RGBA32Float);
    spread(&job, "spread_along_rows", mean, by_row);
    spread(&job, "spread_down_columns", by_row, light);
}

wk_resource wk_reference_add_contours(wk_reference *reference, const wk_reference_frame *frame) {
    tracing job = {.is_light = false};
    if (!set_out(&job, &reference->geometry, frame))
        return (wk_resource){0};
    wk_resource contours = add_texture(&job, "contours", WGPUTextureFormat_RGBA16Float);
    wk_pass pass = {
        .name = "contours",
        .kernel = {.path = "light2d/reference/contours.wgsl", .entry = "draw_contours"},
        .bindings = {SOLID_BINDINGS(&job), [WK_TRACE_OUTPUT] = WK_WRITE(contours)},
    };
    add_over_pixels(&job, &pass, job.size);
    return contours;
}
