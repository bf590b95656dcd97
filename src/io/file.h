/* Reading and replacing files: all that wick-io asks of the operating system. */
#ifndef WK_IO_FILE_H
#define WK_IO_FILE_H

#include <stdio.h>
#include <wick/context.h>

typedef struct wk_bytes {
    uint8_t *data;
    size_t size;
} wk_bytes;

bool wk_file_exists(const char *path);

/* Refuses all but a regular file of 1 to `limit` bytes. The caller frees out->data. */
wick_status wk_read_file(const char *path, size_t limit, wk_bytes *out, wick_error *err);

/* Writes a file's contents. On failure it returns false, with errno set if the system knows why. */
typedef bool wk_writer(FILE *file, const void *contents);

/* Writes a temporary file beside `path`, and renames it only once it is whole. */
wick_status wk_replace_file(const char *path, wk_writer *writer, const void *contents,
                            wick_error *err);

#endif
