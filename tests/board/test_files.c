#include "boards.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static image before, after;

static struct stat inspect(const char *path) {
    struct stat info = {0};
    assert_int_equal(lstat(path, &info), 0);
    return info;
}

static void draw_rows(wick_board_file *file, size_t count) {
    add_rows(board_of(file), count);
    MUST(wick_board_file_save(file, &err));
}

static wick_board_file *start_with_rows(size_t count) {
    remove(BOARD);
    wick_board_file *file = open_file(BOARD);
    assert_true(wick_board_file_describe(file).is_new);
    draw_rows(file, count);
    return file;
}

static void remember(const char *path) {
    before.size = get_bytes(path, before.data, sizeof before.data);
}

static void assert_unchanged(const char *path) {
    assert_int_equal(get_bytes(path, after.data, sizeof after.data), before.size);
    assert_memory_equal(after.data, before.data, before.size);
}

static void drawing_goes_on_after_a_cut_at_any_byte(void **state) {
    (void)state;
    wick_board_file *file = start_with_rows(0);
    size_t ends[4] = {(size_t)inspect(BOARD).st_size};
    for (size_t i = 1; i < WK_COUNT(ends); i++) {
        draw_rows(file, 1);
        ends[i] = (size_t)inspect(BOARD).st_size;
    }
    MUST(wick_board_file_close(file, &err));
    remember(BOARD);

    for (size_t size = 0, rows = 0; size < before.size; size++) {
        rows += size == ends[rows + 1];
        put_bytes(BOARD, before.data, size);
        assert_file_has_rows(BOARD, rows);
        assert_int_equal(inspect(BOARD).st_size, size);

        file = open_file(BOARD);
        assert_int_equal(wick_board_file_describe(file).dropped_bytes,
                         size < ends[0] ? size : size - ends[rows]);
        add_rows(board_of(file), 1);
        MUST(wick_board_file_close(file, &err));
        assert_file_has_rows(BOARD, rows + 1);
    }
}

static void assert_left_alone(const char *message) {
    const char *path = "bad.wickboard";
    put_bytes(path, before.data, before.size);
    wick_board_file *file = NULL;
    wick_board *board = NULL;
    FAILS(wick_board_file_open(path, &file, &err), WICK_BAD_FILE, message);
    FAILS(wick_board_load(path, &board, &err), WICK_BAD_FILE, message);
    file = open_file(BOARD);
    FAILS(wick_board_save(path, board_of(file), &err), WICK_BAD_FILE, message);
    FAILS(wick_board_file_save_as(file, path, &err), WICK_BAD_FILE, message);
    MUST(wick_board_file_close(file, &err));
    assert_unchanged(path);
}

static void other_files_are_never_overwritten(void **state) {
    (void)state;
    MUST(wick_board_file_close(start_with_rows(3), &err));
    remember(BOARD);
    before.data[19] = 1;
    assert_left_alone("bad.wickboard: byte 16: a record is damaged: its kind and length");
    remember(BOARD);
    before.data[8] = 2;
    assert_left_alone("bad.wickboard: byte 8: the board is of version 2, which is newer");
    memset(before.data, 0, before.size);
    assert_left_alone("bad.wickboard: byte 0: this is not how a .wickboard file starts");
    memcpy(before.data, "milk\n", before.size = 5);
    assert_left_alone("this is not how a .wickboard file starts");
}

static void what_is_no_file_is_refused(void **state) {
    (void)state;
    wick_board_file *file = NULL;
    wick_board *board = NULL;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    FAILS(wick_board_file_open("pipe", &file, &err), WICK_BAD_FILE, "pipe: is a pipe");
    FAILS(wick_board_load("pipe", &board, &err), WICK_BAD_FILE, "pipe: is a pipe");
    FAILS(wick_board_file_open(".", &file, &err), WICK_BAD_FILE, "is a folder");
    FAILS(wick_board_file_open("no/such", &file, &err), WICK_BAD_FILE, "no/such: cannot write");
    FAILS(wick_board_load("none", &board, &err), WICK_BAD_FILE, "none: cannot open");
    assert_int_not_equal(access("none", F_OK), 0);
}

static void assert_others_may_only_read(const char *path, const wick_board *board) {
    pid_t child = fork();
    if (child == 0) {
        wick_board_file *file = NULL;
        wick_board *loaded = NULL;
        _exit(wick_board_file_open(path, &file, NULL) != WICK_BUSY ||
              wick_board_save(path, board, NULL) != WICK_BUSY ||
              wick_board_load(path, &loaded, NULL) != WICK_OK ||
              count_strokes(loaded) != count_strokes(board));
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void a_second_program_is_refused(void **state) {
    (void)state;
    wick_board_file *file = start_with_rows(2);
    wick_board_file *second = NULL;
    FAILS(wick_board_file_open(BOARD, &second, &err), WICK_BUSY, BOARD ": the board is open in");
    assert_file_has_rows(BOARD, 2);
    assert_others_may_only_read(BOARD, board_of(file));
    MUST(wick_board_file_compact(file, &err));
    draw_rows(file, 1);
    assert_int_equal(symlink(BOARD, "alias"), 0);
    assert_others_may_only_read("alias", board_of(file));
    MUST(wick_board_file_close(file, &err));
    MUST(wick_board_file_close(open_file("alias"), &err));
    assert_file_has_rows(BOARD, 3);
}

/* The limit is lifted before anything is asserted, since a report may go to a file too. */
static wick_status with_room_for(rlim_t size, wick_board_file *file,
                                 wick_status (*call)(wick_board_file *, wick_error *),
                                 wick_error *err) {
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, usual.rlim_max});
    wick_status status = call(file, err);
    setrlimit(RLIMIT_FSIZE, &usual);
    return status;
}

