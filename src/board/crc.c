#include "board/crc.h"

#define POLYNOMIAL 0xEDB88320U

void wk_fill_crc_table(wk_crc_table *table) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte;
        for (int row = 0; row < 8; row++) {
            for (int bit = 0; bit < 8; bit++)
                remainder = remainder >> 1 ^ (remainder & 1 ? POLYNOMIAL : 0);
            table->rows[row][byte] = remainder;
        }
    }
}

uint32_t wk_crc(const wk_crc_table *table, const uint8_t *data, size_t size) {
    const uint32_t (*rows)[256] = table->rows;
    uint32_t crc = UINT32_MAX;
    for (; size >= 8; data += 8, size -= 8)
        crc = rows[7][data[0] ^ (crc & 0xFF)] ^ rows[6][data[1] ^ (crc >> 8 & 0xFF)] ^
              rows[5][data[2] ^ (crc >> 16 & 0xFF)] ^ rows[4][data[3] ^ crc >> 24] ^
              rows[3][data[4]] ^ rows[2][data[5]] ^ rows[1][data[6]] ^ rows[0][data[7]];
    for (size_t i = 0; i < size; i++)
        crc = rows[0][data[i] ^ (crc & 0xFF)] ^ crc >> 8;
    return ~crc;
}
