/* Walls and lights. */
#include "support.h"

static const wick_point LAMP[] = {{16.5, 32.5, 0}};
static const wick_point BAR[] = {{40, 8, 0}, {40, 30, 0}, {40, 56, 0}};
#define WHITE {255, 255, 255, 0}

static easel light_up(wick_context *ctx) {
    easel at = set_up_easel(ctx, 64, 64, WICK_FORMAT_LINEAR);
    at.frame.is_unlit = false;
    at.view.glow = 4;
    lay(&at, STROKE(LAMP, .width = 8, .color = WHITE, .brush = WICK_BRUSH_LIGHT));
    return at;
}

static double red_at(const easel *at, int x, int y) {
    picture *shown = look(at);
    double red = pixel_at(shown, x, y)[0];
    free(shown);
    return red;
}

static double light_from_lamp(double distance) {
    return 4 * asin(4 / distance) / 3.14159265;
}

static void a_light_is_a_disc_and_ink_takes_its_light(void **state) {
    easel at = light_up(*state);
    assert_close(red_at(&at, 56, 32), light_from_lamp(40), 0.04);
    lay(&at, STROKE(BAR, .width = 6, .color = {188, 0, 0, 0}));
    assert_close(red_at(&at, 40, 32), 0.5 * light_from_lamp(24), 0.04);
    assert_close(red_at(&at, 56, 32), light_from_lamp(40), 0.04);
    at.view.ink_is_wall = true;
    free(look(&at)); /* Its far side bounces what was there in the last frame. */
    assert_true(red_at(&at, 56, 32) < 0.002);
    take_down(&at);
}

static void a_wall_shades_while_it_is_wet_and_until_it_is_undone(void **state) {
    easel at = light_up(*state);
    wick_stroke wall = STROKE(BAR, .width = 4, .brush = WICK_BRUSH_WALL);
    at.view.wet = &wall;
    assert_true(red_at(&at, 56, 32) < 0.002);
    at.view.wet = NULL;
    lay(&at, wall);
    assert_true(red_at(&at, 56, 32) < 0.002);
    wick_error err;
    assert_ok(wick_board_undo(at.board, &err), &err);
    assert_close(red_at(&at, 56, 32), light_from_lamp(40), 0.04);
    take_down(&at);
}

static void a_wall_far_longer_than_the_world_is_clipped(void **state) {
    easel at = light_up(*state);
    const wick_point endless[] = {{40, -9e6, 0}, {40, 9e6, 0}};
    lay(&at, STROKE(endless, .width = 4, .brush = WICK_BRUSH_WALL));
    at.view.scale = 2;
    at.view.origin = (wick_place){20, 16};
    assert_true(red_at(&at, 56, 32) < 0.002);
    assert_close(red_at(&at, 13, 32), light_from_lamp(10.25), 0.06);
    take_down(&at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_is_a_disc_and_ink_takes_its_light),
        cmocka_unit_test(a_wall_shades_while_it_is_wet_and_until_it_is_undone),
        cmocka_unit_test(a_wall_far_longer_than_the_world_is_clipped),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
