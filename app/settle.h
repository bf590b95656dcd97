/* Telling when a still scene has settled, from samples on a grid over the canvas. */
#ifndef APP_SETTLE_H
#define APP_SETTLE_H

#include "stage.h"

typedef struct settling settling;

/* Returns NULL when there is no memory. Free it with free. */
settling *settling_create(void);

/* Forgets the frames so far, because something changed. */
void settling_restart(settling *light);

/* Takes the picture as settled until the next restart. */
void settling_stop(settling *light);

/* Counts the frame that was just drawn, and waits for it if it needs samples. */
bool settling_sample(settling *light, const app_stage *stage);

/* In place of a sample, for a frame that may not have been drawn. A few such frames are enough. */
void settling_skip(settling *light);

/* Whether under 0.5% of change remains, or 256 frames have been sampled. */
bool settling_done(const settling *light);

#endif
