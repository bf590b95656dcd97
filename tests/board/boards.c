#include "boards.h"

wick_board *new_board(void) {
    wick_board *board = NULL;
    MUST(wick_board_create(NULL, &board, &err));
    return board;
}

size_t count_strokes(const wick_board *board) {
    return wick_board_describe(board).stroke_count;
}

void add_line(wick_board *board, wick_place from, wick_place to, float width) {
    const wick_point points[] = {{.x = from.x, .y = from.y}, {.x = to.x, .y = to.y}};
    MUST(wick_board_add(board, &(wick_stroke){points, 2, .width = width}, 1, &err));
}

void add_rows(wick_board *board, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double y = (double)count_strokes(board);
        add_line(board, (wick_place){0, y}, (wick_place){100, y}, 0.5f);
    }
}

void assert_rows(const wick_board *board, size_t count) {
    assert_int_equal(count_strokes(board), count);
    for (uint32_t i = 0; i < count; i++) {
        wick_point points[2] = {0};
        assert_int_equal(wick_board_stroke(board, i, points, 2).point_count, 2);
        assert_true(points[0].x == 0 && points[1].x == 100 && points[0].y == i && points[1].y == i);
    }
}

static bool hash_bytes(void *user, const void *data, size_t size) {
    uint64_t *hash = user;
    for (size_t i = 0; i < size; i++) {
        uint32_t word = ((const uint8_t *)data)[i];
        *hash = wk_mixed_in(*hash, &word, sizeof word);
    }
    return true;
}

uint64_t fingerprint(const wick_board *board) {
    uint64_t hash = 0;
    assert_int_equal(wick_board_write(board, hash_bytes, &hash, NULL), WICK_OK);
    return hash;
}

static bool append(void *user, const void *data, size_t size) {
    image *out = user;
    assert_true(size <= sizeof out->data - out->size);
    memcpy(out->data + out->size, data, size);
    out->size += size;
    return true;
}

void write_image(const wick_board *board, image *out) {
    out->size = 0;
    assert_int_equal(wick_board_write(board, append, out, NULL), WICK_OK);
}

wick_status read_image(const image *file, wick_board **out, size_t *whole_size, wick_error *err) {
    return wick_board_read(NULL, (wick_bytes){file->data, file->size}, out, whole_size, err);
}

wick_board_file *open_file(const char *path) {
    wick_board_file *file = NULL;
    MUST(wick_board_file_open(path, &file, &err));
    return file;
}

wick_board *board_of(const wick_board_file *file) {
    return wick_board_file_describe(file).board;
}

void assert_file_has_rows(const char *path, size_t count) {
    wick_board *board = NULL;
    MUST(wick_board_load(path, &board, &err));
    assert_rows(board, count);
    wick_board_destroy(board);
}
