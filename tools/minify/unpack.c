#include "unpack.h"

/* As in pack.mjs. */
enum {
    NEXT_LOCAL = 1,
    NEW_FUNCTION = 2,
    FIRST_WORD = 128
};

void wk_unpack_shaders(const unsigned char *packed, size_t size, const char *const *words,
                       char *out) {
    char next_local = 'a';
    for (size_t i = 0; i < size; i++) {
        if (packed[i] >= FIRST_WORD) {
            for (const char *letter = words[packed[i] - FIRST_WORD]; *letter; letter++)
                *out++ = *letter;
        } else if (packed[i] == NEW_FUNCTION) {
            next_local = 'a';
        } else if (packed[i] == NEXT_LOCAL) {
            *out++ = next_local++;
        } else {
            *out++ = (char)packed[i];
        }
    }
}