static wick_status save_as_copy(wick_board_file *file, wick_error *err) {
    return wick_board_file_save_as(file, "copy", err);
}

static void a_full_disk_loses_nothing(void **state) {
    (void)state;
    wick_board_file *file = start_with_rows(2);
    rlim_t size = (rlim_t)inspect(BOARD).st_size;
    add_rows(board_of(file), 3);
    for (rlim_t room = size; room < size + 30; room++) {
        FAILS(with_room_for(room, file, wick_board_file_save, &err), WICK_BAD_FILE,
              BOARD ": cannot write");
        assert_file_has_rows(BOARD, 2);
    }
    remember(BOARD);
    FAILS(with_room_for(size, file, wick_board_file_compact, &err), WICK_BAD_FILE, "cannot write");
    FAILS(with_room_for(size, file, save_as_copy, &err), WICK_BAD_FILE, "copy: cannot write");
    assert_unchanged(BOARD);
    assert_int_not_equal(access("copy", F_OK), 0);

    draw_rows(file, 1);
    assert_file_has_rows(BOARD, 6);
    add_rows(board_of(file), 1);
    FAILS(with_room_for(size, file, wick_board_file_close, &err), WICK_BAD_FILE, "cannot write");
    assert_file_has_rows(BOARD, 6);
}

static void closing_compacts_and_keeps_links_and_permissions(void **state) {
    (void)state;
    assert_int_equal(symlink("behind", "link"), 0);
    wick_board_file *file = open_file("link");
    assert_int_equal(chmod("behind", 0640), 0);
    draw_rows(file, 1000);
    for (int i = 0; i < 998; i++)
        MUST(wick_board_undo(board_of(file), &err));
    draw_rows(file, 1);
    assert_true(inspect("behind").st_size > 40000);
    MUST(wick_board_file_close(file, &err));
    assert_true(S_ISLNK(inspect("link").st_mode));
    assert_int_equal(inspect("behind").st_mode & 0777, 0640);
    assert_true(inspect("behind").st_size < 200);
    assert_file_has_rows("link", 3);
}

static void saving_as_goes_on_in_the_new_file(void **state) {
    (void)state;
    wick_board_file *file = start_with_rows(1);
    add_rows(board_of(file), 1);
    MUST(wick_board_file_save_as(file, "b.wickboard", &err));
    assert_string_equal(wick_board_file_describe(file).path, "b.wickboard");
    add_rows(board_of(file), 1);
    MUST(wick_board_file_save_as(file, "./b.wickboard", &err));
    assert_others_may_only_read("b.wickboard", board_of(file));
    assert_file_has_rows(BOARD, 1);
    MUST(wick_board_save(BOARD, board_of(file), &err));
    assert_file_has_rows(BOARD, 3);
    MUST(wick_board_file_close(file, &err));
    assert_file_has_rows("b.wickboard", 3);
}

static void a_removed_file_comes_back(void **state) {
    (void)state;
    wick_board_file *file = start_with_rows(2);
    remove(BOARD);
    draw_rows(file, 1);
    draw_rows(file, 1);
    assert_file_has_rows(BOARD, 4);
    assert_others_may_only_read(BOARD, board_of(file));
    remove(BOARD);
    MUST(wick_board_file_close(file, &err));
    assert_file_has_rows(BOARD, 4);
}

static void a_file_that_another_changed_is_left_to_them(void **state) {
    (void)state;
    for (int is_replaced = 0; is_replaced <= 1; is_replaced++) {
        wick_board_file *file = start_with_rows(2);
        if (is_replaced)
            put_bytes(BOARD, "theirs", 6);
        else
            assert_int_equal(truncate(BOARD, 20), 0);
        remember(BOARD);
        add_rows(board_of(file), 1);
        FAILS(wick_board_file_save(file, &err), WICK_BAD_FILE, "another program has changed");
        FAILS(wick_board_file_compact(file, &err), WICK_BAD_FILE, "another program has changed");
        MUST(wick_board_file_save_as(file, "mine", &err));
        MUST(wick_board_file_close(file, &err));
        assert_unchanged(BOARD);
        assert_file_has_rows("mine", 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_goes_on_after_a_cut_at_any_byte),
        cmocka_unit_test(other_files_are_never_overwritten),
        cmocka_unit_test(what_is_no_file_is_refused),
        cmocka_unit_test(a_second_program_is_refused),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(closing_compacts_and_keeps_links_and_permissions),
        cmocka_unit_test(saving_as_goes_on_in_the_new_file),
        cmocka_unit_test(a_removed_file_comes_back),
        cmocka_unit_test(a_file_that_another_changed_is_left_to_them),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
