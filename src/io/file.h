/* Reading and replacing files. With draft.c and board/, it is all that wick-io asks of a file
 * system. */
#ifndef WK_IO_FILE_H
#define WK_IO_FILE_H

#include <stdio.h>
#include <wick/context.h>

#define WK_MOST_INFLATION 1032 /* Bytes that one byte of deflated data can stand for. */

typedef struct wk_bytes {
    uint8_t *data;
    size_t size;
} wk_bytes;

struct stat;

/* Says "PATH: cannot ACTION", and why. */
wick_status wk_fail_with_errno(const char *path, const char *action, wick_error *err);

wick_status wk_check_regular(const char *path, const struct stat *info, wick_error *err);

bool wk_file_exists(const char *path);

/* Whether a path names the file that is open. */
bool wk_leads_to(const char *path, int descriptor);

/* Refuses all but a regular file of 1 to `limit` bytes. The caller frees out->data. */
wick_status wk_read_file(const char *path, size_t limit, wk_bytes *out, wick_error *err);

/* Writes a file's contents. On failure it returns false, with errno set if the system knows why. */
typedef bool wk_writer(FILE *file, const void *contents);

/* Writes a draft of `path`, and keeps it only once it is whole. */
wick_status wk_replace_file(const char *path, wk_writer *writer, const void *contents,
                            wick_error *err);

#endif
