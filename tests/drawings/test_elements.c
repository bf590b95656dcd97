/* Each kind of element has the shape that Excalidraw gives it. */
#include "drawings.h"

#include <math.h>

#define PEN(rest) "{'type':'freedraw','strokeWidth':2," rest "}"
#define FOUR_POINTS "'points':[[0,0],[40,0],[80,0],[120,0]]"
#define PRESSED(list) PEN(FOUR_POINTS ",'simulatePressure':false,'pressures':[" list "]")
#define ARROW(rest) "{'type':'arrow','points':[[0,0],[100,0]]" rest "}"
#define BEND(rest) "{'type':'arrow','endArrowhead':null,'points':[[0,0],[96,0],[96,96]]" rest "}"

static void boxes_have_their_outlines(void **state) {
    (void)state;
    const wick_board *board = sketch(BOX("rectangle", ",'x':10,'y':20"));
    assert_bounds(board, 9, 19, 111, 81);
    assert_true(is_inked(board, 110, 80));
    assert_false(is_inked(board, 60, 50));
    assert_true(is_inked(sketch(BOX("diamond", "")), 25, 15));
    assert_true(is_inked(sketch(BOX("ellipse", "")), 50 + 50 * 0.6, 30 + 30 * 0.8));
    assert_bounds(sketch("{'type':'ellipse','width':-100,'height':-60}"), -101, -61, 1, 1);
}

static void corners_are_rounded_by_their_rule(void **state) {
    (void)state;
    const struct {
        const char *element;
        double radius;
    } cases[] = {
        {"{'type':'rectangle','width':400,'height':400,'roundness':{'type':3}}", 32},
        {"{'type':'rectangle','width':400,'height':400,'roundness':{'type':3,'value':60}}", 60},
        {"{'type':'rectangle','width':400,'height':400,'strokeSharpness':'round'}", 100},
        {BOX("rectangle", ",'roundness':{'type':3}"), 15},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        const wick_board *board = sketch(cases[i].element);
        assert_true(is_inked(board, cases[i].radius / 4, cases[i].radius / 4));
        assert_false(is_inked(board, 0, 0));
    }
    assert_false(is_inked(sketch(BOX("diamond", ",'roundness':{'type':2}")), 0, 30));
}

static void elements_turn_clockwise_about_their_middles(void **state) {
    (void)state;
    assert_bounds(sketch(BOX("rectangle", ",'angle':1.5707963")), 19, -21, 81, 81);
    const wick_board *board = sketch("{'type':'line','angle':0.9272952,'points':[[0,0],[-100,0]]}");
    assert_true(is_inked(board, -20, 40));
    assert_true(is_inked(board, -80, -40));
}

static void lines_curve_and_elbows_round(void **state) {
    (void)state;
    assert_true(is_inked(sketch(BEND("")), 48, 0));
    const wick_board *board = sketch(BEND(",'roundness':{'type':2}"));
    assert_true(is_inked(board, 96, 0));
    assert_true(is_inked(board, 48, -6));
    board = sketch(BEND(",'elbowed':true"));
    assert_true(is_inked(board, 92, 4));
    assert_false(is_inked(board, 96, 0));
}

static void arrows_have_heads(void **state) {
    (void)state;
    assert_true(is_inked(sketch(ARROW("")), 76.5, 8.5));
    assert_int_equal(count_strokes(sketch(ARROW(",'endArrowhead':null"))), 1);
    assert_bounds(sketch(ARROW(",'startArrowhead':'bar','endArrowhead':'dot'")), -1, -16, 108.5,
                  16);
    assert_true(is_inked(sketch(ARROW(",'endArrowhead':'crowfoot_many'")), 98.6, -6.3));
    wick_stroke inside = nth_stroke(sketch(ARROW(",'endArrowhead':'triangle_outline'")), 1);
    assert_int_equal(inside.brush, WICK_BRUSH_FILL);
    assert_int_equal(inside.color.r, 255);
}

