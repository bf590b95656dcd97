/* Leaving out the points that a line does not need. */
#ifndef WK_IO_DRAWING_THIN_H
#define WK_IO_DRAWING_THIN_H

#include <wick/board.h>

/* Works in place, in linear time, and returns how many are left. The edges of a stroke of this
 * width move by no more than the tolerance. */
size_t wk_thin_points(wick_point *points, size_t count, double width, double tolerance);

#endif
