/* Excalidraw's scenes and libraries: see docs/drawings.md. */
#ifndef WK_IO_EXCALIDRAW_FILE_H
#define WK_IO_EXCALIDRAW_FILE_H

#include "io/document.h"

bool wk_is_excalidraw(wk_node root);

/* Returns a new board, or NULL if loading failed. */
wick_board *wk_read_excalidraw(wk_loader *loader, const char *path);

#endif
