/* Turns what pack.mjs made back into minified WGSL. */
#ifndef WK_MINIFY_UNPACK_H
#define WK_MINIFY_UNPACK_H

#include <stddef.h>

void wk_unpack_shaders(const unsigned char *packed, size_t size, const char *const *words,
                       char *out);

#endif
