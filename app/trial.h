/* Trying a scene's shaders in a child process. Compilers and drivers can crash or hang on what a
 * user writes, and then only the child is lost. It stays, with its device open, for the next save.
 */
#ifndef APP_TRIAL_H
#define APP_TRIAL_H

#include <SDL3/SDL_process.h>
#include <wick/io.h>

#include "options.h"

/* The child's first argument. The rest are its parent's. */
#define TRIAL_WORD "--try-shaders"
#define TRIAL_SECONDS 120
#define TRIAL_GIB 8

typedef struct trial_verdict {
    uint64_t fingerprint; /* Of the shaders that the child read. */
    wick_error error;
} trial_verdict;

/* Zeroed, it has no child. */
typedef struct shader_trial {
    SDL_Process *child;
    bool is_asked;
    uint64_t fingerprint, deadline_ms;
    trial_verdict verdict;
    size_t bytes_read;
} shader_trial;

typedef enum trial_outcome {
    TRIAL_PENDING,
    TRIAL_PASSED,
    TRIAL_FAILED,
    TRIAL_OUTDATED /* A file changed between the parent's reading and the child's. */
} trial_outcome;

static inline bool has_shaders(const wick_scene *scene) {
    return scene->pass_count > 0 || scene->shader_count > 0;
}

uint64_t trial_fingerprint(const wick_scene *scene);

/* Starts the child, unless there is one. A failure shows when it is asked. */
void trial_prepare(shader_trial *trial, const app_options *options);

/* Has the child read the input anew, and draw a small frame of it. Any earlier question is dropped.
 */
void trial_ask(shader_trial *trial, const app_options *options, const wick_scene *scene,
               wick_format format);

/* Waits this long at most. */
trial_outcome trial_poll(shader_trial *trial, const app_options *options, int timeout_ms,
                         wick_error *err);

void trial_end(shader_trial *trial);

#endif
