/* The real-time solver while things and the camera move. */
#include "light/scenes.h"

enum {
    WIDTH = 240,
    HEIGHT = 160
};

static const wick_canvas_desc LINEAR = {
    .width = WIDTH, .height = HEIGHT, .format = WICK_FORMAT_LINEAR};

static void direct_light_leaves_no_trail(void **state) {
    scene lit = {
        .frame = {.sky = grey(0.1f), .show = WICK_SHOW_LIGHT},
        .boxes = {{{60, 60}, {30, 10}, .material.emission = grey(3)}, {{120, 80}, {8, 60}}},
        .lights = {{.center = {200, 30}, .radius = 4, .emission = grey(30)}}};
    wick_canvas canvas = wick_canvas_create(*state, &LINEAR);
    render_frames(*state, canvas, &lit.frame, 3, add_scene, &lit);
    lit.boxes[0].center.y += 50;
    lit.boxes[1].angle = 40;
    lit.lights[0].center.y += 90;
    render_frames(*state, canvas, &lit.frame, 1, add_scene, &lit);

    picture *moved = read_picture(*state, canvas, &LINEAR);
    picture *fresh = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 1);
    assert_memory_equal(moved->pixels, fresh->pixels, sizeof(float[4]) * WIDTH * HEIGHT);
    free(moved);
    free(fresh);
    wick_canvas_destroy(*state, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direct_light_leaves_no_trail),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
