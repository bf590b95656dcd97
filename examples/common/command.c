#include "common/command.h"

#include <SDL3/SDL.h>
#include <string.h>
#include <wick/io.h>

/* Reads a number from 1 to `most` that `end` follows, and returns the text after that, or NULL. */
static const char *read_number(const char *text, char end, int most, int *number) {
    char *rest;
    long value = SDL_strtol(text, &rest, 10);
    *number = (int)value;
    return value >= 1 && value <= most && *rest == end ? rest + 1 : NULL;
}

bool example_read_option(example_options *options, const char *name, const char *value) {
    if (strcmp(name, "--size") == 0) {
        const char *height = read_number(value, 'x', WICK_MAX_CANVAS_SIZE, &options->width);
        return height && read_number(height, '\0', WICK_MAX_CANVAS_SIZE, &options->height);
    }
    if (strcmp(name, "--frames") == 0)
        return read_number(value, '\0', SDL_MAX_SINT32, &options->frames);
    wick_format format;
    options->picture = value;
    return strcmp(name, "--save") == 0 && wick_picture_format(value, &format, NULL) == WICK_OK &&
           format == WICK_FORMAT_SRGB;
}

bool example_check(wick_status status, const wick_error *err) {
    return status == WICK_OK || SDL_SetError("%s", err->message);
}
