#include "scene/pack/layout.h"

#include "base/numbers.h"

enum {
    RED = 0,
    GREEN = 1,
    BLUE = 2,
    RECENT_BITS = 12,
    RUN_BYTES = 12,
    GZIP_WINDOW = 32768
};

/* From the same byte of the record before, or in a picture from three neighbours, as in JPEG-LS. */
static uint8_t guess(const uint8_t *byte, size_t record, size_t stride, size_t row) {
    if (record == 0)
        return 0;
    int left = *(byte - stride);
    if (row == 0 || record <= row)
        return (uint8_t)left;
    int above = *(byte - row * stride);
    int slope = left + above - *(byte - (row + 1) * stride);
    return (uint8_t)WK_MIN(WK_MAX(slope, WK_MIN(left, above)), WK_MAX(left, above));
}

/* Red and blue tend to miss their guesses by as much as green does. */
static bool follows_green(wk_table table, size_t byte) {
    return table.row > 0 && (byte == RED || byte == BLUE);
}

void wk_decode_table(wk_table table, wk_layout layout, const uint8_t *stored, uint8_t *records) {
    size_t count = (size_t)table.count;
    size_t stride = table.numbers * table.bytes;
    if (layout == WK_LAYOUT_PLAIN) {
        for (size_t i = 0; i < count * stride; i++)
            records[wk_host_byte(i, table.bytes)] = stored[i];
        return;
    }
    for (size_t byte = 0; byte < stride; byte++) {
        for (size_t i = 0; i < count; i++) {
            uint8_t *at = records + i * stride + wk_host_byte(byte, table.bytes);
            uint8_t green = follows_green(table, byte) ? stored[GREEN * count + i] : 0;
            *at = (uint8_t)(stored[byte * count + i] + green + guess(at, i, stride, table.row));
        }
    }
}

void wk_encode_table(wk_table table, wk_layout layout, const uint8_t *records, uint8_t *stored) {
    size_t count = (size_t)table.count;
    size_t stride = table.numbers * table.bytes;
    if (layout == WK_LAYOUT_PLAIN) {
        for (size_t i = 0; i < count * stride; i++)
            stored[i] = records[wk_host_byte(i, table.bytes)];
        return;
    }
    for (size_t byte = 0; byte < stride; byte++) {
        for (size_t i = 0; i < count; i++) {
            const uint8_t *at = records + i * stride + wk_host_byte(byte, table.bytes);
            stored[byte * count + i] = (uint8_t)(*at - guess(at, i, stride, table.row));
        }
    }
    for (size_t byte = 0; byte < stride; byte++)
        for (size_t i = 0; follows_green(table, byte) && i < count; i++)
            stored[byte * count + i] -= stored[GREEN * count + i];
}

/* Plain wins if, of the records that differ from the last, about two fifths start a run that gzip
 * has just seen. */
wk_layout wk_choose_layout(wk_table table, const uint8_t *records) {
    size_t stride = table.numbers * table.bytes;
    size_t size = (size_t)table.count * stride;
    size_t recent[1 << RECENT_BITS] = {0};
    size_t changes = 0;
    size_t repeats = 0;
    for (size_t at = stride; at + stride + RUN_BYTES <= size; at += stride) {
        const uint8_t *run = records + at;
        if (memcmp(run, run - stride, stride) == 0)
            continue;
        size_t *last = &recent[wk_mixed_in(0, run, RUN_BYTES) >> (64 - RECENT_BITS)];
        changes++;
        repeats += at - *last < GZIP_WINDOW && memcmp(run, records + *last, RUN_BYTES) == 0;
        *last = at;
    }
    return repeats >= changes / 5 * 2 ? WK_LAYOUT_PLAIN : WK_LAYOUT_PLANES;
}
