#include "bytes.h"

#include "scene/pack/parts.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static bool keep(void *user, const void *data, size_t size) {
    wk_bytes *pack = user;
    *pack = (wk_bytes){malloc(size), size};
    if (pack->data)
        memcpy(pack->data, data, size);
    return pack->data != NULL;
}

wk_bytes pack_of(const wick_scene *scene) {
    wk_bytes pack = {0};
    wick_pack_write(scene, keep, &pack, NULL);
    return pack;
}

wick_status read_pack(wk_bytes pack, wick_scene **out, wick_error *err) {
    return wick_pack_read((wick_bytes){pack.data, pack.size}, out, err);
}

void set_word(wk_bytes pack, size_t at, uint32_t word) {
    for (size_t i = 0; i < sizeof word; i++)
        pack.data[at + i] = (uint8_t)(word >> 8 * i);
}

void reseal(wk_bytes pack) {
    if (pack.size < WK_PACK_HEADER_SIZE + WK_PACK_CHECKSUM_SIZE)
        return;
    size_t end = pack.size - WK_PACK_CHECKSUM_SIZE;
    set_word(pack, WK_PACK_HEADER_SIZE - sizeof(uint32_t), (uint32_t)pack.size);
    set_word(pack, end, (uint32_t)crc32(0, pack.data, (uInt)end));
}

bool exercise(wick_scene *scene) {
    wk_bytes pack = pack_of(scene);
    wick_scene *again = NULL;
    bool survives = read_pack(pack, &again, NULL) == WICK_OK;
    wick_scene_free(again);
    free(pack.data);

    if (scene->in_3d)
        scene->in_3d->model->clip = WICK_ALL_CLIPS;
    wick_scene_animate(NULL, scene, 0.7);
    wick_scene_frame(scene, 30, 20);
    wick_scene_frame_3d(scene, 30, 20);
    return survives;
}
