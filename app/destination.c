#include "destination.h"

#include <stdio.h>
#include <string.h>

#include "platform.h"

bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && SDL_strcasecmp(dot, extension) == 0;
}

bool join_path(char out[PATH_SIZE], const char *folder, const char *name) {
    const char *separator = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    return snprintf(out, PATH_SIZE, "%s%s%s", folder, separator, name) < PATH_SIZE ||
           FAIL("%s: the path is too long", folder);
}

static bool is_input(const char *path, const app_stage *stage) {
    for (size_t i = 0; i < stage->scene->file_count; i++)
        if (platform_is_same_file(path, stage->scene->files[i]))
            return true;
    return stage->options.replay && platform_is_same_file(path, stage->options.replay);
}

bool check_destination(const char *path, const app_stage *stage) {
    const char *obstacle = platform_obstacle_to_writing(path);
    if (obstacle)
        return FAIL("%s: cannot write: %s", path, obstacle);
    if (is_input(path, stage))
        return FAIL("%s: will not overwrite one of the scene's own files", path);
    return true;
}
