#include "board/mark_list.h"

#include "board/fields.h"

#define MOST_TOUCHED 32768U

bool wk_start_marks(wick_board *board) {
    return WK_RESERVE(&board->allocator, &board->marks.touched, MOST_TOUCHED);
}

static void touch(wk_marks *marks, uint32_t number) {
    if (marks->touched.count == MOST_TOUCHED) {
        const size_t half = MOST_TOUCHED / 2;
        memcpy(marks->touched.items, marks->touched.items + half, half * sizeof number);
        marks->touched.count = half;
        marks->forgotten += half;
    }
    marks->touched.items[marks->touched.count++] = number;
}

bool wk_reserve_marks(wick_board *board, size_t total) {
    size_t extra = total - WK_MIN(total, board->rings.count);
    return WK_RESERVE(&board->allocator, &board->marks.all, extra) &&
           WK_RESERVE(&board->allocator, &board->rings, extra);
}

void wk_append_mark(wick_board *board, wk_mark mark) {
    uint32_t number = (uint32_t)board->rings.count++;
    mark.serial = ++board->last_serial;
    board->marks.all.items[board->marks.all.count++] = mark;

    wk_mark_ring *rings = board->rings.items;
    uint32_t last = mark.depth == number ? number : rings[mark.depth].previous;
    rings[number] = (wk_mark_ring){.next = mark.depth, .previous = last};
    rings[last].next = rings[mark.depth].previous = number;
}

void wk_truncate_marks(wick_board *board, size_t count) {
    wk_mark_ring *rings = board->rings.items;
    while (board->rings.count > count) {
        wk_mark_ring gone = rings[--board->rings.count];
        rings[gone.previous].next = gone.next;
        rings[gone.next].previous = gone.previous;
    }
    board->marks.all.count = count;
}

void wk_show_mark(wick_board *board, uint32_t number, bool is_seen) {
    board->marks.all.items[number].is_seen = is_seen;
    board->seen_count = is_seen ? board->seen_count + 1 : board->seen_count - 1;
    touch(&board->marks, number);
}

void wk_move_mark(wick_board *board, uint32_t number, wick_place by) {
    wick_place *origin = &board->marks.all.items[number].origin;
    *origin = (wick_place){origin->x + by.x, origin->y + by.y};
    touch(&board->marks, number);
}

static double round_distance(double distance) {
    const double most = 2.0 * WICK_MAX_COORDINATE;
    return isnan(distance) ? 0 : round(wk_clamp(distance, -most, most) / WK_GRAIN) * WK_GRAIN;
}

wick_place wk_round_move(wick_place by) {
    return (wick_place){round_distance(by.x), round_distance(by.y)};
}

void wk_board_shift(wick_board *board, const uint32_t *strokes, size_t count, wick_place by) {
    by = wk_round_move(by);
    for (size_t i = 0; i < count; i++)
        if (wk_seen_mark(board, strokes[i]))
            wk_move_mark(board, strokes[i], by);
}

const wk_marks *wk_board_marks(const wick_board *board) {
    return &board->marks;
}
