/* Reading a recording. */
#include <SDL3/SDL_iostream.h>
#include <SDL3/SDL_keyboard.h>
#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "options.h"
#include "platform.h"
#include "report.h"
#include "view/recording.h"

enum {
    MAX_BYTES = 64 << 20,
    MAX_COORDINATE = 1000000,
    MAX_NOTCHES = 100
};

/* An object whose members are being taken, one by one. */
typedef struct object_reader {
    const char *path;
    char prefix[32]; /* Its JSON path, with a dot. */
    json_t *object;
} object_reader;

static bool refuse(const object_reader *reader, const char *name, const char *expected) {
    return FAIL("%s: %s%s: %s %s", reader->path, reader->prefix, name,
                json_object_get(reader->object, name) ? "must be" : "is missing; give", expected);
}

static bool consume(const object_reader *reader, const char *name) {
    json_object_del(reader->object, name);
    return true;
}

static bool has_no_more(const object_reader *reader) {
    const char *name = json_object_iter_key(json_object_iter(reader->object));
    return !name || FAIL("%s: %s%s: does not belong here", reader->path, reader->prefix, name);
}

typedef struct number_rule {
    double least, most;
    bool is_whole;
} number_rule;

static bool obeys(const json_t *value, number_rule rule, double *out) {
    *out = json_number_value(value);
    return json_is_number(value) && *out >= rule.least && *out <= rule.most &&
           (!rule.is_whole || *out == floor(*out));
}

/* One number, or an array of two. */
static bool take_numbers(const object_reader *reader, const char *name, size_t count,
                         number_rule rule, double *out) {
    const json_t *value = json_object_get(reader->object, name);
    bool valid = count == 1 || json_array_size(value) == count;
    for (size_t i = 0; i < count; i++)
        valid = valid && obeys(count == 1 ? value : json_array_get(value, i), rule, &out[i]);
    if (valid)
        return consume(reader, name);
    char expected[96];
    snprintf(expected, sizeof expected, "%s %snumber%s from %.10g to %.10g",
             count == 1 ? "a" : "two", rule.is_whole ? "whole " : "", count == 1 ? "" : "s",
             rule.least, rule.most);
    return refuse(reader, name, expected);
}

static bool take_whole(const object_reader *reader, const char *name, uint32_t least, uint32_t most,
                       uint32_t *out) {
    double number = 0;
    bool valid = take_numbers(reader, name, 1, (number_rule){least, most, true}, &number);
    *out = valid ? (uint32_t)number : 0;
    return valid;
}

static bool take_real(const object_reader *reader, const char *name, double least, double most,
                      float *out) {
    double number = 0;
    bool valid = take_numbers(reader, name, 1, (number_rule){least, most, false}, &number);
    *out = valid ? (float)number : 0;
    return valid;
}

static const char *text_of(const object_reader *reader, const char *name) {
    return json_string_value(json_object_get(reader->object, name));
}

static bool take_choice(const object_reader *reader, const char *name, const char *const *choices,
                        int *out) {
    const char *text = text_of(reader, name);
    *out = text ? find_name(text, choices) : -1;
    if (*out >= 0)
        return consume(reader, name);
    char expected[160] = "one of ";
    for (size_t i = 0; choices[i]; i++) {
        SDL_strlcat(expected, i > 0 ? ", " : "", sizeof expected);
        SDL_strlcat(expected, choices[i], sizeof expected);
    }
    return refuse(reader, name, expected);
}

