#include "render3d/geometry/motion.h"

#include "base/sort.h"

static bool call_roll(const wick_allocator *allocator, wk_roll *roll, const wk_scene3d *scene) {
    size_t count = scene->items.count;
    roll->keys.count = roll->placements.count = 0;
    if (!WK_RESERVE(allocator, &roll->keys, 2 * count) ||
        !WK_RESERVE(allocator, &roll->placements, count))
        return false;
    roll->keys.count = roll->placements.count = count;
    for (size_t i = 0; i < count; i++) {
        roll->keys.items[i] = wk_key(scene->items.items[i].mesh->serial, i);
        roll->placements.items[i] = scene->placements.items[i];
    }
    wk_sort_keys(roll->keys.items, count);
    return true;
}

static bool same_rows(const wk_rows *a, const wk_rows *b) {
    bool is_same = true;
    for (int i = 0; i < 4; i++)
        is_same &= a->x[i] == b->x[i] && a->y[i] == b->y[i] && a->z[i] == b->z[i];
    return is_same;
}

static bool same_look(const wk_placement *a, const wk_placement *b) {
    return a->surface == b->surface && a->flags == b->flags && a->tint[0] == b->tint[0] &&
           a->tint[1] == b->tint[1] && a->tint[2] == b->tint[2];
}

static void follow(wk_motion *motion, wk_scene3d *scene, uint32_t index, const wk_placement *last,
                   bool has_posed) {
    const wk_placement *placement = &scene->placements.items[index];
    uint32_t pose = scene->items.items[index].pose;
    bool has_moved = !same_rows(&last->rows, &placement->rows);
    motion->last_rows.items[index] = last->rows;
    motion->has_changed |= has_moved || !same_look(last, placement);
    motion->has_moved |= has_moved || pose != WK_NO_POSE;
    if (has_posed && pose != WK_NO_POSE && (last->flags & WK_IS_POSED))
        scene->poses.items[pose].last_posed = last->first_vertex;
}

bool wk_motion_follow(const wick_allocator *allocator, wk_motion *motion, wk_scene3d *scene,
                      bool has_posed) {
    size_t count = scene->items.count;
    motion->last_rows.count = 0;
    if (!call_roll(allocator, &motion->next, scene) ||
        !WK_RESERVE(allocator, &motion->last_rows, count))
        return false;
    const wk_roll *last = &motion->last;
    motion->last_rows.count = count;
    motion->has_changed = last->keys.count != count;
    motion->has_moved = false;

    size_t partner = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t mesh = wk_key_rank(motion->next.keys.items[i]);
        uint32_t index = wk_key_index(motion->next.keys.items[i]);
        while (partner < last->keys.count && wk_key_rank(last->keys.items[partner]) < mesh)
            partner++;
        if (partner < last->keys.count && wk_key_rank(last->keys.items[partner]) == mesh) {
            uint32_t last_index = wk_key_index(last->keys.items[partner++]);
            follow(motion, scene, index, &last->placements.items[last_index], has_posed);
        } else {
            motion->last_rows.items[index] = scene->placements.items[index].rows;
            motion->has_changed = true;
        }
    }
    return true;
}

void wk_motion_advance(wk_motion *motion) {
    wk_roll spare = motion->last;
    motion->last = motion->next;
    motion->next = spare;
}

void wk_motion_release(const wick_allocator *allocator, wk_motion *motion) {
    WK_FREE_ALL(allocator, motion->last.keys.items, motion->last.placements.items,
                motion->next.keys.items, motion->next.placements.items, motion->last_rows.items);
}
