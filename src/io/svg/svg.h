/* SVG drawings, as scenes and as images. */
#ifndef WK_IO_SVG_SVG_H
#define WK_IO_SVG_SVG_H

#include "io/document.h"

bool wk_is_svg(const char *path);

/* Makes a scene of a drawing, with a sprite for each run of figures that take light alike. */
void wk_read_svg_scene(wk_loader *loader, const char *path);

/* Adds a drawing to the scene's images. Its marks play no part. */
void wk_append_svg_image(wk_loader *loader, const char *path, wk_image_options options);

/* If a scene file's sprite is made of drawings, paints them again as finely as it will be seen. */
void wk_sharpen_svg_sprite(wk_node node, wick_scene_shape *shape);

#endif
