/* Random sessions, on a board in a file and on a plain model of one. */
#include "plain.h"

#include <stdio.h>

enum {
    MOST_AT_ONCE = 4
};

typedef struct trial {
    uint32_t seed;
    plain_board plain;
    wick_board_file *file;
    wick_board *board;
    uint32_t erasure_count;
} trial;

static void add(trial *run) {
    plain_line lines[MOST_AT_ONCE];
    wick_point points[MOST_AT_ONCE][2];
    wick_stroke strokes[MOST_AT_ONCE];
    size_t count = 1 + random_below(&run->seed, MOST_AT_ONCE);
    for (size_t i = 0; i < count; i++) {
        plain_line line = {.left = random_below(&run->seed, 200), .is_seen = true};
        line.right = line.left + 1 + random_below(&run->seed, 200);
        line.y = random_below(&run->seed, 200) - 100.0;
        line.shade = (uint8_t)random_below(&run->seed, 256);
        lines[i] = line;
        points[i][0] = (wick_point){line.left, line.y, 1};
        points[i][1] = (wick_point){line.right, line.y, 1};
        strokes[i] = (wick_stroke){points[i], 2, PLAIN_WIDTH, .color.g = line.shade};
    }
    MUST(wick_board_add(run->board, strokes, count, &err));
    plain_add(&run->plain, lines, count);
}

/* In any order, and perhaps with repeats. */
static size_t pick(trial *run, uint32_t numbers[MOST_AT_ONCE]) {
    const plain_drawing *drawing = plain_now(&run->plain);
    size_t count = 0;
    for (int i = 0; i < MOST_AT_ONCE && drawing->count > 0; i++) {
        numbers[count] = random_below(&run->seed, drawing->count);
        count += drawing->items[numbers[count]].is_seen;
    }
    return count;
}

static void remove_some(trial *run) {
    uint32_t numbers[MOST_AT_ONCE] = {0};
    size_t count = pick(run, numbers);
    MUST(wick_board_remove(run->board, numbers, count, &err));
    if (count > 0)
        plain_remove(&run->plain, numbers, count);
}

static void move_some(trial *run) {
    uint32_t numbers[MOST_AT_ONCE] = {0};
    size_t count = pick(run, numbers);
    wick_place by = {random_below(&run->seed, 41) - 20.0, 0};
    by.y = random_below(&run->seed, 40) - 19.5;
    MUST(wick_board_move(run->board, numbers, count, by, &err));
    if (count > 0)
        plain_move(&run->plain, numbers, count, by);
}

/* An eraser that only grazes an end may go either way. */
static bool is_near_an_end(const plain_drawing *drawing, double x) {
    for (size_t i = 0; i < drawing->count; i++)
        if (fabs(drawing->items[i].left - x) < 0.1 || fabs(drawing->items[i].right - x) < 0.1)
            return true;
    return false;
}

static void erase(trial *run) {
    double x = random_between(&run->seed, 0, 400);
    wick_eraser eraser = {{x, -1e5}, {x, 1e5}, .radius = random_between(&run->seed, 0, 9)};
    eraser.cuts = random_below(&run->seed, 4) > 0;
    double reach = eraser.radius + PLAIN_WIDTH / 2.0;
    const plain_drawing *drawing = plain_now(&run->plain);
    if (is_near_an_end(drawing, x - reach) || is_near_an_end(drawing, x + reach))
        return;
    MUST(wick_board_erase(run->board, &eraser, &err));
    plain_erase(&run->plain, &eraser);
    run->erasure_count++;
}

static void step_through(trial *run, bool is_forward) {
    MUST(is_forward ? wick_board_redo(run->board, &err) : wick_board_undo(run->board, &err));
    plain_travel(&run->plain, is_forward);
    assert_agrees(&run->plain, run->board);
}

static void travel(trial *run) {
    bool is_forward = random_below(&run->seed, 2);
    for (uint32_t i = random_below(&run->seed, 4); i > 0; i--)
        step_through(run, is_forward);
}

static void switch_gesture(trial *run) {
    plain_set_gesture(&run->plain, !run->plain.is_in_gesture);
    if (run->plain.is_in_gesture)
        wick_board_begin_gesture(run->board);
    else
        wick_board_end_gesture(run->board);
}

static void zoom(trial *run) {
    run->plain.zoom = random_between(&run->seed, 0.1f, 10);
    MUST(wick_board_set_look(run->board, &(wick_board_look){.zoom = run->plain.zoom}, &err));
}

static void open_board(trial *run) {
    run->file = open_file(BOARD);
    run->board = board_of(run->file);
    plain_set_gesture(&run->plain, false);
}

static void store(trial *run) {
    uint32_t way = random_below(&run->seed, 16);
    if (way == 0) {
        MUST(wick_board_file_close(run->file, &err));
        open_board(run);
    } else if (way == 1) {
        MUST(wick_board_file_compact(run->file, &err));
    } else {
        MUST(wick_board_file_save(run->file, &err));
    }
    wick_board *loaded = NULL;
    MUST(wick_board_load(BOARD, &loaded, &err));
    assert_agrees(&run->plain, loaded);
    wick_board_destroy(loaded);
}

static void run_trial(uint32_t seed) {
    void (*const actions[])(trial *) = {add,    add,    remove_some,    move_some, erase,
                                        travel, travel, switch_gesture, zoom,      store};
    trial run = {.seed = seed, .plain = plain_start()};
    remove(BOARD);
    open_board(&run);
    for (int i = 0; i < 500; i++) {
        actions[random_below(&run.seed, WK_COUNT(actions))](&run);
        assert_agrees(&run.plain, run.board);
    }
    assert_true(run.erasure_count > 5);

    MUST(wick_board_file_close(run.file, &err));
    open_board(&run);
    while (run.plain.now > 0)
        step_through(&run, false);
    while (run.plain.now + 1 < run.plain.drawings.count)
        step_through(&run, true);
    MUST(wick_board_file_close(run.file, &err));
    plain_free(&run.plain);
}

static void a_board_agrees_with_a_plain_model(void **state) {
    (void)state;
    for (uint32_t seed = 1; seed <= 20; seed++)
        run_trial(seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_agrees_with_a_plain_model),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
