#include "plain.h"

#include <stdlib.h>

plain_board plain_start(void) {
    plain_board plain = {0};
    assert_true(WK_PUSH(NULL, &plain.drawings, (plain_drawing){0}));
    return plain;
}

static void keep_drawings(plain_board *plain, size_t count) {
    while (plain->drawings.count > count)
        free(plain->drawings.items[--plain->drawings.count].items);
}

void plain_free(plain_board *plain) {
    keep_drawings(plain, 0);
    free(plain->drawings.items);
}

static plain_drawing *edit(plain_board *plain) {
    if (!plain->has_gesture_edited) {
        keep_drawings(plain, plain->now + 1);
        plain_drawing copy = {0};
        for (size_t i = 0; i < plain_now(plain)->count; i++)
            assert_true(WK_PUSH(NULL, &copy, plain_now(plain)->items[i]));
        assert_true(WK_PUSH(NULL, &plain->drawings, copy));
        plain->now++;
    }
    plain->has_gesture_edited = plain->is_in_gesture;
    return plain_now(plain);
}

void plain_add(plain_board *plain, const plain_line *lines, size_t count) {
    plain_drawing *drawing = edit(plain);
    for (size_t i = 0; i < count; i++) {
        plain_line line = lines[i];
        line.depth = (uint32_t)drawing->count;
        assert_true(WK_PUSH(NULL, drawing, line));
    }
}

void plain_remove(plain_board *plain, const uint32_t *numbers, size_t count) {
    plain_drawing *drawing = edit(plain);
    for (size_t i = 0; i < count; i++)
        drawing->items[numbers[i]].is_seen = false;
}

void plain_move(plain_board *plain, const uint32_t *numbers, size_t count, wick_place by) {
    plain_drawing *drawing = edit(plain);
    for (size_t number = 0; number < drawing->count; number++) {
        bool is_listed = false;
        for (size_t i = 0; i < count; i++)
            is_listed |= numbers[i] == number;
        plain_line *line = &drawing->items[number];
        line->left += is_listed * by.x;
        line->right += is_listed * by.x;
        line->y += is_listed * by.y;
    }
}

static void add_piece(plain_drawing *drawing, plain_line source, double left, double right) {
    source.left = left;
    source.right = right;
    if (left < right)
        assert_true(WK_PUSH(NULL, drawing, source));
}

void plain_erase(plain_board *plain, const wick_eraser *eraser) {
    double left = eraser->from.x - eraser->radius - PLAIN_WIDTH / 2.0;
    double right = eraser->from.x + eraser->radius + PLAIN_WIDTH / 2.0;
    plain_drawing *drawing = NULL;
    for (size_t i = 0, count = plain_now(plain)->count; i < count; i++) {
        plain_line line = plain_now(plain)->items[i];
        if (!line.is_seen || line.right < left || line.left > right)
            continue;
        drawing = drawing ? drawing : edit(plain);
        drawing->items[i].is_seen = false;
        if (eraser->cuts) {
            add_piece(drawing, line, line.left, left);
            add_piece(drawing, line, right, line.right);
        }
    }
}

void plain_set_gesture(plain_board *plain, bool is_open) {
    plain->is_in_gesture = is_open;
    plain->has_gesture_edited = false;
}

void plain_travel(plain_board *plain, bool is_forward) {
    if (is_forward ? plain->now + 1 == plain->drawings.count : plain->now == 0)
        return;
    plain->now = is_forward ? plain->now + 1 : plain->now - 1;
    plain->has_gesture_edited = false;
}

static void assert_same_line(plain_line line, const wick_board *board, uint32_t number) {
    wick_point ends[2] = {0};
    wick_stroke stroke = wick_board_stroke(board, number, ends, 2);
    assert_int_equal(stroke.point_count, line.is_seen ? 2 : 0);
    if (!line.is_seen)
        return;
    assert_true(fabs(ends[0].x - line.left) < 0.04 && fabs(ends[1].x - line.right) < 0.04);
    assert_true(ends[0].y == line.y && ends[1].y == line.y);
    assert_true(stroke.color.g == line.shade && stroke.width == PLAIN_WIDTH);
}

static void assert_in_order(const plain_drawing *drawing, const wick_board *board, size_t count) {
    uint32_t *order = calloc(count + 1, sizeof *order);
    assert_int_equal(wick_board_find(board, NULL, order, count), count);
    for (size_t i = 0; i < count; i++) {
        assert_true(drawing->items[order[i]].is_seen);
        uint32_t depth = drawing->items[order[i]].depth;
        uint32_t below = i > 0 ? drawing->items[order[i - 1]].depth : 0;
        assert_true(i == 0 || below < depth || (below == depth && order[i - 1] < order[i]));
    }
    free(order);
}

void assert_agrees(const plain_board *plain, const wick_board *board) {
    const plain_drawing *drawing = plain_now(plain);
    size_t seen_count = 0;
    for (uint32_t i = 0; i < drawing->count; i++) {
        assert_same_line(drawing->items[i], board, i);
        seen_count += drawing->items[i].is_seen;
    }
    assert_in_order(drawing, board, seen_count);
    wick_board_info info = wick_board_describe(board);
    assert_int_equal(info.stroke_count, seen_count);
    assert_int_equal(info.can_undo, plain->now > 0);
    assert_int_equal(info.can_redo, plain->now + 1 < plain->drawings.count);
    assert_true(info.look.zoom == plain->zoom);
}
