/* wick bench */
#include "commands.h"
#include "stage2d.h"
#include "stage3d.h"
#include "timing.h"

typedef struct bench_run {
    app_stage stage;
    uint32_t frame;
} bench_run;

static void advance(void *user) {
    bench_run *run = user;
    stage_set_frame(&run->stage, run->frame);
    if (run->stage.scene->in_3d)
        stage3d_nudge(&run->stage, run->frame % 2 == 0);
    else if (run->stage.scene->board)
        stage2d_nudge(&run->stage, run->frame % 2 == 0);
    run->frame++;
}

static wick_status draw(void *user, wick_timing timing, wick_error *err) {
    const bench_run *run = user;
    return stage_draw(&run->stage, timing, err);
}

static bool bench(bench_run *run) {
    app_stage *stage = &run->stage;
    if (!stage_open(stage) || !stage_make_canvas(stage))
        return false;
    stage_set_frame(stage, 0);
    /* Shapes in 2D skip nothing when still. */
    bool must_move = stage->scene->in_3d || stage->scene->board || stage->scene->pass_count > 0;
    timed_scene scene = {
        .name = stage->options.input,
        .ctx = stage->ctx,
        .canvas = stage->canvas,
        .desc = {stage->width, stage->height, stage->options.quality, stage->format},
        .advance = must_move ? advance : NULL,
        .draw = draw,
        .user = run,
    };
    if (!time_scene(&scene, stage->options.frames, stage->options.json) || !flush_stdout())
        return false;
    stage_print_warnings(stage);
    return true;
}

exit_status run_bench(const app_options *options) {
    bench_run run = {0};
    exit_status status = stage_load(&run.stage, options, false);
    if (status == STATUS_DONE && !bench(&run))
        status = STATUS_FAILED;
    stage_close(&run.stage);
    return status;
}
