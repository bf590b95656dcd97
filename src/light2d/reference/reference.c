#include "light2d/reference/reference.h"

#include "base/color.h"
#include "base/numbers.h"

/* Only normal maps need the moments. */
static const char *const MEANS[] = {"mean", "mean moment in x", "mean moment in y"};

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
    wk_resource bodies, shape_tree, texels;
} tracing;

/* The bindings of solids.wgsl. */
#define SOLID_BINDINGS(job)                                                                        \
    [WK_TRACE_BODIES] = WK_READ((job)->bodies),                                                    \
    [WK_TRACE_SHAPE_TREE] = WK_READ((job)->shape_tree), [WK_TRACE_TEXELS] = WK_READ((job)->texels)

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

static bool has_normal_maps(const wk_scene2d *scene) {
    return scene->traits.flags & WK_SHAPE_NORMALS;
}

static wk_tracer make_uniforms(const wk_geometry *geometry, const wk_scene2d *scene) {
    const wk_grid *view = &scene->view;
    const wick_frame *frame = &scene->frame;
    return (wk_tracer){
        .sky = WK_RGB(frame->sky),
        .overhead_sky = WK_RGB(frame->overhead_sky),
        .sun_count = geometry->sun_count,
        .ambient = WK_RGB(scene->ambient),
        .highest_roof = geometry->highest_roof,
        .corner = {(float)(view->corner[0] / view->scale - geometry->anchor[0]),
                   (float)(view->corner[1] / view->scale - geometry->anchor[1])},
        .pixel_size = (float)(1 / view->scale),
        .light_depth = (float)wk_clamp(frame->light_depth * view->scale, 0.01, MAX_DEPTH_PIXELS),
        .flags = geometry->shape_tree.count > 0 ? geometry->shape_tree.items[0].flags : 0,
        .has_emitters = geometry->emitter_tree.count > 0,
        .leftmost_edge = geometry->leftmost_edge,
        .has_moments = has_normal_maps(scene),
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
    job->bodies = WK_UPLOAD(job->graph, "bodies", geometry->bodies);
    job->shape_tree = WK_UPLOAD(job->graph, "shape tree", geometry->shape_tree);
    job->texels = frame->texels;
    return true;
}

static bool is_same_color(wick_rgb a, wick_rgb b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static void forget_if_changed(wk_reference *reference, const wk_reference_frame *frame) {
    const wk_scene2d *scene = frame->scene;
    /* A new image may lie where a destroyed one did, and then its sprites look unchanged. */
    bool may_have_new_texels = reference->images_reclaimed != frame->images->reclaimed;
    if (reference->geometry_version != reference->geometry.version || may_have_new_texels ||
        reference->customs != scene->customs.fingerprint ||
        !wk_is_same_grid(&reference->view, &scene->view) ||
        !is_same_color(reference->sky, scene->frame.sky) ||
        !is_same_color(reference->overhead_sky, scene->frame.overhead_sky) ||
        reference->has_moments != has_normal_maps(scene))
        reference->frames = 0;
    reference->geometry_version = reference->geometry.version;
    reference->images_reclaimed = frame->images->reclaimed;
    reference->customs = scene->customs.fingerprint;
    reference->view = scene->view;
    reference->sky = scene->frame.sky;
    reference->overhead_sky = scene->frame.overhead_sky;
    reference->has_moments = has_normal_maps(scene);
}

static wk_resource add_empty_mean(const tracing *job) {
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

static uint32_t mean_count(const tracing *job) {
    return job->uniforms.has_moments ? WK_COUNT(MEANS) : 1;
}

static void accumulate(const tracing *job, wk_resource old_mean, wk_resource paths,
                       wk_resource mean) {
    wk_pass pass = {
        .name = "paths",
        .kernel = {.path = "light2d/reference/mean.wgsl", .entry = "accumulate"},
        .bindings = {[WK_TRACE_INPUT] = WK_READ(old_mean),
                     [WK_TRACE_PATHS] = WK_READ(paths),
                     [WK_TRACE_OUTPUT] = WK_WRITE(mean)},
    };
    add_over_pixels(job, &pass, job->uniforms.region_size);
}

static void trace_regions(tracing *job, const wk_geometry *geometry, const wk_resource *old_means,
                          wk_resource *means) {
    wk_graph *graph = job->graph;
    wk_resource sources = WK_UPLOAD(graph, "sources", geometry->sources);
    wk_resource emitter_tree = WK_UPLOAD(graph, "emitter tree", geometry->emitter_tree);
    wk_resource trails = WK_UPLOAD(graph, "trails", geometry->trails);
    uint32_t planes = mean_count(job);
    /* No region is larger than the first, so at its size they can all share one buffer. */
    uint64_t path_bytes = sizeof(float[4]) * WK_PATHS_PER_FRAME * planes * choose_region(job, 0, 0);
    const uint32_t *size = job->uniforms.region_size;

    uint32_t columns = wk_divide_up(job->size[0], REGION_SIDE);
    uint32_t rows = wk_divide_up(job->size[1], REGION_SIDE);
    for (uint32_t region = 0; region < columns * rows; region++) {
        choose_region(job, region % columns, region / columns);
        wk_resource paths = wk_graph_buffer(graph, "paths", path_bytes);
        wk_pass trace = {
            .name = "paths",
            .kernel = {.path = "light2d/reference/mean.wgsl", .entry = "trace_paths"},
            .bindings = {SOLID_BINDINGS(job), [WK_TRACE_SOURCES] = WK_READ(sources),
                         [WK_TRACE_EMITTER_TREE] = WK_READ(emitter_tree),
                         [WK_TRACE_TRAILS] = WK_READ(trails),
                         [WK_TRACE_INPUT] = WK_READ(old_means[0]),
                         [WK_TRACE_OUTPUT] = WK_WRITE(paths)},
            .groups = {[2] = WK_PATHS_PER_FRAME},
        };
        add(job, &trace, interleaved_groups(size[0]), interleaved_groups(size[1]));

        for (uint32_t plane = 0; plane < planes; plane++) {
            if (region > 0)
                means[plane] = wk_graph_revise(graph, means[plane]);
            job->uniforms.plane = plane;
            accumulate(job, old_means[plane], paths, means[plane]);
        }
    }
}

/* Spreads a mean into the solids. Given the finished light, it takes the mean for a moment of that.
 */
static void finish(const tracing *job, wk_resource mean, const wk_resource *light, wk_resource to) {
    wk_resource by_row = add_texture(job, "mean by row", WGPUTextureFormat_RGBA32Float);
    wk_pass pass = {
        .name = "inside",
        .kernel = {.path = "light2d/reference/depth.wgsl", .entry = "spread_along_rows"},
        .bindings = {[WK_TRACE_INPUT] = WK_READ(mean), [WK_TRACE_OUTPUT] = WK_WRITE(by_row)},
    };
    add_over_pixels(job, &pass, job->size);

    pass.kernel.entry = light ? "finish_direction" : "finish_light";
    pass.bindings[WK_TRACE_INPUT] = WK_READ(by_row);
    pass.bindings[WK_TRACE_OUTPUT] = WK_WRITE(to);
    if (light)
        pass.bindings[WK_TRACE_LIGHT] = WK_READ(*light);
    add_over_pixels(job, &pass, job->size);
}

void wk_reference_add_light(wk_reference *reference, const wk_reference_frame *frame, wk_lit *lit) {
    tracing job = {.is_light = true};
    if (!set_out(&job, &reference->geometry, frame))
        return;
    forget_if_changed(reference, frame);
    job.uniforms.frames = reference->frames;

    wk_resource empty = reference->frames == 0 ? add_empty_mean(&job) : (wk_resource){0};
    wk_resource old_means[WK_COUNT(MEANS)] = {0};
    wk_resource means[WK_COUNT(MEANS)] = {0};
    for (uint32_t plane = 0; plane < mean_count(&job); plane++) {
        old_means[plane] =
            reference->frames == 0 ? empty : wk_graph_previous(job.graph, MEANS[plane]);
        means[plane] = add_texture(&job, MEANS[plane], WGPUTextureFormat_RGBA32Float);
    }
    trace_regions(&job, &reference->geometry, old_means, means);
    for (uint32_t plane = 0; plane < mean_count(&job); plane++)
        wk_graph_keep(job.graph, means[plane]);

    finish(&job, means[0], NULL, lit->light);
    for (int axis = 0; axis < 2 && job.uniforms.has_moments; axis++) {
        lit->toward[axis] = add_texture(&job, "toward the light", WGPUTextureFormat_RGBA16Float);
        lit->direction_scale[axis] = 1.0f / (float)job.size[axis];
        lit->direction_shift[axis] = 0;
        finish(&job, means[1 + axis], &lit->light, lit->toward[axis]);
    }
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
