/* Times a large drawing board at 1920x1080.
 *
 *   wick-board make FILE STROKES SPREAD   scribbles on an area SPREAD times the canvas's on a side
 *   wick-board time FILE [PICTURE.png [ADAPTER]]   prints its figures as JSON
 *   wick-board list FILE                  prints the strokes as JSON, in the pixels of that view
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <wick/board_file.h>

#include "../../app/timing.h"
#include "../picture.h"
#include "../stopwatch.h"
#include "scribbles.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    FRAMES = 21
};

typedef struct trial {
    wick_context *ctx;
    wick_canvas canvas;
    wick_board *board;
    wick_sheet_view view;
    wick_point points[SCRIBBLE_POINTS];
    wick_stroke wet;
    bool has_toolbar, is_lit;
} trial;

static wick_error error;

static void make(const char *path, long count, double spread) {
    wick_board *board = NULL;
    must(wick_board_create(NULL, &board, &error), &error);
    uint32_t seed = 1;
    for (long i = 0; i < count; i++) {
        wick_point points[SCRIBBLE_POINTS];
        wick_stroke stroke = scribble(&seed, (wick_place){WIDTH * spread, HEIGHT * spread}, points);
        must(wick_board_add(board, &stroke, 1, &error), &error);
    }
    must(wick_board_save(path, board, &error), &error);
    wick_board_destroy(board);
}

static wick_sheet_view view_of_all(const wick_board *board) {
    wick_area all = {{0, 0}, {1, 1}};
    wick_board_bounds(board, NULL, 0, &all);
    return (wick_sheet_view){
        .origin = all.low,
        .scale = fmin(WIDTH / (all.high.x - all.low.x), HEIGHT / (all.high.y - all.low.y))};
}

static void list(const wick_board *board) {
    wick_sheet_view view = view_of_all(board);
    for (uint32_t i = 0; i < wick_board_describe(board).stroke_count; i++) {
        wick_point points[SCRIBBLE_POINTS];
        wick_stroke stroke = wick_board_stroke(board, i, points, SCRIBBLE_POINTS);
        printf("{\"width\": %g, \"color\": \"#%02x%02x%02x%02x\", \"points\": [",
               stroke.width * view.scale, stroke.color.r, stroke.color.g, stroke.color.b,
               UINT8_MAX - stroke.color.transparency);
        for (size_t k = 0; stroke.points && k < stroke.point_count; k++)
            printf("%s[%.3f, %.3f, %.3f]", k > 0 ? ", " : "",
                   (points[k].x - view.origin.x) * view.scale,
                   (points[k].y - view.origin.y) * view.scale, points[k].pressure);
        puts("]}");
    }
}

/* Until the GPU has finished it. */
static void draw(const trial *run) {
    wick_begin(run->ctx, run->canvas, &(wick_frame){.is_unlit = !run->is_lit});
    wick_add_sheet(run->ctx, &run->view);
    if (run->has_toolbar)
        wick_add_box(
            run->ctx,
            &(wick_box){{WIDTH / 2.0f, 40}, {600, 50}, .material.layer = WICK_LAYER_OVERLAY});
    must(wick_end(run->ctx, &error), &error);
    await_gpu(run->ctx);
}

static void pan_and_zoom(trial *run, int frame) {
    run->view.origin.x -= 0.3 / run->view.scale;
    run->view.scale *= frame % 2 ? 1.001 : 0.998;
    draw(run);
}

static void go_on_drawing(trial *run, int frame) {
    run->wet.point_count = SCRIBBLE_POINTS - FRAMES + (size_t)frame;
    run->view.wet = &run->wet;
    draw(run);
    run->view.wet = NULL;
}

static void lift_the_pen(trial *run, int frame) {
    (void)frame;
    must(wick_board_add(run->board, &run->wet, 1, &error), &error);
    draw(run);
}

static void undo(trial *run, int frame) {
    (void)frame;
    must(wick_board_undo(run->board, &error), &error);
}

static void undo_and_show(trial *run, int frame) {
    undo(run, frame);
    draw(run);
}

static void print_median(const char *name, trial *run, void (*step)(trial *run, int frame)) {
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = now_ms();
        step(run, frame);
        times[frame] = now_ms() - start;
    }
    printf(", \"%s_ms\": %.4g", name, median(times, FRAMES));
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static void time_board(const char *path, const char *picture, const char *adapter) {
    trial run = {0};
    double start = now_ms();
    must(wick_create(&(wick_desc){.adapter = adapter}, &run.ctx, &error), &error);
    const wick_canvas_desc desc = {.width = WIDTH, .height = HEIGHT};
    run.canvas = wick_canvas_create(run.ctx, &desc);
    printf("{\"adapter\": \"%s\", \"device_ms\": %.0f, \"device_mb\": %.0f",
           wick_device_describe(run.ctx).adapter_info.name, now_ms() - start, peak_megabytes());

    start = now_ms();
    must(wick_board_load(path, &run.board, &error), &error);
    run.view = view_of_all(run.board);
    run.view.sheet = wick_sheet_create(run.ctx, run.board);
    draw(&run);
    printf(", \"open_ms\": %.0f, \"peak_mb\": %.0f, \"gpu_mb\": %.0f", now_ms() - start,
           peak_megabytes(), (double)wick_device_describe(run.ctx).allocated_bytes / 1e6);
    if (picture && !save_canvas(run.ctx, run.canvas, &desc, picture))
        exit(EXIT_FAILURE);

    uint32_t seed = 2;
    run.wet = scribble(&seed, (wick_place){WIDTH, HEIGHT}, run.points);
    print_median("redraw", &run, pan_and_zoom);
    run.has_toolbar = true;
    print_median("drawing", &run, go_on_drawing);
    print_median("lifting", &run, lift_the_pen);
    print_median("undo", &run, undo);
    print_median("undo_frame", &run, undo_and_show);
    run.is_lit = true;
    run.wet.brush = WICK_BRUSH_LIGHT;
    print_median("lit_drawing", &run, go_on_drawing);
    puts("}");
    wick_destroy(run.ctx);
    wick_board_destroy(run.board);
}

int main(int argc, char **argv) {
    if (argc == 5 && strcmp(argv[1], "make") == 0) {
        make(argv[2], strtol(argv[3], NULL, 10), strtod(argv[4], NULL));
    } else if (argc >= 3 && strcmp(argv[1], "time") == 0) {
        time_board(argv[2], argv[3], argc > 4 ? argv[4] : NULL);
    } else if (argc == 3 && strcmp(argv[1], "list") == 0) {
        wick_board *board = NULL;
        must(wick_board_load(argv[2], &board, &error), &error);
        list(board);
        wick_board_destroy(board);
    } else {
        fputs("usage: wick-board make FILE STROKES SPREAD | time FILE [PICTURE [ADAPTER]] | list "
              "FILE\n",
              stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}
