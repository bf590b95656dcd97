/* wick render */
#include <stdlib.h>

#include "commands.h"
#include "output.h"
#include "settle.h"

static bool run_frames(const app_stage *stage, uint32_t count) {
    wick_frame frame = stage_frame(stage);
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++) {
        /* Waiting for a sample keeps frames from piling up in the queue. */
        wick_error err;
        wick_rgb sample;
        ok = stage_check(stage, stage_draw(stage, &frame, &err), &err) &&
             stage_collect(stage,
                           wick_read_light(stage->ctx, stage->canvas, &frame.camera.center, 1),
                           &sample, sizeof sample);
    }
    return ok;
}

static bool run_until_settled(const app_stage *stage) {
    settling *light = settling_create();
    if (!light)
        return FAIL("%s: out of memory", stage->options.input);
    wick_frame frame = stage_frame(stage);
    bool ok = true;
    while (ok && !settling_done(light)) {
        wick_error err;
        ok = stage_check(stage, stage_draw(stage, &frame, &err), &err) &&
             settling_sample(light, stage, &frame);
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

static bool render(app_stage *stage, const render_output *output) {
    stage->format = output->format;
    if (!output_check(output, stage->scene) || !stage_open(stage))
        return false;
    size_t size = output_size(stage);
    void *pixels = malloc(size);
    if (!pixels)
        return FAIL("%s: out of memory", output->name);
    bool ok = true;
    for (uint32_t frame = output->first_frame; ok && frame <= output->last_frame; frame++) {
        if (stage_animate(stage, frame / stage->options.fps) || frame == output->first_frame)
            ok = draw_picture(stage, pixels, size);
        ok = ok && output_write(output, frame, stage, pixels);
    }
    free(pixels);
    return ok;
}

exit_status run_render(const app_options *options) {
    render_output output;
    exit_status status = output_parse(options, &output);
    if (status != STATUS_DONE)
        return status;
    app_stage stage;
    bool ok = stage_load(&stage, options) && render(&stage, &output);
    if (ok)
        stage_print_warnings(&stage);
    stage_close(&stage);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
