/* A table of objects behind ids. An id carries its table's tag and its slot's generation, so one
 * that is stale, of another kind or from another context finds nothing. Zero is never an id. */
#ifndef WK_BASE_IDS_H
#define WK_BASE_IDS_H

#include "base/memory.h"

typedef struct wk_id_slot {
    void *object; /* NULL when the slot is free. */
    uint32_t generation;
    uint32_t next_free; /* One more than an index; 0 ends the list. */
} wk_id_slot;

/* Zeroed, it is empty. It must not move, since its address is its tag. */
typedef struct wk_ids {
    WK_ARRAY(wk_id_slot) slots;
    uint32_t first_free;
} wk_ids;

/* Returns 0 when memory or slots run out. */
uint64_t wk_ids_add(wk_ids *ids, const wick_allocator *allocator, void *object);
void *wk_ids_find(const wk_ids *ids, uint64_t id);

/* `id` must be live. */
void wk_ids_remove(wk_ids *ids, uint64_t id);

#endif
