/* Writing an SVG path's data: short, and the same in any locale. */
#ifndef WK_IO_DRAWING_PATH_DATA_H
#define WK_IO_DRAWING_PATH_DATA_H

#include <stdio.h>
#include <wick/board.h>

/* Places are rounded to whole steps first, so that the relative moves between them do not drift. */
typedef struct wk_path_data {
    FILE *file;
    wick_place origin;
    int decimals;
    double precision, step;
    int64_t x, y; /* In steps. */
    char command; /* The one that more numbers would repeat. */
} wk_path_data;

/* Its step is the largest power of ten that is no more than `precision`, within limits. */
wk_path_data wk_start_path_data(FILE *file, wick_place origin, double precision);

/* Writes ` name="value"`, at the data's precision. */
void wk_put_attribute(const wk_path_data *data, const char *name, double value);
void wk_put_number(const wk_path_data *data, double value);

void wk_put_move(wk_path_data *data, wick_place to);
void wk_put_line(wk_path_data *data, wick_place to);

/* Clockwise on screen, by less than half a turn. */
void wk_put_arc(wk_path_data *data, double radius, wick_place to);

/* Contours that the non-zero rule fills as the stroke: with round joins and caps, and once over
 * wherever it crosses itself. */
void wk_put_outline(wk_path_data *data, const wick_stroke *stroke);

#endif
