/* Finding the side from which a model is best seen. */
#ifndef WK_IO_SCENE3D_VIEWPOINT_H
#define WK_IO_SCENE3D_VIEWPOINT_H

#include "io/loader.h"

/* Sets the frame's camera and the outline, and tells whether that stands inside a closed room. */
bool wk_choose_viewpoint(wk_loader *loader, wick_scene_3d *scene);

#endif
