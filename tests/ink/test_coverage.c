/* Ink on paper, against geometry. */
#include "core/host.h"
#include "support.h"

enum {
    SIDE = 40
};

static double ink_at(const picture *shown, int x, int y) {
    return 1 - pixel_at(shown, x, y)[0] / 255;
}

static double ink_in(const picture *shown) {
    double sum = 0;
    for (int y = 0; y < shown->height; y++)
        for (int x = 0; x < shown->width; x++)
            sum += ink_at(shown, x, y);
    return sum;
}

static bool is_inked(const wick_stroke *stroke, double x, double y) {
    for (size_t i = 0; i + 1 < stroke->point_count; i++) {
        wick_point a = stroke->points[i];
        wick_point b = stroke->points[i + 1];
        double length = pow(b.x - a.x, 2) + pow(b.y - a.y, 2);
        double share =
            fmin(fmax(((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / length, 0), 1);
        double radius = stroke->width / 2 * (a.pressure + share * (b.pressure - a.pressure));
        if (pow(x - a.x - share * (b.x - a.x), 2) + pow(y - a.y - share * (b.y - a.y), 2) <
            radius * radius)
            return true;
    }
    return false;
}

/* With so many samples on a lattice: four are those of multisampling. */
static double sampled(const wick_stroke *stroke, const wick_sheet_view *view, int x, int y,
                      int count) {
    int step = count == 4 ? 1 : 55;
    int inside = 0;
    for (int i = 0; i < count; i++) {
        const double rotated[] = {0.375, 0.875, 0.125, 0.625};
        double across = count == 4 ? rotated[i] : (i * step % count + 0.5) / count;
        inside += is_inked(stroke, view->origin.x + (x + across) / view->scale,
                           view->origin.y + (y + (i + 0.5) / count) / view->scale);
    }
    return (double)inside / count;
}

static void edges_beat_four_samples_at_any_zoom_and_place(void **state) {
    const double scales[] = {0.1, 0.3, 1, 6, 40};
    uint32_t seed = 5;
    for (size_t i = 0; i < 2 * COUNT(scales); i++) {
        wick_point room[40];
        wander(&seed, 1, 2, room, COUNT(room));
        for (size_t k = 0; i % 2 && k < COUNT(room); k++)
            room[k].x += 9e6;
        easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
        lay(&at, STROKE(room, .width = 2));
        wick_stroke stroke = wick_board_stroke(at.board, 0, room, COUNT(room));
        at.view.scale = scales[i / 2];
        at.view.origin = (wick_place){room[20].x + 0.6 - SIDE / 2.0 / at.view.scale,
                                      room[20].y + 0.6 - SIDE / 2.0 / at.view.scale};
        picture *shown = look(&at);
        double ours = 0;
        double theirs = 0;
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            int x = pixel % SIDE;
            int y = pixel / SIDE;
            double truth = sampled(&stroke, &at.view, x, y, 144);
            ours += pow(ink_at(shown, x, y) - truth, 2);
            theirs += pow(sampled(&stroke, &at.view, x, y, 4) - truth, 2);
        }
        print_message("scale %g: squared error %.4f, against %.4f\n", at.view.scale, ours, theirs);
        assert_true(ours < theirs);
        free(shown);
        take_down(&at);
    }
}

static void a_dot_and_a_fill_have_their_areas(void **state) {
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    const wick_point dot[] = {{10.3, 9.8, 0.5f}};
    lay(&at, STROKE(dot, .width = 24));
    picture *shown = look(&at);
    assert_close(ink_in(shown), 3.14159 * 36, 0.02);
    free(shown);

    /* A square that is wound twice over its lower half, and so is half of one. */
    const wick_point twice[] = {{20, 20, 0}, {36, 20, 0}, {36, 36, 0}, {20, 36, 0},
                                {20, 28, 0}, {36, 28, 0}, {36, 36, 0}, {20, 36, 0}};
    lay(&at, STROKE(twice, .brush = WICK_BRUSH_FILL));
    shown = look(&at);
    assert_close(ink_in(shown), 3.14159 * 36 + 16 * 8, 0.02);
    free(shown);
    take_down(&at);
}

static void a_large_round_fill_is_whole(void **state) {
    static wick_point ring[3000];
    for (size_t i = 0; i < COUNT(ring); i++)
        ring[i] = (wick_point){64 + 60 * cos((double)i * 6.283185 / 3000),
                               64 + 60 * sin((double)i * 6.283185 / 3000), 0};
    easel at = set_up_easel(*state, 128, 128, WICK_FORMAT_SRGB);
    lay(&at, STROKE(ring, .brush = WICK_BRUSH_FILL));
    picture *shown = look(&at);
    assert_close(ink_in(shown), 3.14159 * 3600, 0.003);
    free(shown);
    take_down(&at);
}

static void translucent_ink_is_even_where_it_crosses_itself(void **state) {
    const wick_point loop[] = {{4, 4, 0}, {36, 36, 0}, {36, 4, 0}, {4, 36, 0}};
    const wick_point bar[] = {{0, 10, 0}, {20, 10, 0}};
    for (int is_linear = 0; is_linear < 2; is_linear++) {
        easel at =
            set_up_easel(*state, SIDE, SIDE, is_linear ? WICK_FORMAT_LINEAR : WICK_FORMAT_SRGB);
        lay(&at, STROKE(loop, .width = 6, .color = {.transparency = 102}));
        lay(&at, STROKE(bar, .width = 4, .color = {255, 0, 0, 102}));
        picture *shown = look(&at);
        assert_close(pixel_at(shown, 20, 20)[0], is_linear ? 0.1329 : 102, 0.01);
        assert_close(pixel_at(shown, 36, 20)[0], is_linear ? 0.1329 : 102, 0.01);
        assert_close(pixel_at(shown, 10, 10)[0], is_linear ? 0.5395 : 194, 0.01);
        free(shown);
        take_down(&at);
    }
}

static void a_stroke_may_be_very_long(void **state) {
    const size_t count = 1000003;
    wick_point *points = calloc(count, sizeof *points);
    for (size_t i = 0; i < count; i++)
        points[i] = (wick_point){(double)i, 20 + 8 * sin((double)i / 300), 1};
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    lay(&at, (wick_stroke){.points = points, .point_count = count, .width = 8});
    at.view.origin.x = (double)count - 100;
    picture *shown = look(&at);
    assert_close(ink_in(shown), 8 * SIDE, 0.02);
    free(shown);
    free(points);
    take_down(&at);
}

static void a_haze_of_specks_has_their_mean_darkness(void **state) {
    const int count = 20000;
    easel at = set_up_easel(*state, SIDE, SIDE, WICK_FORMAT_SRGB);
    uint32_t seed = 3;
    for (int i = 0; i < count; i++) {
        wick_point dash[2] = {{0}};
        dash[0].x = 2 + 36 * random_share(&seed);
        dash[0].y = dash[1].y = 2 + 36 * random_share(&seed);
        dash[1].x = dash[0].x + 0.3;
        lay(&at, STROKE(dash, .width = 0.03f));
    }
    picture *shown = look(&at);
    double depth = count * 0.3 * 0.03 / (36 * 36);
    assert_close(ink_in(shown), 36 * 36 * (1 - exp(-depth)), 0.25);
    free(shown);
    take_down(&at);
}

/* More than a software driver's loops can take at once. */
static void the_bottom_of_a_deep_pile_shows(void **state) {
    easel at = set_up_easel(*state, 16, 16, WICK_FORMAT_SRGB);
    const wick_point bottom[] = {{3, 3, 0}};
    const wick_point others[] = {{9, 2, 0}, {14, 4, 0}, {9, 6, 0}};
    lay(&at, STROKE(bottom, .width = 4, .color = {255, 0, 0, 0}));
    for (int i = 0; i < 40000; i++)
        lay(&at, STROKE(others, .width = 3, .color = {0, i == 39999 ? 255 : 0, 0, 0}));
    picture *shown = look(&at);
    assert_close(pixel_at(shown, 3, 3)[1], 0, 0);
    assert_close(pixel_at(shown, 13, 3)[1], 255, 0);
    free(shown);
    take_down(&at);
}

/* Wick takes a host's device for a GPU, which has kernels of its own. */
static void a_gpus_kernels_do_as_well(void **state) {
    void *ctx = ((host *)*state)->ctx;
    edges_beat_four_samples_at_any_zoom_and_place(&ctx);
    a_large_round_fill_is_whole(&ctx);
    translucent_ink_is_even_where_it_crosses_itself(&ctx);
}

int main(void) {
    const struct CMUnitTest on_a_host[] = {cmocka_unit_test(a_gpus_kernels_do_as_well)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_beat_four_samples_at_any_zoom_and_place),
        cmocka_unit_test(a_dot_and_a_fill_have_their_areas),
        cmocka_unit_test(a_large_round_fill_is_whole),
        cmocka_unit_test(translucent_ink_is_even_where_it_crosses_itself),
        cmocka_unit_test(a_stroke_may_be_very_long),
        cmocka_unit_test(a_haze_of_specks_has_their_mean_darkness),
        cmocka_unit_test(the_bottom_of_a_deep_pile_shows),
    };
    return cmocka_run_group_tests(tests, open_context, close_context) +
           cmocka_run_group_tests(on_a_host, open_host, close_host);
}
