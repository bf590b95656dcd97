/* What the examples' command lines share. */
#ifndef EXAMPLES_COMMAND_H
#define EXAMPLES_COMMAND_H

#include <wick/wick.h>

typedef struct example_options {
    int width, height;
    const char *picture; /* If there is one, no window opens. */
    int frames;          /* How many are drawn for it. */
} example_options;

/* Reads --size, --save or --frames. False for any other name, or a bad value. */
bool example_read_option(example_options *options, const char *name, const char *value);

/* False for a failure, with the cause in SDL_GetError. */
bool example_check(wick_status status, const wick_error *err);

#endif
