/* The rasteriser's shapes, against their geometry. */
#include "support.h"

enum {
    WIDTH = 83,
    HEIGHT = 70
};

static const wick_material CHALK = {.albedo = {1, 1, 1}};

/* White on black. Those of no size are not drawn. */
typedef struct figure {
    wick_circle circle;
    wick_box box;
    wick_segment segment;
    wick_polygon polygon;
} figure;

static void add_figure(wick_context *ctx, const void *user) {
    figure parts = *(const figure *)user;
    parts.circle.material = parts.box.material = CHALK;
    parts.segment.material = parts.polygon.material = CHALK;
    wick_set_background(ctx, BLACK);
    wick_add_circle(ctx, &parts.circle);
    wick_add_box(ctx, &parts.box);
    wick_add_segment(ctx, &parts.segment);
    if (parts.polygon.points)
        wick_add_polygon(ctx, &parts.polygon);
}

static picture *draw(wick_context *ctx, figure parts) {
    return render_albedo(ctx, WIDTH, HEIGHT, (wick_camera){0}, add_figure, &parts);
}

/* Frees the picture. */
static double sum_of(picture *result) {
    double sum = 0;
    for (int i = 0; i < result->width * result->height; i++)
        sum += result->pixels[i][0];
    free(result);
    return sum;
}

static wick_vec2 near_middle(uint32_t *seed) {
    float x = random_between(seed, 38, 44);
    return (wick_vec2){x, random_between(seed, 32, 38)};
}

static void circles_cover_their_area(void **state) {
    uint32_t seed = 1;
    for (int radius = 4; radius <= 28; radius += 4) {
        figure disc = {.circle = {near_middle(&seed), .radius = (float)radius}};
        assert_close(sum_of(draw(*state, disc)), WK_PI * radius * radius, 0.01);
    }
}

static void boxes_cover_their_area_at_any_angle(void **state) {
    uint32_t seed = 2;
    for (int angle = -30; angle <= 180; angle += 15) {
        /* A radius past half of the shorter side makes no difference. */
        float radius = (float)(abs(angle) % 4 * 4);
        figure box = {.box = {near_middle(&seed), {45, 19}, (float)angle, .corner_radius = radius}};
        double area = 45 * 19 - (4 - WK_PI) * pow(fmin(radius, 9.5), 2);
        assert_close(sum_of(draw(*state, box)), area, 0.005);
    }
}

static void segments_cover_their_area_however_thin(void **state) {
    const float widths[] = {0.1f, 0.5f, 1, 2.5f, 9};
    for (size_t i = 0; i < WK_COUNT(widths); i++) {
        figure line = {.segment = {{11.3f, 60.2f}, {70.1f, 12.9f}, .width = widths[i]}};
        double area = widths[i] * (hypot(58.8, 47.3) + WK_PI * widths[i] / 4);
        assert_close(sum_of(draw(*state, line)), area, 0.02);
    }
    assert_close(sum_of(draw(*state, (figure){.segment = {{30, 30}, {30, 30}, .width = 20}})),
                 100 * WK_PI, 0.01);
}

/* A grid whose step is no whole number of pixels, so that specks fall everywhere within one. */
static void add_specks(wick_context *ctx, const void *user) {
    wick_box speck = *(const wick_box *)user;
    wick_set_background(ctx, BLACK);
    for (int row = 1; row <= 10; row++)
        for (int column = 1; column <= 10; column++) {
            speck.center = (wick_vec2){6.1f * (float)column, 6.1f * (float)row};
            wick_add_box(ctx, &speck);
        }
}

static void specks_cover_their_area_on_average(void **state) {
    const float sides[] = {0.1f, 0.3f, 0.6f, 1, 2};
    for (size_t i = 0; i < 2 * WK_COUNT(sides); i++) {
        float side = sides[i / 2];
        bool is_round = i % 2;
        wick_box speck = {
            .size = {side, side}, .corner_radius = is_round ? side : 0, .material = CHALK};
        double sum =
            sum_of(render_albedo(*state, WIDTH, HEIGHT, (wick_camera){0}, add_specks, &speck));
        assert_close(sum / 100, side * side * (is_round ? WK_PI / 4 : 1), 0.01);
    }
}

