#include "destination.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && SDL_strcasecmp(dot, extension) == 0;
}

bool join_path(char out[PATH_SIZE], const char *folder, const char *name) {
    const char *separator = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    return snprintf(out, PATH_SIZE, "%s%s%s", folder, separator, name) < PATH_SIZE ||
           FAIL("%s: the path is too long", folder);
}

/* By identity, because links and "../" give one file many names. */
static bool is_same(const struct stat *file, const char *path) {
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

static bool is_input(const struct stat *file, const app_stage *stage) {
    for (size_t i = 0; i < stage->scene->file_count; i++)
        if (is_same(file, stage->scene->files[i]))
            return true;
    return stage->options.replay && is_same(file, stage->options.replay);
}

static bool may_create(const char *path) {
    char copy[PATH_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    return access(dirname(copy), W_OK | X_OK) == 0;
}

bool check_destination(const char *path, const app_stage *stage) {
    struct stat file;
    bool exists = stat(path, &file) == 0;
    bool writable = exists ? access(path, W_OK) == 0 : errno == ENOENT && may_create(path);
    if (!writable)
        return FAIL("%s: cannot write: %s", path,
                    errno == ENOENT ? "its folder does not exist" : strerror(errno));
    if (exists && !S_ISREG(file.st_mode))
        return FAIL("%s: cannot write: it is a folder, a pipe or a device", path);
    if (exists && is_input(&file, stage))
        return FAIL("%s: will not overwrite one of the scene's own files", path);
    return true;
}
