#include "board/stroke_code.h"

uint8_t *wk_encode_mark(uint8_t *out, const wk_mark *mark) {
    uint32_t width = 0;
    memcpy(&width, &mark->width, sizeof width);
    *out++ = mark->brush;
    out = wk_set_color(out, mark->color);
    out = wk_set_fixed(out, width, 4);
    *out++ = (uint8_t)(ilogbf(mark->quantum) - WK_GRAIN_EXPONENT);
    out = wk_set_place(out, mark->origin);
    out = wk_set_varint(out, mark->depth == WK_OWN_DEPTH ? 0 : mark->depth + 1);
    return wk_set_varint(out, mark->point_count);
}

uint8_t *wk_encode_dab(uint8_t *out, wk_dab before, wk_dab dab) {
    out = wk_set_signed(out, (int64_t)dab.x - before.x);
    out = wk_set_signed(out, (int64_t)dab.y - before.y);
    *out++ = dab.pressure;
    return out;
}

bool wk_mark_fits(const wk_mark *mark, wick_place by) {
    wick_place corner = wk_far_corner(mark);
    return wk_is_on_board((wick_place){mark->origin.x + by.x, mark->origin.y + by.y}) &&
           wk_is_on_board((wick_place){corner.x + by.x, corner.y + by.y});
}

static const char *decode_style(wk_fields *in, wk_mark *mark) {
    mark->brush = wk_get_byte(in);
    mark->color = wk_get_color(in);
    uint32_t width = (uint32_t)wk_get_fixed(in, 4);
    memcpy(&mark->width, &width, sizeof width);
    if (mark->brush > WICK_BRUSH_FILL)
        return "a stroke has an unknown brush";
    bool has_fit_width = mark->brush == WICK_BRUSH_FILL
                             ? width == 0
                             : mark->width > 0 && mark->width <= WICK_MAX_STROKE_WIDTH;
    return has_fit_width ? NULL : "a stroke's width is out of range";
}

static const char *decode_placing(const wick_board *board, wk_fields *in, wk_mark *mark) {
    int exponent = wk_get_byte(in) + WK_GRAIN_EXPONENT;
    if (exponent > WK_MAX_QUANTUM_EXPONENT)
        return "a stroke's quantum is out of range";
    mark->quantum = ldexpf(1, exponent);
    mark->origin = wk_get_place(in);

    const wk_mark *marks = board->marks.all.items;
    uint64_t source = wk_get_varint(in);
    if (source > board->marks.all.count || (source > 0 && marks[source - 1].depth != source - 1))
        return "a stroke lies at a depth that does not exist";
    mark->depth = (uint32_t)(source > 0 ? source - 1 : board->marks.all.count);
    return NULL;
}

static const char *decode_points(const wick_board *board, wk_fields *in, wk_mark *mark) {
    uint64_t count = wk_get_varint(in);
    if (count == 0 || count > (uint64_t)(in->end - in->at))
        return "a stroke has no points, or more than its record holds";
    mark->point_count = (uint32_t)count;
    mark->data = (size_t)(in->at - board->log.items);

    wk_dab_walk walk = {.in = *in};
    wk_dab most = {0};
    uint8_t least_pressure = UINT8_MAX;
    for (; count > 0; count--) {
        wk_dab dab = wk_next_dab(&walk);
        most.x = WK_MAX(most.x, dab.x);
        most.y = WK_MAX(most.y, dab.y);
        least_pressure = WK_MIN(least_pressure, dab.pressure);
    }
    *in = walk.in;
    mark->extent[0] = most.x;
    mark->extent[1] = most.y;
    if (WK_MAX(most.x, most.y) > WK_MAX_EXTENT || !wk_mark_fits(mark, (wick_place){0, 0}))
        return "a point is out of range";
    return least_pressure > 0 ? NULL : "a point has no pressure";
}

const char *wk_decode_mark(const wick_board *board, wk_fields *in, wk_mark *out) {
    *out = (wk_mark){0};
    const char *fault = decode_style(in, out);
    if (!fault)
        fault = decode_placing(board, in, out);
    if (!fault)
        fault = decode_points(board, in, out);
    return in->is_broken ? "a stroke is incomplete" : fault;
}

void wk_board_dabs(const wick_board *board, const wk_mark *mark, wk_dab *out) {
    wk_dab_walk walk = wk_walk_dabs(board, mark);
    for (uint32_t i = 0; i < mark->point_count; i++)
        out[i] = wk_next_dab(&walk);
}