static void a_box_on_whole_pixels_is_crisp_and_turns_clockwise(void **state) {
    picture *upright = draw(*state, (figure){.box = {{30, 20}, {12, 28}, .angle = 90}});
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_pixel(upright, x, y, x >= 16 && x < 44 && y >= 14 && y < 26 ? WHITE : BLACK, 0);
    free(upright);

    picture *turned = draw(*state, (figure){.box = {{40, 35}, {60, 6}, .angle = 45}});
    assert_pixel(turned, 55, 50, WHITE, 0);
    assert_pixel(turned, 55, 20, BLACK, 0);
    free(turned);
}

static double shoelace_area(const wick_vec2 *points, size_t count) {
    double twice = 0;
    for (size_t i = 0; i < count; i++) {
        wick_vec2 next = points[(i + 1) % count];
        twice += (double)points[i].x * next.y - (double)next.x * points[i].y;
    }
    return fabs(twice) / 2;
}

static void concave_polygons_cover_their_area_in_either_order(void **state) {
    uint32_t seed = 3;
    for (size_t count = 3; count <= 14; count++) {
        wick_vec2 points[14];
        for (size_t i = 0; i < count; i++) {
            double angle = (count % 2 ? 2 : -2) * WK_PI * (double)i / (double)count;
            float reach = random_between(&seed, 14, 33);
            points[i] = (wick_vec2){41 + reach * (float)cos(angle), 35 + reach * (float)sin(angle)};
        }
        figure star = {.polygon = {.points = points, .point_count = count}};
        assert_close(sum_of(draw(*state, star)), shoelace_area(points, count), 0.001);
    }
}

static void thin_polygons_cover_their_area(void **state) {
    const float heights[] = {0.1f, 0.5f, 1, 3};
    for (size_t i = 0; i < WK_COUNT(heights); i++) {
        const wick_vec2 points[] = {{5, 10}, {75, 51}, {75, 51 + heights[i]}, {5, 10 + heights[i]}};
        figure sliver = {.polygon = {.points = points, .point_count = 4}};
        assert_close(sum_of(draw(*state, sliver)), 70 * heights[i], 0.002);
    }
}

static void a_polygon_may_have_the_most_points(void **state) {
    static wick_vec2 points[WICK_MAX_POLYGON_POINTS];
    for (size_t i = 0; i < WK_COUNT(points); i++) {
        double angle = 2 * WK_PI * (double)i / WICK_MAX_POLYGON_POINTS;
        points[i] = (wick_vec2){41 + 12 * (float)cos(angle), 35 + 12 * (float)sin(angle)};
    }
    figure round = {.polygon = {.points = points, .point_count = WK_COUNT(points)}};
    assert_close(sum_of(draw(*state, round)), 144 * WK_PI, 0.01);
}

static void crossing_edges_follow_the_even_odd_rule(void **state) {
    const wick_vec2 points[] = {{40, 3}, {59, 62}, {9, 25}, {71, 25}, {21, 62}};
    picture *star = draw(*state, (figure){.polygon = {.points = points, .point_count = 5}});
    assert_pixel(star, 40, 35, BLACK, 0);
    assert_pixel(star, 40, 15, WHITE, 0);
    assert_pixel(star, 60, 28, WHITE, 0);
    free(star);
}

/* Corners at the height of pixel centres, where an edge could be counted twice or not at all. */
static void a_polygon_far_larger_than_the_canvas_is_filled(void **state) {
    const wick_vec2 points[] = {{-9000, 20.5f}, {0, -9000}, {9000, 30.5f}, {9000, 50}, {-9000, 50}};
    picture *ground = draw(*state, (figure){.polygon = {.points = points, .point_count = 5}});
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_pixel(ground, x, y, y < 50 ? WHITE : BLACK, 0.001);
    free(ground);
}

static figure one_of_each(wick_vec2 at, float scale, wick_vec2 points[3]) {
    const wick_vec2 corners[] = {{2, 2}, {36, 9}, {13, 30}};
    for (int i = 0; i < 3; i++)
        points[i] = (wick_vec2){at.x + scale * corners[i].x, at.y + scale * corners[i].y};
    return (figure){
        .circle = {{at.x + scale * 60, at.y + scale * 18}, .radius = scale * 13.5f},
        .box = {{at.x + scale * 20, at.y + scale * 50},
                {scale * 30, scale * 12},
                20,
                .corner_radius = scale * 3},
        .segment = {points[1], {at.x + scale * 70, at.y + scale * 66}, .width = scale * 3},
        .polygon = {.points = points, .point_count = 3},
    };
}

