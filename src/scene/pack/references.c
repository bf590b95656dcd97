#include "scene/pack/references.h"

void *wk_pack_object(wk_pack *pack, void *pointer, size_t size, size_t count) {
    size_t *index = wk_pack_item(pack, pointer, size);
    if (index && !pack->writer)
        *index = count - 1;
    return index;
}

bool wk_pack_reference(wk_pack *pack, void *pointer, const void *items, size_t count) {
    const size_t *object = NULL;
    memcpy((void *)&object, pointer, sizeof object);
    size_t index = object ? *object : 0;
    wk_pack_index(pack, &index, count);
    if (wk_pack_fills(pack))
        memcpy(pointer, (const char *)items + index * sizeof object, sizeof object);
    return wk_pack_ok(pack);
}
