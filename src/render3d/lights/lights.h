/* Turns a frame's lights into what direct.wgsl reads: suns, lamps and their clusters. */
#ifndef WK_RENDER3D_LIGHTS_LIGHTS_H
#define WK_RENDER3D_LIGHTS_LIGHTS_H

#include "render3d/shadows/maps.h"

/* Zeroed, it is empty. It keeps its memory from frame to frame. */
typedef struct wk_lights {
    WK_ARRAY(wk_sun) suns;
    WK_ARRAY(wk_punctual_light) lamps; /* Those with no range first, then from near to far. */
    WK_ARRAY(uint32_t) masks;
    wk_clusters clusters;
    uint32_t atlas_size[2];
    float irradiance; /* Of them all, unshadowed, in the middle of what is in view. */

    WK_ARRAY(uint64_t) order; /* Of the scene's lights in view: the suns, and then the lamps. */
    WK_ARRAY(wk_claim) claims;
} wk_lights;

/* Adds the draws of their shadow maps too. Both return false if memory runs out. */
bool wk_lights_plan(wk_lights *lights, wk_drawer *drawer, const wk_outlook *outlook,
                    const wick_canvas_desc *canvas);
bool wk_cluster_lamps(const wick_allocator *allocator, wk_lights *lights, const wk_outlook *outlook,
                      const wick_canvas_desc *canvas);

/* With no shadow map. */
wk_sun wk_pack_sun(const wick_light_3d *light);
wk_punctual_light wk_pack_lamp(const wick_light_3d *light, const wk_scene3d *scene);

void wk_lights_release(const wick_allocator *allocator, wk_lights *lights);

/* The part of the picture that a ball around the eye-relative `center` may cover, from 0 to 1 along
 * its width and its height. It is empty, with low above high, if that is none. */
void wk_find_coverage(const wk_frustum *camera, wick_vec3 center, float radius, wk_range out[2]);

#endif
