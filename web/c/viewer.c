/* The device, the canvas and the clock. */
#include "viewer.h"

#include <stdio.h>

#include "images.h"
#include "picture.h"
#include "show.h"

web_viewer viewer = {.desc = {.width = 1, .height = 1}, .density = 1};

wick_status viewer_fail(wick_status status, const char *message) {
    viewer.error = (wick_error){.status = status};
    snprintf(viewer.error.message, sizeof viewer.error.message, "%s", message);
    return status;
}

wick_status viewer_out_of_memory(void) {
    return viewer_fail(WICK_OUT_OF_MEMORY, "out of memory");
}

void viewer_forget_frames(void) {
    wick_canvas_destroy(viewer.ctx, viewer.canvas);
    viewer.canvas = (wick_canvas){0};
    viewer_touch();
}

WEB_EXPORT const char *web_error_message(void) {
    return viewer.error.message;
}

WEB_EXPORT bool web_is_shader_error(void) {
    return viewer.error.rule == WICK_RULE_SHADER;
}

WEB_EXPORT wick_status web_poll_error(void) {
    return viewer.ctx ? wick_poll_error(viewer.ctx, &viewer.error) : WICK_OK;
}

WEB_EXPORT void web_detach(void) {
    show_unload(&viewer.shown);
    show_unload(&viewer.proposed);
    viewer_forget_frames();
    wick_destroy(viewer.ctx);
    viewer.ctx = NULL;
}

WEB_EXPORT wick_status web_attach(struct WGPUDeviceImpl *device) {
    web_detach();
    wick_status status = wick_create(&(wick_desc){.device = device}, &viewer.ctx, &viewer.error);
    if (status == WICK_OK)
        status = images_upload();
    return status == WICK_OK ? show_upload(&viewer.shown) : status;
}

WEB_EXPORT double web_gpu_bytes(void) {
    return (double)wick_device_describe(viewer.ctx).allocated_bytes;
}

WEB_EXPORT uint32_t web_largest_side(void) {
    uint32_t devices = wick_device_describe(viewer.ctx).max_texture_size;
    return devices > 0 && devices < WICK_MAX_CANVAS_SIZE ? devices : WICK_MAX_CANVAS_SIZE;
}

WEB_EXPORT wick_status web_resize(uint32_t width, uint32_t height, float density) {
    viewer.desc.width = width;
    viewer.desc.height = height;
    viewer.density = density;
    if (viewer.canvas.id)
        wick_canvas_resize(viewer.ctx, viewer.canvas, width, height);
    viewer_touch();
    return show_resize(&viewer.shown);
}

WEB_EXPORT void web_configure(wick_quality quality, bool is_paused, bool is_transparent,
                              uint32_t refining_frames) {
    if (quality != viewer.desc.quality)
        viewer_forget_frames();
    if (is_transparent != viewer.is_transparent)
        viewer_touch();
    viewer.desc.quality = quality;
    viewer.is_paused = is_paused;
    viewer.is_transparent = is_transparent;
    viewer.refining_frames = refining_frames;
}

WEB_EXPORT void web_seek(double time) {
    viewer.moment.time = time;
    viewer.moment.time_step = 0;
    viewer.moment.index = 0;
    viewer.is_moment_drawn = false;
    viewer_forget_frames();
}

WEB_EXPORT double web_time(void) {
    return viewer.moment.time;
}

WEB_EXPORT void web_set_date(float year, float month, float day, float seconds) {
    float *date = viewer.moment.date;
    date[0] = year, date[1] = month, date[2] = day, date[3] = seconds;
}

WEB_EXPORT bool web_is_playing(void) {
    const web_show *shown = &viewer.shown;
    return !viewer.is_paused && (shown->sources || wick_scene_can_move(shown->pack));
}

/* The first moment is drawn before any time passes. */
WEB_EXPORT void web_advance(double seconds) {
    if (web_is_playing() && viewer.is_moment_drawn) {
        viewer.moment.time += seconds;
        viewer.moment.time_step = (float)seconds;
        viewer.moment.index++;
        viewer.is_moment_drawn = false;
    }
    bool has_changed = wick_scene_animate(viewer.ctx, viewer.shown.pack, viewer.moment.time);
    if (!viewer.is_moment_drawn && (has_changed || viewer.shown.sources))
        viewer_touch();
    if (!picture_is_wanted())
        viewer.is_moment_drawn = true;
}
