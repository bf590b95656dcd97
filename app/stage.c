#include "stage.h"

#include <SDL3/SDL.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "last_resort.h"
#include "settings.h"
#include "stage2d.h"
#include "stage3d.h"

enum {
    PLACEHOLDER_WIDTH = 1280,
    PLACEHOLDER_HEIGHT = 720,
    QUIT_INTERVAL_MS = 50
};

/* So that a picture does not depend on the day. */
static const float FIXED_DATE[] = {2000, 0, 1};

wick_status open_context(const app_options *options, wick_context **out, wick_error *err) {
    last_resort_listen(options->input ? options->input : options->words[0]);
    int saved = mute_drivers();
    wick_status status = wick_create(&(wick_desc){.adapter = options->adapter}, out, err);
    unmute_drivers(saved);
    return status;
}

static int open_device(void *user) {
    app_stage *stage = user;
    return (int)open_context(&stage->options, &stage->ctx, &stage->device_error);
}

wick_status stage_read(const app_stage *stage, wick_scene **out, wick_error *err) {
    const app_options *options = &stage->options;
    wick_scene_options wanted = {.width = stage->width,
                                 .height = stage->height,
                                 .scene = options->scene,
                                 .animation = options->animation,
                                 .camera = options->camera,
                                 .sky_image = options->sky_image,
                                 .sky = options->has_sky_color ? &options->sky_color : NULL};
    if (options->has_viewpoint)
        wanted.viewpoint = options->viewpoint;
    shader_settings settings;
    settings_read(options, &settings, &wanted);
    return wick_scene_load_with(options->input, &wanted, out, err);
}

/* Nothing may be reported in here, since stderr is muted while the device opens. */
static wick_status read_and_open(app_stage *stage, wick_error *err) {
    SDL_Thread *opener = SDL_CreateThread(open_device, "open GPU", stage);
    wick_status status = stage_read(stage, &stage->scene, err);
    if (status == WICK_OK && has_shaders(stage->scene))
        trial_prepare(&stage->trial, &stage->options);
    if (opener)
        SDL_WaitThread(opener, NULL);
    else
        open_device(stage);
    return status;
}

bool stage_set_size(app_stage *stage, uint32_t width, uint32_t height) {
    const app_options *options = &stage->options;
    uint32_t factor = options->supersample;
    if (width > WICK_MAX_CANVAS_SIZE || height > WICK_MAX_CANVAS_SIZE)
        return FAIL("%s: --size %ux%u is past the limit of %d pixels on a side", options->input,
                    width, height, WICK_MAX_CANVAS_SIZE);
    if (SDL_max(width, height) * factor > WICK_MAX_CANVAS_SIZE)
        return FAIL("%s: --supersample %u at %ux%u is past the limit of %d pixels on a side",
                    options->input, factor, width, height, WICK_MAX_CANVAS_SIZE);
    stage->width = width * factor;
    stage->height = height * factor;
    return true;
}

/* An SVG drawing's detail depends on the size for which it is read. */
static bool take_scenes_size(app_stage *stage) {
    if (!stage_set_size(stage, stage->scene->width, stage->scene->height))
        return false;
    if (stage->options.supersample == 1 || stage->scene->in_3d || stage->scene->is_blank ||
        stage->scene->is_drawing)
        return true;
    wick_scene_free(stage->scene);
    stage->scene = NULL;
    wick_error err;
    return stage_read(stage, &stage->scene, &err) == WICK_OK || FAIL("%s", err.message);
}

/* Reports a fault, and tells whether the stage goes on with nothing to show. */
static bool survive(app_stage *stage, const wick_error *fault, bool is_shaders) {
    stage_check(stage, fault->status, fault);
    if (!stage->outlasts_faults || !is_shaders)
        return false;
    stage_replace_scene(stage, &stage->placeholder);
    stage->placeholder = (wick_scene){.width = PLACEHOLDER_WIDTH,
                                      .height = PLACEHOLDER_HEIGHT,
                                      .files = (char **)&stage->options.input,
                                      .file_count = 1,
                                      .is_blank = true};
    stage->fault = *fault;
    return true;
}

