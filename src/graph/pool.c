/* Gives objects their storage in two steps. They are packed into slots with no regard to the pool,
 * so equal frames need equal slots; then the slots are served from the pool, so a warm frame
 * allocates nothing. Buffers never shrink and spares are kept, so that neither does a frame with
 * fewer shapes or passes, nor the next one with more. */
#include "base/numbers.h"
#include "graph/internal.h"

static bool same_kind(const wk_storage *a, const wk_storage *b) {
    return a->format == b->format && a->width == b->width && a->height == b->height &&
           a->is_target == b->is_target;
}

/* Prefers the smallest that is large enough, and otherwise the one that has least to grow. */
static bool fits_better(uint64_t bytes, uint64_t than, uint64_t needed) {
    return than < needed ? bytes > than : bytes >= needed && bytes < than;
}

static wk_graph_slot *find_free_slot(wk_graph *graph, const wk_graph_object *object) {
    wk_graph_slot *best = NULL;
    for (size_t i = 0; i < graph->slots.count; i++) {
        wk_graph_slot *slot = &graph->slots.items[i];
        if (slot->is_private || slot->last_step >= object->first_step ||
            !same_kind(&slot->storage, &object->storage))
            continue;
        if (!best || fits_better(slot->storage.bytes, best->storage.bytes, object->storage.bytes))
            best = slot;
    }
    return best;
}

static void pack(wk_graph *graph, wk_graph_object *object) {
    wk_graph_slot *slot = object->is_kept ? NULL : find_free_slot(graph, object);
    if (!slot) {
        slot = &graph->slots.items[graph->slots.count++];
        *slot = (wk_graph_slot){.storage = object->storage, .is_private = object->is_kept};
    }
    if (object->storage.bytes >= slot->storage.bytes) {
        slot->name = object->name;
        slot->storage.bytes = object->storage.bytes;
    }
    slot->last_step = object->last_step;
    object->slot = (uint32_t)(slot - graph->slots.items);
}

static bool needs_slot(const wk_graph_object *object) {
    return !object->is_external && object->first_step != WK_NO_INDEX;
}

static wk_high_water *take_high_water(wk_graph *graph, const char *name) {
    size_t index = 0;
    wk_high_water *waters = graph->high_waters.items;
    while (index < graph->high_waters.count &&
           (waters[index].is_taken || waters[index].name != name))
        index++;
    if (index == graph->high_waters.count)
        waters[graph->high_waters.count++] = (wk_high_water){.name = name};
    waters[index].is_taken = true;
    return &waters[index];
}

static void raise_to_high_waters(wk_graph *graph) {
    graph->has_grown = graph->peak_bytes == 0;
    for (size_t i = 0; i < graph->high_waters.count; i++)
        graph->high_waters.items[i].is_taken = false;
    for (size_t i = 0; i < graph->objects.count; i++) {
        wk_graph_object *object = &graph->objects.items[i];
        if (!needs_slot(object) || object->storage.format != WGPUTextureFormat_Undefined)
            continue;
        wk_high_water *water = take_high_water(graph, object->name);
        graph->has_grown |= object->storage.bytes > water->bytes;
        water->bytes = object->storage.bytes = WK_MAX(water->bytes, object->storage.bytes);
    }
}

static wk_pool_entry *find_entry(const wk_graph *graph, uint64_t serial) {
    for (size_t i = 0; i < graph->pool.count; i++)
        if (graph->pool.items[i].storage.serial == serial)
            return &graph->pool.items[i];
    return NULL;
}

static wk_pool_entry *find_spare(wk_graph *graph, const wk_storage *wanted) {
    wk_pool_entry *best = NULL;
    for (size_t i = 0; i < graph->pool.count; i++) {
        wk_pool_entry *entry = &graph->pool.items[i];
        uint64_t bytes = entry->storage.bytes;
        /* A much larger buffer is left for a slot that needs it. */
        bool fits =
            entry->storage.texture || (bytes >= wanted->bytes && bytes <= 4 * wanted->bytes);
        if (!entry->is_taken && fits && same_kind(&entry->storage, wanted) &&
            (!best || bytes < best->storage.bytes))
            best = entry;
    }
    return best;
}

static void make_all_spare(wk_graph *graph) {
    for (size_t i = 0; i < graph->pool.count; i++)
        graph->pool.items[i].is_taken = false;
}

static void release_spares(wk_graph *graph, bool kept_too) {
    size_t count = 0;
    for (size_t i = 0; i < graph->pool.count; i++) {
        wk_pool_entry *entry = &graph->pool.items[i];
        if (entry->is_taken || (entry->kept_as && !kept_too))
            graph->pool.items[count++] = *entry;
        else
            wk_storage_release(graph->gpu, &entry->storage);
    }
    if (count < graph->pool.count)
        graph->last_change = graph->frame;
    graph->pool.count = count;
}

