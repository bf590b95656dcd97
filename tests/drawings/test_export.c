/* An SVG, as plutosvg paints it, is the board's shape and the picture that Wick draws. */
#include "drawings.h"
#include "io/drawing/page.h"
#include "io/image.h"

#include <locale.h>
#include <plutosvg.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 400
#define PAPER_GREEN 240

static double random_share(uint32_t *seed) {
    *seed = *seed * 1664525u + 1013904223u;
    return (double)(*seed >> 8) / (1 << 24);
}

/* Its strokes turn back, cross themselves, and stand still. `swell` is the range of their pressure.
 */
static wick_board *scribble(uint32_t seed, double offset, float swell) {
    wick_board *board = NULL;
    assert_int_equal(wick_board_create(NULL, &board, NULL), WICK_OK);
    wick_board_set_look(board, &(wick_board_look){.paper = {250, PAPER_GREEN, 200, 0}}, NULL);
    for (int i = 0; i < 9; i++) {
        wick_point points[24];
        wick_place at = {offset + i % 3 * 100, offset + (i - i % 3) * 33};
        for (size_t j = 0; j < WK_COUNT(points); j++) {
            double stride = j % 5 == 0 ? 0 : j % 3 == 0 ? 4 : 70;
            at.x += stride * (random_share(&seed) - 0.5);
            at.y += stride * (random_share(&seed) - 0.5);
            points[j] =
                (wick_point){at.x, at.y, i == 1 ? 1 : 1 - swell * (float)random_share(&seed)};
        }
        wick_stroke stroke = {points,
                              i == 2 ? 1 : WK_COUNT(points),
                              24,
                              {(uint8_t)(i * 25), 40, 120, i % 2 ? 128 : 0},
                              i == 0 ? WICK_BRUSH_FILL : WICK_BRUSH_INK};
        assert_int_equal(wick_board_add(board, &stroke, 1, NULL), WICK_OK);
    }
    return board;
}

static int level_at(const wk_pixels *picture, int x, int y) {
    return picture->rgba[4 * (y * SIDE + x) + 1];
}

/* The two smooth their edges in different ways, so only flat places count. */
static bool is_flat(const wk_pixels *picture, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (level_at(picture, x - 1 + i % 3, y - 1 + i / 3) != level_at(picture, x, y))
            return false;
    return true;
}

/* Green is the second byte either way round, on a little-endian machine. */
static wk_pixels paint_svg(const wick_board *board) {
    assert_int_equal(wick_drawing_save_sized_svg("a.svg", board, SIDE, SIDE, NULL), WICK_OK);
    wk_pixels picture = {.rgba = calloc((size_t)SIDE * SIDE, 4)};
    plutovg_surface_t *surface =
        plutovg_surface_create_for_data(picture.rgba, SIDE, SIDE, 4 * SIDE);
    plutovg_canvas_t *canvas = plutovg_canvas_create(surface);
    plutosvg_document_t *document = plutosvg_document_load_from_file("a.svg", -1, -1);
    assert_true(plutosvg_document_render(document, NULL, canvas, NULL, NULL, NULL));
    plutosvg_document_destroy(document);
    plutovg_canvas_destroy(canvas);
    plutovg_surface_destroy(surface);
    return picture;
}

static void assert_alike(const wk_pixels *painted, const char *png) {
    wk_pixels drawn;
    assert_int_equal(wk_decode_image(png, (size_t)SIDE * SIDE, &drawn, NULL), WICK_OK);
    int inked = 0;
    for (int y = 1; y < SIDE - 1; y++) {
        for (int x = 1; x < SIDE - 1; x++) {
            if (!is_flat(&drawn, x, y))
                continue;
            int level = level_at(&drawn, x, y);
            inked += level != PAPER_GREEN;
            assert_int_in_range(level_at(painted, x, y), level - 4, level + 4);
        }
    }
    assert_int_in_range(inked, 5000, SIDE * SIDE / 2);
    free(drawn.rgba);
}

static void outlines_hold_where_width_outruns_the_pen(void **state) {
    (void)state;
    wick_board *board = scribble(3, 0, 0.8f);
    assert_int_equal(wick_board_remove(board, &(uint32_t){0}, 1, NULL), WICK_OK);
    wk_pixels painted = paint_svg(board);
    wk_page page = wk_page_of(board, SIDE, SIDE);
    int checked = 0;
    for (int y = 1; y < SIDE - 1; y += 3) {
        for (int x = 2; x < SIDE - 2; x++) {
            if (!is_flat(&painted, x, y) ||
                (is_flat(&painted, x - 1, y) && is_flat(&painted, x + 1, y)))
                continue;
            assert_int_equal(level_at(&painted, x, y) != PAPER_GREEN,
                             is_inked(board, page.center.x + (x + 0.5 - SIDE / 2.0) / page.scale,
                                      page.center.y + (y + 0.5 - SIDE / 2.0) / page.scale));
            checked++;
        }
    }
    assert_true(checked > 500);
    free(painted.rgba);
    wick_board_destroy(board);
}

static void svg_and_png_agree_near_and_far(void **state) {
    (void)state;
    wick_context *ctx = NULL;
    assert_int_equal(wick_create(NULL, &ctx, NULL), WICK_OK);
    for (uint32_t seed = 1; seed <= 4; seed++) {
        wick_board *board = scribble(seed, seed % 2 ? 0 : -9e6, 0.8f);
        assert_int_equal(wick_drawing_save_picture(ctx, "a.png", board, SIDE, SIDE, NULL), WICK_OK);
        wk_pixels painted = paint_svg(board);
        assert_alike(&painted, "a.png");
        free(painted.rgba);
        wick_board_destroy(board);
    }
    wick_destroy(ctx);
}

static const char *svg_of(const wick_board *board, const char *path) {
    static char text[4096];
    assert_int_equal(wick_drawing_save_svg(path, board, NULL), WICK_OK);
    text[get_bytes(path, text, sizeof text)] = '\0';
    return text;
}

static void a_plain_line_is_short_in_any_locale(void **state) {
    (void)state;
    const wick_board *board =
        sketch("{'type':'line','strokeWidth':1.5,'opacity':20,'points':[[0,0],[100,0.25],[0,50]]}");
    /* Where the system has it, this one writes a decimal comma. */
    setlocale(LC_NUMERIC, "de_DE.UTF-8");
    const char *text = svg_of(board, "a.svg");
    setlocale(LC_NUMERIC, "C");
    assert_non_null(strstr(text, "stroke-opacity=\".200\" stroke-width=\"1.5\""));
    assert_non_null(strstr(text, "l100 .25-100 49.75\"/>"));
}

static void no_text_reaches_the_file(void **state) {
    (void)state;
    const char *text = svg_of(sketch(BOX("ellipse", ",'id':'<script>','strokeColor':'<script>',"
                                                    "'link':'script'")),
                              "<script>.svg");
    assert_non_null(strstr(text, "<path"));
    assert_null(strstr(text, "script"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_hold_where_width_outruns_the_pen),
        cmocka_unit_test(svg_and_png_agree_near_and_far),
        cmocka_unit_test(a_plain_line_is_short_in_any_locale),
        cmocka_unit_test(no_text_reaches_the_file),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