exit_status stage_load(app_stage *stage, const app_options *options, bool outlasts_faults) {
    *stage = (app_stage){.options = *options, .outlasts_faults = outlasts_faults};
    if (!stage_set_size(stage, options->width, options->height))
        return STATUS_FAILED;
    wick_error err;
    if (read_and_open(stage, &err) && !survive(stage, &err, err.rule == WICK_RULE_SHADER))
        return STATUS_FAILED;
    if (!options->width && !take_scenes_size(stage))
        return STATUS_FAILED;
    bool suits = stage->fault.status != WICK_OK || options_suit(options, stage->scene);
    return suits ? STATUS_DONE : STATUS_BAD_USAGE;
}

/* Once there is a display, SDL turns signals into events. */
static bool is_quitting(void) {
    if (!SDL_WasInit(SDL_INIT_EVENTS))
        return false;
    SDL_PumpEvents();
    return SDL_HasEvent(SDL_EVENT_QUIT);
}

static bool try_shaders(app_stage *stage) {
    wick_error err = {.status = WICK_INVALID, .rule = WICK_RULE_SHADER};
    snprintf(err.message, sizeof err.message, "%s: it changed while it was being read",
             stage->options.input);
    trial_ask(&stage->trial, &stage->options, stage->scene, stage->format);
    trial_outcome outcome = TRIAL_PENDING;
    while (outcome == TRIAL_PENDING && !is_quitting())
        outcome = trial_poll(&stage->trial, &stage->options, QUIT_INTERVAL_MS, &err);
    if (!stage->outlasts_faults)
        trial_end(&stage->trial);
    return outcome == TRIAL_PASSED || (outcome != TRIAL_PENDING && survive(stage, &err, true));
}

static bool upload(app_stage *stage) {
    wick_error err;
    return stage->fault.status != WICK_OK ||
           stage_check(stage, wick_scene_upload(stage->ctx, stage->scene, &err), &err);
}

bool stage_open(app_stage *stage) {
    return stage_check(stage, stage->device_error.status, &stage->device_error) &&
           (!has_shaders(stage->scene) || try_shaders(stage)) && upload(stage);
}

bool stage_is_lost(const app_stage *stage) {
    return wick_take_error(stage->ctx, NULL) == WICK_DEVICE_LOST;
}

bool stage_reopen(app_stage *stage) {
    wick_scene_unload(stage->ctx, stage->scene);
    wick_destroy(stage->ctx);
    stage->canvas = (wick_canvas){0};
    wick_error err;
    return stage_check(stage, open_context(&stage->options, &stage->ctx, &err), &err) &&
           (!stage->scene || upload(stage)) && stage_make_canvas(stage);
}

bool stage_animate(app_stage *stage, double seconds) {
    double time = stage->options.time + seconds;
    float *date = stage->scene->moment.date;
    memcpy(date, FIXED_DATE, sizeof FIXED_DATE);
    date[3] = (float)fmin(time, FLT_MAX);
    return wick_scene_animate(stage->ctx, stage->scene, time);
}

bool stage_set_frame(app_stage *stage, uint32_t frame) {
    stage->scene->moment.index = frame;
    stage->scene->moment.time_step = (float)(1 / stage->options.fps);
    return stage_animate(stage, frame / stage->options.fps);
}

void stage_replace_scene(app_stage *stage, wick_scene *scene) {
    if (stage->scene != &stage->placeholder) {
        wick_scene_unload(stage->ctx, stage->scene);
        wick_scene_free(stage->scene);
    }
    stage->scene = scene;
    stage->fault.status = WICK_OK;
}

