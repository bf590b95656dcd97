#include "options.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

const char *const QUALITY_NAMES[] = {"default", "low", "high", "reference", NULL};
const char *const SHOW_NAMES[] = {"color", "light", "distance", "albedo", "emission", NULL};
const char *const TONE_MAP_NAMES[] = {"faithful", "reinhard", "filmic", NULL};

/* Reads digits, and steps past them. */
static bool read_whole(const char **text, uint32_t *out) {
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    unsigned long long value = strtoull(*text, &end, 10);
    *out = value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
    *text = end;
    return true;
}

static bool read_pair(const char *text, char separator, uint32_t *first, uint32_t *second) {
    if (!read_whole(&text, first) || tolower((unsigned char)*text) != separator)
        return false;
    text++;
    return read_whole(&text, second) && !*text;
}

static bool read_double(const char *text, double least, double most, double *out) {
    char *end = NULL;
    *out = strtod(text, &end);
    return end != text && !*end && *out >= least && *out <= most;
}

static bool read_real(const char *text, float least, float most, float *out) {
    double number = 0;
    bool valid = read_double(text, least, most, &number);
    *out = valid ? (float)number : 0;
    return valid;
}

/* Returns -1 for a name that is not in the list. */
static int find_name(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (SDL_strcasecmp(text, names[i]) == 0)
            return i;
    return -1;
}

static bool set_output(app_options *options, const char *text) {
    options->output = text;
    return *text != '\0';
}

static bool set_size(app_options *options, const char *text) {
    return read_pair(text, 'x', &options->width, &options->height) && options->width > 0 &&
           options->height > 0;
}

static bool set_quality(app_options *options, const char *text) {
    int index = find_name(text, QUALITY_NAMES);
    options->quality = (wick_quality)index;
    return index >= 0;
}

static bool set_frames(app_options *options, const char *text) {
    return read_whole(&text, &options->frames) && !*text && options->frames >= 1 &&
           options->frames <= MAX_FRAMES;
}

static bool set_layer(app_options *options, const char *text) {
    int index = find_name(text, SHOW_NAMES);
    options->show = (wick_show)index;
    return index >= 0;
}

static bool set_exposure(app_options *options, const char *text) {
    options->has_exposure = true;
    return read_real(text, -MAX_EXPOSURE, MAX_EXPOSURE, &options->exposure);
}

static bool set_tone_map(app_options *options, const char *text) {
    int index = find_name(text, TONE_MAP_NAMES);
    options->has_tone_map = true;
    options->tone_map = (wick_tone_map)index;
    return index >= 0;
}

static bool set_light_depth(app_options *options, const char *text) {
    options->has_light_depth = true;
    bool valid = read_real(text, 0, WICK_MAX_COORDINATE, &options->light_depth);
    /* To the library, zero means the default. */
    options->light_depth = fmaxf(options->light_depth, 1e-6f);
    return valid;
}

static bool set_bloom(app_options *options, const char *text) {
    options->has_bloom = true;
    return read_real(text, 0, 1, &options->bloom);
}

static bool set_art_pixel(app_options *options, const char *text) {
    options->has_art_pixel = true;
    return read_real(text, 0, WICK_MAX_COORDINATE, &options->art_pixel);
}

static bool set_time(app_options *options, const char *text) {
    return read_double(text, 0, FLT_MAX, &options->time);
}

static bool set_fps(app_options *options, const char *text) {
    return read_double(text, FLT_MIN, FLT_MAX, &options->fps);
}

static bool set_range(app_options *options, const char *text) {
    return read_pair(text, ':', &options->first_frame, &options->last_frame) &&
           options->first_frame <= options->last_frame && options->last_frame <= MAX_FRAMES;
}

static bool set_adapter(app_options *options, const char *text) {
    options->adapter = text;
    return *text != '\0';
}

static bool set_json(app_options *options, const char *text) {
    options->json = true;
    return !text;
}

enum {
    DRAWING_COMMANDS = COMMAND_RENDER | COMMAND_VIEW | COMMAND_BENCH
};

typedef struct option_spec {
    const char *name;
    const char *value; /* Its name in the help. NULL for a switch. */
    int commands;
    bool (*set)(app_options *options, const char *text);
    const char *purpose, *expected;
} option_spec;

