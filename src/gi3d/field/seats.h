/* Voxels name instances by seats. One keeps its seat for as long as it keeps its shape and its
 * place, however the frame's list of them changes. */
#ifndef WK_GI3D_FIELD_SEATS_H
#define WK_GI3D_FIELD_SEATS_H

#include "gi3d/bvh/bvh.h"

typedef struct wk_sitter {
    uint64_t key; /* A fingerprint of its mesh, pose and transform, above its obstacle's index. */
    uint32_t seat;
    wick_bounds bounds;
} wk_sitter;

typedef WK_ARRAY(wk_sitter) wk_sitters; /* In the order of their keys. */

/* Zeroed, it is empty. */
typedef struct wk_seats {
    wk_sitters now, last;
    WK_ARRAY(bool) are_taken;
    WK_ARRAY(wick_bounds) changes; /* Of those that have come or gone. One that moved did both. */
    WK_ARRAY(uint64_t) keys;
} wk_seats;

/* Returns false if memory runs out. */
bool wk_seat_obstacles(const wick_allocator *allocator, wk_seats *seats, const wk_bvh *bvh,
                       const wk_scene3d *scene);

void wk_seats_release(const wick_allocator *allocator, wk_seats *seats);

#endif
