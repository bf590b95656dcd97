/* wick render */
#include <stdlib.h>

#include "commands.h"
#include "render/convert.h"
#include "render/pipeline.h"
#include "render/progress.h"
#include "render/replay.h"
#include "render/span.h"
#include "settle.h"
#include "stage3d.h"

enum {
    MOST_QUEUED = 4
};

typedef struct render_job {
    app_stage stage;
    render_output output;
    input_replay replay; /* If the options name one. */
} render_job;

/* Waiting for a sample keeps frames from piling up in the queue. */
static bool draw_once(const app_stage *stage, bool waits) {
    wick_error err;
    wick_rgb sample;
    return stage_check(stage, stage_draw(stage, WICK_TIMING_OFF, &err), &err) &&
           (!waits || stage_sample(stage, &(wick_vec2){0.5f, 0.5f}, 1, &sample));
}

static bool run_frames(const app_stage *stage, uint32_t count) {
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++)
        ok = draw_once(stage, i % MOST_QUEUED == MOST_QUEUED - 1);
    return ok;
}

static bool run_until_settled(const app_stage *stage) {
    settling *light = settling_create();
    if (!light)
        return FAIL("%s: out of memory", stage->options.input);
    bool ok = true;
    while (ok && !settling_done(light)) {
        ok = draw_once(stage, false) && settling_sample(light, stage);
        stage->scene->moment.index += stage->scene->is_blank;
    }
    free(light);
    return ok;
}

/* Brings the light to where a picture needs it, short of so many frames. Passes take no part, so
 * that each runs once for a picture. */
static bool light_scene(const app_stage *stage, uint32_t short_of) {
    wick_scene scene = *stage->scene;
    app_stage bare = *stage;
    scene.pass_count = 0;
    bare.scene = &scene;
    uint32_t frames = stage->options.frames;
    return frames > 0 ? run_frames(&bare, frames - short_of) : run_until_settled(&bare);
}

/* A still of a shader that remembers, of which no frame in particular was asked for. */
static bool wants_settled_shader(const render_job *job) {
    const app_options *options = &job->stage.options;
    return job->output.kind == OUTPUT_STILL && options->frames == 0 && !options->has_range &&
           options->duration == 0 && !options->replay && stage_shaders(&job->stage).has_memory;
}

/* A lit frame gets a new canvas if it can, so as not to depend on those before it in the range. */
static bool draw_frame(render_job *job, bool waits) {
    app_stage *stage = &job->stage;
    bool is_blank = stage->scene->is_blank;
    bool goes_on =
        stage->canvas.id && !stage->is_rewound && (is_blank || stage_shaders(stage).has_memory);
    if (!goes_on && !stage_make_canvas(stage))
        return false;
    if (is_blank)
        return wants_settled_shader(job) ? run_until_settled(stage) : draw_once(stage, waits);
    bool has_passes = stage->scene->pass_count > 0;
    return light_scene(stage, has_passes) && (!has_passes || draw_once(stage, waits));
}

static bool exposure_would_drift(const render_job *job) {
    const app_stage *stage = &job->stage;
    if (!stage->scene->in_3d || stage->format != WICK_FORMAT_SRGB)
        return false;
    wick_show show = stage->options.show;
    bool plays = job->output.kind != OUTPUT_STILL && stage->scene->in_3d->model->clip_count > 0;
    return (plays || stage->options.replay) &&
           (show == WICK_SHOW_COLOR || show == WICK_SHOW_LIGHT) &&
           stage3d_frame(stage).auto_exposure;
}

/* A sequence keeps the exposure of frame 0, whatever its range, so that it neither flickers nor
 * hides a light that fades. */
static bool hold_exposure(app_stage *stage) {
    stage_animate(stage, 0);
    app_options *options = &stage->options;
    options->has_exposure = stage_make_canvas(stage) && light_scene(stage, 0) &&
                            stage_collect(stage, wick_read_exposure(stage->ctx, stage->canvas),
                                          &options->exposure, sizeof options->exposure);
    stage->is_rewound = true;
    return options->has_exposure;
}

/* Brings the stage to a frame, and returns whether that changed it. */
static bool advance(render_job *job, uint32_t frame) {
    double fps = job->output.frames.fps;
    return job->stage.options.replay ? replay_step(&job->replay, &job->stage, frame, fps)
                                     : stage_set_frame(&job->stage, frame);
}

/* Frames from `first_drawn` on are drawn, but only those of the output's span are read. */
static bool render_frames(render_job *job, uint32_t first_drawn) {
    frame_span span = job->output.frames;
    for (uint32_t frame = 0; job->stage.options.replay && frame < first_drawn; frame++)
        advance(job, frame);

    frame_pipeline *pipeline = pipeline_create(&job->stage, &job->output);
    if (!pipeline)
        return false;
    progress_bar bar = progress_start(span.last - first_drawn + 1);
    bool ok = true;
    for (uint32_t frame = first_drawn; ok && frame <= span.last; frame++) {
        if (advance(job, frame) || frame == first_drawn)
            ok = draw_frame(job, frame < span.first && frame % MOST_QUEUED == 0);
        ok = ok && (frame < span.first || pipeline_add(pipeline));
        progress_step(&bar);
    }
    /* A driver takes about as long to close as the last picture does to encode. */
    wick_destroy(job->stage.ctx);
    job->stage.ctx = NULL;
    ok = pipeline_end(pipeline);
    progress_end(&bar);
    return ok;
}

static exit_status render(render_job *job) {
    app_stage *stage = &job->stage;
    input_recording *recording = stage->options.replay ? &job->replay.recording : NULL;
    if (recording && !recording_load(stage->options.replay, recording))
        return STATUS_FAILED;
    frame_span span;
    if (!choose_span(stage, &job->output, recording, &span))
        return STATUS_BAD_USAGE;
    stage->format = job->output.format;
    stage->options.fps = span.fps;
    if (!output_open(&job->output, stage, span) || !stage_open(stage) ||
        (exposure_would_drift(job) && !hold_exposure(stage)) ||
        !render_frames(job, stage_shaders(stage).has_memory ? 0 : span.first))
        return STATUS_FAILED;
    stage_print_warnings(stage);
    return STATUS_DONE;
}

exit_status run_render(const app_options *options) {
    if (is_conversion(options))
        return run_conversion(options);
    render_job job = {0};
    exit_status status = output_parse(options, &job.output);
    if (status == STATUS_DONE)
        status = stage_load(&job.stage, options, false);
    if (status == STATUS_DONE)
        status = render(&job);
    output_close(&job.output);
    recording_free(&job.replay.recording);
    stage_close(&job.stage);
    return status;
}