static const option_spec SPECS[] = {
    {"--output", "OUT", COMMAND_RENDER, set_output, "what to write (also -o)",
     "a file, or - for raw RGBA"},
    {"--size", "WxH", DRAWING_COMMANDS, set_size, "in pixels", "width x height, as in 640x360"},
    {"--quality", "Q", DRAWING_COMMANDS, set_quality, "of the light",
     "low, default, high or reference"},
    {"--frames", "N", DRAWING_COMMANDS, set_frames, "how many to run",
     "a whole number from 1 to 100000"},
    {"--layer", "L", DRAWING_COMMANDS, set_layer, "what to show",
     "color, light, distance, albedo or emission"},
    {"--exposure", "E", DRAWING_COMMANDS, set_exposure, "in stops", "a number from -32 to 32"},
    {"--tone-map", "T", DRAWING_COMMANDS, set_tone_map, "for bright colours",
     "faithful, reinhard or filmic"},
    {"--light-depth", "D", DRAWING_COMMANDS, set_light_depth, "how far light shows in solids",
     "a length from 0 to 1e7"},
    {"--bloom", "B", DRAWING_COMMANDS, set_bloom, "the share of light that glows",
     "a number from 0 to 1"},
    {"--art-pixel", "P", DRAWING_COMMANDS, set_art_pixel, "snaps light to squares",
     "a length from 0 to 1e7"},
    {"--time", "T", DRAWING_COMMANDS, set_time, "the clock at frame 0", "0 or more seconds"},
    {"--fps", "F", DRAWING_COMMANDS, set_fps, "frames a second", "a number above 0"},
    {"--range", "A:B", COMMAND_RENDER, set_range, "the frames of a sequence",
     "A:B with 0 <= A <= B <= 100000"},
    {"--adapter", "NAME", DRAWING_COMMANDS | COMMAND_INFO, set_adapter, "the GPU to use",
     "part of a name from 'wick info'"},
    {"--json", NULL, COMMAND_BENCH, set_json, "print bench's figures as JSON", "given no value"},
};

static const option_spec *find_spec(const char *word) {
    if (strcmp(word, "-o") == 0)
        word = "--output";
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < SDL_arraysize(SPECS); i++)
        if (strlen(SPECS[i].name) == length && strncmp(SPECS[i].name, word, length) == 0)
            return &SPECS[i];
    return NULL;
}

/* Reads the option at words[*at], and steps to its value if that is a word of its own. */
static bool read_option(command_id command, char **words, size_t *at, app_options *out) {
    const char *word = words[*at];
    const option_spec *spec = find_spec(word);
    if (!spec)
        return FAIL("unknown option '%s'; see 'wick --help'", word);
    if (!(spec->commands & (int)command))
        return FAIL("%s is not an option of 'wick %s'", spec->name, words[0]);

    const char *equals = strchr(word, '=');
    const char *text = equals ? equals + 1 : NULL;
    if (spec->value && !text) {
        text = words[++*at];
        if (!text)
            return FAIL("%s needs a value: %s", word, spec->expected);
    }
    if (!spec->set(out, text))
        return FAIL("%s '%s': must be %s", spec->name, text, spec->expected);
    return true;
}

bool options_parse(command_id command, char **words, app_options *out) {
    *out = (app_options){.fps = 60};
    bool takes_input = (command & DRAWING_COMMANDS) != 0;
    bool options_ended = false;
    for (size_t at = 1; words[at]; at++) {
        const char *word = words[at];
        if (options_ended || word[0] != '-') {
            if (out->input || !takes_input)
                return FAIL("unexpected argument '%s'; see 'wick --help'", word);
            out->input = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!read_option(command, words, &at, out)) {
            return false;
        }
    }
    if (takes_input && (!out->input || !*out->input))
        return FAIL("'wick %s' needs an input file; see 'wick --help'", words[0]);
    if (command == COMMAND_RENDER && !out->output)
        return FAIL("'wick render' needs an output: add -o picture.png");
    return true;
}

void options_print_help(void) {
    for (size_t i = 0; i < SDL_arraysize(SPECS); i++) {
        const option_spec *spec = &SPECS[i];
        int padding = 17 - (int)strlen(spec->name);
        if (spec->value)
            printf("  %s %-*s%s: %s\n", spec->name, padding, spec->value, spec->purpose,
                   spec->expected);
        else
            printf("  %s %*s%s\n", spec->name, padding, "", spec->purpose);
    }
}
