/* Fails each allocation in turn. The call must say so, change nothing, and work when tried again.
 */
#include "boards.h"
#include "core/heap.h"

static wick_status edit(wick_board *board, uint32_t turn, wick_error *err) {
    double x = 3 + turn % 90;
    const wick_point points[] = {{0, turn, 1}, {50, turn, 0.5f}, {100, turn, 1}};
    uint32_t lowest = 0;
    size_t count = wick_board_find(board, NULL, &lowest, 1) > 0;
    switch (turn % 11) {
    case 2:
        return wick_board_move(board, &lowest, count, (wick_place){0, 1}, err);
    case 3:
    case 7:
    case 8:
        return wick_board_undo(board, err);
    case 4:
        return wick_board_erase(board, &(wick_eraser){{x, 0}, {x, 1000}, 1, true}, err);
    case 6:
        return wick_board_remove(board, &lowest, count, err);
    case 9:
        return wick_board_redo(board, err);
    case 10:
        return wick_board_set_look(board, &(wick_board_look){.zoom = turn}, err);
    default:
        return wick_board_add(board, &(wick_stroke){points, 3, .width = 1}, 1, err);
    }
}

static void edit_until_it_works(wick_board *board, uint32_t turn, const heap *memory) {
    bool had_failed = memory->has_failed;
    uint64_t before = fingerprint(board);
    uint64_t revision = wick_board_describe(board).revision;
    size_t unsaved = wick_board_unsaved(board).size;
    wick_status status = edit(board, turn, NULL);
    assert_int_equal(status, memory->has_failed && !had_failed ? WICK_OUT_OF_MEMORY : WICK_OK);
    if (status == WICK_OK)
        return;
    assert_int_equal(fingerprint(board), before);
    assert_int_equal(wick_board_describe(board).revision, revision);
    assert_int_equal(wick_board_unsaved(board).size, unsaved);
    MUST(edit(board, turn, &err));
}

static uint64_t draw_and_read_back(heap *memory) {
    static image file;
    const wick_allocator allocator = {reallocate, memory};
    wick_board *board = NULL;
    while (wick_board_create(&allocator, &board, NULL) == WICK_OUT_OF_MEMORY)
        assert_int_equal(memory->live_blocks, 0);
    for (uint32_t turn = 0; turn < 80; turn++)
        edit_until_it_works(board, turn, memory);
    write_image(board, &file);
    wick_board_destroy(board);

    wick_bytes bytes = {file.data, file.size};
    while (wick_board_read(&allocator, bytes, &board, NULL, NULL) == WICK_OUT_OF_MEMORY)
        assert_int_equal(memory->live_blocks, 0);
    uint64_t result = fingerprint(board);
    wick_board_destroy(board);
    assert_int_equal(memory->live_blocks, 0);
    return result;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    uint64_t expected = draw_and_read_back(&(heap){.until_failure = -1});
    long failures = 0;
    for (;; failures++) {
        heap memory = {.until_failure = failures};
        assert_int_equal(draw_and_read_back(&memory), expected);
        if (!memory.has_failed)
            break;
    }
    assert_true(failures > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
