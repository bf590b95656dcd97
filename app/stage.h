/* A scene on a canvas: what render, bench and view have in common. */
#ifndef APP_STAGE_H
#define APP_STAGE_H

#include <wick/io.h>

#include "options.h"

typedef struct app_stage {
    app_options options;
    uint32_t width, height;
    wick_format format;
    wick_scene *scene;
    wick_context *ctx;
    wick_canvas canvas;
} app_stage;

/* Opens the adapter that the options name. */
wick_status open_context(const app_options *options, wick_context **out, wick_error *err);

/* Reads the input and works out the size. This needs no GPU, so bad input fails at once. */
bool stage_load(app_stage *stage, const app_options *options);

/* Opens the GPU and uploads the scene. */
bool stage_open(app_stage *stage);

/* Brings the scene to so many seconds after --time, and tells whether that changed it. */
bool stage_animate(app_stage *stage, double seconds);

/* Makes a canvas of the stage's size, format and quality, in place of any earlier one. */
bool stage_make_canvas(app_stage *stage);

/* Accepts a stage on which any of the above failed. */
void stage_close(app_stage *stage);

bool stage_is_software(const app_stage *stage);

/* The scene's frame, fitted to the canvas, with the options applied. */
wick_frame stage_frame(const app_stage *stage);

wick_status stage_draw(const app_stage *stage, const wick_frame *frame, wick_error *err);

/* The point of the world at a position on the canvas. */
wick_vec2 stage_to_world(const app_stage *stage, wick_camera camera, wick_vec2 pixel);

/* Reports a failure of the library, under the input's name. */
bool stage_check(const app_stage *stage, wick_status status, const wick_error *err);

/* Waits for a read. */
bool stage_collect(const app_stage *stage, wick_read read, void *out, size_t size);

void stage_print_warnings(const app_stage *stage);

#endif
