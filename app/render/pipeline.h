/* From the canvas to the output. While the GPU draws a frame, earlier ones are read back, and those
 * before them are averaged down and encoded, each on a thread of its own. */
#ifndef APP_RENDER_PIPELINE_H
#define APP_RENDER_PIPELINE_H

#include "render/output.h"

typedef struct frame_pipeline frame_pipeline;

/* Reports, and returns NULL, if it fails. */
frame_pipeline *pipeline_create(const app_stage *stage, render_output *output);

/* Takes the canvas's picture as the output's next frame. If it fails, end the pipeline. */
bool pipeline_add(frame_pipeline *pipeline);

/* Waits for what is under way, and frees the pipeline. If every frame was added, it finishes the
 * output. If a failed write is why they were not, it reports that. */
bool pipeline_end(frame_pipeline *pipeline);

#endif
