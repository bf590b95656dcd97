/* Takes the place of the plain embedded shaders in a minified build. pack.mjs has the other half. */
#include "wgsl/link.h"

#include "packed_shaders.h"

/* Before any other code runs, so the text is as good as constant. */
__attribute__((constructor)) static void unpack_shaders(void) {
    char *out = texts;
    char next_local = 'a';
    for (size_t i = 0; i < sizeof packed; i++) {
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
