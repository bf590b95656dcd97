/* The child's side of trial.h. */
#include <SDL3/SDL.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "commands.h"
#include "stage.h"

enum {
    TRIAL_SIZE = 16,
    GUARD_INTERVAL_MS = 50
};

/* A compiler that has run away neither outlives the parent nor takes all the memory. */
static int guard(void *parent) {
    while (getppid() == *(const pid_t *)parent) {
        struct rusage usage;
        if (getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss >> 20 >= TRIAL_GIB)
            kill(getpid(), SIGXCPU);
        SDL_Delay(GUARD_INTERVAL_MS);
    }
    _exit(STATUS_FAILED);
}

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
    int answers = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    /* Ctrl-C reaches the whole group, and must not look like a crash. */
    signal(SIGINT, SIG_IGN);
    pid_t parent = getppid();
    SDL_DetachThread(SDL_CreateThread(guard, "guard", &parent));

    app_stage stage = {.options = *options, .width = TRIAL_SIZE, .height = TRIAL_SIZE};
    open_context(options, &stage.ctx, &stage.device_error);
    for (uint8_t format = 0; read(STDIN_FILENO, &format, 1) == 1;) {
        trial_verdict verdict = {.error = stage.device_error};
        stage.format = (wick_format)format;
        if (stage.ctx)
            try_input(&stage, &verdict);
        if (write(answers, &verdict, sizeof verdict) != (ssize_t)sizeof verdict)
            break;
        stage_replace_scene(&stage, NULL);
    }
    _exit(STATUS_DONE);
}
