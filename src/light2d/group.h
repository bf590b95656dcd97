/* Shapes and lights that are kept from frame to frame.
 *
 * They are sorted into chunks of neighbours. A frame marks the members of the chunks within reach,
 * and reads the marks back in drawing order. */
#ifndef WK_LIGHT2D_GROUP_H
#define WK_LIGHT2D_GROUP_H

#include "light2d/scene.h"

typedef WK_ARRAY(wick_light) wk_light_list;

/* A light, or a shape with its edges. Shapes are numbered from 0, and the lights after them. */
typedef struct wk_member {
    uint32_t first, count;
    uint64_t order;
} wk_member;

typedef struct wk_chunk {
    wk_bounds bounds;
    wk_traits traits;
    bool affects_light;
    uint32_t first_member, member_count;
    uint32_t shape_count;
} wk_chunk;

typedef struct wk_group {
    wk_shape_list shapes;
    wk_light_list lights;
    bool is_uploaded;
    uint32_t first_kept; /* In the images' buffer, seen as an array of shapes. */
    WK_ARRAY(wk_member) members;
    WK_ARRAY(wk_chunk) chunks;
    /* A bit for each number. Between calls none is marked. */
    uint32_t *marks, *glowers;
} wk_group;

/* Takes a group that is zeroed but for its shapes and lights. It needs releasing in any case. */
wick_status wk_group_build(wk_gpu *gpu, wk_images *images, wk_group *group, wick_error *err);
void wk_group_release(const wick_allocator *allocator, wk_images *images, wk_group *group);

/* How many shapes wk_scene2d_add_group would add. */
size_t wk_group_count_needed(const wk_group *group, const wk_scene2d *scene, wick_vec2 offset);

/* Adds all that the scene needs of the group, or nothing if memory does not suffice. */
bool wk_scene2d_add_group(const wick_allocator *allocator, wk_scene2d *scene, wk_group *group,
                          wick_vec2 offset);

#endif
