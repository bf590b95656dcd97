/* A sheet follows its board, and a canvas repaints only what it must. */
#include <string.h>

#include "support.h"

enum {
    SIDE = 48,
    POINTS = 20
};

static double greatest_difference(const picture *a, const picture *b) {
    double most = 0;
    for (int i = 0; i < a->width * a->height; i++)
        for (int channel = 0; channel < 4; channel++)
            most = fmax(most, fabsf(a->pixels[i][channel] - b->pixels[i][channel]));
    return most;
}

/* The strokes that can be seen, in their order, on a board with no past. */
static picture *look_afresh(const easel *at) {
    easel fresh = set_up_easel(at->ctx, SIDE, SIDE, WICK_FORMAT_SRGB);
    uint32_t seen[1024];
    size_t count = wick_board_find(at->board, NULL, seen, COUNT(seen));
    for (size_t i = 0; i < count; i++) {
        wick_point room[2 * POINTS];
        lay(&fresh, wick_board_stroke(at->board, seen[i], room, COUNT(room)));
    }
    if (at->view.wet)
        lay(&fresh, *at->view.wet);
    fresh.view.origin = at->view.origin;
    picture *shown = look(&fresh);
    take_down(&fresh);
    return shown;
}

static wick_status change(easel *at, const wick_stroke *stroke, uint32_t *seed, wick_error *err) {
    double roll = random_share(seed);
    wick_place place = {stroke->points[0].x, stroke->points[0].y};
    uint32_t chosen[200];
    size_t count = wick_board_find(at->board, NULL, chosen, roll < 0.42 ? 2 : COUNT(chosen));
    count = roll < 0.42 && count > 2 ? 2 : count;
    if (roll < 0.4)
        return wick_board_add(at->board, stroke, 1, err);
    if (roll < 0.46)
        return wick_board_move(at->board, chosen, count, (wick_place){1.25, -0.5}, err);
    if (roll < 0.62)
        return wick_board_erase(at->board, &(wick_eraser){place, {24, 24}, 1.5, roll < 0.6}, err);
    if (roll < 0.66)
        at->view.origin.x += 0.5;
    return (roll < 0.86 ? wick_board_undo : wick_board_redo)(at->board, err);
}

static void random_edits_show_as_a_new_board_would(void **state) {
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    uint32_t seed = 11;
    for (int step = 0; step < 300; step++) {
        wick_point points[POINTS];
        wander(&seed, SIDE, 2, points, POINTS);
        wick_stroke stroke =
            STROKE(points, .width = 4,
                   .color = {(uint8_t)(step * 53), (uint8_t)(step * 101), 90, step % 4 ? 0 : 100});
        wick_error err;
        assert_ok(change(&at, &stroke, &seed, &err), &err);
        if (random_share(&seed) < 0.4)
            continue;
        at.view.wet = step % 3 ? NULL : &stroke;
        picture *followed = look(&at);
        picture *fresh = look_afresh(&at);
        /* Pieces are stored a little otherwise when they are laid anew. */
        assert_true(greatest_difference(followed, fresh) < 12);
        free(followed);
        free(fresh);
    }
    take_down(&at);
}

static size_t count_passes(easel *at) {
    at->frame.timing = WICK_TIMING_PASSES;
    free(look(at));
    wick_timings timings;
    wick_error err;
    wick_read read = wick_read_timings(at->ctx, at->canvas);
    assert_ok(wick_read_wait(at->ctx, read, &timings, sizeof timings, &err), &err);
    return strcmp(timings.passes[0].name, "none") == 0 ? 0 : timings.pass_count;
}

static void a_still_board_is_not_painted_again(void **state) {
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    const wick_point dot[] = {{9, 9, 0}};
    lay(&at, STROKE(dot, .width = 4));
    assert_int_not_equal(count_passes(&at), 0);
    assert_int_equal(count_passes(&at), 0);
    wick_error err;
    assert_ok(wick_board_set_look(at.board, &(wick_board_look){.paper = {9, 8, 7, 0}}, &err), &err);
    picture *shown = look(&at);
    assert_close(pixel_at(shown, 30, 30)[2], 7, 0);
    free(shown);
    take_down(&at);
}

static void add_under_a_box(wick_context *ctx, const void *view) {
    wick_add_sheet(ctx, view);
    wick_add_box(ctx, &(wick_box){{4, 4},
                                  {8, 8},
                                  .material = {.albedo = {0, 1, 0}, .layer = WICK_LAYER_OVERLAY}});
}

static void shapes_lie_over_paper_and_leave_the_rest_alone(void **state) {
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    const wick_point line[] = {{0, 0, 0}, {40, 33, 0}};
    lay(&at, STROKE(line, .width = 5, .color = {13, 77, 201, 0}));
    picture *bare = look(&at);
    render_frames(at.ctx, at.canvas, &at.frame, 2, add_under_a_box, &at.view);
    picture *boxed = read_picture(at.ctx, at.canvas, &at.desc);
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8; x++)
            memcpy(bare->pixels[y * SIDE + x], (float[]){0, 255, 0, 255}, sizeof(float[4]));
    assert_close(greatest_difference(bare, boxed), 0, 0);
    free(bare);
    free(boxed);
    take_down(&at);
}

static void misuse_is_named(void **state) {
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    const wick_point bad[] = {{1, 1, NAN}};
    const struct {
        wick_sheet_view view;
        const char *words;
    } cases[] = {{{.scale = 1}, "sheet"},
                 {{.sheet = at.view.sheet, .scale = -1}, "scale"},
                 {{.sheet = at.view.sheet, .origin = {NAN, 0}}, "origin.x"},
                 {{.sheet = at.view.sheet, .wet = &STROKE(bad, .width = 1)}, "pressure"}};
    wick_error err = {0};
    for (size_t i = 0; i < COUNT(cases); i++) {
        wick_begin(at.ctx, at.canvas, &at.frame);
        wick_add_sheet(at.ctx, &cases[i].view);
        assert_int_equal(wick_end(at.ctx, &err), WICK_INVALID);
        assert_non_null(strstr(err.message, cases[i].words));
    }
    wick_begin(at.ctx, at.canvas, &at.frame);
    wick_add_sheet(at.ctx, &at.view);
    wick_sheet_destroy(at.ctx, at.view.sheet);
    wick_take_error(at.ctx, &err);
    assert_non_null(strstr(err.message, "in the open frame"));
    wick_add_sheet(at.ctx, &at.view);
    wick_end(at.ctx, &err);
    assert_non_null(strstr(err.message, "has a sheet already"));
    take_down(&at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_show_as_a_new_board_would),
        cmocka_unit_test(a_still_board_is_not_painted_again),
        cmocka_unit_test(shapes_lie_over_paper_and_leave_the_rest_alone),
        cmocka_unit_test(misuse_is_named),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
