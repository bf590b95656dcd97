#include "base/ids.h"

enum {
    INDEX_BITS = 20,
    GENERATION_BITS = 20,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
    GENERATION_MASK = (1 << GENERATION_BITS) - 1,
};

static uint64_t id_of(const wk_ids *ids, size_t index) {
    uint64_t tag = ((uint64_t)(uintptr_t)ids * 0x9E3779B97F4A7C15U) >> 40 | 1;
    uint64_t generation = ids->slots.items[index].generation & GENERATION_MASK;
    return (tag << GENERATION_BITS | generation) << INDEX_BITS | index;
}

uint64_t wk_ids_add(wk_ids *ids, const wick_allocator *allocator, void *object) {
    size_t index = ids->slots.count;
    if (ids->first_free != 0) {
        index = ids->first_free - 1;
        ids->first_free = ids->slots.items[index].next_free;
    } else if (index > INDEX_MASK || !WK_PUSH(allocator, &ids->slots, (wk_id_slot){0})) {
        return 0;
    }
    ids->slots.items[index].object = object;
    return id_of(ids, index);
}

void *wk_ids_find(const wk_ids *ids, uint64_t id) {
    size_t index = id & INDEX_MASK;
    if (index >= ids->slots.count || id != id_of(ids, index))
        return NULL;
    return ids->slots.items[index].object;
}

void wk_ids_remove(wk_ids *ids, uint64_t id) {
    uint32_t index = id & INDEX_MASK;
    wk_id_slot *slot = &ids->slots.items[index];
    *slot = (wk_id_slot){.generation = slot->generation + 1, .next_free = ids->first_free};
    ids->first_free = index + 1;
}
