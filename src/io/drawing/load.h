/* Boards as scenes, and in them. */
#ifndef WK_IO_DRAWING_LOAD_H
#define WK_IO_DRAWING_LOAD_H

#include "io/level/placement.h"

/* A scene of nothing but a drawing, unlit. */
void wk_read_bare_drawing(wk_loader *loader, const char *path);

/* The drawing that a scene file's "map" names. Returns its size in the world. */
wick_vec2 wk_read_drawing_level(const wk_placement *placement);

/* Gives the scene's board the scene's background as its paper. */
void wk_repaper_drawing(wk_loader *loader);

#endif
