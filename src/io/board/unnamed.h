/* Where boards with no name are kept. */
#ifndef WK_IO_BOARD_UNNAMED_H
#define WK_IO_BOARD_UNNAMED_H

#include "base/memory.h"

#include <time.h>

typedef struct wk_unnamed_board {
    char *path;
    struct timespec changed;
} wk_unnamed_board;

typedef struct wk_unnamed_boards {
    char *folder;
    WK_ARRAY(wk_unnamed_board) found; /* The latest first. */
} wk_unnamed_boards;

/* Makes their folder if need be. Free the list even if it fails. */
wick_status wk_list_unnamed_boards(wk_unnamed_boards *out, wick_error *err);
void wk_free_unnamed_boards(wk_unnamed_boards *boards);

/* A path that no file has yet, for the caller to free, or NULL. */
char *wk_new_unnamed_path(const wk_unnamed_boards *boards);

#endif
