#include "stage3d.h"

#include "look.h"

wick_frame_3d stage3d_frame(const app_stage *stage) {
    wick_frame_3d frame = wick_scene_frame_3d(stage->scene, stage->width, stage->height);
    if (stage->has_camera)
        frame.camera = stage->camera_3d;
    look_apply_3d(&stage->options, &frame);
    frame.exposure = stage_exposure(stage, frame.exposure);
    return frame;
}

void stage3d_record(const app_stage *stage, wick_timing timing) {
    wick_frame_3d frame = stage3d_frame(stage);
    frame.timing = timing;
    wick_begin_3d(stage->ctx, stage->canvas, &frame);
    wick_add_scene(stage->ctx, stage->scene);
}

void stage3d_nudge(app_stage *stage, bool forth) {
    stage->camera_3d = wick_scene_frame_3d(stage->scene, stage->width, stage->height).camera;
    stage->has_camera = true;
    wick_scene_nudge(stage->scene, &stage->camera_3d, forth);
}
