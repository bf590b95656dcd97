#include "gi3d/field/seats.h"

#include "base/sort.h"

static const uint32_t NO_SEAT = UINT32_MAX;

static uint64_t key_of(const wk_scene3d *scene, uint32_t item_index, size_t obstacle) {
    const wk_item *item = &scene->items.items[item_index];
    uint64_t hash = wk_mixed_in(0, &item->mesh->serial, sizeof item->mesh->serial);
    hash = wk_mixed_in(hash, &scene->placements.items[item_index].rows, sizeof(wk_rows));
    if (item->pose != WK_NO_POSE) {
        const wk_pose *pose = &scene->poses.items[item->pose];
        size_t end =
            item->pose + 1 < scene->poses.count ? pose[1].first_weight : scene->controls.count;
        hash = wk_mixed_in(hash, scene->controls.items + pose->first_weight,
                           (end - pose->first_weight) * sizeof(wk_control));
    }
    return wk_key(hash >> WK_KEY_INDEX_BITS, obstacle);
}

static void list_sitters(wk_seats *seats, const wk_bvh *bvh, const wk_scene3d *scene) {
    const wk_obstacle *obstacles = bvh->obstacles.items;
    uint64_t *keys = seats->keys.items;
    seats->now.count = bvh->obstacles.count;
    for (size_t i = 0; i < seats->now.count; i++)
        keys[i] = key_of(scene, obstacles[i].item, i);
    wk_sort_keys(keys, seats->now.count);
    for (size_t i = 0; i < seats->now.count; i++) {
        uint32_t item = obstacles[wk_key_index(keys[i])].item;
        seats->now.items[i] = (wk_sitter){keys[i], NO_SEAT, scene->items.items[item].bounds};
    }
}

static void keep_or_vacate(wk_seats *seats) {
    wk_sitter *now = seats->now.items;
    size_t next = 0;
    for (size_t i = 0; i < seats->last.count; i++) {
        const wk_sitter *last = &seats->last.items[i];
        uint64_t rank = wk_key_rank(last->key);
        while (next < seats->now.count && wk_key_rank(now[next].key) < rank)
            next++;
        if (next < seats->now.count && wk_key_rank(now[next].key) == rank) {
            now[next++].seat = last->seat;
        } else {
            seats->are_taken.items[last->seat] = false;
            seats->changes.items[seats->changes.count++] = last->bounds;
        }
    }
}

static void seat_newcomers(wk_seats *seats) {
    uint32_t seat = 0;
    for (size_t i = 0; i < seats->now.count; i++) {
        wk_sitter *sitter = &seats->now.items[i];
        if (sitter->seat != NO_SEAT)
            continue;
        while (seat < seats->are_taken.count && seats->are_taken.items[seat])
            seat++;
        seats->are_taken.count += seat == seats->are_taken.count;
        seats->are_taken.items[seat] = true;
        sitter->seat = seat;
        seats->changes.items[seats->changes.count++] = sitter->bounds;
    }
}

bool wk_seat_obstacles(const wick_allocator *allocator, wk_seats *seats, const wk_bvh *bvh,
                       const wk_scene3d *scene) {
    size_t count = bvh->obstacles.count;
    wk_sitters spare = seats->last;
    spare.count = seats->changes.count = 0;
    if (!WK_RESERVE(allocator, &seats->keys, 2 * count) ||
        !WK_RESERVE(allocator, &seats->are_taken, count) ||
        !WK_RESERVE(allocator, &seats->changes, count + seats->now.count) ||
        !WK_RESERVE(allocator, &spare, count))
        return false;
    seats->last = seats->now;
    seats->now = spare;
    list_sitters(seats, bvh, scene);
    keep_or_vacate(seats);
    seat_newcomers(seats);
    return true;
}

void wk_seats_release(const wick_allocator *allocator, wk_seats *seats) {
    WK_FREE_ALL(allocator, seats->now.items, seats->last.items, seats->are_taken.items,
                seats->changes.items, seats->keys.items);
}
