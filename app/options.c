#include "options.h"

#include <string.h>

#include "option_table.h"
#include "report.h"

static const option_spec *find_spec(const char *word) {
    if (strcmp(word, "-o") == 0)
        word = "--output";
    size_t length = strcspn(word, "=");
    for (size_t i = 0; SPECS[i].name; i++)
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
    if (!(spec->uses & (int)command))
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
    if (spec->uses & ONLY_2D)
        out->only_2d = spec->name;
    if (spec->uses & ONLY_3D)
        out->only_3d = spec->name;
    return true;
}

bool options_parse(command_id command, char **words, app_options *out) {
    *out = (app_options){.words = words, .fps = 60, .supersample = 1};
    bool takes_input = (command & SCENE_COMMANDS) != 0;
    bool options_ended = false;
    for (size_t at = 1; words[at]; at++) {
        const char *word = words[at];
        if (options_ended || word[0] != '-') {
            if (out->input || !(takes_input || command == COMMAND_PAINT))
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
    if (command == COMMAND_EXPORT && (!out->output || strcmp(out->output, "-") == 0))
        return FAIL("'wick export' needs a folder to write: add -o site");
    return !out->record || options_suit_motion(out->fps);
}

bool options_suit_motion(double fps) {
    if (fps < MIN_MOTION_FPS || fps > MAX_MOTION_FPS)
        return FAIL("--fps '%g': must be from %g to %g for a video or a recording", fps,
                    MIN_MOTION_FPS, MAX_MOTION_FPS);
    return true;
}

static bool refuse(const app_options *options, const char *option, const char *value,
                   const char *kind) {
    return FAIL("%s: %s%s is only for %s scenes", options->input, option, value, kind);
}

bool options_suit(const app_options *options, const wick_scene *scene) {
    if (options->only_2d && (scene->in_3d || scene->is_blank))
        return refuse(options, options->only_2d, "", "2D");
    if (scene->in_3d)
        return true;
    if (options->only_3d || (options->scene && !scene->is_blank))
        return refuse(options, options->only_3d ? options->only_3d : "--scene", "", "3D");
    if (options->show >= WICK_SHOW_NORMALS)
        return refuse(options, "--layer ", SHOW_NAMES[options->show], "3D");
    if (scene->is_blank && options->show != WICK_SHOW_COLOR)
        return refuse(options, "--layer ", SHOW_NAMES[options->show], "lit");
    return true;
}
