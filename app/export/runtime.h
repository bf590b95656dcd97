/* The files that play a pack in a browser, which `make web` builds. */
#ifndef APP_EXPORT_RUNTIME_H
#define APP_EXPORT_RUNTIME_H

#include <stdbool.h>
#include <stdio.h>

#include "destination.h"

typedef struct web_runtime {
    char folder[PATH_SIZE];
    char **names; /* Free the list with SDL_free. */
    int count;
} web_runtime;

/* Looks beside the executable, and then where it would be installed. */
bool runtime_find(web_runtime *out);

bool runtime_copy(const web_runtime *runtime, int index, FILE *to);

#endif
