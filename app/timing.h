/* Times frames, and prints the medians. */
#ifndef APP_TIMING_H
#define APP_TIMING_H

#include <wick/wick.h>

typedef struct timed_scene {
    const char *name; /* For messages. */
    wick_context *ctx;
    wick_canvas canvas;
    wick_canvas_desc desc;
    /* Moves the scene on before each frame, outside the CPU's time. May be NULL. */
    void (*advance)(void *user);
    /* From wick_begin to wick_end. */
    wick_status (*draw)(void *user, wick_timing timing, wick_error *err);
    void *user;
} timed_scene;

/* Sorts the times. */
double median(double *times, size_t count);

/* With no count of frames, it runs for a few seconds at most. */
bool time_scene(const timed_scene *scene, size_t frames, bool as_json);

#endif
