#include "picture.h"

#include "sketch.h"
#include "steering.h"
#include "uniforms.h"

/* How many frames a still picture takes to stop changing visibly. */
enum {
    BOUNCING_FRAMES = 64,
    GATHERING_FRAMES = 128,
    TRACING_FRAMES = 256
};

wick_scene picture_scene(void) {
    web_show *shown = &viewer.shown;
    wick_scene scene = {.background = {1, 1, 1},
                        .passes = &shown->pass,
                        .pass_count = shown->sources ? 1 : 0,
                        .is_blank = !sketch_is_there()};
    if (shown->pack)
        scene = *shown->pack;
    scene.moment = viewer.moment;
    scene.moment.is_repeat = viewer.is_moment_drawn;
    return scene;
}

static uint32_t refining_frames(const wick_scene *scene) {
    if (scene->is_blank || (!scene->in_3d && scene->frame.is_unlit))
        return 1;
    if (viewer.refining_frames > 0)
        return viewer.refining_frames;
    if (viewer.desc.quality == WICK_QUALITY_REFERENCE)
        return TRACING_FRAMES;
    return scene->in_3d ? GATHERING_FRAMES : BOUNCING_FRAMES;
}

WEB_EXPORT bool web_wants_frame(void) {
    return picture_is_wanted();
}

WEB_EXPORT bool web_is_stale(void) {
    return viewer.shown.editor ? picture_is_wanted() : viewer.still_frames == 0;
}

bool picture_is_wanted(void) {
    if (viewer.shown.editor)
        return viewer.still_frames == 0 || wick_editor_describe(viewer.shown.editor).needs_frame;
    wick_scene scene = picture_scene();
    return viewer.still_frames < refining_frames(&scene);
}

static wick_frame frame_2d(wick_scene *scene) {
    wick_frame frame = sketch_frame(scene);
    steering_apply_2d(&frame.camera);
    return frame;
}

WEB_EXPORT wick_status web_to_world(double x, double y, double *out) {
    wick_scene scene = picture_scene();
    if (scene.in_3d || viewer.shown.editor)
        return viewer_fail(WICK_INVALID, "toWorld is for a 2D scene or frame");
    wick_camera camera = frame_2d(&scene).camera;
    out[0] = camera.center.x + (x - 0.5) * viewer.desc.width / camera.zoom;
    out[1] = camera.center.y + (y - 0.5) * viewer.desc.height / camera.zoom;
    return WICK_OK;
}

static void begin_2d(wick_scene *scene, wick_timing timing) {
    wick_frame frame = frame_2d(scene);
    frame.timing = timing;
    if (timing != WICK_TIMING_OFF && scene->board && viewer.still_frames % 2 == 0)
        frame.camera = wick_nudged_camera(frame.camera);
    wick_begin(viewer.ctx, viewer.canvas, &frame);
    wick_add_scene_from(viewer.ctx, scene, frame.camera.center);
}

static void begin_3d(wick_scene *scene, wick_timing timing) {
    wick_frame_3d frame = sketch_frame_3d(scene);
    steering_apply_3d(&frame.camera);
    frame.timing = timing;
    if (timing != WICK_TIMING_OFF)
        wick_scene_nudge(scene, &frame.camera, viewer.still_frames % 2 == 0);
    wick_begin_3d(viewer.ctx, viewer.canvas, &frame);
    wick_add_scene(viewer.ctx, scene);
}

static void begin_scene(wick_timing timing) {
    wick_scene scene = picture_scene();
    size_t pass_count = scene.pass_count;
    scene.pass_count = 0; /* They are added below, with the page's uniforms. */
    if (scene.is_blank)
        wick_begin_blank(viewer.ctx, viewer.canvas, timing);
    else
        (scene.in_3d ? begin_3d : begin_2d)(&scene, timing);
    sketch_add();
    for (size_t i = 0; i < pass_count; i++)
        uniforms_add_pass(&scene.passes[i], &scene.moment);
}

/* A press lasts one frame, even while the clock stands still. */
static void end_presses(void) {
    wick_moment drawn = viewer.moment;
    wick_moment_advance(&viewer.moment, 0);
    viewer.moment.index = drawn.index;
    viewer.moment.time_step = drawn.time_step;
}

static void make_canvas(void) {
    if (!viewer.canvas.id)
        viewer.canvas = wick_canvas_create(viewer.ctx, &viewer.desc);
}

/* Light takes seconds to compile, for which a first frame would stop the browser's GPU process. */
WEB_EXPORT void web_compile(void) {
    if (viewer.shown.editor || picture_scene().is_blank)
        return;
    make_canvas();
    begin_scene(WICK_TIMING_OFF);
    /* The frame that is drawn will tell of any fault. */
    wick_compile(viewer.ctx, NULL);
}

WEB_EXPORT wick_status web_draw(wick_timing timing) {
    make_canvas();
    if (viewer.shown.editor)
        wick_editor_begin_frame(viewer.shown.editor, viewer.ctx, viewer.canvas, viewer.shown.sheet);
    else
        begin_scene(timing);
    viewer.still_frames++;
    end_presses();
    viewer.is_moment_drawn = true;
    return wick_end(viewer.ctx, &viewer.error);
}

WEB_EXPORT wick_status web_present(struct WGPUTextureViewImpl *target, uint32_t format) {
    const web_show *shown = &viewer.shown;
    bool is_shader = shown->sources || (shown->pack && shown->pack->pass_count > 0);
    return (viewer.is_transparent && is_shader ? wick_canvas_blit_transparent : wick_canvas_blit)(
        viewer.ctx, viewer.canvas, target, format, &viewer.error);
}

/* So that the page shows through a view with nothing in it. */
WEB_EXPORT bool web_is_empty(void) {
    const web_show *shown = &viewer.shown;
    return !shown->pack && !shown->sources && !shown->board && !sketch_is_there();
}

static wick_read timed_read;

WEB_EXPORT wick_status web_poll_timings(double *milliseconds) {
    if (!timed_read.id)
        timed_read = wick_read_timings(viewer.ctx, viewer.canvas);
    wick_timings timings = {0};
    wick_status status =
        wick_read_poll(viewer.ctx, timed_read, &timings, sizeof timings, &viewer.error);
    if (status != WICK_PENDING)
        timed_read = (wick_read){0};
    milliseconds[0] = timings.frame_ms;
    milliseconds[1] = timings.light_ms;
    return status;
}
