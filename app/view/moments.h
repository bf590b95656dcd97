/* The pointer, the keys and the count of frames, as a scene's shaders get them. */
#ifndef APP_VIEW_MOMENTS_H
#define APP_VIEW_MOMENTS_H

#include "stage.h"
#include "view/input.h"

typedef struct view_moments {
    wick_moment coming; /* It gathers events for the next frame. */
    uint32_t index;     /* Of the frame that is shown. */
    bool is_touched;    /* The pointer was used since then. */
} view_moments;

void moments_handle(view_moments *moments, const app_stage *stage, input_area area,
                    const input_event *event);

/* Hands the scene its moment. A press is used up only by a frame that is new. */
void moments_show(view_moments *moments, app_stage *stage, bool is_new, double step);

#endif
