/* The NAME=VALUE words of --set and --input, as wick-io takes them. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include <wick/io.h>

#include "options.h"

#define MAX_SETTING_NAME 63
#define MAX_SETTING_NUMBERS 64

typedef struct shader_settings {
    wick_uniform uniforms[MAX_SETTINGS];
    wick_scene_input inputs[MAX_SETTINGS];
    char uniform_names[MAX_SETTINGS][MAX_SETTING_NAME + 1];
    char input_names[MAX_SETTINGS][MAX_SETTING_NAME + 1];
    double numbers[MAX_SETTINGS][MAX_SETTING_NUMBERS];
} shader_settings;

/* What follows the name and its equals sign, or NULL if either is missing. */
const char *setting_value(const char *word);

/* Reads numbers, `true` and `false`, between commas. Returns how many, or 0 if they are bad. */
size_t setting_numbers(const char *value, double out[MAX_SETTING_NUMBERS]);

/* Points `wanted` at `room`, which it fills from options that have been checked. */
void settings_read(const app_options *options, shader_settings *room, wick_scene_options *wanted);

#endif
