/* Freeing parts of a scene. It may have been read only in part. */
#ifndef WK_SCENE_FREE_H
#define WK_SCENE_FREE_H

#include "base/memory.h"

#include <wick/scene.h>

/* Memory that is freed together. */
typedef WK_ARRAY(void *) wk_blocks;

void wk_free_strings(char **strings, size_t count);

/* Frees the points or cells that a shape holds. */
void wk_free_shape(const wick_scene_shape *shape);

/* All but the struct itself. */
void wk_free_contents(const wick_scene *scene);

#endif
