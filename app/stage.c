#include "stage.h"

#include <SDL3/SDL_thread.h>
#include <string.h>

#include "stage2d.h"
#include "stage3d.h"

wick_status open_context(const app_options *options, wick_context **out, wick_error *err) {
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
    return wick_scene_load_with(options->input, &wanted, out, err);
}

/* Nothing may be reported in here, since stderr is muted while the device opens. */
static wick_status read_and_open(app_stage *stage, wick_error *err) {
    SDL_Thread *opener = SDL_CreateThread(open_device, "open GPU", stage);
    wick_status status = stage_read(stage, &stage->scene, err);
    if (opener)
        SDL_WaitThread(opener, NULL);
    else
        open_device(stage);
    return status;
}

/* Takes the output's size. */
static bool set_size(app_stage *stage, uint32_t width, uint32_t height) {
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

/* A drawing's detail depends on the size for which it is read. */
static bool take_scenes_size(app_stage *stage) {
    if (!set_size(stage, stage->scene->width, stage->scene->height))
        return false;
    if (stage->options.supersample == 1 || stage->scene->in_3d)
        return true;
    wick_scene_free(stage->scene);
    stage->scene = NULL;
    wick_error err;
    return stage_read(stage, &stage->scene, &err) == WICK_OK || FAIL("%s", err.message);
}

exit_status stage_load(app_stage *stage, const app_options *options) {
    *stage = (app_stage){.options = *options};
    if (!set_size(stage, options->width, options->height))
        return STATUS_FAILED;
    wick_error err;
    if (read_and_open(stage, &err)) {
        report("%s", err.message);
        return STATUS_FAILED;
    }
    if (!options->width && !take_scenes_size(stage))
        return STATUS_FAILED;
    return options_suit(options, stage->scene->in_3d != NULL) ? STATUS_DONE : STATUS_BAD_USAGE;
}

bool stage_open(app_stage *stage) {
    wick_error err;
    return stage_check(stage, stage->device_error.status, &stage->device_error) &&
           stage_check(stage, wick_scene_upload(stage->ctx, stage->scene, &err), &err);
}

bool stage_animate(app_stage *stage, double seconds) {
    return wick_scene_animate(stage->ctx, stage->scene, stage->options.time + seconds);
}

bool stage_make_canvas(app_stage *stage) {
    if (stage->canvas.id)
        wick_canvas_destroy(stage->ctx, stage->canvas);
    wick_canvas_desc desc = {.width = stage->width,
                             .height = stage->height,
                             .quality = stage->options.quality,
                             .format = stage->format};
    stage->canvas = wick_canvas_create(stage->ctx, &desc);
    wick_error err;
    return stage_check(stage, wick_take_error(stage->ctx, &err), &err);
}

void stage_close(app_stage *stage) {
    wick_destroy(stage->ctx);
    wick_scene_free(stage->scene);
}

bool stage_is_software(const app_stage *stage) {
    return strcmp(wick_get_device_info(stage->ctx).adapter_info.kind, "software") == 0;
}

size_t stage_picture_size(const app_stage *stage) {
    size_t channel = stage->format == WICK_FORMAT_LINEAR ? sizeof(float) : 1;
    return (size_t)stage->width * stage->height * 4 * channel;
}

float stage_exposure(const app_stage *stage, float scenes_own) {
    float stops = stage->options.has_exposure ? stage->options.exposure : scenes_own;
    return SDL_clamp(stops + stage->exposure_shift, -MAX_EXPOSURE, MAX_EXPOSURE);
}

wick_status stage_draw(const app_stage *stage, wick_timing timing, wick_error *err) {
    (stage->scene->in_3d ? stage3d_record : stage2d_record)(stage, timing);
    return wick_end(stage->ctx, err);
}

bool stage_sample(const app_stage *stage, const wick_vec2 *pixels, size_t count, wick_rgb *out) {
    return (stage->scene->in_3d ? stage3d_sample : stage2d_sample)(stage, pixels, count, out);
}

bool stage_check(const app_stage *stage, wick_status status, const wick_error *err) {
    if (status != WICK_OK)
        return FAIL("%s: %s", stage->options.input, err->message);
    return true;
}

bool stage_collect(const app_stage *stage, wick_read read, void *out, size_t size) {
    wick_error err;
    return stage_check(stage, wick_read_wait(stage->ctx, read, out, size, &err), &err);
}

void stage_print_warnings(const app_stage *stage) {
    for (size_t i = 0; i < stage->scene->warning_count; i++)
        report("warning: %s", stage->scene->warnings[i]);
}
