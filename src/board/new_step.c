#include "board/new_step.h"

#include "board/history.h"
#include "board/mark_list.h"
#include "board/stroke_code.h"

/* The end of the log, with room for `size` more bytes, or NULL. */
static uint8_t *make_room(wk_new_step *step, size_t size) {
    wick_board *board = step->board;
    step->lacks_memory = step->lacks_memory || !WK_RESERVE(&board->allocator, &board->log, size);
    return step->lacks_memory ? NULL : board->log.items + board->log.count;
}

static void advance_to(wk_new_step *step, const uint8_t *end) {
    step->board->log.count = (size_t)(end - step->board->log.items);
}

static void put_varint(wk_new_step *step, uint64_t value) {
    uint8_t *out = make_room(step, WK_MAX_VARINT);
    if (out)
        advance_to(step, wk_set_varint(out, value));
}

static wk_new_step begin(wick_board *board, wk_record_kind kind, const uint32_t *numbers,
                         size_t count, wick_place by) {
    wk_new_step step = {.board = board, .kind = kind, .start = board->log.count};
    uint8_t *out = make_room(&step, WK_RECORD_HEAD + 1 + 2 * WK_MAX_VARINT);
    if (!out)
        return step;
    out += WK_RECORD_HEAD;
    *out++ = board->joins_next;
    advance_to(&step, kind == WK_RECORD_MOVE ? wk_set_place(out, by) : out);
    put_varint(&step, count);
    for (size_t i = 0; i < count; i++)
        put_varint(&step, i > 0 ? numbers[i] - numbers[i - 1] - 1 : numbers[i]);
    return step;
}

wk_new_step wk_begin_edit(wick_board *board, const uint32_t *numbers, size_t count) {
    return begin(board, WK_RECORD_EDIT, numbers, count, (wick_place){0, 0});
}

wk_new_step wk_begin_move(wick_board *board, const uint32_t *numbers, size_t count, wick_place by) {
    return begin(board, WK_RECORD_MOVE, numbers, count, by);
}

void wk_put_mark(wk_new_step *step, const wk_mark *mark) {
    uint8_t *out = make_room(step, WK_MAX_MARK_CODE);
    if (out)
        advance_to(step, wk_encode_mark(out, mark));
    step->mark_count++;
    step->last_dab = (wk_dab){0};
}

void wk_put_dab(wk_new_step *step, wk_dab dab) {
    uint8_t *out = make_room(step, WK_MAX_DAB_CODE);
    if (out)
        advance_to(step, wk_encode_dab(out, step->last_dab, dab));
    step->last_dab = dab;
}

/* Rules out each way in which taking the step could fail. */
static wick_status prepare(const char *function, wk_new_step *step, wick_error *err) {
    wick_board *board = step->board;
    size_t total = wk_marks_before(board, board->done_count) + step->mark_count;
    if (total > WICK_MAX_STROKES)
        return wk_break_rule(
            err, WICK_RULE_OVER_LIMIT,
            "%s: the board and its history would have %zu strokes; the limit is %d", function,
            total, WICK_MAX_STROKES);
    if ((uint64_t)(board->log.count - step->start) > UINT32_MAX)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT, "%s: one step cannot hold over 4 GiB",
                             function);
    if (!make_room(step, WK_RECORD_FOOT) || !wk_reserve_marks(board, total) ||
        !WK_RESERVE(&board->allocator, &board->steps, 1))
        return wk_out_of_memory(err);
    return WICK_OK;
}

wick_status wk_finish_step(const char *function, wk_new_step *step, wick_error *err) {
    wick_board *board = step->board;
    wick_status status = prepare(function, step, err);
    if (status != WICK_OK) {
        board->log.count = step->start;
        return status;
    }
    uint8_t *log = board->log.items;
    wk_seal_record(board, step->kind, log + step->start, log + board->log.count);
    board->log.count += WK_RECORD_FOOT;
    board->joins_next = board->is_in_gesture;
    return wk_take_step(board, wk_record_at(board, step->start), err);
}