static void lines_are_dashed_and_dotted(void **state) {
    (void)state;
    const wick_board *board = sketch(ARROW(",'endArrowhead':null,'strokeStyle':'dashed'"));
    assert_int_equal(count_strokes(board), 6);
    assert_true(is_inked(board, 22, 0));
    assert_false(is_inked(board, 13, 0));
    assert_int_equal(count_strokes(sketch(ARROW(",'endArrowhead':null,'strokeStyle':'dotted'"))),
                     11);
}

/* The widths are those of perfect-freehand's outlines, with Excalidraw's settings. */
static void pressure_sets_the_width(void **state) {
    (void)state;
    assert_near(nth_stroke(sketch(PRESSED("1,1,1,1")), 0).width, 16.168f);
    assert_near(nth_stroke(sketch(PRESSED("0,0,0,0")), 0).width, 5.253f);
    wick_stroke stroke = nth_stroke(sketch(PRESSED("0,1,1,9")), 0);
    assert_float_equal(stroke.points[0].pressure * stroke.width, 5.253f, 0.05f);
    assert_near(stroke.points[stroke.point_count - 1].x, 120);
    const char *even = PEN(FOUR_POINTS ",'strokeOptions':{'variability':'constant'}");
    assert_near(nth_stroke(sketch(even), 0).width, 5.6f);
}

static void bad_pressure_is_the_usual_one(void **state) {
    (void)state;
    wick_stroke stroke = nth_stroke(sketch(PRESSED("null,'NaN',-1")), 0);
    assert_near(stroke.width, 12.021f);
    for (size_t i = 0; i < stroke.point_count; i++)
        assert_near(stroke.points[i].pressure, 1);
}

static void a_fast_pen_thins_and_a_still_one_dots(void **state) {
    (void)state;
    wick_stroke stroke = nth_stroke(sketch(PEN(FOUR_POINTS ",'simulatePressure':true")), 0);
    assert_true(stroke.points[stroke.point_count - 1].pressure < 0.85f * stroke.points[0].pressure);
    assert_true(is_inked(sketch(PEN("'x':5,'points':[[0,0]]")), 8, 0));
}

static void fills_lie_under_lines_and_need_a_loop(void **state) {
    (void)state;
    const wick_board *board = sketch(BOX("ellipse", ",'backgroundColor':'red'"));
    assert_int_equal(nth_stroke(board, 0).brush, WICK_BRUSH_FILL);
    assert_int_equal(nth_stroke(board, 1).brush, WICK_BRUSH_INK);
    const char *const types[] = {"line", "freedraw"};
    for (size_t i = 0; i < WK_COUNT(types); i++) {
        for (int gap = 8; gap <= 9; gap++) {
            put("a.excalidraw",
                SCENE(
                    "{'type':'%s','backgroundColor':'red','points':[[0,0],[50,0],[50,50],[0,%d]]}"),
                types[i], gap);
            assert_int_equal(count_strokes(load("a.excalidraw")->board), gap == 8 ? 2 : 1);
        }
    }
}

#define HATCHED(style)                                                                             \
    BOX("rectangle", ",'strokeColor':'transparent','backgroundColor':'red','fillStyle':'" style "'")

static void hachure_rises_to_the_right_from_edge_to_edge(void **state) {
    (void)state;
    const wick_board *board = sketch(HATCHED("hachure"));
    size_t rows = count_strokes(board);
    assert_int_equal(rows, 14);
    for (size_t i = 0; i < rows; i++) {
        const wick_point *ends = nth_stroke(board, i).points;
        assert_true((ends[1].x - ends[0].x) * (ends[1].y - ends[0].y) < 0);
        for (int j = 0; j < 2; j++)
            assert_double_equal(fmax(fabs(ends[j].x - 50) / 50, fabs(ends[j].y - 30) / 30), 1,
                                0.01);
    }
    assert_int_equal(count_strokes(sketch(HATCHED("cross-hatch"))), 28);
    assert_int_equal(nth_stroke(sketch(HATCHED("zigzag")), 0).point_count, 3);
}

