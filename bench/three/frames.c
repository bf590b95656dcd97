/* wick-frames: times a job's frames in Wick, and prints the result. frames.mjs does the same in
 * three.js. Given no scene, it only names its adapter. */
#include <SDL3/SDL_timer.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <wick/model.h>

#include "../../app/report.h"
#include "../../app/timing.h"
#include "../picture.h"
#include "job.h"
#include "swarm.h"

enum {
    PICTURED_FRAME = 20
};

typedef struct bench {
    bench_job job;
    wick_context *ctx;
    wick_canvas canvas;
    wick_model *model;
    swarm swarm;
    uint32_t frame;
} bench;

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void advance(void *user) {
    ((bench *)user)->frame++;
}

static wick_vec3 turn_about_y(wick_vec3 way, float radians) {
    float cosine = cosf(radians);
    float sine = sinf(radians);
    return (wick_vec3){cosine * way.x + sine * way.z, way.y, cosine * way.z - sine * way.x};
}

static wick_status draw(void *user, wick_timing timing, wick_error *err) {
    const bench *run = user;
    float swing = sinf(0.1f * (float)run->frame);
    wick_light_3d sun = run->job.sun;
    sun.direction = turn_about_y(sun.direction, run->job.sun_sway * swing);
    wick_frame_3d frame = run->job.frame;
    frame.camera.eye.y += run->job.sway * swing;
    frame.timing = timing;
    wick_begin_3d(run->ctx, run->canvas, &frame);
    wick_add_light_3d(run->ctx, &sun);
    if (run->model)
        wick_add_model(run->ctx, run->model, NULL);
    else
        swarm_add(run->ctx, &run->swarm, run->frame);
    return wick_end(run->ctx, err);
}

static wick_status wait_pausing(const bench *run, wick_timings *out, wick_error *err) {
    wick_read read = wick_read_timings(run->ctx, run->canvas);
    for (;;) {
        wick_status status = wick_read_poll(run->ctx, read, out, sizeof *out, err);
        if (status != WICK_PENDING)
            return status;
        if (run->job.pause_ms > 0)
            SDL_DelayNS((Uint64)(run->job.pause_ms * 1e6));
    }
}

/* `frames` may be NULL. */
static bool time_frame(bench *run, json_t *frames) {
    wick_error err;
    wick_timings gpu;
    double process_start = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    double thread_start = read_clock(CLOCK_THREAD_CPUTIME_ID);
    double start = read_clock(CLOCK_MONOTONIC);
    wick_status status = draw(run, WICK_TIMING_STAGES, &err);
    double submit = read_clock(CLOCK_MONOTONIC) - start;
    double thread = read_clock(CLOCK_THREAD_CPUTIME_ID) - thread_start;
    if (status || wait_pausing(run, &gpu, &err))
        return FAIL("%s", err.message);
    double whole = read_clock(CLOCK_MONOTONIC) - start;
    double process = read_clock(CLOCK_PROCESS_CPUTIME_ID) - process_start;
    if (frames)
        json_array_append_new(frames,
                              json_pack("{sf sf sf sf sf}", "frame", whole, "submit", submit,
                                        "thread", thread, "process", process, "gpu", gpu.frame_ms));
    return true;
}

static bool time_frames(bench *run, size_t least_frames, double least_ms, json_t *frames) {
    double deadline = read_clock(CLOCK_MONOTONIC) + least_ms;
    for (size_t i = 0; i < least_frames || read_clock(CLOCK_MONOTONIC) < deadline; i++) {
        if (!time_frame(run, frames))
            return false;
        advance(run);
    }
    return true;
}

static double peak_mebibytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* Makes the scene and draws its first frame. */
static bool time_start(bench *run, json_t *result) {
    wick_error err;
    double start = read_clock(CLOCK_MONOTONIC);
    if (run->job.model && wick_model_load(run->job.model, 0, &run->model, &err))
        return FAIL("%s", err.message);
    double loaded = read_clock(CLOCK_MONOTONIC);

    if (!run->model)
        run->swarm = swarm_create(run->ctx, &run->job.swarm);
    else if (wick_model_upload(run->ctx, run->model, &err))
        return FAIL("%s", err.message);
    double uploaded = read_clock(CLOCK_MONOTONIC);

    run->canvas = wick_canvas_create(run->ctx, &run->job.canvas);
    if (!time_frames(run, 1, 0, NULL))
        return false;
    double first = read_clock(CLOCK_MONOTONIC) - uploaded;
    double gpu_mib = (double)wick_device_describe(run->ctx).allocated_bytes / (1024 * 1024);
    json_object_set_new(result, "start",
                        json_pack("{sf sf sf sf sf}", "load", loaded - start, "upload",
                                  uploaded - loaded, "first", first, "peakMib", peak_mebibytes(),
                                  "gpuMib", gpu_mib));
    return true;
}

static bool take_picture(bench *run) {
    run->frame = PICTURED_FRAME;
    for (size_t i = 0; i < run->job.settling_frames; i++)
        if (!time_frame(run, NULL))
            return false;
    return save_canvas(run->ctx, run->canvas, &run->job.canvas, run->job.picture);
}

static bool time_job(bench *run, json_t *result) {
    const bench_job *job = &run->job;
    json_t *frames = json_array();
    json_object_set_new(result, "frames", frames);
    return time_start(run, result) && time_frames(run, 1, 0, NULL) &&
           time_frames(run, 0, job->warm_up_ms, NULL) &&
           time_frames(run, job->least_frames, job->timed_ms, frames) &&
           (!job->picture || take_picture(run));
}

static bool run_job(bench *run) {
    wick_error err;
    if (wick_create(&(wick_desc){.adapter = run->job.adapter}, &run->ctx, &err))
        return FAIL("%s", err.message);
    wick_adapter_info adapter = wick_device_describe(run->ctx).adapter_info;
    json_t *result = json_pack("{ss sb}", "adapter", adapter.name, "software", adapter.is_software);
    bool ok = !run->job.has_scene || time_job(run, result);
    if (ok) {
        json_dumpf(result, stdout, JSON_REAL_PRECISION(6));
        putchar('\n');
    }
    json_decref(result);

    timed_scene scene = {"profile", run->ctx, run->canvas, run->job.canvas, advance, draw, run};
    return ok && (!run->job.wants_profile || time_scene(&scene, 0, true)) && flush_stdout();
}

int main(int count, char **words) {
    json_t *job = count == 2 ? json_loads(words[1], 0, NULL) : NULL;
    if (!job) {
        report("wick-frames takes one job as JSON; 'make bench-three' runs it");
        return STATUS_BAD_USAGE;
    }
    bench run = {.job = job_read(job)};
    bool ok = run_job(&run);
    wick_model_free(run.model);
    wick_destroy(run.ctx);
    json_decref(job);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
