/* Adding, removing and moving strokes. */
#include "base/check.h"
#include "board/mark_list.h"
#include "board/measure.h"
#include "board/new_step.h"
#include "board/stroke_code.h"

#include <stdio.h>
#include <stdlib.h>

static wick_status check_arguments(const char *function, const wick_board *board,
                                   const void *strokes, size_t count, wick_error *err) {
    wk_call call = {function, err};
    bool is_fine = wk_is_given(&call, "board", board) &&
                   (count == 0 || wk_is_given(&call, "strokes", strokes));
    return is_fine ? WICK_OK : WICK_INVALID;
}

static wick_status check_strokes(const wick_stroke *strokes, size_t count, wick_error *err) {
    for (size_t i = 0; i < count; i++) {
        if (wk_check_stroke("", &strokes[i], NULL) == WICK_OK)
            continue;
        char name[64];
        snprintf(name, sizeof name, "wick_board_add: strokes[%zu]", i);
        return wk_check_stroke(name, &strokes[i], err);
    }
    return WICK_OK;
}

wick_status wick_board_add(wick_board *board, const wick_stroke *strokes, size_t count,
                           wick_error *err) {
    WK_TRY(check_arguments(__func__, board, strokes, count, err));
    WK_TRY(check_strokes(strokes, count, err));
    if (count == 0)
        return WICK_OK;
    wk_new_step step = wk_begin_edit(board, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        wk_mark mark = wk_measure_stroke(&strokes[i]);
        wk_put_mark(&step, &mark);
        for (size_t point = 0; point < strokes[i].point_count; point++)
            wk_put_dab(&step, wk_dab_of(&mark, strokes[i].points[point]));
    }
    return wk_finish_step(__func__, &step, err);
}

static wick_status check_numbers(const char *function, const wick_board *board,
                                 const uint32_t *strokes, size_t count, wick_place by,
                                 wick_error *err) {
    WK_TRY(check_arguments(function, board, strokes, count, err));
    for (size_t i = 0; i < count; i++) {
        const wk_mark *mark = wk_seen_mark(board, strokes[i]);
        if (!mark)
            return wk_break_rule(err, WICK_RULE_STALE_ID,
                                 "%s: strokes[%zu] is %u, which is not on the board", function, i,
                                 strokes[i]);
        if (!wk_mark_fits(mark, by))
            return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                                 "%s: stroke %u would pass the limit of a coordinate, %g", function,
                                 strokes[i], WICK_MAX_COORDINATE);
    }
    return WICK_OK;
}

static int compare_numbers(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Returns how many are left. */
static size_t sort_without_repeats(uint32_t *numbers, size_t count) {
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || numbers[i] != numbers[kept - 1])
            numbers[kept++] = numbers[i];
    return kept;
}

/* Moves the strokes, or with no `by` removes them. */
static wick_status change(const char *function, wick_board *board, const uint32_t *strokes,
                          size_t count, const wick_place *by, wick_error *err) {
    if (count == 0)
        return WICK_OK;
    uint32_t *numbers = wk_allocate(&board->allocator, count * sizeof *numbers);
    if (!numbers)
        return wk_out_of_memory(err);
    memcpy(numbers, strokes, count * sizeof *numbers);
    count = sort_without_repeats(numbers, count);
    wk_new_step step =
        by ? wk_begin_move(board, numbers, count, *by) : wk_begin_edit(board, numbers, count);
    wk_free(&board->allocator, numbers);
    return wk_finish_step(function, &step, err);
}

wick_status wick_board_remove(wick_board *board, const uint32_t *strokes, size_t count,
                              wick_error *err) {
    WK_TRY(check_numbers(__func__, board, strokes, count, (wick_place){0, 0}, err));
    return change(__func__, board, strokes, count, NULL, err);
}

wick_status wick_board_move(wick_board *board, const uint32_t *strokes, size_t count, wick_place by,
                            wick_error *err) {
    WK_TRY(wk_check_board_place(__func__, "by", by, 2.0 * WICK_MAX_COORDINATE, err));
    by = wk_round_move(by);
    WK_TRY(check_numbers(__func__, board, strokes, count, by, err));
    return by.x == 0 && by.y == 0 ? WICK_OK : change(__func__, board, strokes, count, &by, err);
}
