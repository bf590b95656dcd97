#include "render3d/renderer.h"

#include <assert.h>

#include "base/vectors.h"
#include "post/blit.h"
#include "render3d/passes.h"

static_assert(offsetof(wk_frame_uniforms, sky) % 16 == 0,
              "the frame's uniforms are laid out as in WGSL");

enum {
    /* How many frames the history counts for: in motion, when that has just ended, and at most. */
    MOVING_SAMPLES = 10,
    STOPPED_SAMPLES = 3,
    MOST_SAMPLES = 128
};

/* Samples that are spread over a pixel filter the textures too. */
static const float TEXTURE_SHARPENING = -0.5f;

static uint64_t look_of(const wick_frame_3d *frame, const wick_canvas_desc *canvas) {
    uint64_t modes = frame->show | frame->shading << 4 | frame->gi << 8 | frame->tracer << 12 |
                     (unsigned)frame->is_aliased << 16;
    return modes << 32 | canvas->width << 16 | canvas->height;
}

static void recall(wk_passes *passes) {
    const wk_scene3d *scene = passes->scene;
    const wk_memento *last = &passes->renderer->last;
    wk_memento *now = &passes->now;
    now->light = wk_scene3d_light_fingerprint(scene) + passes->assets->version;
    now->view = wk_scene3d_view_fingerprint(scene);
    now->look = look_of(&scene->frame, passes->canvas);
    now->frames = now->samples = 1;
    now->is_cut = scene->is_cut || now->look != last->look;
    now->is_relit = now->light != last->light || passes->renderer->motion.has_changed;
    /* The path tracer's mean is not of pictures, so it goes on where those are not blended. */
    if (!now->is_cut && !now->is_relit && now->view == last->view)
        now->repeats = last->repeats + 1;
    if (now->is_cut || scene->frame.is_aliased)
        return;
    passes->history = wk_graph_previous(passes->graph, WK_HISTORY);
    /* A linear picture is its own history, unless users' passes have changed it. */
    if (!passes->history.id && passes->canvas->format == WICK_FORMAT_LINEAR)
        passes->history = wk_graph_previous(passes->graph, WK_PICTURE);
    if (!passes->history.id)
        return;

    now->is_moving = now->repeats == 0;
    now->frames = last->frames + 1;
    now->samples = WK_MIN(last->samples + 1, now->is_moving ? MOVING_SAMPLES : MOST_SAMPLES);
    if (last->is_moving && !now->is_moving)
        now->samples = WK_MIN(now->samples, STOPPED_SAMPLES);
}

/* From -0.5 to 0.5, and 0 at first: the Halton sequence, which is even along each axis too. */
static float jitter(uint32_t frame, uint32_t base) {
    float place = 0;
    float digit = 1;
    for (; frame > 0; frame /= base) {
        digit /= (float)base;
        place += digit * (float)(frame % base);
    }
    return place < 0.5f ? place : place - 1;
}

static wk_settings describe(const wk_passes *passes, const wk_outlook *outlook) {
    const wk_scene3d *scene = passes->scene;
    const wk_lights *lights = &passes->renderer->lights;
    wick_vec3 eye = scene->frame.camera.eye;
    wick_vec3 ambient = wk_scale((wick_vec3){scene->ambient.r, scene->ambient.g, scene->ambient.b},
                                 (float)(1 / WK_PI));
    wk_settings settings = {
        .camera = wk_frustum_view(&outlook->camera, eye),
        .clusters = lights->clusters,
        .eye = WK_XYZ(eye),
        .sun_count = (uint32_t)lights->suns.count,
        .ambient = WK_XYZ(ambient),
        .noise = passes->now.frames * 0x9E3779B9U,
        .size = {(float)passes->canvas->width, (float)passes->canvas->height},
        .atlas_size = {(float)lights->atlas_size[0], (float)lights->atlas_size[1]},
        .depth_range = {outlook->seen.distances.low, outlook->seen.distances.high},
        .sharpening = scene->frame.is_aliased ? 0 : TEXTURE_SHARPENING,
        .show = scene->frame.show,
        .is_linear = passes->canvas->format == WICK_FORMAT_LINEAR,
    };
    for (uint32_t axis = 0; axis < 2; axis++) {
        settings.map_shift[axis] =
            passes->now.is_moving ? 0 : jitter(passes->now.frames - 1, 5 + 2 * axis);
        settings.camera.shift[axis] =
            2 * jitter(passes->now.frames - 1, 2 + axis) / settings.size[axis];
    }
    return settings;
}

wick_status wk_begin_passes(wk_renderer3d *renderer, const wk_job3d *job, wk_passes *passes,
                            wick_error *err) {
    const wick_allocator *allocator = &job->gpu->allocator;
    const wick_canvas_desc *canvas = &job->canvas;
    wk_scene3d *scene = job->scene;
    wk_graph *graph = job->graph;
    const uint32_t size[2] = {canvas->width, canvas->height};
    wk_outlook outlook = {.camera =
                              wk_camera_frustum(&scene->frame.camera,
                                                (float)size[0] / (float)size[1], scene->bounds)};
    wk_drawer_begin(&renderer->drawer, allocator, scene);
    outlook.seen = wk_draw_camera(&renderer->drawer, &outlook.camera, size);
    bool is_traced = canvas->quality == WICK_QUALITY_REFERENCE;
    if ((!is_traced && !wk_lights_plan(&renderer->lights, &renderer->drawer, &outlook, canvas)) ||
        renderer->drawer.is_out_of_memory ||
        !wk_motion_follow(allocator, &renderer->motion, scene,
                          wk_graph_result(graph, WK_POSED) != NULL))
        return wk_out_of_memory(err);

    wk_graph_begin(graph);
    wk_admit(job->guests, (wk_offer){.stage = WICK_STAGE_START});
    *passes = (wk_passes){.graph = graph,
                          .canvas = canvas,
                          .scene = scene,
                          .assets = job->assets,
                          .renderer = renderer,
                          .guests = job->guests,
                          .now.camera = outlook.camera};
    recall(passes);
    if (job->stir != WK_STIR_NOTHING && !scene->frame.is_aliased) {
        passes->now.is_moving = true;
        renderer->motion.has_moved = job->stir == WK_STIR_INSTANCES;
    }
    passes->uniforms = (wk_frame_uniforms){describe(passes, &outlook),
                                           wk_sky_describe(&scene->frame, scene->environment)};
    wk_add_geometry(passes);
    wk_add_gbuffer(passes);
    wk_begin_shading(passes);
    return WICK_OK;
}

wick_status wk_run_passes(wk_renderer3d *renderer, const wk_passes *passes, wick_error *err) {
    WK_TRY(wk_graph_run(passes->graph, passes->scene->frame.timing, err));
    wk_motion_advance(&renderer->motion);
    renderer->last = passes->now;
    return WICK_OK;
}

void wk_renderer3d_release(const wick_allocator *allocator, wk_renderer3d *renderer) {
    wk_drawer_release(&renderer->drawer, allocator);
    wk_lights_release(allocator, &renderer->lights);
    wk_motion_release(allocator, &renderer->motion);
}
