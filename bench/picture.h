/* Saves what a benchmark drew. */
#ifndef BENCH_PICTURE_H
#define BENCH_PICTURE_H

#include <wick/wick.h>

/* The canvas's format must be the one that the path's ending calls for. Reports any failure. */
bool save_canvas(wick_context *ctx, wick_canvas canvas, const wick_canvas_desc *desc,
                 const char *path);

#endif
