/* Where render's pictures go: a file, a numbered sequence of files, a video, or stdout. */
#ifndef APP_RENDER_OUTPUT_H
#define APP_RENDER_OUTPUT_H

#include "render/video.h"
#include "stage.h"

typedef enum output_kind {
    OUTPUT_STILL,
    OUTPUT_SEQUENCE,
    OUTPUT_VIDEO,
    OUTPUT_STDOUT
} output_kind;

/* Inclusive. Frame n is n / fps seconds after --time. */
typedef struct frame_span {
    uint32_t first, last;
    double fps;
} frame_span;

typedef struct render_output {
    const char *name;
    output_kind kind;
    wick_format format;
    int field_start, field_length, digits; /* Of the %d or %04d in a sequence's name. */
    const video_kind *container;
    encoder_options encoder;

    /* Once it is open. */
    frame_span frames;
    uint32_t width, height;
    video_writer video;
} render_output;

exit_status output_parse(const app_options *options, render_output *out);

/* Finds, ahead of the work, what would stop a write or make it destroy one of the scene's files,
 * and starts a video's encoder. */
bool output_open(render_output *output, const app_stage *stage, frame_span frames);

/* If so, frames must be written in order. Otherwise several threads may write at once. */
bool output_is_stream(const render_output *output);

bool output_write(const render_output *output, uint32_t frame, const void *pixels, wick_error *err);

/* Ends the output, and reports why a write failed, if `failure` says that one did. */
bool output_finish(render_output *output, const wick_error *failure);

/* Drops what is unfinished. Accepts an output on which any of the above failed. */
void output_close(render_output *output);

#endif
