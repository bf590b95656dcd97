/* Writing a drawing as strokes, which needs no GPU. */
#ifndef APP_RENDER_CONVERT_H
#define APP_RENDER_CONVERT_H

#include "options.h"
#include "report.h"

/* Whether the output is an .svg or a .wickboard. */
bool is_conversion(const app_options *options);

exit_status run_conversion(const app_options *options);

#endif
