/* wick bench */
#include "commands.h"
#include "stage.h"
#include "timing.h"

static wick_status draw(void *user, wick_timing timing, wick_error *err) {
    const app_stage *stage = user;
    wick_frame frame = stage_frame(stage);
    frame.timing = timing;
    return stage_draw(stage, &frame, err);
}

static bool bench(app_stage *stage) {
    stage_animate(stage, 0);
    timed_scene scene = {
        .name = stage->options.input,
        .ctx = stage->ctx,
        .canvas = stage->canvas,
        .desc = {stage->width, stage->height, stage->options.quality, stage->format},
        .draw = draw,
        .user = stage,
    };
    return time_scene(&scene, stage->options.frames, stage->options.json);
}

exit_status run_bench(const app_options *options) {
    app_stage stage;
    bool ok = stage_load(&stage, options) && stage_open(&stage) && stage_make_canvas(&stage) &&
              bench(&stage) && flush_stdout();
    if (ok)
        stage_print_warnings(&stage);
    stage_close(&stage);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
