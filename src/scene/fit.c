#include "scene/fit.h"

#include <math.h>

float wk_zoom_to_fit(wick_vec2 extent, uint32_t width, uint32_t height) {
    double zoom = fmin(width / (double)extent.x, height / (double)extent.y);
    return (float)fmin(fmax(zoom, WK_MIN_ZOOM), WK_MAX_ZOOM);
}

wick_frame wick_scene_frame(const wick_scene *scene, uint32_t width, uint32_t height) {
    if (!scene || scene->in_3d)
        return (wick_frame){0};
    wick_frame frame = scene->frame;
    if (width != scene->width || height != scene->height) {
        float zoom = frame.camera.zoom;
        wick_vec2 view = {(float)scene->width / zoom, (float)scene->height / zoom};
        frame.camera.zoom = wk_zoom_to_fit(view, width, height);
    }
    return frame;
}
