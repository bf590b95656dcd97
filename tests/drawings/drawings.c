#include "drawings.h"

#include <math.h>

#define MOST_POINTS 4096
#define MOST_STROKES 16384

const wick_board *sketch(const char *elements) {
    return load(put("a.excalidraw", SCENE("%s"), elements))->board;
}

size_t count_strokes(const wick_board *board) {
    return wick_board_describe(board).stroke_count;
}

wick_stroke nth_stroke(const wick_board *board, size_t index) {
    static uint32_t numbers[MOST_STROKES];
    static wick_point room[MOST_POINTS];
    assert_int_in_range(wick_board_find(board, NULL, numbers, MOST_STROKES), index + 1,
                        MOST_STROKES);
    wick_stroke stroke = wick_board_stroke(board, numbers[index], room, MOST_POINTS);
    assert_non_null(stroke.points);
    return stroke;
}

static bool covers(wick_point from, wick_point to, float width, double x, double y) {
    int steps = 1 + (int)(10 * hypot(to.x - from.x, to.y - from.y));
    for (int step = 0; step <= steps; step++) {
        double share = (double)step / steps;
        double radius = width * (from.pressure + (to.pressure - from.pressure) * share) / 2;
        if (hypot(from.x + (to.x - from.x) * share - x, from.y + (to.y - from.y) * share - y) <=
            radius)
            return true;
    }
    return false;
}

bool is_inked(const wick_board *board, double x, double y) {
    for (size_t i = 0; i < count_strokes(board); i++) {
        wick_stroke stroke = nth_stroke(board, i);
        for (size_t j = 0; stroke.brush != WICK_BRUSH_FILL && j < stroke.point_count; j++)
            if (covers(stroke.points[j > 0 ? j - 1 : 0], stroke.points[j], stroke.width, x, y))
                return true;
    }
    return false;
}

void assert_bounds(const wick_board *board, double left, double top, double right, double bottom) {
    wick_area area;
    assert_true(wick_board_bounds(board, NULL, 0, &area));
    assert_double_equal(area.low.x, left, 0.1);
    assert_double_equal(area.low.y, top, 0.1);
    assert_double_equal(area.high.x, right, 0.1);
    assert_double_equal(area.high.y, bottom, 0.1);
}
