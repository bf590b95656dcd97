#include "io/shader/source.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MOST_QUOTED 200

wk_file_id wk_identify(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0)
        return (wk_file_id){0, 0};
    return (wk_file_id){info.st_dev, info.st_ino};
}

static bool is_empty(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode) && info.st_size == 0;
}

static bool starts_with(wk_bytes file, const char *mark) {
    return file.size >= strlen(mark) && memcmp(file.data, mark, strlen(mark)) == 0;
}

/* `text` is zeroed, and has room for the file and two more bytes. */
static wick_status clean(const char *path, wk_bytes file, char *text, wick_error *err) {
    if (starts_with(file, "\xff\xfe") || starts_with(file, "\xfe\xff"))
        return wk_fail(err, WICK_BAD_FILE, "%s:1: the file is UTF-16; save it as UTF-8", path);
    size_t length = 0;
    unsigned line = 1;
    for (size_t i = starts_with(file, "\xef\xbb\xbf") ? 3 : 0; i < file.size; i++) {
        uint8_t byte = file.data[i];
        if (byte == 0)
            return wk_fail(err, WICK_BAD_FILE, "%s:%u: a zero byte: the file is not UTF-8 text",
                           path, line);
        if (byte == '\n' && i > 0 && file.data[i - 1] == '\r')
            continue;
        text[length] = (char)(byte == '\r' ? '\n' : byte);
        line += text[length++] == '\n';
    }
    if (length > 0 && text[length - 1] != '\n')
        text[length] = '\n';
    return WICK_OK;
}

const char *wk_read_source(wk_shader_reader *reader, const char *path, size_t *total) {
    wk_loader *loader = reader->loader;
    wk_bytes file = {0};
    wk_watch(reader, path);
    if (wk_ok(loader) && !is_empty(path))
        wk_read_file(path, WICK_MAX_SHADER_BYTES, &file, &loader->error);
    *total += file.size;
    if (wk_ok(loader) && *total > WICK_MAX_SHADER_BYTES)
        wk_fail(&loader->error, WICK_BAD_FILE,
                "%s: with this file, the shader has %zu bytes; the limit is %d", path, *total,
                WICK_MAX_SHADER_BYTES);
    char *text = wk_ok(loader) ? wk_own(reader, calloc(file.size + 2, 1)) : NULL;
    if (text)
        clean(path, file, text, &loader->error);
    free(file.data);
    return wk_ok(loader) ? text : NULL;
}

void wk_blame_line(wk_loader *loader, wk_line line) {
    if (wk_ok(loader))
        return;
    wick_error cause = loader->error;
    const char *text = line.text + strspn(line.text, " \t");
    size_t length = strcspn(text, "\n");
    wk_fail(&loader->error, cause.status, "%s:%u: %s\n    %.*s", line.path, (unsigned)line.number,
            cause.message, (int)WK_MIN(length, MOST_QUOTED), text);
}

void wk_reject_line(wk_loader *loader, wk_line line, const char *format, ...) {
    if (!wk_ok(loader))
        return;
    loader->error.status = WICK_BAD_FILE;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loader->error.message, sizeof loader->error.message, format, arguments);
    va_end(arguments);
    wk_blame_line(loader, line);
}
