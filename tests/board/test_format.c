/* version1.wickboard holds every kind of record and brush. It must never be made again. */
#include "boards.h"

#include <stdio.h>
#include <zlib.h>

enum {
    HEADER = 16,
    HEAD = 9,
    FOOT = 5
};

static image sample, scratch;

static void read_sample(void) {
    sample.size = get_bytes(FIXTURES "/version1.wickboard", sample.data, sizeof sample.data);
}

static size_t body_size(const uint8_t *record) {
    return record[1] | (size_t)record[2] << 8;
}

static size_t next_record(size_t start) {
    return start + HEAD + body_size(sample.data + start) + FOOT;
}

/* The size of the sample's start that holds only whole records. */
static size_t whole_part(size_t size) {
    size_t whole = size < HEADER ? 0 : HEADER;
    while (whole > 0 && whole < size && next_record(whole) <= size)
        whole = next_record(whole);
    return whole;
}

static void assert_stroke(const wick_board *board, uint32_t number, wick_stroke expected) {
    wick_point points[3];
    wick_stroke stroke = wick_board_stroke(board, number, points, WK_COUNT(points));
    assert_int_equal(stroke.point_count, expected.point_count);
    assert_true(stroke.width == expected.width && stroke.brush == expected.brush);
    assert_memory_equal(&stroke.color, &expected.color, sizeof stroke.color);
    for (size_t i = 0; i < expected.point_count; i++)
        assert_true(points[i].x == expected.points[i].x && points[i].y == expected.points[i].y &&
                    points[i].pressure == expected.points[i].pressure);
}

static void a_file_of_version_1_opens_whole(void **state) {
    (void)state;
    read_sample();
    wick_board *board = NULL;
    size_t whole_size = 0;
    MUST(read_image(&sample, &board, &whole_size, &err));
    assert_int_equal(whole_size, sample.size);
    wick_board_look look = wick_board_describe(board).look;
    assert_true(look.paper.b == 230 && look.center.x == 60 && look.center.y == -2.5 &&
                look.zoom == 1.5 && look.is_lit);

    const uint32_t expected[] = {0, 4, 5, 2, 3};
    uint32_t order[5] = {0};
    assert_int_equal(wick_board_find(board, NULL, order, 5), 5);
    assert_memory_equal(order, expected, sizeof order);
    const wick_point pen[] = {{-10, 20, 0.2f}, {30.5, 25.25, 0.6f}, {70, 10, 1}};
    const wick_point piece[] = {{0, 100, 1}, {42.96875, 100, 1}};
    const wick_point dot[] = {{9e6 + 0.5, -43, 1}};
    const wick_point fill[] = {{200, 0, 1}, {260, 0, 1}, {230, 50, 1}};
    assert_stroke(board, 0, (wick_stroke){pen, 3, 3, {10, 20, 30, 40}, WICK_BRUSH_INK});
    assert_stroke(board, 4, (wick_stroke){piece, 2, 4, {200, 0, 0, 0}, WICK_BRUSH_WALL});
    assert_stroke(board, 2, (wick_stroke){dot, 1, 8, {255, 240, 0, 0}, WICK_BRUSH_LIGHT});
    assert_stroke(board, 3, (wick_stroke){fill, 3, 0, {0, 90, 200, 128}, WICK_BRUSH_FILL});

    MUST(wick_board_redo(board, &err));
    assert_false(wick_board_describe(board).can_redo);
    const size_t counts[] = {4, 5, 4, 1, 0};
    for (size_t i = 0; i < WK_COUNT(counts); i++) {
        assert_int_equal(count_strokes(board), counts[i]);
        MUST(wick_board_undo(board, &err));
    }
    wick_board_destroy(board);
}