static void colours_are_css(void **state) {
    (void)state;
    const struct {
        const char *text;
        wick_color color;
    } cases[] = {
        {"#1864ab", {0x18, 0x64, 0xab, 127}}, {"#F80", {255, 0x88, 0, 127}},
        {"Pink", {255, 192, 203, 127}},       {"#ff000080", {255, 0, 0, 191}},
        {"rgba(1, 2, 3, 1)", {1, 2, 3, 127}}, {"hsl(120, 100%, 50%)", {0, 255, 0, 127}},
        {"<script>", {0, 0, 0, 127}},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        put("a.excalidraw", SCENE(BOX("diamond", ",'opacity':50,'strokeColor':'%s'")),
            cases[i].text);
        wick_color color = nth_stroke(load("a.excalidraw")->board, 0).color;
        assert_memory_equal(&color, &cases[i].color, sizeof color);
    }
}

static void a_diamonds_corners_lie_past_its_middle(void **state) {
    (void)state;
    wick_stroke outline = nth_stroke(sketch(BOX("diamond", "")), 0);
    assert_vec2(outline.points[0], 51, 0);
    assert_vec2(outline.points[1], 100, 31);
}

static void pressure_is_simulated_unless_the_file_says_not(void **state) {
    (void)state;
    float simulated = nth_stroke(sketch(PEN(FOUR_POINTS ",'simulatePressure':true")), 0).width;
    assert_near(nth_stroke(sketch(PEN(FOUR_POINTS ",'pressures':[1,1,1,1]")), 0).width, simulated);
}

static void a_lost_point_is_skipped_with_its_pressure(void **state) {
    (void)state;
    wick_stroke stroke = nth_stroke(sketch(PEN("'points':[[0,0],[null,5],[40,0],null,[80,0]],"
                                               "'simulatePressure':false,'pressures':[0,1,0,1,0]")),
                                    0);
    assert_near(stroke.width, 5.253f);
    assert_vec2(stroke.points[stroke.point_count - 1], 80, 0);
}

static void a_frame_fades_what_is_in_it(void **state) {
    (void)state;
    const wick_board *board = sketch(BOX("ellipse", ",'frameId':'f','opacity':50") "," BOX(
        "ellipse",
        ",'frameId':'gone'") ","
                             "{'type':'frame','id':'f','opacity':40},"
                             "{'type':'frame','id':'gone','opacity':40,'isDeleted':true}");
    assert_int_equal(nth_stroke(board, 0).color.transparency, 204);
    assert_int_equal(nth_stroke(board, 1).color.transparency, 0);
}

static void empty_styles_take_their_defaults(void **state) {
    (void)state;
    const wick_board *board =
        sketch(BOX("ellipse", ",'strokeColor':'','fillStyle':'','backgroundColor':'red'"));
    assert_int_equal(nth_stroke(board, 0).brush, WICK_BRUSH_FILL);
    assert_int_equal(nth_stroke(board, 1).color.g, 0x1e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_have_their_outlines),
        cmocka_unit_test(corners_are_rounded_by_their_rule),
        cmocka_unit_test(elements_turn_clockwise_about_their_middles),
        cmocka_unit_test(lines_curve_and_elbows_round),
        cmocka_unit_test(arrows_have_heads),
        cmocka_unit_test(lines_are_dashed_and_dotted),
        cmocka_unit_test(pressure_sets_the_width),
        cmocka_unit_test(bad_pressure_is_the_usual_one),
        cmocka_unit_test(a_fast_pen_thins_and_a_still_one_dots),
        cmocka_unit_test(fills_lie_under_lines_and_need_a_loop),
        cmocka_unit_test(hachure_rises_to_the_right_from_edge_to_edge),
        cmocka_unit_test(colours_are_css),
        cmocka_unit_test(a_diamonds_corners_lie_past_its_middle),
        cmocka_unit_test(pressure_is_simulated_unless_the_file_says_not),
        cmocka_unit_test(a_lost_point_is_skipped_with_its_pressure),
        cmocka_unit_test(a_frame_fades_what_is_in_it),
        cmocka_unit_test(empty_styles_take_their_defaults),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
