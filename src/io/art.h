/* Art that comes with no lighting of its own. */
#ifndef WK_IO_ART_H
#define WK_IO_ART_H

#include "io/document.h"

/* An open sky. Beside the ground, where half of it is hidden, art shows near its own colours. */
#define WK_DAYLIGHT 1.4f

/* Sets the sky, and a background that shows as the linear colour `behind` under it. */
void wk_set_daylight(wick_scene *scene, const wick_rgb *behind);

/* Makes a scene of one image, and of any name.emission and name.normal twins. */
void wk_read_bare_image(wk_loader *loader, const char *path);

/* The image at `path`, which must be as large as `image`; or `image` itself if no path is there.
 * `kind` is a word for messages, such as "normal". */
size_t wk_follow_companion(wk_node path, size_t image, const char *kind);

/* The same for name.KIND.png beside the name.png at `path`; or `image` if there is no such file. */
size_t wk_follow_twin(wk_node path, size_t image, const char *kind);

#endif
