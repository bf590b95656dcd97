/* The child's side of trial.h. */
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "platform.h"
#include "stage.h"

enum {
    TRIAL_SIZE = 16
};

static wick_status draw(app_stage *stage, wick_error *err) {
    wick_canvas_desc desc = {TRIAL_SIZE, TRIAL_SIZE, stage->options.quality, stage->format};
    stage->canvas = wick_canvas_create(stage->ctx, &desc);
    wick_status status = stage_draw(stage, WICK_TIMING_OFF, err);
    /* Some drivers compile only when they draw. */
    float pixels[TRIAL_SIZE * TRIAL_SIZE * 4];
    if (status == WICK_OK)
        status = wick_read_wait(stage->ctx, wick_read_pixels(stage->ctx, stage->canvas), pixels,
                                sizeof pixels, err);
    wick_canvas_destroy(stage->ctx, stage->canvas);
    return status;
}

static void try_input(app_stage *stage, trial_verdict *verdict) {
    if (stage_read(stage, &stage->scene, &verdict->error) != WICK_OK)
        return;
    verdict->fingerprint = trial_fingerprint(stage->scene);
    if (wick_scene_upload(stage->ctx, stage->scene, &verdict->error) == WICK_OK) {
        stage_set_frame(stage, 0);
        draw(stage, &verdict->error);
    }
}

exit_status run_trial(const app_options *options) {
    /* Whatever a library prints must not pass for a verdict. */
    int answers = platform_take_stdout();
    platform_confine_child(TRIAL_GIB);

    app_stage stage = {.options = *options, .width = TRIAL_SIZE, .height = TRIAL_SIZE};
    open_context(options, &stage.ctx, &stage.device_error);
    for (int format = getchar(); format != EOF; format = getchar()) {
        trial_verdict verdict = {.error = stage.device_error};
        stage.format = (wick_format)format;
        if (stage.ctx)
            try_input(&stage, &verdict);
        if (!platform_write(answers, &verdict, sizeof verdict))
            break;
        stage_replace_scene(&stage, NULL);
    }
    _Exit(STATUS_DONE);
}
