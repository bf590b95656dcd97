/* A linked shader and its source map. It borrows nothing from the request. */
#ifndef WK_WGSL_SHADER_H
#define WK_WGSL_SHADER_H

#include "base/memory.h"
#include "wgsl/link.h"

typedef WK_ARRAY(char) wk_wgsl_chars;

typedef struct wk_wgsl_origin {
    uint32_t file; /* An offset into `files`. */
    uint32_t line;
} wk_wgsl_origin;

struct wk_wgsl_shader {
    wk_wgsl_chars text;
    wk_wgsl_chars files;              /* Each module's path and then its text, both terminated. */
    WK_ARRAY(wk_wgsl_origin) origins; /* One for each line of `text`. */
    size_t sharers;
};

#endif
