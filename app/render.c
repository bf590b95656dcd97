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

/* A 2D scene does not move, so every frame of a sequence is the same picture. */
static bool write_pictures(const app_stage *stage, const render_output *output) {
    size_t size = output_size(stage);
    void *pixels = malloc(size);
    if (!pixels)
        return FAIL("%s: out of memory", output->name);
    bool ok = stage_collect(stage, wick_read_pixels(stage->ctx, stage->canvas), pixels, size);
    for (uint32_t frame = output->first_frame; ok && frame <= output->last_frame; frame++)
        ok = output_write(output, frame, stage, pixels);
    free(pixels);
    return ok;
}

static bool render(app_stage *stage, const render_output *output) {
    stage->format = output->format;
    if (!output_check(output, stage->scene) || !stage_open(stage) || !stage_make_canvas(stage))
        return false;
    uint32_t frames = stage->options.frames;
    bool lit = frames > 0 ? run_frames(stage, frames) : run_until_settled(stage);
    return lit && write_pictures(stage, output);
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
