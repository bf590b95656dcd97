/* What the board's tests share. Those with files run in a scratch folder. */
#ifndef TESTS_BOARD_BOARDS_H
#define TESTS_BOARD_BOARDS_H

#include <wick/board_file.h>

#include "core/support.h"

#define BOARD "a.wickboard"

/* From io/support.c. */
int enter_scratch(void **state);
int leave_scratch(void **state);
void put_bytes(const char *path, const void *bytes, size_t size);
size_t get_bytes(const char *path, void *bytes, size_t capacity);

/* The call names its wick_error `err`. */
#define MUST(call)                                                                                 \
    do {                                                                                           \
        wick_error err;                                                                            \
        assert_ok((call), &err);                                                                   \
    } while (0)

#define BREAKS(call, rule, text)                                                                   \
    do {                                                                                           \
        wick_error err;                                                                            \
        assert_broke((call), &err, (rule), (text));                                                \
    } while (0)

#define FAILS(call, status, text)                                                                  \
    do {                                                                                           \
        wick_error err;                                                                            \
        assert_int_equal((call), (status));                                                        \
        assert_says(&err, (text));                                                                 \
    } while (0)

/* A small file. */
typedef struct image {
    uint8_t data[1 << 16];
    size_t size;
} image;

static inline uint32_t random_below(uint32_t *seed, size_t limit) {
    return (uint32_t)((size_t)random_between(seed, 0, (float)limit) % limit);
}

wick_board *new_board(void);
size_t count_strokes(const wick_board *board);
void add_line(wick_board *board, wick_place from, wick_place to, float width);

/* Lines that each lie at the height of their place in the board's order. */
void add_rows(wick_board *board, size_t count);
void assert_rows(const wick_board *board, size_t count);

/* Of all that the board would write. */
uint64_t fingerprint(const wick_board *board);

/* As wick_board_write makes it. */
void write_image(const wick_board *board, image *out);
wick_status read_image(const image *file, wick_board **out, size_t *whole_size, wick_error *err);

wick_board_file *open_file(const char *path);
wick_board *board_of(const wick_board_file *file);
void assert_file_has_rows(const char *path, size_t count);

#endif
