/* CRC-32, as in zlib and PNG, eight bytes at a time. */
#ifndef WK_BOARD_CRC_H
#define WK_BOARD_CRC_H

#include <stddef.h>
#include <stdint.h>

/* Row n holds the remainder of each byte followed by n zeros. */
typedef struct wk_crc_table {
    uint32_t rows[8][256];
} wk_crc_table;

void wk_fill_crc_table(wk_crc_table *table);
uint32_t wk_crc(const wk_crc_table *table, const uint8_t *data, size_t size);

#endif
