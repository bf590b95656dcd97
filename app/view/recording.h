/* What the user did in a window, frame by frame. docs/recording.md describes the file. */
#ifndef APP_VIEW_RECORDING_H
#define APP_VIEW_RECORDING_H

#include "view/input.h"

#define RECORDING_VERSION 1
#define MAX_RECORDED_EVENTS 500000

typedef struct recorded_event {
    uint32_t frame; /* The first that shows its effect. */
    input_event event;
} recorded_event;

typedef struct input_recording {
    input_area area;
    double fps;
    uint32_t frame_count;
    recorded_event *events; /* In order. */
    size_t event_count, capacity;
} input_recording;

/* The file's words for input_type and input_button, ended by NULL. */
extern const char *const INPUT_TYPE_NAMES[];
extern const char *const BUTTON_NAMES[];

/* Adds an event to the frame that has yet to be counted. False if there is no room. */
bool recording_add(input_recording *recording, const input_event *event);

bool recording_save(const input_recording *recording, const char *path);

/* Free the result even if it fails. */
bool recording_load(const char *path, input_recording *out);

void recording_free(input_recording *recording);

/* The seconds that pass before a frame, in a recording and in a replay. */
static inline double fixed_step(uint32_t frame, double fps) {
    return frame > 0 ? 1 / fps : 0;
}

#endif
