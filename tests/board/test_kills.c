/* A child draws, and tells through a pipe of each stroke that it has saved, until it is killed. */
#include "boards.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    SAVED = 's',
    COMPACTING = 'c',
    COMPACTED = 'd',
    KILL_COUNT = 200,
    KILLS_FOR_A_FILE = 10
};

typedef struct news {
    size_t saved_count;
    char last;
} news;

static void tell(int pipe_end, char event) {
    if (write(pipe_end, &event, 1) != 1)
        _exit(1);
}

static void draw_until_killed(int pipe_end, bool compacts, uint32_t seed) {
    wick_board_file *file = NULL;
    wick_status status = wick_board_file_open(BOARD, &file, NULL);
    while (status == WICK_OK) {
        wick_board *board = board_of(file);
        add_rows(board, 2);
        if (wick_board_undo(board, NULL) != WICK_OK || wick_board_file_save(file, NULL) != WICK_OK)
            break;
        tell(pipe_end, SAVED);
        if (compacts && random_below(&seed, 40) == 0) {
            tell(pipe_end, COMPACTING);
            status = wick_board_file_compact(file, NULL);
            tell(pipe_end, COMPACTED);
        }
    }
    _exit(1);
}

static bool listen_once(int pipe_end, news *heard) {
    if (read(pipe_end, &heard->last, 1) != 1)
        return false;
    heard->saved_count += heard->last == SAVED;
    return true;
}

static news draw_and_kill(bool compacts, uint32_t *seed) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        draw_until_killed(ends[1], compacts, *seed);
    }
    close(ends[1]);

    /* Counting events first spreads the kills alike on a fast machine and on a busy one. */
    news heard = {0};
    for (uint32_t i = random_below(seed, 4) * 20; i > 0; i--)
        listen_once(ends[0], &heard);
    nanosleep(&(struct timespec){.tv_nsec = random_below(seed, 2000000)}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (listen_once(ends[0], &heard))
        continue;
    close(ends[0]);
    return heard;
}

static void every_finished_stroke_outlives_a_kill(void **state) {
    (void)state;
    uint32_t seed = 5;
    size_t row_count = 0;
    int in_compaction = 0;
    for (int i = 0; i < KILL_COUNT; i++) {
        if (i % KILLS_FOR_A_FILE == 0) {
            remove(BOARD);
            row_count = 0;
        }
        /* Compacting is slow enough to draw nearly every kill, so half go without. */
        news heard = draw_and_kill(i % 2 == 0, &seed);
        in_compaction += heard.last == COMPACTING;
        size_t finished = row_count + heard.saved_count;
        if (finished == 0 && access(BOARD, F_OK) != 0)
            continue;

        /* It may have been saving two more, of which it had undone one. */
        wick_board *board = NULL;
        MUST(wick_board_load(BOARD, &board, &err));
        row_count = count_strokes(board);
        assert_uint_in_range(row_count, finished, finished + 2);
        assert_rows(board, row_count);
        wick_board_destroy(board);
    }
    print_message("%d kills came during compaction\n", in_compaction);
    assert_true(in_compaction > 0);
    MUST(wick_board_file_close(open_file(BOARD), &err));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_finished_stroke_outlives_a_kill),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
