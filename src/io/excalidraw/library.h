/* A library's items, laid out in rows. */
#ifndef WK_IO_EXCALIDRAW_LIBRARY_H
#define WK_IO_EXCALIDRAW_LIBRARY_H

#include "io/excalidraw/sketch.h"

/* Each item is a list of elements, or an object that has one. */
void wk_sketch_library(wk_sketch *sketch, wk_node items);

#endif
