/* The inputs of a pass in Shadertoy's JSON. */
#ifndef WK_IO_SHADER_SITE_INPUTS_H
#define WK_IO_SHADER_SITE_INPUTS_H

#include "io/shader/code.h"

/* The passes of one shader, by what they draw. Those that it lacks have no value. */
typedef struct wk_site_passes {
    wk_node common;
    wk_node drawing[WK_TOY_IMAGE + 1];
} wk_site_passes;

/* The id of a pass's output, or NULL. */
const json_t *wk_site_output(wk_node pass);

/* The buffer that has this id in either dialect, or WK_TOY_NOTHING. */
wk_toy_texture wk_site_buffer(const json_t *id);

/* Fills in the pass's channels. */
void wk_read_site_inputs(wk_shader_reader *reader, const wk_site_passes *passes,
                         wk_text_pass *pass);

#endif
