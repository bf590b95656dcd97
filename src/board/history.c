#include "board/history.h"

#include "base/check.h"
#include "board/mark_list.h"
#include "board/stroke_code.h"

/* What precedes a step's new strokes. A move shifts the listed ones, and an edit hides them. */
typedef struct step_head {
    uint8_t is_joined;
    wick_place by;
    uint64_t listed_count;
} step_head;

static step_head read_head(wk_record *record) {
    step_head head = {.is_joined = wk_get_byte(&record->body)};
    if (record->kind == WK_RECORD_MOVE)
        head.by = wk_get_place(&record->body);
    head.listed_count = wk_get_varint(&record->body);
    return head;
}

/* A list holds the gaps between rising numbers, so none can be in it twice. */
static uint64_t read_number(wk_fields *in, uint64_t *least) {
    uint64_t gap = wk_get_varint(in);
    uint64_t number = *least + WK_MIN(gap, WICK_MAX_STROKES);
    *least = number + 1;
    return number;
}

size_t wk_marks_before(const wick_board *board, size_t step) {
    return step < board->steps.count ? board->steps.items[step].first_mark : board->marks.all.count;
}

static void play(wick_board *board, size_t step, bool is_forward) {
    wk_record record = wk_record_at(board, board->steps.items[step].record);
    step_head head = read_head(&record);
    wick_place by = is_forward ? head.by : (wick_place){-head.by.x, -head.by.y};
    for (uint64_t i = 0, least = 0; i < head.listed_count; i++) {
        uint32_t number = (uint32_t)read_number(&record.body, &least);
        if (record.kind == WK_RECORD_MOVE)
            wk_move_mark(board, number, by);
        else
            wk_show_mark(board, number, !is_forward);
    }
    size_t end = wk_marks_before(board, step + 1);
    for (size_t number = wk_marks_before(board, step); number < end; number++)
        wk_show_mark(board, (uint32_t)number, is_forward);
}

void wk_seek_history(wick_board *board, size_t done_count) {
    while (board->done_count > done_count)
        play(board, --board->done_count, false);
    while (board->done_count < done_count)
        play(board, board->done_count++, true);
}

static const char *check_list(const wick_board *board, wk_fields *in, step_head head) {
    if (head.is_joined > (board->done_count > 0))
        return "it continues a gesture that did not start";
    for (uint64_t i = 0, least = 0; i < head.listed_count && !in->is_broken; i++) {
        const wk_mark *mark = wk_seen_mark(board, read_number(in, &least));
        if (!mark)
            return "it names a stroke that is not on the board";
        if (!wk_mark_fits(mark, head.by))
            return "it moves a stroke out of range";
    }
    return in->is_broken ? "it is incomplete" : NULL;
}

static wick_status take_mark(wick_board *board, wk_fields *in, wick_error *err) {
    if (board->marks.all.count == WICK_MAX_STROKES)
        return wk_fail(err, WICK_BAD_FILE, "it passes the limit of %d strokes", WICK_MAX_STROKES);
    wk_mark mark;
    const char *fault = wk_decode_mark(board, in, &mark);
    if (fault)
        return wk_fail(err, WICK_BAD_FILE, "%s", fault);
    if (!wk_reserve_marks(board, board->marks.all.count + 1))
        return wk_out_of_memory(err);
    wk_append_mark(board, mark);
    return WICK_OK;
}

wick_status wk_take_step(wick_board *board, wk_record record, wick_error *err) {
    wk_truncate_marks(board, wk_marks_before(board, board->done_count));
    board->steps.count = board->done_count;

    step_head head = read_head(&record);
    const char *fault = check_list(board, &record.body, head);
    if (fault)
        return wk_fail(err, WICK_BAD_FILE, "%s", fault);
    wk_board_step step = {record.start, (uint32_t)board->marks.all.count, head.is_joined};
    if (!WK_PUSH(&board->allocator, &board->steps, step))
        return wk_out_of_memory(err);
    while (record.body.at < record.body.end) {
        if (record.kind == WK_RECORD_MOVE)
            return wk_fail(err, WICK_BAD_FILE, "it is too long");
        WK_TRY(take_mark(board, &record.body, err));
    }
    wk_seek_history(board, board->steps.count);
    return WICK_OK;
}

bool wk_can_stop_at(const wick_board *board, uint64_t done_count) {
    return done_count < board->steps.count ? !board->steps.items[done_count].is_joined
                                           : done_count == board->steps.count;
}

size_t wk_encode_seek(const wick_board *board, size_t done_count, uint8_t out[WK_SEEK_RECORD]) {
    uint8_t *end = wk_set_varint(out + WK_RECORD_HEAD, done_count);
    return wk_seal_record(board, WK_RECORD_SEEK, out, end);
}

static wick_status travel(const char *function, wick_board *board, bool is_forward,
                          wick_error *err) {
    if (!wk_is_given(&(wk_call){function, err}, "board", board))
        return WICK_INVALID;
    size_t stop = board->done_count;
    if (stop == (is_forward ? board->steps.count : 0))
        return WICK_OK;
    do
        stop = is_forward ? stop + 1 : stop - 1;
    while (!wk_can_stop_at(board, stop));

    uint8_t record[WK_SEEK_RECORD];
    WK_TRY(wk_log_record(board, record, wk_encode_seek(board, stop, record), err));
    wk_seek_history(board, stop);
    board->joins_next = false;
    return WICK_OK;
}

wick_status wick_board_undo(wick_board *board, wick_error *err) {
    return travel("wick_board_undo", board, false, err);
}

wick_status wick_board_redo(wick_board *board, wick_error *err) {
    return travel("wick_board_redo", board, true, err);
}

static void set_gesture(wick_board *board, bool is_open) {
    if (!board)
        return;
    board->is_in_gesture = is_open;
    board->joins_next = false;
}

void wick_board_begin_gesture(wick_board *board) {
    set_gesture(board, true);
}

void wick_board_end_gesture(wick_board *board) {
    set_gesture(board, false);
}
