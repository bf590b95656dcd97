/* Looking at a board's strokes. */
#include "board/mark_list.h"
#include "board/probe.h"

bool wick_board_bounds(const wick_board *board, const uint32_t *strokes, size_t count,
                       wick_area *out) {
    if (!board || !out)
        return false;
    if (!strokes)
        count = board->marks.all.count;
    wick_area all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < count; i++) {
        const wk_mark *mark = wk_seen_mark(board, strokes ? strokes[i] : i);
        if (!mark)
            continue;
        wick_area one = wk_bounds_of_mark(mark);
        all.low = (wick_place){WK_MIN(all.low.x, one.low.x), WK_MIN(all.low.y, one.low.y)};
        all.high = (wick_place){WK_MAX(all.high.x, one.high.x), WK_MAX(all.high.y, one.high.y)};
    }
    if (all.low.x > all.high.x)
        return false;
    *out = all;
    return true;
}

size_t wick_board_find(const wick_board *board, const wick_area *area, uint32_t *out,
                       size_t capacity) {
    if (!board || (area && !(area->low.x <= area->high.x && area->low.y <= area->high.y)))
        return 0;
    wk_probe probe = area ? wk_probe_of_area(*area) : (wk_probe){0};
    const wk_mark *marks = board->marks.all.items;
    size_t found = 0;
    for (uint32_t depth = 0; depth < board->marks.all.count; depth++) {
        if (marks[depth].depth != depth)
            continue;
        uint32_t number = depth;
        do {
            const wk_mark *mark = &marks[number];
            bool is_wanted = mark->is_seen && (!area || wk_probe_touches(&probe, board, mark));
            if (is_wanted && out && found < capacity)
                out[found] = number;
            found += is_wanted;
            number = board->rings.items[number].next;
        } while (number != depth);
    }
    return found;
}

wick_stroke wick_board_stroke(const wick_board *board, uint32_t stroke, wick_point *room,
                              size_t capacity) {
    const wk_mark *mark = board ? wk_seen_mark(board, stroke) : NULL;
    if (!mark)
        return (wick_stroke){0};
    if (capacity < mark->point_count)
        room = NULL;
    wk_dab_walk walk = wk_walk_dabs(board, mark);
    for (uint32_t i = 0; room && i < mark->point_count; i++) {
        wk_dab dab = wk_next_dab(&walk);
        wick_place place = wk_place_of_dab(mark, dab);
        room[i] = (wick_point){place.x, place.y, (float)dab.pressure / UINT8_MAX};
    }
    return (wick_stroke){room, mark->point_count, mark->width, mark->color,
                         (wick_brush)mark->brush};
}
