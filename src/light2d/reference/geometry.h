/* A scene's shapes and lights, arranged for rays and for distances. */
#ifndef WK_LIGHT2D_REFERENCE_GEOMETRY_H
#define WK_LIGHT2D_REFERENCE_GEOMETRY_H

#include "light2d/reference/tree.h"
#include "light2d/scene.h"

/* Zeroed, it is empty. */
typedef struct wk_geometry {
    /* Positions are measured from here, which keeps their precision far from the world's origin. */
    double anchor[2];
    wk_shape_list shapes; /* The scene's, expanded. */
    /* In drawing order, and then the lights; layout.wgsl describes them. A solid polygon's edge has
     * an axis and the polygon's material. */
    WK_ARRAY(wk_shape) bodies;
    WK_ARRAY(wk_source) sources; /* The suns come first. */
    uint32_t sun_count;
    bool is_arranged; /* Whether the rest is that of these bodies and sources. */
    wk_tree shape_tree, emitter_tree;
    WK_ARRAY(uint32_t) trails;
    float leftmost_edge, highest_roof;
    uint64_t version; /* Changes whenever the bodies or the sources do. */
} wk_geometry;

/* Arranges nothing anew if the bodies are the same. Tells whether there was memory enough. */
bool wk_geometry_update(const wick_allocator *allocator, wk_geometry *geometry,
                        const wk_scene2d *scene);
void wk_geometry_release(const wick_allocator *allocator, wk_geometry *geometry);

#endif