static wick_status create(wk_graph *graph, wk_graph_slot *slot, wick_error *err) {
    wk_storage wanted = slot->storage;
    if (wanted.format == WGPUTextureFormat_Undefined)
        WK_TRY(wk_buffer_create(graph->gpu, slot->name, wanted.bytes, WK_SHADER_BUFFER,
                                &slot->storage, err));
    else if (wanted.is_target)
        WK_TRY(wk_target_create(graph->gpu, slot->name, wanted.format, wanted.width, wanted.height,
                                &slot->storage, err));
    else
        WK_TRY(wk_texture_create(graph->gpu, slot->name, wanted.format, wanted.width, wanted.height,
                                 &slot->storage, err));
    graph->pool.items[graph->pool.count++] =
        (wk_pool_entry){.storage = slot->storage, .is_taken = true};
    return WICK_OK;
}

static wick_status serve_slots(wk_graph *graph, wick_error *err) {
    /* Exact matches go first: a slot that is new must not take what another had last frame. A frame
     * that has grown takes no others, so that memory follows what is needed. */
    for (int exact = 1; exact >= (graph->has_grown ? 1 : 0); exact--) {
        for (size_t i = 0; i < graph->slots.count; i++) {
            wk_storage *wanted = &graph->slots.items[i].storage;
            wk_pool_entry *entry = wanted->serial ? NULL : find_spare(graph, wanted);
            if (entry && (!exact || entry->storage.bytes == wanted->bytes)) {
                entry->is_taken = true;
                *wanted = entry->storage;
            }
        }
    }
    if (graph->has_grown)
        release_spares(graph, false);
    for (size_t i = 0; i < graph->slots.count; i++)
        if (graph->slots.items[i].storage.serial == 0)
            WK_TRY(create(graph, &graph->slots.items[i], err));
    return WICK_OK;
}

wick_status wk_pool_assign(wk_graph *graph, wick_error *err) {
    graph->slots.count = 0;
    if (!WK_RESERVE(&graph->gpu->allocator, &graph->slots, graph->objects.count) ||
        !WK_RESERVE(&graph->gpu->allocator, &graph->pool, graph->objects.count) ||
        !WK_RESERVE(&graph->gpu->allocator, &graph->high_waters, graph->objects.count))
        return wk_out_of_memory(err);

    make_all_spare(graph);
    for (size_t i = 0; i < graph->objects.count; i++) {
        const wk_graph_object *object = &graph->objects.items[i];
        wk_pool_entry *entry =
            object->is_external ? find_entry(graph, object->storage.serial) : NULL;
        if (entry)
            entry->is_taken = true;
    }

    raise_to_high_waters(graph);
    for (uint32_t step = 0; step < graph->schedule.count; step++)
        for (size_t i = 0; i < graph->objects.count; i++)
            if (needs_slot(&graph->objects.items[i]) && graph->objects.items[i].first_step == step)
                pack(graph, &graph->objects.items[i]);
    WK_TRY(serve_slots(graph, err));

    for (size_t i = 0; i < graph->objects.count; i++) {
        wk_graph_object *object = &graph->objects.items[i];
        if (needs_slot(object))
            object->storage = graph->slots.items[object->slot].storage;
    }
    return WICK_OK;
}

/* Textures of ever new sizes would otherwise pile up. */
static bool is_overstocked(wk_graph *graph) {
    uint64_t held = 0;
    uint64_t taken = 0;
    for (size_t i = 0; i < graph->pool.count; i++) {
        held += graph->pool.items[i].storage.bytes;
        taken += graph->pool.items[i].is_taken ? graph->pool.items[i].storage.bytes : 0;
    }
    graph->peak_bytes = WK_MAX(graph->peak_bytes, taken);
    return held > 2 * graph->peak_bytes;
}

void wk_pool_settle(wk_graph *graph) {
    if (is_overstocked(graph) || graph->has_grown)
        release_spares(graph, true);
    for (size_t i = 0; i < graph->pool.count; i++)
        graph->pool.items[i].kept_as = NULL;
    for (size_t i = 0; i < graph->objects.count; i++) {
        const wk_graph_object *object = &graph->objects.items[i];
        wk_pool_entry *entry = object->is_kept ? find_entry(graph, object->storage.serial) : NULL;
        if (entry)
            entry->kept_as = object->name;
    }
}

void wk_pool_abandon(wk_graph *graph) {
    make_all_spare(graph);
    release_spares(graph, false);
    wk_graph_trim(graph);
}

void wk_graph_trim(wk_graph *graph) {
    graph->high_waters.count = 0;
    graph->peak_bytes = 0;
}

bool wk_pool_knows(const wk_graph *graph, uint64_t serial) {
    for (size_t i = 0; i < graph->objects.count; i++)
        if (graph->objects.items[i].storage.serial == serial)
            return true;
    return serial == graph->uniform_buffer.serial || find_entry(graph, serial);
}
