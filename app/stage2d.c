#include "stage2d.h"

#include <stdlib.h>

#include "look.h"

static const float MIN_ZOOM = 0.0001f;
static const float MAX_ZOOM = 10000;

wick_frame stage2d_frame(const app_stage *stage) {
    wick_frame frame = wick_scene_frame(stage->scene, stage->width, stage->height);
    if (stage->has_camera)
        frame.camera = stage->camera_2d;
    look_apply_2d(&stage->options, &frame);
    frame.exposure = stage_exposure(stage, frame.exposure);
    return frame;
}

void stage2d_record(const app_stage *stage, wick_timing timing) {
    wick_frame frame = stage2d_frame(stage);
    frame.timing = timing;
    wick_begin(stage->ctx, stage->canvas, &frame);
    wick_add_scene_from(stage->ctx, stage->scene, frame.camera.center);
}

bool stage2d_is_unlit(const app_stage *stage) {
    return stage->scene->is_drawing && stage2d_frame(stage).is_unlit;
}

void stage2d_nudge(app_stage *stage, bool is_away) {
    stage->has_camera = false;
    stage->camera_2d = wick_nudged_camera(stage2d_frame(stage).camera);
    stage->has_camera = is_away;
}

void stage2d_keep_view(app_stage *stage, const wick_scene *next) {
    if (!stage->has_camera || !stage->scene->is_drawing || !next->is_drawing)
        return;
    wick_sheet_view from = stage->scene->sheet;
    wick_sheet_view to = next->sheet;
    wick_camera *camera = &stage->camera_2d;
    double x = (from.origin.x + camera->center.x / from.scale - to.origin.x) * to.scale;
    double y = (from.origin.y + camera->center.y / from.scale - to.origin.y) * to.scale;
    *camera = stage2d_limit(
        (wick_camera){{(float)x, (float)y}, (float)(camera->zoom * from.scale / to.scale)});
}

wick_camera stage2d_limit(wick_camera camera) {
    return (wick_camera){{SDL_clamp(camera.center.x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE),
                          SDL_clamp(camera.center.y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE)},
                         SDL_clamp(camera.zoom, MIN_ZOOM, MAX_ZOOM)};
}

bool stage2d_sample(const app_stage *stage, const wick_vec2 *pixels, size_t count, wick_rgb *out) {
    wick_vec2 *points = malloc(count * sizeof *points);
    if (!points)
        return FAIL("%s: out of memory", stage->options.input);
    wick_camera camera = stage2d_frame(stage).camera;
    for (size_t i = 0; i < count; i++)
        points[i] = stage2d_to_world(stage, camera, pixels[i]);
    wick_read read = wick_read_light(stage->ctx, stage->canvas, points, count);
    free(points);
    return stage_collect(stage, read, out, count * sizeof *out);
}

wick_vec2 stage2d_to_world(const app_stage *stage, wick_camera camera, wick_vec2 pixel) {
    return (wick_vec2){camera.center.x + (pixel.x - (float)stage->width / 2) / camera.zoom,
                       camera.center.y + (pixel.y - (float)stage->height / 2) / camera.zoom};
}
