#include "render/pipeline.h"

#include <SDL3/SDL_cpuinfo.h>
#include <SDL3/SDL_mutex.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    MOST_READS = 3,
    MOST_BYTES = 1 << 30 /* Of the workers' pictures together, and likewise of the reads. */
};

/* Workers get frames in rotation. Each owns one picture, which bounds the memory. */
typedef struct frame_worker {
    frame_pipeline *pipeline;
    SDL_Thread *thread; /* NULL if the main thread does its work. */
    SDL_Semaphore *idle, *filled;
    SDL_Semaphore *turn; /* To write to a stream. It is handed from each worker to the next. */
    void *pixels;
    uint32_t frame;
    bool is_dismissed;
} frame_worker;

struct frame_pipeline {
    const app_stage *stage;
    render_output *output;
    uint32_t frame_count, started, collected;
    wick_read reads[MOST_READS];
    size_t read_count;
    frame_worker workers[MAX_THREADS];
    size_t worker_count;
    bool owes_verdict;      /* No more frames will come, and no one has reported a reason. */
    atomic_bool has_failed; /* The first worker to set it fills in `failure`. */
    wick_error failure;
};

static void keep_failure(frame_pipeline *pipeline, const wick_error *err) {
    if (!atomic_exchange(&pipeline->has_failed, true))
        pipeline->failure = *err;
}

/* A PNG has no alpha, and a shader's may be anything. */
static void make_opaque(uint8_t *pixels, size_t size) {
    for (size_t i = 3; i < size; i += 4)
        pixels[i] = UINT8_MAX;
}

static void write_frame(const frame_worker *worker) {
    frame_pipeline *pipeline = worker->pipeline;
    const app_stage *stage = pipeline->stage;
    wick_error err;
    if (wick_picture_shrink(worker->pixels, stage->width, stage->height, stage->format,
                            stage->options.supersample, &err))
        keep_failure(pipeline, &err);

    bool is_ordered = output_is_stream(pipeline->output);
    if (is_ordered && stage->scene->pass_count > 0)
        make_opaque(worker->pixels, stage_picture_size(stage));
    if (is_ordered)
        SDL_WaitSemaphore(worker->turn);
    if (!pipeline->has_failed &&
        !output_write(pipeline->output, worker->frame, worker->pixels, &err))
        keep_failure(pipeline, &err);
    size_t next = (size_t)(worker - pipeline->workers + 1) % pipeline->worker_count;
    if (is_ordered)
        SDL_SignalSemaphore(pipeline->workers[next].turn);
    SDL_SignalSemaphore(worker->idle);
}

static int work(void *user) {
    const frame_worker *worker = user;
    for (;;) {
        SDL_WaitSemaphore(worker->filled);
        if (worker->is_dismissed)
            return 0;
        write_frame(worker);
    }
}

static bool hire(frame_pipeline *pipeline, frame_worker *worker, bool has_thread) {
    *worker = (frame_worker){.pipeline = pipeline,
                             .idle = SDL_CreateSemaphore(1),
                             .filled = SDL_CreateSemaphore(0),
                             .turn = SDL_CreateSemaphore(worker == pipeline->workers),
                             .pixels = malloc(stage_picture_size(pipeline->stage))};
    if (!worker->idle || !worker->filled || !worker->turn || !worker->pixels)
        return FAIL("%s: out of memory", pipeline->output->name);
    /* Where no thread can start, the work is only slower. */
    if (has_thread)
        worker->thread = SDL_CreateThread(work, "encoder", worker);
    return true;
}

static void dismiss(frame_worker *worker) {
    if (!worker->thread)
        return;
    SDL_WaitSemaphore(worker->idle);
    worker->is_dismissed = true;
    SDL_SignalSemaphore(worker->filled);
    SDL_WaitThread(worker->thread, NULL);
}

static void destroy(frame_pipeline *pipeline) {
    for (size_t i = 0; i < pipeline->worker_count; i++) {
        const frame_worker *worker = &pipeline->workers[i];
        SDL_DestroySemaphore(worker->idle);
        SDL_DestroySemaphore(worker->filled);
        SDL_DestroySemaphore(worker->turn);
        free(worker->pixels);
    }
    free(pipeline);
}

static size_t thread_count(const frame_pipeline *pipeline) {
    const app_options *options = &pipeline->stage->options;
    int cores = SDL_GetNumLogicalCPUCores();
    size_t count = options->threads ? options->threads : (size_t)SDL_clamp(cores, 2, MAX_THREADS);
    /* With nothing to average, a stream's workers would only wait for their turns. */
    if (output_is_stream(pipeline->output) && options->supersample == 1)
        count = SDL_min(count, MOST_READS);
    return SDL_min(count, pipeline->frame_count);
}

frame_pipeline *pipeline_create(const app_stage *stage, render_output *output) {
    frame_pipeline *pipeline = calloc(1, sizeof *pipeline);
    if (!pipeline) {
        report("%s: out of memory", output->name);
        return NULL;
    }
    pipeline->stage = stage;
    pipeline->output = output;
    pipeline->frame_count = output->frames.last - output->frames.first + 1;
    size_t threads = thread_count(pipeline);
    size_t room = SDL_max(MOST_BYTES / stage_picture_size(stage), 1);
    pipeline->read_count = threads > 1 ? SDL_min(MOST_READS, room) : 1;
    while (pipeline->worker_count < SDL_min(threads, room)) {
        frame_worker *worker = &pipeline->workers[pipeline->worker_count++];
        if (!hire(pipeline, worker, stage->options.threads != 1)) {
            pipeline_end(pipeline);
            return NULL;
        }
    }
    return pipeline;
}

/* Hands the oldest read to the next worker, once both are ready. */
static bool collect(frame_pipeline *pipeline) {
    uint32_t index = pipeline->collected++;
    frame_worker *worker = &pipeline->workers[index % pipeline->worker_count];
    SDL_WaitSemaphore(worker->idle);
    if (!stage_collect(pipeline->stage, pipeline->reads[index % pipeline->read_count],
                       worker->pixels, stage_picture_size(pipeline->stage))) {
        SDL_SignalSemaphore(worker->idle);
        return false;
    }
    worker->frame = pipeline->output->frames.first + index;
    if (worker->thread)
        SDL_SignalSemaphore(worker->filled);
    else
        write_frame(worker);
    return true;
}

static bool start_read(frame_pipeline *pipeline) {
    const app_stage *stage = pipeline->stage;
    pipeline->reads[pipeline->started++ % pipeline->read_count] =
        wick_read_pixels(stage->ctx, stage->canvas);
    wick_error err;
    return stage_check(stage, wick_take_error(stage->ctx, &err), &err);
}

bool pipeline_add(frame_pipeline *pipeline) {
    bool ok = start_read(pipeline);
    bool is_last = pipeline->started == pipeline->frame_count;
    size_t may_remain = is_last ? 0 : pipeline->read_count - 1;
    while (ok && pipeline->started - pipeline->collected > may_remain)
        ok = collect(pipeline);
    bool has_failed = pipeline->has_failed;
    pipeline->owes_verdict = ok && (is_last || has_failed);
    return ok && !has_failed;
}

bool pipeline_end(frame_pipeline *pipeline) {
    for (size_t i = 0; i < pipeline->worker_count; i++)
        dismiss(&pipeline->workers[i]);
    bool ok = pipeline->owes_verdict && output_finish(pipeline->output, &pipeline->failure);
    destroy(pipeline);
    return ok;
}
