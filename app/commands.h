#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "options.h"
#include "report.h"

exit_status run_render(const app_options *options);
exit_status run_view(const app_options *options);
exit_status run_paint(const app_options *options);
exit_status run_bench(const app_options *options);
exit_status run_export(const app_options *options);
exit_status run_trial(const app_options *options);
exit_status run_info(const app_options *options);

#endif
