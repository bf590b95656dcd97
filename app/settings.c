#include "settings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *setting_value(const char *word) {
    size_t length = strcspn(word, "=");
    bool is_whole = length > 0 && length <= MAX_SETTING_NAME && word[length] && word[length + 1];
    return is_whole ? word + length + 1 : NULL;
}

/* Returns what follows it, or `text` if there is none. */
static const char *read_number(const char *text, double *out) {
    const char *const truths[] = {"false", "true"};
    for (int i = 0; i < 2; i++) {
        *out = i;
        if (strncmp(text, truths[i], strlen(truths[i])) == 0)
            return text + strlen(truths[i]);
    }
    char *end = NULL;
    *out = strtod(text, &end);
    return isfinite(*out) ? end : text;
}

size_t setting_numbers(const char *value, double out[MAX_SETTING_NUMBERS]) {
    for (size_t count = 0; count < MAX_SETTING_NUMBERS; count++) {
        const char *end = read_number(value, &out[count]);
        if (end == value || (*end && *end != ','))
            break;
        if (!*end)
            return count + 1;
        value = end + 1;
    }
    return 0;
}

static const char *copy_name(const char *word, char out[MAX_SETTING_NAME + 1]) {
    snprintf(out, MAX_SETTING_NAME + 1, "%.*s", (int)strcspn(word, "="), word);
    return out;
}

void settings_read(const app_options *options, shader_settings *room, wick_scene_options *wanted) {
    for (size_t i = 0; i < options->uniform_count; i++) {
        const char *word = options->uniforms[i];
        room->uniforms[i] =
            (wick_uniform){copy_name(word, room->uniform_names[i]), room->numbers[i],
                           setting_numbers(setting_value(word), room->numbers[i])};
    }
    for (size_t i = 0; i < options->texture_count; i++) {
        const char *word = options->textures[i];
        room->inputs[i] =
            (wick_scene_input){copy_name(word, room->input_names[i]), setting_value(word)};
    }
    wanted->uniforms = room->uniforms;
    wanted->uniform_count = options->uniform_count;
    wanted->inputs = room->inputs;
    wanted->input_count = options->texture_count;
}
