/* Where render's pictures go: a file, a numbered sequence of files, or stdout. */
#ifndef APP_OUTPUT_H
#define APP_OUTPUT_H

#include "report.h"
#include "stage.h"

typedef struct render_output {
    const char *name;
    bool is_stdout;
    wick_format format;
    uint32_t first_frame, last_frame;
    /* Where a sequence's name has its %d or %04d. The length is 0 in any other name. */
    int field_start, field_length, digits;
} render_output;

exit_status output_parse(const app_options *options, render_output *out);

/* Finds, ahead of the work, what would stop a write or make it destroy one of the scene's files. */
bool output_check(const render_output *output, const wick_scene *scene);

bool output_write(const render_output *output, uint32_t frame, const app_stage *stage,
                  const void *pixels);

#endif