static SDL_Keycode key_named(const char *name) {
    if (SDL_utf8strlen(name) != 1)
        return SDL_GetKeyFromName(name);
    SDL_Keycode key = SDL_StepUTF8(&name, NULL);
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

/* An empty name is that of a key which SDL does not know. */
static bool take_key(const object_reader *reader, input_event *event) {
    const char *key = text_of(reader, "key");
    event->key = key ? key_named(key) : SDLK_UNKNOWN;
    if (!key || (*key && event->key == SDLK_UNKNOWN))
        return refuse(reader, "key", "a character, or a key's name such as \"Space\"");
    event->place = SDL_GetScancodeFromKey(event->key, NULL);
    if (json_object_get(reader->object, "place")) {
        const char *place = text_of(reader, "place");
        event->place = place ? SDL_GetScancodeFromName(place) : SDL_SCANCODE_UNKNOWN;
        if (!place || (*place && event->place == SDL_SCANCODE_UNKNOWN))
            return refuse(reader, "place", "the name of a key of a US keyboard, such as \"W\"");
    }
    return consume(reader, "key") && consume(reader, "place");
}

static bool take_pointer(const object_reader *reader, input_event *event) {
    double at[2] = {0};
    if (!take_numbers(reader, "at", 2, (number_rule){-MAX_COORDINATE, MAX_COORDINATE, false}, at))
        return false;
    event->at = (wick_vec2){(float)at[0], (float)at[1]};
    int button = 0;
    switch (event->type) {
    case INPUT_MOVE:
        return true;
    case INPUT_PRESS:
    case INPUT_RELEASE:
        if (!take_choice(reader, "button", BUTTON_NAMES, &button))
            return false;
        event->button = (input_button)button;
        return true;
    case INPUT_WHEEL:
        return take_real(reader, "notches", -MAX_NOTCHES, MAX_NOTCHES, &event->notches);
    default:
        return take_whole(reader, "finger", 0, UINT32_MAX, &event->finger);
    }
}

static bool read_event(const object_reader *reader, uint32_t earliest, recorded_event *out) {
    int type = 0;
    if (!take_whole(reader, "frame", 0, MAX_FRAMES, &out->frame) ||
        !take_choice(reader, "type", INPUT_TYPE_NAMES, &type))
        return false;
    if (out->frame < earliest)
        return FAIL("%s: %sframe: %u comes after %u; events must be in order", reader->path,
                    reader->prefix, out->frame, earliest);
    out->event.type = (input_type)type;
    bool is_key = type == INPUT_KEY_DOWN || type == INPUT_KEY_UP;
    return (is_key ? take_key : take_pointer)(reader, &out->event) && has_no_more(reader);
}

static bool take_events(const object_reader *root, input_recording *out) {
    const json_t *list = json_object_get(root->object, "events");
    size_t count = json_array_size(list);
    if (!json_is_array(list))
        return refuse(root, "events", "an array");
    if (count > MAX_RECORDED_EVENTS)
        return FAIL("%s: events: there are %zu; the limit is %d", root->path, count,
                    MAX_RECORDED_EVENTS);
    out->events = calloc(count + 1, sizeof *out->events);
    if (!out->events)
        return FAIL("%s: out of memory", root->path);
    out->event_count = out->capacity = count;
    for (size_t i = 0; i < count; i++) {
        object_reader reader = {.path = root->path, .object = json_array_get(list, i)};
        if (!json_is_object(reader.object))
            return FAIL("%s: events[%zu]: must be an object", root->path, i);
        snprintf(reader.prefix, sizeof reader.prefix, "events[%zu].", i);
        if (!read_event(&reader, i > 0 ? out->events[i - 1].frame : 0, &out->events[i]))
            return false;
    }
    return consume(root, "events");
}

static bool take_version(const object_reader *root) {
    const json_t *version = json_object_get(root->object, "wick_recording");
    if (!version)
        return FAIL("%s: is not a recording: it has no \"wick_recording\"; make one with "
                    "'wick view --record'",
                    root->path);
    if (json_number_value(version) != RECORDING_VERSION)
        return FAIL("%s: wick_recording: must be %d, the version that this Wick reads", root->path,
                    RECORDING_VERSION);
    return consume(root, "wick_recording");
}

static bool read_recording(const object_reader *root, input_recording *out) {
    double size[2] = {0};
    if (!take_version(root) ||
        !take_numbers(root, "size", 2, (number_rule){1, WICK_MAX_CANVAS_SIZE, true}, size))
        return false;
    out->area = (input_area){(uint32_t)size[0], (uint32_t)size[1], 1};
    number_rule rates = {MIN_MOTION_FPS, MAX_MOTION_FPS, false};
    return (!json_object_get(root->object, "scale") ||
            take_real(root, "scale", 0.1, 100, &out->area.scale)) &&
           take_numbers(root, "fps", 1, rates, &out->fps) &&
           take_whole(root, "frames", 1, MAX_FRAMES, &out->frame_count) && take_events(root, out) &&
           has_no_more(root);
}

static bool check_file(const char *path) {
    platform_file file;
    if (!platform_inspect(path, &file))
        return FAIL("%s: cannot open: %s", path, strerror(errno));
    if (!file.is_regular)
        return FAIL("%s: is a folder, a pipe or a device, not a regular file", path);
    if (file.size > MAX_BYTES)
        return FAIL("%s: the file has %lld bytes; the limit is %d", path, file.size, MAX_BYTES);
    return true;
}

/* Reports, and returns NULL, if it fails. */
static json_t *parse_file(const char *path) {
    size_t size = 0;
    char *text = SDL_LoadFile(path, &size);
    if (!text) {
        report("%s: cannot read: %s", path, SDL_GetError());
        return NULL;
    }
    size_t mark = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t error;
    errno = 0;
    json_t *root = json_loadb(text + mark, size - mark, JSON_REJECT_DUPLICATES, &error);
    bool lacks_memory = !root && errno == ENOMEM;
    SDL_free(text);
    if (lacks_memory)
        report("%s: out of memory", path);
    else if (!root)
        report("%s:%d:%d: invalid JSON, or not UTF-8: %s", path, error.line, error.column,
               error.text);
    return root;
}

bool recording_load(const char *path, input_recording *out) {
    *out = (input_recording){0};
    object_reader root = {.path = path, .object = check_file(path) ? parse_file(path) : NULL};
    bool ok = root.object && read_recording(&root, out);
    json_decref(root.object);
    return ok;
}
