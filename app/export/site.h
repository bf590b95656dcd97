/* The folder that `wick export` fills. */
#ifndef APP_EXPORT_SITE_H
#define APP_EXPORT_SITE_H

#include "export/runtime.h"

/* Writes the page, the pack and the runtime. No file takes its place until all are whole. */
bool site_write(const app_stage *stage, const web_runtime *runtime);

#endif
