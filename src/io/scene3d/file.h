/* 3D scene files, and bare models: see docs/scenes3d.md. */
#ifndef WK_IO_SCENE3D_FILE_H
#define WK_IO_SCENE3D_FILE_H

#include "io/values.h"

/* Of a file that has the key "wick". */
bool wk_is_scene_3d(wk_node root);
void wk_read_scene_3d(wk_node root);

/* As a scene file that names only the model would be read. */
void wk_read_bare_model(wk_loader *loader, const char *path);

#endif
