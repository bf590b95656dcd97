#include "boards.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void point_into_scratch(const char *variable, const char *folder) {
    char here[1024];
    char path[2048];
    assert_non_null(getcwd(here, sizeof here));
    snprintf(path, sizeof path, "%s/%s", here, folder);
    setenv(variable, path, 1);
}

static void close_with_rows(wick_board_file *file, size_t count) {
    add_rows(board_of(file), count);
    MUST(wick_board_file_close(file, &err));
}

static void it_is_found_again_until_it_gets_a_name(void **state) {
    (void)state;
    point_into_scratch("XDG_DATA_HOME", "first/data");
    close_with_rows(open_file(NULL), 2);
    wick_board_file *file = open_file(NULL);
    wick_board_file_info info = wick_board_file_describe(file);
    assert_true(info.is_unnamed && !info.is_new && !info.warning);
    assert_rows(info.board, 2);
    MUST(wick_board_file_save_as(file, BOARD, &err));
    assert_false(wick_board_file_describe(file).is_unnamed);
    close_with_rows(file, 1);
    assert_file_has_rows(BOARD, 3);

    file = open_file(NULL);
    assert_true(wick_board_file_describe(file).is_new);
    close_with_rows(file, 0);
    assert_int_equal(rmdir("first/data/wick"), 0);
}

static void windows_do_not_share_one_and_the_latest_comes_first(void **state) {
    (void)state;
    point_into_scratch("XDG_DATA_HOME", "second");
    wick_board_file *files[] = {open_file(NULL), NULL, NULL};
    files[1] = open_file(NULL);
    files[2] = open_file(NULL);
    close_with_rows(files[0], 1);
    close_with_rows(files[1], 2);
    close_with_rows(files[2], 0);
    const struct timespec long_ago[2] = {{.tv_sec = 1000}, {.tv_sec = 1000}};
    assert_int_equal(utimensat(AT_FDCWD, "second/wick/unnamed-1.wickboard", long_ago, 0), 0);

    for (size_t i = 0; i < WK_COUNT(files); i++) {
        files[i] = open_file(NULL);
        assert_rows(board_of(files[i]), 2 - i);
    }
    for (size_t i = 0; i < WK_COUNT(files); i++)
        close_with_rows(files[i], 0);
}

static void a_damaged_one_is_kept_and_named(void **state) {
    (void)state;
    point_into_scratch("XDG_DATA_HOME", "third");
    close_with_rows(open_file(NULL), 1);
    put_bytes("third/wick/unnamed-1.wickboard", "damage", 6);
    wick_board_file *file = open_file(NULL);
    assert_non_null(strstr(wick_board_file_describe(file).warning, "unnamed-1.wickboard: byte 0"));
    close_with_rows(file, 1);
    char text[16];
    assert_int_equal(get_bytes("third/wick/unnamed-1.wickboard", text, sizeof text), 6);
    assert_file_has_rows("third/wick/unnamed-2.wickboard", 1);
}

static void its_folder_defaults_to_one_at_home(void **state) {
    (void)state;
    setenv("XDG_DATA_HOME", "relative", 1);
    point_into_scratch("HOME", "home");
    close_with_rows(open_file(NULL), 1);
    assert_file_has_rows("home/.local/share/wick/unnamed-1.wickboard", 1);
    unsetenv("HOME");
    wick_board_file *file = NULL;
    FAILS(wick_board_file_open(NULL, &file, &err), WICK_BAD_FILE, "neither XDG_DATA_HOME nor HOME");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_found_again_until_it_gets_a_name),
        cmocka_unit_test(windows_do_not_share_one_and_the_latest_comes_first),
        cmocka_unit_test(a_damaged_one_is_kept_and_named),
        cmocka_unit_test(its_folder_defaults_to_one_at_home),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
