/* wick render */
#include <stdlib.h>

#include "commands.h"
#include "output.h"
#include "settle.h"
#include "stage3d.h"

enum {
    MOST_QUEUED = 4
};

static bool run_frames(const app_stage *stage, uint32_t count) {
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++) {
        /* Waiting for a sample keeps frames from piling up in the queue. */
        wick_error err;
        wick_rgb sample;
        ok = stage_check(stage, stage_draw(stage, WICK_TIMING_OFF, &err), &err) &&
             (i % MOST_QUEUED < MOST_QUEUED - 1 ||
              stage_sample(stage, &(wick_vec2){0.5f, 0.5f}, 1, &sample));
    }
    return ok;
}

static bool run_until_settled(const app_stage *stage) {
    settling *light = settling_create();
    if (!light)
        return FAIL("%s: out of memory", stage->options.input);
    bool ok = true;
    while (ok && !settling_done(light)) {
        wick_error err;
        ok = stage_check(stage, stage_draw(stage, WICK_TIMING_OFF, &err), &err) &&
             settling_sample(light, stage);
    }
    free(light);
    return ok;
}

/* On a new canvas, so that a frame does not depend on those before it in the range. */
static bool draw_picture(app_stage *stage, void *pixels, size_t size) {
    uint32_t frames = stage->options.frames;
    return stage_make_canvas(stage) &&
           (frames > 0 ? run_frames(stage, frames) : run_until_settled(stage)) &&
           stage_collect(stage, wick_read_pixels(stage->ctx, stage->canvas), pixels, size);
}

/* A sequence keeps the exposure of frame 0, whatever its range, so that it neither flickers nor
 * hides a light that fades. */
static bool hold_exposure(app_stage *stage, const render_output *output, void *pixels,
                          size_t size) {
    wick_show show = stage->options.show;
    if ((output->field_length == 0 && !output->is_stdout) || !stage->scene->in_3d ||
        stage->scene->in_3d->model->clip_count == 0 || stage->format != WICK_FORMAT_SRGB ||
        (show != WICK_SHOW_COLOR && show != WICK_SHOW_LIGHT) || !stage3d_frame(stage).auto_exposure)
        return true;
    stage_animate(stage, 0);
    app_options *options = &stage->options;
    options->has_exposure = draw_picture(stage, pixels, size) &&
                            stage_collect(stage, wick_read_exposure(stage->ctx, stage->canvas),
                                          &options->exposure, sizeof options->exposure);
    return options->has_exposure;
}

static bool render(app_stage *stage, const render_output *output) {
    stage->format = output->format;
    if (!output_check(output, stage->scene) || !stage_open(stage))
        return false;
    size_t size = stage_picture_size(stage);
    void *pixels = malloc(size);
    if (!pixels)
        return FAIL("%s: out of memory", output->name);
    bool ok = hold_exposure(stage, output, pixels, size);
    for (uint32_t frame = output->first_frame; ok && frame <= output->last_frame; frame++) {
        if (stage_animate(stage, frame / stage->options.fps) || frame == output->first_frame)
            ok = draw_picture(stage, pixels, size);
        ok = ok && output_write(output, frame, stage, pixels);
    }
    free(pixels);
    if (ok)
        stage_print_warnings(stage);
    return ok;
}

exit_status run_render(const app_options *options) {
    render_output output;
    exit_status status = output_parse(options, &output);
    if (status != STATUS_DONE)
        return status;
    app_stage stage;
    status = stage_load(&stage, options);
    if (status == STATUS_DONE && !render(&stage, &output))
        status = STATUS_FAILED;
    stage_close(&stage);
    return status;
}
