#include "io/base64.h"

#include <stdlib.h>
#include <string.h>

wk_bytes wk_decode_base64(wk_node data, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[UINT8_MAX + 1] = {0}; /* Counting from 1. */
    for (int i = 0; digits[i]; i++)
        values[(uint8_t)digits[i]] = (uint8_t)(i + 1);

    wk_bytes bytes = {malloc(strlen(text) / 4 * 3 + 3), 0};
    if (!wk_check_memory(data.document->loader, bytes.data != NULL))
        return bytes;
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        uint32_t value = values[(uint8_t)*text];
        if (value > 0) {
            bits = bits << 6 | (value - 1);
            bit_count += 6;
        } else if (!strchr("= \t\r\n", *text)) {
            wk_reject(data, "the data is not valid base64");
            break;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.data[bytes.size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return bytes;
}
