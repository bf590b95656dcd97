/* Times each step that a C program takes to show a file, by the wall's clock, and prints JSON.
 *
 *   wick-stages INPUT PICTURE.png WIDTH HEIGHT FRAMES
 *   wick-stages --open    only opens a device, which is the floor for any program
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wick/io.h>

#include "../app/timing.h"
#include "stopwatch.h"

enum {
    SHRINKAGE = 16 /* Of the width, in the resize. */
};

typedef struct show {
    wick_context *ctx;
    wick_scene *scene;
    wick_canvas canvas;
    uint32_t width, height;
    uint32_t frame;
} show;

static wick_error error;

/* The camera moves a little in each frame, so that none can reuse the last. */
static void begin(const show *run) {
    bool forth = run->frame % 2 == 0;
    if (run->scene->is_blank) {
        wick_begin_blank(run->ctx, run->canvas, WICK_TIMING_OFF);
    } else if (run->scene->in_3d) {
        wick_frame_3d frame = wick_scene_frame_3d(run->scene, run->width, run->height);
        wick_scene_nudge(run->scene, &frame.camera, forth);
        wick_begin_3d(run->ctx, run->canvas, &frame);
    } else {
        wick_frame frame = wick_scene_frame(run->scene, run->width, run->height);
        if (forth)
            frame.camera = wick_nudged_camera(frame.camera);
        wick_begin(run->ctx, run->canvas, &frame);
    }
}

static void draw(show *run) {
    run->scene->moment.index = run->frame;
    wick_scene_animate(run->ctx, run->scene, run->frame / 60.0);
    begin(run);
    wick_add_scene(run->ctx, run->scene);
    must(wick_end(run->ctx, &error), &error);
    await_gpu(run->ctx);
    run->frame++;
}

static double steady_frame(show *run, size_t count) {
    double *times = must_allocate(count * sizeof *times);
    for (size_t i = 0; i < count; i++) {
        double start = now_ms();
        draw(run);
        times[i] = now_ms() - start;
    }
    double middle = median(times, count);
    free(times);
    return middle;
}

static void lap(const char *name, double *start) {
    double now = now_ms();
    printf("\"%s\": %.4g, ", name, now - *start);
    *start = now;
}

int main(int argc, char **argv) {
    show run = {0};
    if (argc == 2 && strcmp(argv[1], "--open") == 0) {
        must(wick_create(NULL, &run.ctx, &error), &error);
        wick_destroy(run.ctx);
        return EXIT_SUCCESS;
    }
    size_t frames = argc == 6 ? strtoul(argv[5], NULL, 10) : 0;
    if (frames == 0) {
        fputs("usage: wick-stages INPUT PICTURE.png WIDTH HEIGHT FRAMES\n", stderr);
        return 2;
    }
    run.width = (uint32_t)strtoul(argv[3], NULL, 10);
    run.height = (uint32_t)strtoul(argv[4], NULL, 10);
    size_t size = (size_t)run.width * run.height * 4;
    void *pixels = must_allocate(size);

    printf("{");
    double start = now_ms();
    must(wick_create(NULL, &run.ctx, &error), &error);
    lap("start", &start);
    must(wick_scene_load_with(argv[1],
                              &(wick_scene_options){.width = run.width, .height = run.height},
                              &run.scene, &error),
         &error);
    lap("read", &start);
    must(wick_scene_upload(run.ctx, run.scene, &error), &error);
    lap("upload", &start);
    run.canvas =
        wick_canvas_create(run.ctx, &(wick_canvas_desc){.width = run.width, .height = run.height});
    draw(&run);
    lap("first frame", &start);
    printf("\"steady frame\": %.4g, ", steady_frame(&run, frames));

    start = now_ms();
    must(wick_read_wait(run.ctx, wick_read_pixels(run.ctx, run.canvas), pixels, size, &error),
         &error);
    lap("read-back", &start);
    must(wick_picture_save(argv[2], run.width, run.height, pixels, &error), &error);
    lap("PNG", &start);
    run.width -= SHRINKAGE;
    wick_canvas_resize(run.ctx, run.canvas, run.width, run.height);
    draw(&run);
    lap("resize", &start);
    wick_destroy(run.ctx);
    wick_scene_free(run.scene);
    printf("\"end\": %.4g}\n", now_ms() - start);
    free(pixels);
    return EXIT_SUCCESS;
}
