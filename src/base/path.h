/* Paths, as text. */
#ifndef WK_BASE_PATH_H
#define WK_BASE_PATH_H

#include <string.h>

#ifdef _WIN32
#define WK_PATH_SEPARATORS "/\\"
#else
#define WK_PATH_SEPARATORS "/"
#endif

/* The length of a path's folder, with its last separator. */
static inline int wk_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !strchr(WK_PATH_SEPARATORS, path[length - 1]))
        length--;
    return (int)length;
}

#endif
