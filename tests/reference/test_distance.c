/* The view of the distance field. */
#include "support.h"

static picture *draw(wick_context *ctx, wick_quality quality, const world *scene) {
    wick_canvas_desc desc = {64, 16, quality, WICK_FORMAT_LINEAR};
    return render_picture(ctx, &desc, &(wick_frame){.show = WICK_SHOW_DISTANCE}, 1, add_world,
                          scene);
}

static bool is_warm(const float *color) {
    return color[0] > color[2];
}

/* Each shape ends at x = 10.5 on row 8, so the contours there are at 26.5, 42.5 and 58.5. */
static void contours_lie_every_sixteen_pixels(void **state) {
    static const wick_vec2 wedge[] = {{10.5f, 8.5f}, {-20, 40}, {-20, -20}};
    const world scenes[] = {
        {.circles = {{{4.5f, 8.5f}, 6, {.emission = {9, 9, 9}}}}},
        {.boxes = {{.center = {0, 8}, .size = {21, 100}}}},
        {.segments = {{.from = {-5, 8.5f}, .to = {6.5f, 8.5f}, .width = 8}}},
        {.polygons = {{.points = wedge, .point_count = WK_COUNT(wedge)}}},
    };
    for (size_t i = 0; i < 2 * WK_COUNT(scenes); i++) {
        picture *view =
            draw(*state, i % 2 ? WICK_QUALITY_REFERENCE : WICK_QUALITY_DEFAULT, &scenes[i / 2]);
        assert_true(is_warm(pixel_at(view, 5, 8)));
        for (int x = 13; x < 63; x++) {
            float blue = pixel_at(view, x, 8)[2];
            bool is_dip = blue < pixel_at(view, x - 1, 8)[2] && blue < pixel_at(view, x + 1, 8)[2];
            assert_int_equal(is_dip, x % 16 == 10);
            assert_false(is_warm(pixel_at(view, x, 8)));
        }
        free(view);
    }
}

static void lights_and_backdrops_are_not_in_the_field(void **state) {
    world scene = {.boxes = {{.size = {50, 50}, .material.layer = WICK_LAYER_BACKDROP}},
                   .lights = {{{40, 8}, .radius = 5, .emission = {1, 1, 1}}}};
    picture *view = draw(*state, WICK_QUALITY_DEFAULT, &scene);
    assert_false(is_warm(view->pixels[0]));
    for (int i = 0; i < view->width * view->height; i++)
        assert_memory_equal(view->pixels[i], view->pixels[0], sizeof view->pixels[0]);
    free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contours_lie_every_sixteen_pixels),
        cmocka_unit_test(lights_and_backdrops_are_not_in_the_field),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
