#include "base/check.h"
#include "board/look.h"
#include "board/mark_list.h"

wick_status wick_board_create(const wick_allocator *allocator, wick_board **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    wick_board *board = wk_allocate(allocator, sizeof *board);
    if (!board)
        return wk_out_of_memory(err);
    if (allocator)
        board->allocator = *allocator;
    if (!wk_start_marks(board)) {
        wick_board_destroy(board);
        return wk_out_of_memory(err);
    }
    board->look = WK_FIRST_LOOK;
    wk_fill_crc_table(&board->crc);
    *out = board;
    return WICK_OK;
}

void wick_board_destroy(wick_board *board) {
    if (!board)
        return;
    wick_allocator allocator = board->allocator;
    wk_free(&allocator, board->log.items);
    wk_free(&allocator, board->steps.items);
    wk_free(&allocator, board->marks.all.items);
    wk_free(&allocator, board->marks.touched.items);
    wk_free(&allocator, board->rings.items);
    wk_free(&allocator, board);
}

wick_board_info wick_board_describe(const wick_board *board) {
    if (!board)
        return (wick_board_info){0};
    return (wick_board_info){.look = board->look,
                             .stroke_count = board->seen_count,
                             .can_undo = board->done_count > 0,
                             .can_redo = board->done_count < board->steps.count,
                             .revision = board->marks.forgotten + board->marks.touched.count};
}
