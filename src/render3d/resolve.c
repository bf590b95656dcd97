/* The passes from a frame's radiance to its picture. */
#include "base/numbers.h"
#include "post/blit.h"
#include "post/finish.h"
#include "render3d/passes.h"

/* The uniforms of resolve.wgsl. */
typedef struct resolve_uniforms {
    wk_blending blending;
    wk_look look;
} resolve_uniforms;

static resolve_uniforms describe(const wk_passes *passes, const wk_finish *finish) {
    const wick_frame_3d *frame = &passes->scene->frame;
    bool is_light = wk_shows_light(frame) || frame->show == WICK_SHOW_EMISSION ||
                    frame->show == WICK_SHOW_PROBES;
    int32_t width = (int32_t)passes->canvas->width;
    int32_t height = (int32_t)passes->canvas->height;
    return (resolve_uniforms){
        .blending = {.camera = passes->uniforms.settings.camera,
                     .last_camera =
                         wk_frustum_view(&passes->renderer->last.camera, frame->camera.eye),
                     .size = {(float)width, (float)height},
                     .last_pixel = {width - 1, height - 1},
                     .weight = 1 / (float)passes->now.samples,
                     .vignette = finish->bloom.vignette,
                     .is_linear = passes->uniforms.settings.is_linear},
        .look = {.gain = 1, .tone_map = is_light ? frame->tone_map : WICK_TONE_MAP_FAITHFUL},
    };
}

static wk_resource add_distances(const wk_passes *passes) {
    wk_resource distances = wk_screen_texture(passes, "distances", WGPUTextureFormat_R32Float);
    wk_pass pass = {
        .name = "distances",
        .kernel = {.path = "render3d/distance.wgsl", .entry = "measure"},
        WK_UNIFORMS(passes->uniforms.settings.camera),
        .bindings = {[1] = WK_READ(passes->gbuffer.depth), WK_WRITE(distances)},
        .groups = WK_OVER_PIXELS(passes->canvas->width, passes->canvas->height),
    };
    wk_graph_add(passes->graph, &pass);
    return distances;
}

void wk_add_resolve(wk_passes *passes) {
    wk_graph *graph = passes->graph;
    const wick_frame_3d *frame = &passes->scene->frame;
    wk_finish finish = wk_plan_finish(passes->canvas, passes->guests,
                                      (wk_lens){frame->show, frame->bloom, frame->vignette});
    bool is_linear = finish.is_linear;
    bool displays = !is_linear && !finish.is_radiance;
    bool keeps = !displays || !frame->is_aliased;
    resolve_uniforms uniforms = describe(passes, &finish);
    wk_pass pass = {
        .name = "resolve",
        .kernel = {.path = "render3d/resolve.wgsl",
                   .entry = "resolve",
                   .features = {WK_FEATURE("motion", passes->gbuffer.motion.id),
                                WK_FEATURE("keep", keeps), WK_FEATURE("display", displays)},
                   .constants = {{"IS_MOVING", passes->now.is_moving}}},
        WK_UNIFORMS(uniforms),
        .bindings = {[1] = WK_READ(passes->radiance),
                     [2] = WK_READ(passes->history.id ? passes->history : passes->radiance),
                     [3] = WK_READ(passes->gbuffer.depth),
                     [4] = WK_READ_ANY(passes->gbuffer.motion),
                     [5] = WK_LINEAR_SAMPLER,
                     [6] = WK_READ(passes->exposure),
                     [9] = WK_SAMPLER(WK_SAMPLER_NEAREST)},
        .groups = WK_OVER_PIXELS(wk_divide_up(passes->canvas->width, 2),
                                 wk_divide_up(passes->canvas->height, 2)),
    };

    bool is_picture = is_linear && passes->guests->stages == 0;
    wk_resource kept = {0};
    wk_resource picture = {0};
    if (keeps) {
        kept = wk_screen_texture(passes, is_picture ? WK_PICTURE : WK_HISTORY,
                                 WGPUTextureFormat_RGBA16Float);
        pass.bindings[7] = WK_WRITE(kept);
    }
    if (!is_linear)
        picture = wk_screen_texture(passes, WK_PICTURE, WGPUTextureFormat_RGBA8Unorm);
    if (displays)
        pass.bindings[8] = WK_WRITE(picture);
    wk_graph_add(graph, &pass);
    wk_graph_keep(graph, kept);

    if (passes->guests->stages != 0)
        passes->guests->depth = add_distances(passes);
    if (is_linear)
        picture = is_picture ? kept : wk_copy_as_picture(graph, kept, passes->canvas);
    finish.bloom.radiance = kept;
    finish.bloom.look = uniforms.look;
    wk_finish_picture(graph, &finish, picture);
}