wick_shader_info stage_shaders(const app_stage *stage) {
    wick_shader_info all = {0};
    for (size_t i = 0; i < stage->scene->pass_count; i++) {
        wick_shader_info one = wick_shader_describe(stage->ctx, stage->scene->passes[i].uploaded);
        all.has_memory |= one.has_memory;
        all.reads_keys |= one.reads_keys;
    }
    return all;
}

bool stage_make_canvas(app_stage *stage) {
    if (stage->canvas.id)
        wick_canvas_destroy(stage->ctx, stage->canvas);
    wick_canvas_desc desc = {.width = stage->width,
                             .height = stage->height,
                             .quality = stage->options.quality,
                             .format = stage->format};
    stage->canvas = wick_canvas_create(stage->ctx, &desc);
    stage->is_rewound = false;
    wick_error err;
    return stage_check(stage, wick_take_error(stage->ctx, &err), &err);
}

void stage_close(app_stage *stage) {
    trial_end(&stage->trial);
    wick_destroy(stage->ctx);
    if (stage->scene != &stage->placeholder)
        wick_scene_free(stage->scene);
}

size_t stage_picture_size(const app_stage *stage) {
    size_t channel = stage->format == WICK_FORMAT_LINEAR ? sizeof(float) : 1;
    return (size_t)stage->width * stage->height * 4 * channel;
}

float stage_exposure(const app_stage *stage, float stops) {
    return SDL_clamp(stops + stage->exposure_shift, -MAX_EXPOSURE, MAX_EXPOSURE);
}

wick_status stage_draw(const app_stage *stage, wick_timing timing, wick_error *err) {
    if (stage->scene->is_blank) {
        wick_begin_blank(stage->ctx, stage->canvas, timing);
        wick_add_scene(stage->ctx, stage->scene);
    } else {
        (stage->scene->in_3d ? stage3d_record : stage2d_record)(stage, timing);
    }
    return wick_end(stage->ctx, err);
}

static wick_rgb color_at(const app_stage *stage, const void *picture, wick_vec2 pixel) {
    size_t at = 4 * ((size_t)pixel.y * stage->width + (size_t)pixel.x);
    if (stage->format == WICK_FORMAT_LINEAR) {
        const float *values = (const float *)picture + at;
        return (wick_rgb){values[0], values[1], values[2]};
    }
    const uint8_t *bytes = (const uint8_t *)picture + at;
    return (wick_rgb){(float)bytes[0] / 255, (float)bytes[1] / 255, (float)bytes[2] / 255};
}

static bool sample_picture(const app_stage *stage, const wick_vec2 *pixels, size_t count,
                           wick_rgb *out) {
    size_t size = stage_picture_size(stage);
    void *picture = malloc(size);
    if (!picture)
        return FAIL("%s: out of memory", stage->options.input);
    bool ok = stage_collect(stage, wick_read_pixels(stage->ctx, stage->canvas), picture, size);
    for (size_t i = 0; ok && i < count; i++)
        out[i] = color_at(stage, picture, pixels[i]);
    free(picture);
    return ok;
}

bool stage_sample(const app_stage *stage, const wick_vec2 *pixels, size_t count, wick_rgb *out) {
    bool has_light = !stage->scene->in_3d && !stage->scene->is_blank && !stage2d_is_unlit(stage);
    return (has_light ? stage2d_sample : sample_picture)(stage, pixels, count, out);
}

bool stage_check(const app_stage *stage, wick_status status, const wick_error *err) {
    if (status == WICK_OK)
        return true;
    const char *input = stage->options.input;
    if (strncmp(err->message, input, strlen(input)) == 0)
        return FAIL("%s", err->message);
    return FAIL("%s: %s", input, err->message);
}

bool stage_collect(const app_stage *stage, wick_read read, void *out, size_t size) {
    wick_error err;
    return stage_check(stage, wick_read_wait(stage->ctx, read, out, size, &err), &err);
}

void stage_print_warnings(const app_stage *stage) {
    for (size_t i = 0; i < stage->scene->warning_count; i++)
        report("warning: %s", stage->scene->warnings[i]);
}
