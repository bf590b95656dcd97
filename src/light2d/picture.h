/* The passes from a frame's light to its picture. */
#ifndef WK_LIGHT2D_PICTURE_H
#define WK_LIGHT2D_PICTURE_H

#include "light2d/renderer.h"

/* `field` has the frame's drawing, and the solver's bins if it made any. The result is kept as
 * WK_PICTURE. */
void wk_add_picture(const wk_renderer2d *renderer, const wk_scene2d *scene, const wk_binned *field,
                    const wk_lit *lit, wk_guests *guests);

#endif
