/* Saving a board as SVG. It holds numbers and colours, and no text from anywhere. */
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "io/drawing/page.h"
#include "io/drawing/path_data.h"
#include "io/drawing/thin.h"
#include "io/file.h"

#include <stdlib.h>
#include <wick/drawing.h>

#define STEPS_IN_WIDTH 50
#define STEPS_IN_PIXEL 10
#define STEPS_IN_FILL 1000

typedef struct svg_contents {
    const wick_board *board;
    wk_page page;
} svg_contents;

static void put_paint(FILE *file, const char *name, wick_color color) {
    fprintf(file, " %s=\"#%02x%02x%02x\"", name, color.r, color.g, color.b);
    if (color.transparency > 0)
        fprintf(file, " %s-opacity=\".%03d\"", name,
                (2000 * (UINT8_MAX - color.transparency) / UINT8_MAX + 1) / 2);
}

/* The furthest that any point is from the first, along an axis. */
static double reach_of(const wick_stroke *stroke) {
    double reach = 0;
    for (size_t i = 1; i < stroke->point_count; i++)
        reach = fmax(reach, fmax(fabs(stroke->points[i].x - stroke->points[0].x),
                                 fabs(stroke->points[i].y - stroke->points[0].y)));
    return reach;
}

static bool has_one_width(const wick_stroke *stroke) {
    for (size_t i = 1; i < stroke->point_count; i++)
        if (stroke->points[i].pressure != stroke->points[0].pressure)
            return false;
    return true;
}

static void put_points(wk_path_data *data, const wick_stroke *stroke) {
    for (size_t i = 0; i < stroke->point_count; i++)
        (i == 0 ? wk_put_move
                : wk_put_line)(data, (wick_place){stroke->points[i].x, stroke->points[i].y});
}

/* How far an edge may move without being seen to, in the page or when zoomed in on the stroke. */
static double precision_of(const wick_stroke *stroke, double scale) {
    double detail = stroke->brush == WICK_BRUSH_FILL ? reach_of(stroke) / STEPS_IN_FILL
                                                     : stroke->width / STEPS_IN_WIDTH;
    return fmin(detail, 1 / scale / STEPS_IN_PIXEL);
}

static void put_stroke(wk_path_data data, const wick_stroke *stroke) {
    FILE *file = data.file;
    bool is_fill = stroke->brush == WICK_BRUSH_FILL;
    /* Not every reader draws the caps of a line with no length. */
    bool is_line = !is_fill && has_one_width(stroke) && reach_of(stroke) > data.step;
    fputs("<path", file);
    put_paint(file, is_line ? "stroke" : "fill", stroke->color);
    if (is_line)
        wk_put_attribute(&data, "stroke-width", stroke->width * stroke->points[0].pressure);
    fputs(is_fill ? " fill-rule=\"evenodd\" d=\"" : " d=\"", file);
    (is_line || is_fill ? put_points : wk_put_outline)(&data, stroke);
    fputs("\"/>\n", file);
}

static bool put_strokes(FILE *file, const svg_contents *svg, wick_place corner) {
    size_t count = wick_board_find(svg->board, NULL, NULL, 0);
    uint32_t *numbers = calloc(count + 1, sizeof *numbers);
    if (!numbers)
        return false;
    wick_board_find(svg->board, NULL, numbers, count);
    WK_ARRAY(wick_point) room = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        size_t point_count = wick_board_stroke(svg->board, numbers[i], NULL, 0).point_count;
        ok = WK_RESERVE(NULL, &room, point_count) && !ferror(file);
        if (!ok)
            break;
        wick_stroke stroke = wick_board_stroke(svg->board, numbers[i], room.items, room.capacity);
        double precision = precision_of(&stroke, svg->page.scale);
        stroke.point_count = wk_thin_points(room.items, point_count, stroke.width, precision);
        put_stroke(wk_start_path_data(file, corner, precision), &stroke);
    }
    free(room.items);
    free(numbers);
    return ok;
}

/* Places count from the page's corner, since readers hold them in floats. */
static bool write_svg(FILE *file, const void *contents) {
    const svg_contents *svg = contents;
    wk_page page = svg->page;
    wick_place size = {page.width / page.scale, page.height / page.scale};
    wick_place corner = {page.center.x - size.x / 2, page.center.y - size.y / 2};
    wk_path_data numbers = wk_start_path_data(file, corner, 0.001 / page.scale);

    fprintf(file, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\"",
            page.width, page.height);
    fputs(" viewBox=\"0 0 ", file);
    wk_put_number(&numbers, size.x);
    fputc(' ', file);
    wk_put_number(&numbers, size.y);
    fputs("\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<rect", file);
    wk_put_attribute(&numbers, "width", size.x);
    wk_put_attribute(&numbers, "height", size.y);
    wick_color paper = wick_board_describe(svg->board).look.paper;
    paper.transparency = 0;
    put_paint(file, "fill", paper);
    fputs("/>\n", file);
    return put_strokes(file, svg, corner) && fputs("</svg>\n", file) >= 0;
}

static wick_status save(const char *function, const char *path, const wick_board *board,
                        uint32_t width, uint32_t height, wick_error *err) {
    WK_TRY(wk_check_page(function, path, board, width, height, err));
    svg_contents svg = {board, wk_page_of(board, width, height)};
    return wk_replace_file(path, write_svg, &svg, err);
}

wick_status wick_drawing_save_svg(const char *path, const wick_board *board, wick_error *err) {
    return save(__func__, path, board, 0, 0, err);
}

wick_status wick_drawing_save_sized_svg(const char *path, const wick_board *board, uint32_t width,
                                        uint32_t height, wick_error *err) {
    return save(__func__, path, board, width, height, err);
}
