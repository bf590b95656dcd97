/* The index.html of an exported scene. */
#ifndef APP_EXPORT_PAGE_H
#define APP_EXPORT_PAGE_H

#include <stdio.h>

#include "options.h"

/* Beside the page. */
#define PACK_NAME "scene.wickpack"
#define RUNTIME_FOLDER "wick"
#define RUNTIME_ENTRY "element.js"

void page_write(FILE *file, const app_options *options);

/* Whether the file at `path` is one that page_write made. */
bool page_is_ours(const char *path);

#endif
