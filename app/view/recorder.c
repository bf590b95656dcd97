#include "view/recorder.h"

#include <SDL3/SDL_timer.h>

#include "options.h"
#include "report.h"

view_recorder recorder_start(input_area area, double fps) {
    return (view_recorder){.recording = {.area = area, .fps = fps}, .due_ns = SDL_GetTicksNS()};
}

void recorder_add(view_recorder *recorder, const input_event *event) {
    if (!recording_add(&recorder->recording, event))
        recorder->is_full = true;
}

int recorder_wait_ms(const view_recorder *recorder) {
    uint64_t now = SDL_GetTicksNS();
    return now < recorder->due_ns ? (int)SDL_NS_TO_MS(recorder->due_ns - now) : 0;
}

double recorder_count_frame(view_recorder *recorder) {
    input_recording *recording = &recorder->recording;
    /* Time that a slow frame lost is not made up by hurrying the next ones. */
    uint64_t now = SDL_GetTicksNS();
    uint64_t due = recorder->due_ns + (uint64_t)(SDL_NS_PER_SECOND / recording->fps);
    recorder->due_ns = SDL_max(due, now);
    double step = fixed_step(recording->frame_count++, recording->fps);
    if (recording->frame_count == MAX_FRAMES)
        recorder->is_full = true;
    return step;
}

bool recorder_finish(view_recorder *recorder, const char *path) {
    bool saved = recording_save(&recorder->recording, path);
    if (saved && recorder->is_full)
        report("warning: %s: the recording ended at its limit of %d frames or %d events", path,
               MAX_FRAMES, MAX_RECORDED_EVENTS);
    recording_free(&recorder->recording);
    return saved;
}