static void assert_recovers(size_t size, size_t zeros) {
    scratch.size = whole_part(size);
    memcpy(scratch.data, sample.data, scratch.size);
    wick_board *expected = NULL;
    MUST(read_image(&scratch, &expected, NULL, &err));

    memcpy(scratch.data, sample.data, size);
    memset(scratch.data + size, 0, zeros);
    wick_board *board = NULL;
    size_t whole_size = 0;
    MUST(
        wick_board_read(NULL, (wick_bytes){scratch.data, size + zeros}, &board, &whole_size, &err));
    assert_int_equal(whole_size, scratch.size);
    assert_int_equal(fingerprint(board), fingerprint(expected));
    wick_board_destroy(board);
    wick_board_destroy(expected);
}

static void it_opens_when_cut_or_zeroed_from_any_byte(void **state) {
    (void)state;
    read_sample();
    for (size_t size = 0; size <= sample.size; size++) {
        assert_recovers(size, 0);
        assert_recovers(size, (size < HEADER ? HEADER : sample.size) - size);
        if (size >= HEADER)
            assert_recovers(size, 4096);
    }
}

static void any_flipped_bit_or_byte_is_found_and_placed(void **state) {
    (void)state;
    read_sample();
    scratch = sample;
    for (size_t at = 0; at < sample.size; at++)
        for (int bit = 0; bit <= 8; bit++) {
            char place[64] = "byte ";
            if (at >= HEADER)
                snprintf(place, sizeof place, "byte %zu: a record is damaged", whole_part(at));
            scratch.data[at] ^= bit < 8 ? 1 << bit : 0xFF;
            wick_board *board = NULL;
            FAILS(read_image(&scratch, &board, NULL, &err), WICK_BAD_FILE, place);
            assert_null(board);
            scratch.data[at] = sample.data[at];
        }
}

static void set_checksum(uint8_t *data, size_t size) {
    uLong checksum = crc32(0, data, (uInt)size);
    for (size_t i = 0; i < 4; i++)
        data[size + i] = (uint8_t)(checksum >> 8 * i);
}

static void exercise(wick_board *board) {
    MUST(wick_board_erase(board, &(wick_eraser){{-50, -50}, {300, 150}, 20, true}, &err));
    while (wick_board_describe(board).can_undo) {
        wick_area area = {0};
        assert_int_equal(wick_board_find(board, NULL, NULL, 0), count_strokes(board));
        assert_int_equal(wick_board_bounds(board, NULL, 0, &area), count_strokes(board) > 0);
        assert_true(area.low.x >= -1.05e7 && area.high.y <= 1.05e7);
        MUST(wick_board_undo(board, &err));
    }
    assert_int_equal(count_strokes(board), 0);
}

static void nonsense_with_good_checksums_is_refused_or_harmless(void **state) {
    (void)state;
    read_sample();
    uint32_t seed = 4;
    int refused = 0;
    for (int round = 0; round < 10000; round++) {
        size_t start = whole_part(HEADER + random_below(&seed, sample.size - HEADER));
        memcpy(scratch.data, sample.data, scratch.size = sample.size);
        uint8_t *record = scratch.data + start;
        if (round % 10 == 0)
            record[0] = (uint8_t)"EMSLX"[random_below(&seed, 5)];
        for (int i = round % 4; i > 0; i--) {
            size_t at = HEAD + random_below(&seed, body_size(record));
            record[at] = (uint8_t)random_below(&seed, i == 1 ? 256 : 6);
        }
        set_checksum(record, HEAD - 4);
        set_checksum(record + HEAD, body_size(record));

        wick_board *board = NULL;
        wick_error err;
        if (read_image(&scratch, &board, NULL, &err) == WICK_OK) {
            exercise(board);
        } else {
            assert_says(&err, "a record is damaged");
            assert_null(strstr(err.message, "checksum"));
            refused++;
        }
        wick_board_destroy(board);
    }
    assert_uint_in_range(refused, 1000, 9000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_opens_whole),
        cmocka_unit_test(it_opens_when_cut_or_zeroed_from_any_byte),
        cmocka_unit_test(any_flipped_bit_or_byte_is_found_and_placed),
        cmocka_unit_test(nonsense_with_good_checksums_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
