#include "stage.h"

#include <string.h>

#include "report.h"

wick_status open_context(const app_options *options, wick_context **out, wick_error *err) {
    int saved = mute_drivers();
    wick_status status = wick_create(&(wick_desc){.adapter = options->adapter}, out, err);
    unmute_drivers(saved);
    return status;
}

bool stage_load(app_stage *stage, const app_options *options) {
    *stage = (app_stage){.options = *options};
    if (options->width > WICK_MAX_CANVAS_SIZE || options->height > WICK_MAX_CANVAS_SIZE)
        return FAIL("%s: --size %ux%u is past the limit of %d pixels on a side", options->input,
                    options->width, options->height, WICK_MAX_CANVAS_SIZE);
    wick_error err;
    if (wick_scene_load_for(options->input, options->width, options->height, &stage->scene, &err))
        return FAIL("%s", err.message);
    stage->width = options->width ? options->width : stage->scene->width;
    stage->height = options->height ? options->height : stage->scene->height;
    return true;
}

bool stage_open(app_stage *stage) {
    wick_error err;
    return stage_check(stage, open_context(&stage->options, &stage->ctx, &err), &err) &&
           stage_check(stage, wick_scene_upload(stage->ctx, stage->scene, &err), &err);
}

bool stage_animate(app_stage *stage, double seconds) {
    return wick_scene_animate(stage->ctx, stage->scene, stage->options.time + seconds);
}

bool stage_make_canvas(app_stage *stage) {
    if (stage->canvas.id)
        wick_canvas_destroy(stage->ctx, stage->canvas);
    wick_canvas_desc desc = {.width = stage->width,
                             .height = stage->height,
                             .quality = stage->options.quality,
                             .format = stage->format};
    stage->canvas = wick_canvas_create(stage->ctx, &desc);
    wick_error err;
    return stage_check(stage, wick_take_error(stage->ctx, &err), &err);
}

void stage_close(app_stage *stage) {
    wick_destroy(stage->ctx);
    wick_scene_free(stage->scene);
}

bool stage_is_software(const app_stage *stage) {
    return strcmp(wick_get_device_info(stage->ctx).adapter_info.kind, "software") == 0;
}

wick_frame stage_frame(const app_stage *stage) {
    const app_options *options = &stage->options;
    wick_frame frame = wick_scene_frame(stage->scene, stage->width, stage->height);
    frame.show = options->show;
    if (options->has_exposure)
        frame.exposure = options->exposure;
    if (options->has_tone_map)
        frame.tone_map = options->tone_map;
    if (options->has_light_depth)
        frame.light_depth = options->light_depth;
    if (options->has_bloom)
        frame.bloom = options->bloom;
    if (options->has_art_pixel)
        frame.art_pixel = options->art_pixel;
    return frame;
}

wick_status stage_draw(const app_stage *stage, const wick_frame *frame, wick_error *err) {
    wick_begin(stage->ctx, stage->canvas, frame);
    wick_add_scene_from(stage->ctx, stage->scene, frame->camera.center);
    return wick_end(stage->ctx, err);
}

wick_vec2 stage_to_world(const app_stage *stage, wick_camera camera, wick_vec2 pixel) {
    return (wick_vec2){camera.center.x + (pixel.x - (float)stage->width / 2) / camera.zoom,
                       camera.center.y + (pixel.y - (float)stage->height / 2) / camera.zoom};
}

bool stage_check(const app_stage *stage, wick_status status, const wick_error *err) {
    if (status != WICK_OK)
        return FAIL("%s: %s", stage->options.input, err->message);
    return true;
}

bool stage_collect(const app_stage *stage, wick_read read, void *out, size_t size) {
    wick_error err;
    return stage_check(stage, wick_read_wait(stage->ctx, read, out, size, &err), &err);
}

void stage_print_warnings(const app_stage *stage) {
    for (size_t i = 0; i < stage->scene->warning_count; i++)
        report("warning: %s", stage->scene->warnings[i]);
}
