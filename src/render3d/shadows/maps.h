/* Aims each light's shadow maps, and adds their casters' draws. */
#ifndef WK_RENDER3D_SHADOWS_MAPS_H
#define WK_RENDER3D_SHADOWS_MAPS_H

#include "render3d/atlas.h"
#include "render3d/geometry/draws.h"

/* The camera, and what it sees. */
typedef struct wk_outlook {
    wk_frustum camera;
    wk_sighting seen;
} wk_outlook;

uint32_t wk_count_maps(const wick_light_3d *light, const wk_outlook *outlook);

/* These fill in the fields that say where the maps are. */
void wk_map_sun(wk_drawer *drawer, const wk_outlook *outlook, const wick_light_3d *light,
                const wk_claim *claim, wk_sun *sun);
void wk_map_lamp(wk_drawer *drawer, const wk_outlook *outlook, const wick_light_3d *light,
                 const wk_claim *claim, wk_punctual_light *lamp);

#endif
