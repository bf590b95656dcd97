/* Playing a recording through the window's controls, with no window. */
#ifndef APP_RENDER_REPLAY_H
#define APP_RENDER_REPLAY_H

#include "view/controls.h"
#include "view/recording.h"

typedef struct input_replay {
    input_recording recording;
    view_controls controls;
    size_t next_event;
    uint32_t next_frame; /* Of the recording. */
} input_replay;

/* Brings the stage to a frame of an output of this rate, and returns whether anything changed. Call
 * it for every frame from 0. */
bool replay_step(input_replay *replay, app_stage *stage, uint32_t frame, double fps);

#endif
