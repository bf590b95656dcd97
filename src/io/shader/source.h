/* Files of shader text, and places in them. */
#ifndef WK_IO_SHADER_SOURCE_H
#define WK_IO_SHADER_SOURCE_H

#include "io/shader/code.h"

#define WK_GLSL_EXTENSIONS ".glsl", ".frag", ".fs"

typedef struct wk_line {
    const char *path;
    uint32_t number;
    const char *text; /* To the end of the file. */
} wk_line;

/* The same for every path that leads to a file, and zero if there is none. */
typedef struct wk_file_id {
    uint64_t device, number;
} wk_file_id;

wk_file_id wk_identify(const char *path);

static inline bool wk_same_file(wk_file_id a, wk_file_id b) {
    return a.device == b.device && a.number == b.number;
}

/* The file's text, with no byte-order mark and with \n for each line's end, or NULL on failure. It
 * belongs to the code. Its size is added to *total, which may not pass WICK_MAX_SHADER_BYTES. */
const char *wk_read_source(wk_shader_reader *reader, const char *path, size_t *total);

/* Fails the load, with a message that quotes the line. */
void wk_reject_line(wk_loader *loader, wk_line line, const char *format, ...) WK_PRINTF(3);

/* If loading has failed, names the line as what led to that. */
void wk_blame_line(wk_loader *loader, wk_line line);

#endif
