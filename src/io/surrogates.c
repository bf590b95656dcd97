#include "io/surrogates.h"

#include <stdlib.h>
#include <string.h>

#define ESCAPE_SIZE 6
#define FIRST_HALF 0xd800
#define SECOND_HALF 0xdc00

/* FIRST_HALF or SECOND_HALF if the escape of one starts here. */
static unsigned long half_at(const uint8_t *at, const uint8_t *end) {
    if (end - at < ESCAPE_SIZE || memcmp(at, "\\u", 2) != 0)
        return 0;
    char digits[5] = {0};
    memcpy(digits, at + 2, 4);
    return strtoul(digits, NULL, 16) & ~0x3fful;
}

void wk_replace_lone_surrogates(wk_bytes json) {
    static const uint8_t replacement[] = {'f', 'f', 'f', 'd'};
    const uint8_t *end = json.data + json.size;
    uint8_t *at = json.data;
    while ((at = memchr(at, '\\', (size_t)(end - at))) != NULL && end - at >= ESCAPE_SIZE) {
        unsigned long half = half_at(at, end);
        if (half == FIRST_HALF && half_at(at + ESCAPE_SIZE, end) == SECOND_HALF)
            at += ESCAPE_SIZE;
        else if (half == FIRST_HALF || half == SECOND_HALF)
            memcpy(at + 2, replacement, sizeof replacement);
        at += 2;
    }
}
