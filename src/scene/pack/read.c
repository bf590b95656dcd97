/* Checks a pack's seal, and makes its scene. */
#include "base/check.h"
#include "scene/model/data.h"
#include "scene/pack/parts.h"

static wick_status read_header(wk_pack *pack) {
    wick_error *err = &pack->error;
    if (pack->size == 0 ||
        memcmp(pack->data, WK_PACK_MAGIC, WK_MIN(pack->size, WK_PACK_MAGIC_SIZE)) != 0)
        return wk_fail(err, WICK_BAD_FILE, "not a Wick pack");
    if (pack->size < WK_PACK_HEADER_SIZE + WK_PACK_CHECKSUM_SIZE)
        return wk_fail(err, WICK_BAD_FILE, "the pack is cut short");
    pack->at = WK_PACK_MAGIC_SIZE;
    uint32_t version = wk_pack_value(pack, 0, UINT32_MAX);
    if (version > WK_PACK_VERSION)
        return wk_fail(
            err, WICK_BAD_FILE,
            "the pack is of version %u, and needs a newer Wick: this one reads version %d",
            (unsigned)version, WK_PACK_VERSION);
    size_t size = wk_pack_value(pack, 0, WICK_MAX_PACK_BYTES);
    if (size > pack->size)
        return wk_fail(err, WICK_BAD_FILE, "the pack is cut short");
    wk_pack_require(pack, version > 0 && size == pack->size, "its header");
    return err->status;
}

static wick_status read_checksum(wk_pack *pack) {
    size_t end = pack->size - WK_PACK_CHECKSUM_SIZE;
    pack->at = end;
    wk_pack_word(pack, &pack->checksum);
    if (pack->checksum != wk_pack_checksum(pack, end))
        return wk_fail(&pack->error, WICK_BAD_FILE, "the pack is damaged: its checksum is wrong");
    pack->at = WK_PACK_HEADER_SIZE;
    pack->size = end;
    return WICK_OK;
}

wick_status wick_pack_read(wick_bytes pack, wick_scene **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    if (pack.size > 0)
        WK_REQUIRE(pack.data, err);
    wk_pack reader = {.data = (uint8_t *)pack.data, .size = pack.size};
    if (read_header(&reader) == WICK_OK && read_checksum(&reader) == WICK_OK &&
        wk_pack_item(&reader, (void *)&reader.scene, sizeof *reader.scene))
        wk_pack_scene(&reader);
    if (!wk_pack_require(&reader, reader.at == reader.size, "its size")) {
        wick_scene_free(reader.scene);
        if (err)
            *err = reader.error;
        return reader.error.status;
    }
    if (reader.scene->in_3d)
        wk_gltf_place_all(reader.scene->in_3d->model);
    wick_scene_animate(NULL, reader.scene, 0);
    *out = reader.scene;
    return WICK_OK;
}
