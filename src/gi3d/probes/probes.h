/* The cache of bounced light: a hash table of probes, which lie on surfaces where rays land. */
#ifndef WK_GI3D_PROBES_PROBES_H
#define WK_GI3D_PROBES_PROBES_H

#include "gi3d/cells/cells.h"

/* The latest version of each of its buffers. */
typedef struct wk_probes {
    wk_graph *graph;
    wk_gi_uniforms uniforms;
    wk_resource roster, keys, wishes, probes, walls, links, light;
    wk_resource findings; /* Of the rays that make wishes. */
    bool is_new;
} wk_probes;

static inline uint32_t wk_probe_slots(const wk_probes *cache) {
    return cache->uniforms.caching.bucket_count * WK_BUCKET_SLOTS;
}

/* Takes up the last frame's if the layer has a history, and otherwise makes an empty one. */
wk_probes wk_open_probes(const wk_passes *passes, const wk_layer *layer);

/* Gives a pass what walls.wgsl reads, the probes, and their light; or what wishes.wgsl writes. */
void wk_bind_probes(const wk_probes *cache, wk_pass *pass);
void wk_bind_wishes(wk_probes *cache, wk_resource *findings, wk_pass *pass);

/* A frame's steps: after its rays have been traced, and after all their wishes have been made. */
void wk_add_bounces(wk_probes *cache, uint32_t count);
void wk_add_admission(wk_probes *cache);
void wk_keep_probes(const wk_probes *cache);

/* In place of shading. */
void wk_add_probe_view(const wk_passes *passes, const wk_probes *cache, const wk_layer *layer);

#endif
