#include "io/file.h"

#include "io/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wick/output.h>

wick_status wk_fail_with_errno(const char *path, const char *action, wick_error *err) {
    wick_status status = errno == ENOMEM ? WICK_OUT_OF_MEMORY : WICK_BAD_FILE;
    return wk_fail(err, status, "%s: cannot %s: %s", path, action,
                   errno ? strerror(errno) : "the encoder failed");
}

wick_status wk_check_regular(const char *path, const struct stat *info, wick_error *err) {
    if (S_ISREG(info->st_mode))
        return WICK_OK;
    return wk_fail(err, WICK_BAD_FILE, "%s: is %s, not a regular file", path,
                   S_ISDIR(info->st_mode) ? "a folder" : "a pipe or a device");
}

bool wk_file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool wk_leads_to(const char *path, int descriptor) {
    struct stat found;
    struct stat wanted;
    return stat(path, &found) == 0 && fstat(descriptor, &wanted) == 0 &&
           found.st_dev == wanted.st_dev && found.st_ino == wanted.st_ino;
}

wick_status wk_read_file(const char *path, size_t limit, wk_bytes *out, wick_error *err) {
    /* Look before opening: opening a pipe waits for its other end. */
    struct stat info;
    if (stat(path, &info) != 0)
        return wk_fail_with_errno(path, "open", err);
    WK_TRY(wk_check_regular(path, &info, err));
    if (info.st_size == 0)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file is empty", path);
    if ((uint64_t)info.st_size > limit)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file has %lld bytes; the limit is %zu", path,
                       (long long)info.st_size, limit);

    FILE *file = fopen(path, "rb");
    if (!file)
        return wk_fail_with_errno(path, "open", err);
    wick_status status = WICK_OK;
    uint8_t *data = malloc((size_t)info.st_size);
    size_t size = data ? fread(data, 1, (size_t)info.st_size, file) : 0;
    if (!data) {
        status = wk_fail(err, WICK_OUT_OF_MEMORY, "%s: out of memory", path);
    } else if (ferror(file)) {
        status = wk_fail_with_errno(path, "read", err);
        free(data);
    } else {
        *out = (wk_bytes){data, size};
    }
    fclose(file);
    return status;
}

wick_status wk_replace_file(const char *path, wk_writer *writer, const void *contents,
                            wick_error *err) {
    wick_draft *draft = NULL;
    WK_TRY(wick_draft_open(path, &draft, err));
    errno = 0;
    if (writer(wick_draft_stream(draft), contents))
        return wick_draft_keep(draft, err);
    wick_status status = wk_fail_with_errno(path, "write", err);
    wick_draft_discard(draft);
    return status;
}
