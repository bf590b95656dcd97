/* This program has its own fsync, which stands for a disk that may fail. */
#include "boards.h"

#include <errno.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

static _Thread_local int own_sync_count;
static atomic_bool is_failing;

int fsync(int fd) {
    (void)fd;
    own_sync_count++;
    errno = EIO;
    return is_failing ? -1 : 0;
}

static void a_thread_syncs_and_its_failure_is_told_and_mended(void **state) {
    (void)state;
    wick_board_file *file = open_file(BOARD);
    own_sync_count = 0;
    add_rows(board_of(file), 2);
    MUST(wick_board_file_save(file, &err));
    assert_int_equal(own_sync_count, 0);

    is_failing = true;
    add_rows(board_of(file), 1);
    for (int i = 0; i < 3000 && wick_board_file_save(file, NULL) == WICK_OK; i++)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    FAILS(wick_board_file_save(file, &err), WICK_BAD_FILE, "cannot write: Input/output error");

    is_failing = false;
    add_rows(board_of(file), 1);
    MUST(wick_board_file_close(file, &err));
    assert_file_has_rows(BOARD, 4);
}

static void closing_waits_for_the_disk(void **state) {
    (void)state;
    wick_board_file *file = open_file("b.wickboard");
    add_rows(board_of(file), 1);
    is_failing = true;
    FAILS(wick_board_file_close(file, &err), WICK_BAD_FILE, "b.wickboard: cannot write");
    is_failing = false;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_syncs_and_its_failure_is_told_and_mended),
        cmocka_unit_test(closing_waits_for_the_disk),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
