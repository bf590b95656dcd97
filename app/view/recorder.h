/* Recording a window: it keeps the events, and paces the frames. */
#ifndef APP_VIEW_RECORDER_H
#define APP_VIEW_RECORDER_H

#include "view/recording.h"

typedef struct view_recorder {
    input_recording recording;
    uint64_t due_ns; /* When the next frame is. */
    bool is_full;
} view_recorder;

view_recorder recorder_start(input_area area, double fps);

void recorder_add(view_recorder *recorder, const input_event *event);

/* Until the next frame is due. */
int recorder_wait_ms(const view_recorder *recorder);

/* Ends the frame's events, and returns the seconds that pass before it is drawn. */
double recorder_count_frame(view_recorder *recorder);

/* Saves the recording, and frees it. */
bool recorder_finish(view_recorder *recorder, const char *path);

#endif
