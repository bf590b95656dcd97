/* Making a recording. recording_load.c reads one. */
#include "view/recording.h"

#include <SDL3/SDL_keyboard.h>
#include <jansson.h>
#include <stdlib.h>
#include <wick/output.h>

#include "report.h"

const char *const INPUT_TYPE_NAMES[] = {"move",        "press",       "release",   "wheel",
                                        "finger-down", "finger-move", "finger-up", "key-down",
                                        "key-up",      NULL};
const char *const BUTTON_NAMES[] = {"left", "middle", "right", "other", "touch", NULL};

bool recording_add(input_recording *recording, const input_event *event) {
    if (recording->event_count == MAX_RECORDED_EVENTS)
        return false;
    if (recording->event_count == recording->capacity) {
        size_t capacity = SDL_max(2 * recording->capacity, 1024);
        recorded_event *events = realloc(recording->events, capacity * sizeof *events);
        if (!events)
            return false;
        recording->events = events;
        recording->capacity = capacity;
    }
    recording->events[recording->event_count++] = (recorded_event){recording->frame_count, *event};
    return true;
}

void recording_free(input_recording *recording) {
    free(recording->events);
}

/* SDL's name for a character depends on the keyboard's layout, so a character stands for itself. */
static json_t *key_name(SDL_Keycode key) {
    if (key <= SDLK_SPACE || key == SDLK_DELETE || key >= SDLK_EXTENDED_MASK)
        return json_string(SDL_GetKeyName(key));
    char character[5] = "";
    SDL_UCS4ToUTF8(key, character);
    return json_string(character);
}

static json_t *details_of(const input_event *event) {
    wick_vec2 at = event->at;
    switch (event->type) {
    case INPUT_MOVE:
        return json_pack("{s[ff]}", "at", at.x, at.y);
    case INPUT_PRESS:
    case INPUT_RELEASE:
        return json_pack("{s[ff]ss}", "at", at.x, at.y, "button", BUTTON_NAMES[event->button]);
    case INPUT_WHEEL:
        return json_pack("{s[ff]sf}", "at", at.x, at.y, "notches", event->notches);
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
        return json_pack("{soss}", "key", key_name(event->key), "place",
                         SDL_GetScancodeName(event->place));
    default:
        return json_pack("{s[ff]sI}", "at", at.x, at.y, "finger", (json_int_t)event->finger);
    }
}

static bool write_event(FILE *file, const recorded_event *recorded) {
    json_t *object = json_pack("{sIss}", "frame", (json_int_t)recorded->frame, "type",
                               INPUT_TYPE_NAMES[recorded->event.type]);
    /* Nine digits bring any float back exactly. */
    bool written = json_object_update_new(object, details_of(&recorded->event)) == 0 &&
                   json_dumpf(object, file, JSON_REAL_PRECISION(9)) == 0;
    json_decref(object);
    return written;
}

/* An event a line, so that the file is easy to edit. */
static bool write_recording(FILE *file, const input_recording *recording) {
    fprintf(file,
            "{\n  \"wick_recording\": %d,\n  \"size\": [%u, %u],\n  \"scale\": %.9g,\n"
            "  \"fps\": %.15g,\n  \"frames\": %u,\n  \"events\": [",
            RECORDING_VERSION, recording->area.width, recording->area.height, recording->area.scale,
            recording->fps, SDL_max(recording->frame_count, 1));
    for (size_t i = 0; i < recording->event_count; i++) {
        fputs(i > 0 ? ",\n    " : "\n    ", file);
        if (!write_event(file, &recording->events[i]))
            return false;
    }
    fputs("\n  ]\n}\n", file);
    return true;
}

bool recording_save(const input_recording *recording, const char *path) {
    wick_error err;
    wick_draft *draft = NULL;
    if (wick_draft_open(path, &draft, &err))
        return FAIL("%s", err.message);
    FILE *file = wick_draft_stream(draft);
    /* A failed write is found again, with its cause, as the draft is kept. */
    if (!write_recording(file, recording) && !ferror(file)) {
        wick_draft_discard(draft);
        return FAIL("%s: out of memory", path);
    }
    return wick_draft_keep(draft, &err) == WICK_OK || FAIL("%s", err.message);
}
