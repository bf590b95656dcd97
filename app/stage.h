/* A scene on a canvas: what render, bench and view have in common. */
#ifndef APP_STAGE_H
#define APP_STAGE_H

#include <wick/io.h>

#include "options.h"
#include "report.h"
#include "trial.h"

typedef struct app_stage {
    app_options options;
    uint32_t width, height; /* Of the canvas, with any supersampling. */
    wick_format format;
    wick_scene *scene;
    wick_context *ctx;
    wick_error device_error; /* Why there is no context. */
    wick_canvas canvas;
    bool is_rewound; /* The next frame needs a new canvas. */
    shader_trial trial;

    /* If `outlasts_faults`, this empty scene stands in for shaders that have never worked. */
    bool outlasts_faults;
    wick_scene placeholder;
    wick_error fault;

    /* While `has_camera`, the one of the scene's kind takes the place of the scene's own. */
    bool has_camera;
    wick_camera camera_2d;
    wick_camera_3d camera_3d;
    float exposure_shift; /* In stops, on top of the scene's or the options'. */
} app_stage;

/* Opens the adapter that the options name. */
wick_status open_context(const app_options *options, wick_context **out, wick_error *err);

/* Takes the output's size. */
bool stage_set_size(app_stage *stage, uint32_t width, uint32_t height);

/* Reads the input as the options say, into a scene of the caller's. */
wick_status stage_read(const app_stage *stage, wick_scene **out, wick_error *err);

/* Reads the input and works out the size, while another thread opens the GPU. */
exit_status stage_load(app_stage *stage, const app_options *options, bool outlasts_faults);

/* Tries the scene's shaders and uploads it. A GPU that did not open is reported only now, after any
 * fault of the user's. */
bool stage_open(app_stage *stage);

/* Whether the device was lost. It clears any other error that the context holds. */
bool stage_is_lost(const app_stage *stage);

/* Puts the scene, if there is one, and a new canvas on a new device. */
bool stage_reopen(app_stage *stage);

/* Brings the scene to so many seconds after --time, and tells whether that changed it. */
bool stage_animate(app_stage *stage, double seconds);

/* The same for a frame at the fixed time step, with no pointer or keys. */
bool stage_set_frame(app_stage *stage, uint32_t frame);

/* Unloads and frees the scene, and takes another, which may be NULL. */
void stage_replace_scene(app_stage *stage, wick_scene *scene);

/* Of all the scene's shaders together. */
wick_shader_info stage_shaders(const app_stage *stage);

/* Makes a canvas of the stage's size, format and quality, in place of any earlier one. */
bool stage_make_canvas(app_stage *stage);

/* Accepts a stage on which any of the above failed. */
void stage_close(app_stage *stage);

/* The bytes in one picture. */
size_t stage_picture_size(const app_stage *stage);

/* An exposure with the shift. */
float stage_exposure(const app_stage *stage, float stops);

wick_status stage_draw(const app_stage *stage, wick_timing timing, wick_error *err);

/* Waits for the last frame, and gives its light in lit 2D, or else its colour, at centres of
 * pixels. */
bool stage_sample(const app_stage *stage, const wick_vec2 *pixels, size_t count, wick_rgb *out);

/* Reports a failure of the library, under the input's name. */
bool stage_check(const app_stage *stage, wick_status status, const wick_error *err);

/* Waits for a read. */
bool stage_collect(const app_stage *stage, wick_read read, void *out, size_t size);

void stage_print_warnings(const app_stage *stage);

#endif
