#include "render/replay.h"

/* Keeps a product such as 0.1 x 30 from falling just short of its frame. */
static const double ALLOWANCE = 1e-6;

static bool play_frame(input_replay *replay, app_stage *stage) {
    const input_recording *recording = &replay->recording;
    uint32_t frame = replay->next_frame++;
    bool changed = false;
    for (; replay->next_event < recording->event_count; replay->next_event++) {
        const recorded_event *next = &recording->events[replay->next_event];
        if (next->frame > frame)
            break;
        changed |= controls_handle(&replay->controls, stage, &next->event);
    }
    changed |= controls_steer(&replay->controls, stage, fixed_step(frame, recording->fps));
    return changed;
}

/* The camera moves at the recording's rate, so that it takes the same path at any other. */
bool replay_step(input_replay *replay, app_stage *stage, uint32_t frame, double fps) {
    if (frame == 0) {
        replay->controls.area = replay->recording.area;
        controls_start(&replay->controls, stage);
    }
    bool changed = false;
    while (replay->next_frame <= frame * (replay->recording.fps / fps) + ALLOWANCE)
        changed |= play_frame(replay, stage);
    changed |= controls_run_clock(&replay->controls, stage, fixed_step(frame, fps));
    return changed;
}
