/* A model's lists hold pointers to objects, each of which starts with its index in its list. */
#ifndef WK_SCENE_PACK_REFERENCES_H
#define WK_SCENE_PACK_REFERENCES_H

#include "scene/model/data.h"
#include "scene/pack/stream.h"

static inline wick_model *wk_packed_model(const wk_pack *pack) {
    return pack->scene->in_3d->model;
}

/* As wk_pack_item, for the newest of a list of `count`. */
void *wk_pack_object(wk_pack *pack, void *pointer, size_t size, size_t count);

/* Stores a pointer to one of the first `count` of a list, as its index. Tells whether all is well.
 */
bool wk_pack_reference(wk_pack *pack, void *pointer, const void *items, size_t count);
#define WK_PACK_REFERENCE(pack, field, list)                                                       \
    wk_pack_reference(pack, (void *)&(field), (const void *)(list).items, (list).count)

#endif
