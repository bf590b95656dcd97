#include "output.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PATH_SIZE = 4096,
    MAX_NAME_LENGTH = PATH_SIZE - 16 /* Leaves room for a frame's number. */
};

/* The length of a %d or %0Nd at the start of the text, or 0. Any other % is part of the name. */
static int field_length(const char *text) {
    if (strncmp(text, "%d", 2) == 0)
        return 2;
    return strncmp(text, "%0", 2) == 0 && isdigit((unsigned char)text[2]) && text[3] == 'd' ? 4 : 0;
}

static bool find_field(render_output *output) {
    for (int at = 0; output->name[at]; at++) {
        int length = field_length(output->name + at);
        if (length == 0)
            continue;
        if (output->field_length > 0)
            return FAIL("%s: a sequence's name takes only one %%d", output->name);
        output->field_start = at;
        output->field_length = length;
        output->digits = length == 4 ? output->name[at + 2] - '0' : 0;
    }
    if (output->field_length == 0 && output->last_frame > output->first_frame)
        return FAIL("%s: --range needs a name with a frame number in it, such as 'f%%04d.png'",
                    output->name);
    return true;
}

static bool is_video(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension &&
           (SDL_strcasecmp(extension, ".mp4") == 0 || SDL_strcasecmp(extension, ".gif") == 0);
}

static bool check_stdout(void) {
    if (isatty(STDOUT_FILENO))
        return FAIL("standard output: will not write raw pixels to a terminal; redirect it");
    /* If stdout is closed, a file that the driver opens would take its place. */
    return write(STDOUT_FILENO, "", 0) == 0 ||
           FAIL("standard output: cannot write: %s", strerror(errno));
}

exit_status output_parse(const app_options *options, render_output *out) {
    *out = (render_output){.name = options->output,
                           .is_stdout = strcmp(options->output, "-") == 0,
                           .first_frame = options->first_frame,
                           .last_frame = options->last_frame};
    if (out->is_stdout)
        return check_stdout() ? STATUS_DONE : STATUS_FAILED;
    if (is_video(out->name)) {
        report("%s: video is not supported in this version; write 'f%%04d.png' or - instead",
               out->name);
        return STATUS_FAILED;
    }
    wick_error err;
    if (wick_picture_format(out->name, &out->format, &err)) {
        report("%s", err.message);
        return STATUS_BAD_USAGE;
    }
    return find_field(out) ? STATUS_DONE : STATUS_BAD_USAGE;
}

static void frame_path(const render_output *output, uint32_t frame, char path[PATH_SIZE]) {
    if (output->field_length == 0)
        snprintf(path, PATH_SIZE, "%s", output->name);
    else
        snprintf(path, PATH_SIZE, "%.*s%0*u%s", output->field_start, output->name, output->digits,
                 frame, output->name + output->field_start + output->field_length);
}

/* By identity, because links and "../" give one file many names. */
static bool is_input(const struct stat *file, const wick_scene *scene) {
    for (size_t i = 0; i < scene->file_count; i++) {
        struct stat input;
        if (stat(scene->files[i], &input) == 0 && input.st_dev == file->st_dev &&
            input.st_ino == file->st_ino)
            return true;
    }
    return false;
}

static bool may_create(const char *path) {
    char copy[PATH_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    return access(dirname(copy), W_OK | X_OK) == 0;
}

static bool check_path(const char *path, const wick_scene *scene) {
    struct stat file;
    bool exists = stat(path, &file) == 0;
    bool writable = exists ? access(path, W_OK) == 0 : errno == ENOENT && may_create(path);
    if (!writable)
        return FAIL("%s: cannot write: %s", path,
                    errno == ENOENT ? "its folder does not exist" : strerror(errno));
    if (exists && !S_ISREG(file.st_mode))
        return FAIL("%s: cannot write: it is a folder, a pipe or a device", path);
    if (exists && is_input(&file, scene))
        return FAIL("%s: will not overwrite one of the scene's own files", path);
    return true;
}

bool output_check(const render_output *output, const wick_scene *scene) {
    if (output->is_stdout)
        return true;
    if (strlen(output->name) > MAX_NAME_LENGTH)
        return FAIL("%.60s...: cannot write: %s", output->name, strerror(ENAMETOOLONG));

    for (uint32_t frame = output->first_frame; frame <= output->last_frame; frame++) {
        char path[PATH_SIZE];
        frame_path(output, frame, path);
        if (!check_path(path, scene))
            return false;
    }
    return true;
}

bool output_write(const render_output *output, uint32_t frame, const app_stage *stage,
                  const void *pixels) {
    if (output->is_stdout) {
        fwrite(pixels, 1, stage_picture_size(stage), stdout);
        return flush_stdout();
    }
    char path[PATH_SIZE];
    frame_path(output, frame, path);
    wick_error err;
    if (wick_picture_save(path, stage->width, stage->height, pixels, &err))
        return FAIL("%s", err.message);
    return true;
}