/* Each shift puts the borders of the tiles somewhere else in the picture. */
static void tiles_and_cameras_leave_no_trace(void **state) {
    wick_vec2 points[3];
    picture *plain = draw(*state, one_of_each((wick_vec2){0}, 1, points));
    const struct {
        wick_vec2 shift;
        float zoom;
    } views[] = {{{1, 0}, 1},        {{7, 9}, 1},  {{-13, 15}, 1},     {{0.25f, 5.5f}, 1},
                 {{1e5f, -1e5f}, 1}, {{3, 3}, 16}, {{800, 80}, 0.125f}};
    for (size_t i = 0; i < WK_COUNT(views); i++) {
        wick_vec2 at = views[i].shift;
        float scale = 1 / views[i].zoom;
        figure moved = one_of_each(at, scale, points);
        wick_camera camera = {{at.x + scale * WIDTH / 2, at.y + scale * HEIGHT / 2}, views[i].zoom};
        picture *seen = render_albedo(*state, WIDTH, HEIGHT, camera, add_figure, &moved);
        assert_same_picture(seen, plain, 0.002);
        free(seen);
    }
    free(plain);
}

/* Adds rectangles on whole pixels, as boxes and polygons of either layer, and paints them too. */
typedef struct pile {
    int count;
    wick_rgb (*expected)[WIDTH];
} pile;

static void add_pile(wick_context *ctx, const void *user) {
    const pile *boxes = user;
    uint32_t seed = 4;
    wick_set_background(ctx, BLACK);
    for (int i = 0; i < boxes->count; i++) {
        float left = floorf(random_between(&seed, 0, WIDTH - 4));
        float top = floorf(random_between(&seed, 0, HEIGHT - 3));
        int high_bits = i / 256;
        wick_material paint = {.albedo = {(float)(i % 256) / 256, (float)high_bits / 256, 1},
                               .layer = i % 2 ? WICK_LAYER_SOLID : WICK_LAYER_BACKDROP};
        const wick_vec2 corners[] = {
            {left, top}, {left + 5, top}, {left + 5, top + 4}, {left, top + 4}};
        if (i % 7 == 0)
            wick_add_polygon(ctx, &(wick_polygon){corners, 4, paint});
        else
            wick_add_box(ctx, &(wick_box){{left + 2.5f, top + 2}, {5, 4}, .material = paint});
        for (int at = 0; at < 20; at++)
            boxes->expected[(int)top + at / 5][(int)left + at % 5] = paint.albedo;
    }
}

static void later_shapes_lie_on_top_among_thousands(void **state) {
    const int counts[] = {2, 33, 700, 20000};
    for (size_t i = 0; i < WK_COUNT(counts); i++) {
        wick_rgb expected[HEIGHT][WIDTH] = {0};
        picture *result = render_albedo(*state, WIDTH, HEIGHT, (wick_camera){0}, add_pile,
                                        &(pile){counts[i], expected});
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_pixel(result, x, y, expected[y][x], 0.001);
        free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_cover_their_area),
        cmocka_unit_test(boxes_cover_their_area_at_any_angle),
        cmocka_unit_test(segments_cover_their_area_however_thin),
        cmocka_unit_test(specks_cover_their_area_on_average),
        cmocka_unit_test(a_box_on_whole_pixels_is_crisp_and_turns_clockwise),
        cmocka_unit_test(concave_polygons_cover_their_area_in_either_order),
        cmocka_unit_test(thin_polygons_cover_their_area),
        cmocka_unit_test(a_polygon_may_have_the_most_points),
        cmocka_unit_test(crossing_edges_follow_the_even_odd_rule),
        cmocka_unit_test(a_polygon_far_larger_than_the_canvas_is_filled),
        cmocka_unit_test(tiles_and_cameras_leave_no_trace),
        cmocka_unit_test(later_shapes_lie_on_top_among_thousands),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
