/* Builds a pack in memory, and seals it. */
#include "base/check.h"
#include "board/mark_list.h"
#include "board/new_step.h"
#include "board/stroke_code.h"
#include "scene/code.h"
#include "scene/pack/layout.h"
#include "scene/pack/parts.h"

#include <stdlib.h>

static uint8_t *extend(wk_pack *pack, size_t size) {
    if (size > WICK_MAX_PACK_BYTES - pack->at) {
        wk_fail(&pack->error, WICK_BAD_FILE,
                "the scene would take over %d MiB, which is the limit for a pack",
                WICK_MAX_PACK_BYTES >> 20);
        return NULL;
    }
    if (!wk_pack_check_memory(
            pack, size <= pack->size - pack->at ||
                      wk_grow(NULL, (void *)&pack->data, &pack->size, pack->at, size, 1)))
        return NULL;
    pack->at += size;
    return pack->data + pack->at - size;
}

/* Fills in a word that was left blank. */
static void patch(wk_pack *pack, size_t place, size_t value) {
    size_t end = pack->at;
    pack->at = place;
    wk_pack_value(pack, value, UINT32_MAX);
    pack->at = end;
}

static void put_table(wk_pack *pack, const uint8_t *records, wk_table table) {
    if (!wk_pack_require(pack, records || table.count == 0, "a count"))
        return;
    wk_layout layout = wk_choose_layout(table, records);
    wk_pack_value(pack, layout, WK_LAYOUT_PLANES);
    uint8_t *stored = wk_pack_take(pack, table.count * table.numbers * table.bytes);
    if (stored)
        wk_encode_table(table, layout, records, stored);
}

static bool append(void *pack, const void *data, size_t size) {
    uint8_t *stored = wk_pack_take(pack, size);
    if (stored)
        memcpy(stored, data, size);
    return stored != NULL;
}

/* Mark for mark, so that no point is rounded again. */
static wick_status copy_strokes(const wick_board *from, wick_board *to, wick_error *err) {
    size_t count = wick_board_describe(from).stroke_count;
    if (count == 0)
        return WICK_OK;
    uint32_t *numbers = calloc(count, sizeof *numbers);
    if (!numbers)
        return wk_out_of_memory(err);
    wick_board_find(from, NULL, numbers, count);
    wk_new_step step = wk_begin_edit(to, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        wk_mark mark = *wk_seen_mark(from, numbers[i]);
        wk_dab_walk walk = wk_walk_dabs(from, &mark);
        mark.depth = WK_OWN_DEPTH;
        wk_put_mark(&step, &mark);
        for (uint32_t point = 0; point < mark.point_count; point++)
            wk_put_dab(&step, wk_next_dab(&walk));
    }
    free(numbers);
    return wk_finish_step("wick_pack_write", &step, err);
}

/* A pack is for publishing, so what was erased or undone stays behind, with all the history. */
static void put_board(wk_pack *pack, const wick_board *board) {
    size_t place = pack->at;
    wk_pack_value(pack, 0, 0);
    wick_board *seen = NULL;
    wick_board_look look = wick_board_describe(board).look;
    if (wk_pack_ok(pack) && wick_board_create(NULL, &seen, &pack->error) == WICK_OK &&
        wick_board_set_look(seen, &look, &pack->error) == WICK_OK &&
        copy_strokes(board, seen, &pack->error) == WICK_OK &&
        wick_board_write(seen, append, pack, NULL) == WICK_OK)
        patch(pack, place, pack->at - place - sizeof(uint32_t));
    wick_board_destroy(seen);
}

wick_status wk_refuse_glsl(const wick_scene *scene, wick_error *err) {
    for (size_t i = 0; i < scene->pass_count; i++)
        if (scene->passes[i].code->compiler)
            return wk_fail(
                err, WICK_BAD_FILE,
                "%s: GLSL and Shadertoy shaders cannot be packed for the web; only WGSL can",
                scene->passes[i].code->path);
    return WICK_OK;
}

wick_status wick_pack_write(const wick_scene *scene, wick_sink *sink, void *user, wick_error *err) {
    WK_REQUIRE(scene, err);
    WK_REQUIRE(sink, err);
    WK_TRY(wk_refuse_glsl(scene, err));
    static const wk_pack_writer writer = {extend, put_table, put_board};
    wk_pack pack = {.writer = &writer, .scene = (wick_scene *)scene};
    append(&pack, WK_PACK_MAGIC, WK_PACK_MAGIC_SIZE);
    wk_pack_value(&pack, WK_PACK_VERSION, WK_PACK_VERSION);
    size_t size_place = pack.at;
    wk_pack_value(&pack, 0, 0);
    wk_pack_scene(&pack);
    patch(&pack, size_place, pack.at + WK_PACK_CHECKSUM_SIZE);
    if (wk_pack_ok(&pack))
        wk_pack_value(&pack, wk_pack_checksum(&pack, pack.at), UINT32_MAX);
    if (wk_pack_ok(&pack) && !sink(user, pack.data, pack.at))
        wk_fail(&pack.error, WICK_BAD_FILE, "the pack could not be written");
    free(pack.data);
    if (err && !wk_pack_ok(&pack))
        *err = pack.error;
    return pack.error.status;
}
