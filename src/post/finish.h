/* The end of a lit frame: users' passes on the radiance, bloom, and users' passes on the picture.
 */
#ifndef WK_POST_FINISH_H
#define WK_POST_FINISH_H

#include "post/bloom.h"
#include "post/guests.h"

typedef struct wk_finish {
    wk_guests *guests;
    wk_bloom bloom;
    bool is_radiance; /* The renderer must give the bloom its radiance, and not the picture. */
    bool is_linear;   /* The picture is the radiance. */
} wk_finish;

/* A frame's settings. Only a picture of its colour has the effects of a lens. */
typedef struct wk_lens {
    wick_show show;
    float bloom, vignette;
} wk_lens;

/* The renderer fills in the bloom's radiance, overlay and look. */
wk_finish wk_plan_finish(const wick_canvas_desc *canvas, wk_guests *guests, wk_lens lens);

/* A linear picture with the radiance's contents. */
wk_resource wk_copy_as_picture(wk_graph *graph, wk_resource radiance,
                               const wick_canvas_desc *canvas);

/* Keeps the result as WK_PICTURE. */
void wk_finish_picture(wk_graph *graph, const wk_finish *finish, wk_resource picture);

#endif
