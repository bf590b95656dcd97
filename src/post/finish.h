/* The end of a lit frame: users' passes on the radiance, bloom, and users' passes on the picture.
 */
#ifndef WK_POST_FINISH_H
#define WK_POST_FINISH_H

#include "post/bloom.h"
#include "post/guests.h"

typedef struct wk_finish {
    wk_guests *guests;
    wk_bloom bloom;
    bool is_radiance; /* The bloom's radiance is still to be made into the picture. */
    bool is_linear;   /* The picture is the radiance. */
} wk_finish;

/* A linear picture with the radiance's contents.  */
wk_resource wk_copy_as_picture(wk_graph *graph, wk_resource radiance,
                               const wick_canvas_desc *canvas);

/* Keeps the result as WK_PICTURE. */
void wk_finish_picture(wk_graph *graph, const wk_finish *finish, wk_resource picture);

#endif
