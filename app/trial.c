#include "trial.h"

#include <SDL3/SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"

uint64_t trial_fingerprint(const wick_scene *scene) {
    uint64_t fingerprint = 0;
    for (size_t i = 0; i < scene->pass_count; i++)
        fingerprint = fingerprint * 31 + scene->passes[i].fingerprint;
    for (size_t i = 0; i < scene->shader_count; i++)
        fingerprint = fingerprint * 31 + scene->shaders[i].fingerprint;
    return fingerprint;
}

void trial_prepare(shader_trial *trial, const app_options *options) {
    size_t count = 0;
    while (options->words[count])
        count++;
    const char **words = trial->child ? NULL : (const char **)calloc(count + 3, sizeof *words);
    if (!words)
        return;
    words[0] = platform_own_program(options->words[-1]);
    words[1] = TRIAL_WORD;
    memcpy((void *)(words + 2), (const void *)options->words, count * sizeof *words);
    trial->child = platform_start_piped(words, false);
    free((void *)words);
}

/* Returns its exit status, or the negative of the signal that ended it. */
static int reap(shader_trial *trial) {
    int status = 0;
    if (trial->child) {
        SDL_KillProcess(trial->child, true);
        SDL_WaitProcess(trial->child, true, &status);
        SDL_DestroyProcess(trial->child);
    }
    *trial = (shader_trial){0};
    return status;
}

void trial_end(shader_trial *trial) {
    reap(trial);
}

void trial_ask(shader_trial *trial, const app_options *options, const wick_scene *scene,
               wick_format format) {
    if (trial->is_asked || (trial->child && SDL_WaitProcess(trial->child, false, NULL)))
        reap(trial);
    trial_prepare(trial, options);
    *trial = (shader_trial){.child = trial->child,
                            .is_asked = true,
                            .fingerprint = trial_fingerprint(scene),
                            .deadline_ms = SDL_GetTicks() + (uint64_t)TRIAL_SECONDS * 1000};
    if (trial->child)
        SDL_WriteU8(SDL_GetProcessInput(trial->child), (uint8_t)format);
}

static trial_outcome give_up(shader_trial *trial, const app_options *options, wick_error *err) {
    bool had_child = trial->child != NULL;
    bool is_late = SDL_GetTicks() >= trial->deadline_ms;
    int status = reap(trial);
    char cause[128] = "the compiler or the driver crashed on this shader";
    if (!had_child)
        snprintf(cause, sizeof cause, "cannot start a process in which to try the shader");
    else if (is_late)
        snprintf(cause, sizeof cause, "the shader did not compile and draw within %d seconds",
                 TRIAL_SECONDS);
    else if (platform_was_too_large(status))
        snprintf(cause, sizeof cause, "the shader needs over %d GiB to compile", TRIAL_GIB);
    *err = (wick_error){.status = WICK_INVALID, .rule = WICK_RULE_SHADER};
    snprintf(err->message, sizeof err->message, "%s: %s", options->input, cause);
    return TRIAL_FAILED;
}

/* False once the child is gone. */
static bool listen(shader_trial *trial, int timeout_ms) {
    return platform_read_pipe(SDL_GetProcessOutput(trial->child), timeout_ms, &trial->verdict,
                              sizeof trial->verdict, &trial->bytes_read);
}

trial_outcome trial_poll(shader_trial *trial, const app_options *options, int timeout_ms,
                         wick_error *err) {
    if (!trial->child || SDL_GetTicks() >= trial->deadline_ms || !listen(trial, timeout_ms))
        return give_up(trial, options, err);
    if (trial->bytes_read < sizeof trial->verdict)
        return TRIAL_PENDING;

    trial->is_asked = false;
    if (trial->verdict.error.status != WICK_OK) {
        *err = trial->verdict.error;
        /* Its device may be of no more use. */
        if (err->status != WICK_INVALID && err->status != WICK_BAD_FILE)
            reap(trial);
        return TRIAL_FAILED;
    }
    return trial->verdict.fingerprint == trial->fingerprint ? TRIAL_PASSED : TRIAL_OUTDATED;
}
