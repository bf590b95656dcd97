/* Which frames render writes, and at what rate. */
#ifndef APP_RENDER_SPAN_H
#define APP_RENDER_SPAN_H

#include "render/output.h"
#include "view/recording.h"

/* `replay` may be NULL. A failure is bad usage. */
bool choose_span(const app_stage *stage, const render_output *output, const input_recording *replay,
                 frame_span *out);

#endif
