/* Brings geometry that lives on the GPU into a scene. */
#ifndef WK_LIGHT2D_STATICS_H
#define WK_LIGHT2D_STATICS_H

#include "light2d/scene.h"

/* The scene must have room for one shape more than the map has tiles. `traits` are those of the
 * tiles in use. Tells whether memory sufficed. */
bool wk_scene2d_add_tilemap(const wick_allocator *allocator, wk_scene2d *scene,
                            const wk_tilemap_part *part, wk_traits traits);

/* At least as many as the part has. */
size_t wk_count_obstacles(const wk_tilemap_part *part);

/* Lists the scene's shapes that affect light, in drawing order, with a sprite for each cell of a
 * tile map. Tells whether memory sufficed. */
bool wk_scene2d_expand(const wick_allocator *allocator, const wk_scene2d *scene,
                       wk_shape_list *out);

#endif
