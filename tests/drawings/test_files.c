/* Scenes and libraries as wholes: history, paper, warnings, limits and faults. */
#include "drawings.h"

#include <stdio.h>
#include <string.h>

#define VAST                                                                                       \
    "{'type':'ellipse','width':9e6,'height':9e6,'strokeWidth':0.001,'strokeStyle':'dotted',"       \
    "'backgroundColor':'red','fillStyle':'cross-hatch'}"

static void a_file_is_one_step_on_its_paper(void **state) {
    (void)state;
    put("a.EXCALIDRAW",
        "\xef\xbb\xbf{'type':'excalidraw',\r\n'appState':{'viewBackgroundColor':'#123456'},"
        "'elements':[%s,%s,%s]}",
        BOX("ellipse", ",'strokeColor':'red'"), BOX("ellipse", ",'isDeleted':true"),
        BOX("diamond", ",'strokeColor':'blue'"));
    wick_board *board = NULL;
    wick_drawing_warning warning = {"stale"};
    assert_int_equal(wick_drawing_load("a.EXCALIDRAW", &board, &warning, NULL), WICK_OK);
    assert_string_equal(warning.message, "");
    assert_int_equal(count_strokes(board), 2);
    assert_int_equal(nth_stroke(board, 1).color.b, 255);
    assert_int_equal(wick_board_undo(board, NULL), WICK_OK);
    wick_board_info info = wick_board_describe(board);
    assert_int_equal(info.stroke_count, 0);
    assert_false(info.can_undo);
    assert_int_equal(info.look.paper.g, 0x34);
    wick_board_destroy(board);
}

static void one_warning_counts_what_is_left_out(void **state) {
    (void)state;
    put("a.excalidraw",
        SCENE("{'type':'text','text':'\\u0000'},{'type':'text'},{'type':'text','isDeleted':true},"
              "{'type':'image'},{'type':'frame'},{'type':'iframe'},{'type':'hologram'},"
              "{'type':'freedraw','points':[]},{'type':'arrow'},{'type':'ellipse','fillStyle':'"
              "dots'}"));
    wick_board *board = NULL;
    wick_drawing_warning warning;
    assert_int_equal(wick_drawing_load("a.excalidraw", &board, &warning, NULL), WICK_OK);
    assert_string_equal(warning.message,
                        "a.excalidraw: left out 2 texts, 1 image, 1 frame, 1 embedded page, 3 "
                        "empty strokes, 1 unknown style, 1 unknown element");
    assert_int_equal(count_strokes(board), 0);
    wick_board_destroy(board);
}

static void assert_apart(const wick_board *board, uint32_t count) {
    assert_int_equal(count_strokes(board), count);
    for (uint32_t i = 0; i < count; i++) {
        wick_area area;
        assert_true(wick_board_bounds(board, &i, 1, &area));
        assert_int_equal(wick_board_find(board, &area, NULL, 0), 1);
    }
}

static void library_items_lie_apart(void **state) {
    (void)state;
    const char *box = BOX("rectangle", "");
    const char *fat = BOX("rectangle", ",'strokeWidth':90,'x':-9e6");
    put("1.excalidrawlib",
        "{'type':'excalidrawlib','version':1,'library':[[%s],[],[%s],[%s],[%s]]}", box, fat, box,
        box);
    assert_apart(load("1.excalidrawlib")->board, 4);
    put("2.excalidrawlib",
        "{'type':'excalidrawlib','version':2,'libraryItems':[{'elements':[%s]},{'elements':[%s]}]}",
        box, box);
    assert_apart(load("2.excalidrawlib")->board, 2);
}

static void faults_are_named(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {SCENE("{'type':'line','points':[[0,0],[1e300,0]]}"),
         "elements[0].points[1][0]: 1e+300 is out of range"},
        {SCENE("{'type':'freedraw','points':[[0,'1']]}"),
         "elements[0].points[0][1]: expected a number, not the string"},
        {SCENE("{'type':'line','points':[[0]]}"), "elements[0].points[0]: expected [x, y]"},
        {SCENE(BOX("rectangle", ",'x':1e7")), "elements[0]: reaches (10000100, 0)"},
        {SCENE(BOX("rectangle", ",'strokeWidth':-1")), "strokeWidth: must not be negative"},
        {SCENE("{'type':'freedraw','pressures':[NaN]}"), "a.excalidraw:1:80: invalid JSON"},
        {SCENE("3"), "elements[0]: expected an object"},
        {"{'type':'excalidraw','elements':{}}", "elements: expected a list"},
        {"{'type':'excalidrawlib','version':3}", "version: format version 3 needs a newer Wick"},
        {"{'type':'excalidrawlib','libraryItems':[{}]}", "libraryItems[0].elements: required"},
        {"{'type':'map'}", "type: unknown value"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_refused(put("a.excalidraw", "%s", cases[i][0]), cases[i][1]);
    assert_refused(put("a.json", SCENE("")), "must end in .excalidraw");
}

static void a_small_file_makes_a_bounded_board(void **state) {
    (void)state;
    assert_int_in_range(count_strokes(sketch(VAST)), 8000, 8200);
    FILE *file = fopen(put("a.excalidraw", "{'type':'excalidraw','elements':["), "a");
    assert_non_null(file);
    char element[256] = {0};
    get_bytes(put("element", VAST), element, sizeof element);
    for (int i = 0; i < 1000; i++)
        fprintf(file, "%s%s", element, i < 999 ? "," : "]}");
    fclose(file);
    assert_refused("a.excalidraw", "]: curves, dashes and hachure need over");
}

static void misuse_is_reported(void **state) {
    (void)state;
    wick_board *board = NULL;
    wick_error err;
    assert_int_equal(wick_drawing_load(NULL, &board, NULL, &err), WICK_INVALID);
    assert_int_equal(wick_drawing_load("sheet.png", &board, NULL, &err), WICK_BAD_FILE);
    assert_non_null(strstr(err.message, "must end in .wickboard"));
    assert_int_equal(wick_drawing_load("none.wickboard", &board, NULL, &err), WICK_BAD_FILE);
    assert_null(board);
    assert_int_equal(wick_drawing_save_svg("a.svg", NULL, &err), WICK_INVALID);
    assert_int_equal(wick_drawing_save_sized_svg("a.svg", sketch(""), 8001, 0, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_OVER_LIMIT);
}

static void opens_what_excalidraw_opens(void **state) {
    (void)state;
    assert_int_equal(count_strokes(load(put("a.excalidraw", "{'type':'excalidraw'}"))->board), 0);
    assert_int_equal(count_strokes(sketch(
                         "{'type':'text','text':'\\ud83d\\n\\uDE00\\ud83d'}," BOX("ellipse", ""))),
                     1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_one_step_on_its_paper),
        cmocka_unit_test(one_warning_counts_what_is_left_out),
        cmocka_unit_test(library_items_lie_apart),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(a_small_file_makes_a_bounded_board),
        cmocka_unit_test(misuse_is_reported),
        cmocka_unit_test(opens_what_excalidraw_opens),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
