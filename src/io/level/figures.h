/* Boxes, ellipses and polygons as shapes. `origin` takes the blame for a failure. */
#ifndef WK_IO_LEVEL_FIGURES_H
#define WK_IO_LEVEL_FIGURES_H

#include "io/level/style.h"

/* Takes a box, circle, segment or polygon in the frame of `pose`, and gives it its material. */
void wk_stage_body(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                   wick_scene_shape shape);

/* A box, or an ellipse that fills it, with a corner at the origin of `pose`. */
void wk_stage_box(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                  wick_vec2 size, float corner_radius);
void wk_stage_ellipse(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                      wick_vec2 size);

/* Tells whether a figure, which is unseen otherwise, has been given a body. */
bool wk_has_body(const wk_style *style);

#endif
