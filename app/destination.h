/* Checking a file's place before the work that will fill it. */
#ifndef APP_DESTINATION_H
#define APP_DESTINATION_H

#include "stage.h"

enum {
    PATH_SIZE = 4096
};

/* Reports what would stop a write there, or make it destroy a file that the command reads. */
bool check_destination(const char *path, const app_stage *stage);

/* Reports a path that is too long. */
bool join_path(char out[PATH_SIZE], const char *folder, const char *name);

/* In any case. The extension includes its dot. */
bool has_extension(const char *path, const char *extension);

#endif
