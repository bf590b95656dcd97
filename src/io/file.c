#include "io/file.h"

#include "io/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static wick_status fail_with_errno(const char *path, const char *action, wick_error *err) {
    return wk_fail(err, WICK_BAD_FILE, "%s: cannot %s: %s", path, action,
                   errno ? strerror(errno) : "the encoder failed");
}

static wick_status check_regular(const char *path, const struct stat *info, wick_error *err) {
    if (S_ISREG(info->st_mode))
        return WICK_OK;
    return wk_fail(err, WICK_BAD_FILE, "%s: is %s, not a regular file", path,
                   S_ISDIR(info->st_mode) ? "a folder" : "a pipe or a device");
}

bool wk_file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

wick_status wk_read_file(const char *path, size_t limit, wk_bytes *out, wick_error *err) {
    /* Look before opening: opening a pipe waits for its other end. */
    struct stat info;
    if (stat(path, &info) != 0)
        return fail_with_errno(path, "open", err);
    WK_TRY(check_regular(path, &info, err));
    if (info.st_size == 0)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file is empty", path);
    if ((uint64_t)info.st_size > limit)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file has %lld bytes; the limit is %zu", path,
                       (long long)info.st_size, limit);

    FILE *file = fopen(path, "rb");
    if (!file)
        return fail_with_errno(path, "open", err);
    wick_status status = WICK_OK;
    uint8_t *data = malloc((size_t)info.st_size);
    size_t size = data ? fread(data, 1, (size_t)info.st_size, file) : 0;
    if (!data) {
        status = wk_out_of_memory(err);
    } else if (ferror(file)) {
        status = fail_with_errno(path, "read", err);
        free(data);
    } else {
        *out = (wk_bytes){data, size};
    }
    fclose(file);
    return status;
}

/* Not mkstemp, whose files only their owner may read. */
static FILE *create_beside(const char *target, char **name) {
    for (int attempt = 0; attempt < 1000; attempt++) {
        free(*name);
        *name = wk_format("%.*s.wick-%ld-%d.tmp", wk_folder_length(target), target, (long)getpid(),
                          attempt);
        FILE *file = *name ? fopen(*name, "wbx") : NULL;
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

/* `old` describes the file being replaced, if there is one. Leaves the cause of failure in errno.
 */
static bool write_and_rename(const char *target, const struct stat *old, wk_writer *writer,
                             const void *contents) {
    char *temporary = NULL;
    FILE *file = create_beside(target, &temporary);
    bool done = false;
    int cause = errno;
    if (file) {
        if (old)
            fchmod(fileno(file), old->st_mode & 0777);
        errno = 0;
        done = writer(file, contents);
        done = fclose(file) == 0 && done && rename(temporary, target) == 0;
        cause = errno;
        if (!done)
            remove(temporary);
    }
    free(temporary);
    errno = cause;
    return done;
}

wick_status wk_replace_file(const char *path, wk_writer *writer, const void *contents,
                            wick_error *err) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists) {
        WK_TRY(check_regular(path, &old, err));
        if (access(path, W_OK) != 0)
            return fail_with_errno(path, "write", err);
    }

    /* A link stays a link: the file behind it is replaced. */
    char *target = exists ? realpath(path, NULL) : NULL;
    wick_status status = WICK_OK;
    if (!write_and_rename(target ? target : path, exists ? &old : NULL, writer, contents))
        status = fail_with_errno(path, "write", err);
    free(target);
    return status;
}
