#include "scene/pack/stream.h"

#include "base/numbers.h"
#include "scene/pack/layout.h"

#include <stdlib.h>

_Static_assert(sizeof(wick_layer) == sizeof(uint32_t), "enums are stored as words");

bool wk_pack_require(wk_pack *pack, bool holds, const char *what) {
    if (!holds && wk_pack_ok(pack))
        wk_fail(&pack->error, WICK_BAD_FILE, "%s: %s is out of range",
                pack->writer ? "the scene cannot be packed" : "the pack is damaged", what);
    return wk_pack_ok(pack);
}

bool wk_pack_check_memory(wk_pack *pack, bool allocated) {
    if (!allocated && wk_pack_ok(pack))
        wk_out_of_memory(&pack->error);
    return wk_pack_ok(pack);
}

uint8_t *wk_pack_take(wk_pack *pack, uint64_t size) {
    if (pack->writer)
        return wk_pack_ok(pack) ? pack->writer->extend(pack, (size_t)WK_MIN(size, SIZE_MAX)) : NULL;
    if (!wk_pack_require(pack, size <= pack->size - pack->at, "a size"))
        return NULL;
    pack->at += (size_t)size;
    return pack->data + pack->at - size;
}

static void *allocate(wk_pack *pack, wk_blocks *owner, size_t count, size_t size) {
    void *block = wk_pack_ok(pack) ? calloc(WK_MAX(count, 1), size) : NULL;
    if (wk_pack_check_memory(pack, block && (!owner || WK_PUSH(NULL, owner, block))))
        return block;
    free(block);
    return NULL;
}

void *wk_pack_allocate(wk_pack *pack, size_t count, size_t size) {
    return allocate(pack, pack->owner, count, size);
}

/* Pointers of every type are reached by copying, which aliases nothing. */
static void *follow(const void *pointer) {
    void *target = NULL;
    memcpy((void *)&target, pointer, sizeof target);
    return target;
}

static void *aim(void *pointer, void *target) {
    memcpy(pointer, (const void *)&target, sizeof target);
    return target;
}

static void number(wk_pack *pack, void *value, size_t size) {
    uint8_t *stored = wk_pack_take(pack, size);
    uint8_t *bytes = value;
    for (size_t i = 0; stored && i < size; i++) {
        if (pack->writer)
            stored[i] = bytes[wk_host_byte(i, size)];
        else
            bytes[wk_host_byte(i, size)] = stored[i];
    }
}

void wk_pack_word(wk_pack *pack, uint32_t *value) {
    number(pack, value, sizeof *value);
}

uint32_t wk_pack_value(wk_pack *pack, uint64_t value, uint32_t most) {
    uint32_t word = (uint32_t)value;
    wk_pack_word(pack, &word);
    return wk_pack_require(pack, (pack->writer ? value : word) <= most, "a number") ? word : 0;
}

void wk_pack_bool(wk_pack *pack, bool *value) {
    bool stored = wk_pack_value(pack, *value, 1);
    if (!pack->writer)
        *value = stored;
}

void wk_pack_up_to(wk_pack *pack, void *value, uint32_t last) {
    uint32_t word = 0;
    memcpy(&word, value, sizeof word);
    word = wk_pack_value(pack, word, last);
    if (!pack->writer)
        memcpy(value, &word, sizeof word);
}

void wk_pack_size(wk_pack *pack, size_t *value, size_t most) {
    size_t stored = wk_pack_value(pack, *value, (uint32_t)WK_MIN(most, UINT32_MAX));
    if (!pack->writer)
        *value = stored;
}

void wk_pack_index(wk_pack *pack, size_t *index, size_t count) {
    if (wk_pack_require(pack, count > 0, "an index"))
        wk_pack_size(pack, index, count - 1);
}

/* Adding 2 wraps the two constants to 1 and 0, whatever the width of a size_t. */
void wk_pack_choice(wk_pack *pack, size_t *index, size_t count) {
    size_t shifted = *index + 2;
    wk_pack_index(pack, &shifted, count + 2);
    if (!pack->writer)
        *index = shifted - 2;
}

void wk_pack_floats(wk_pack *pack, void *values, size_t bytes) {
    for (float *value = values; bytes > 0; bytes -= sizeof *value, value++) {
        number(pack, value, sizeof *value);
        wk_pack_require(pack, isfinite(*value), "a number");
    }
}

void wk_pack_double(wk_pack *pack, double *value) {
    number(pack, value, sizeof *value);
    wk_pack_require(pack, isfinite(*value), "a number");
}

void wk_pack_text(wk_pack *pack, void *pointer, size_t skipped) {
    const char *text = pack->writer ? (const char *)follow(pointer) + skipped : "";
    size_t length = wk_pack_value(pack, strlen(text), UINT32_MAX);
    uint8_t *stored = wk_pack_take(pack, length);
    if (stored && pack->writer)
        memcpy(stored, text, length); /* NOLINT(bugprone-not-null-terminated-result): counted. */
    else if (stored && aim(pointer, wk_pack_allocate(pack, length + 1, 1)))
        memcpy(follow(pointer), stored, length);
}

void *wk_pack_item(wk_pack *pack, void *pointer, size_t size) {
    if (!pack->writer)
        aim(pointer, wk_pack_allocate(pack, 1, size));
    return wk_pack_ok(pack) ? follow(pointer) : NULL;
}

bool wk_pack_has(wk_pack *pack, const void *pointer) {
    return wk_pack_value(pack, follow(pointer) != NULL, 1);
}

/* The count grows as items arrive, so that they can refer only to those before them. */
static void list(wk_pack *pack, wk_blocks *owner, void *pointer, size_t *count, size_t size,
                 wk_pack_visitor *visit) {
    size_t most = pack->writer ? UINT32_MAX : (pack->size - pack->at) / ((size + 7) / 8);
    size_t total = wk_pack_value(pack, *count, (uint32_t)most);
    if (!pack->writer)
        aim(pointer, allocate(pack, owner, total, size));
    for (size_t i = 0; i < total && wk_pack_ok(pack); i++) {
        if (!pack->writer)
            *count = i + 1;
        visit(pack, (char *)follow(pointer) + i * size);
    }
}

void wk_pack_list(wk_pack *pack, void *pointer, size_t *count, size_t size,
                  wk_pack_visitor *visit) {
    list(pack, pack->owner, pointer, count, size, visit);
}

void wk_pack_array(wk_pack *pack, void *pointer, size_t *count, size_t size,
                   wk_pack_visitor *visit) {
    list(pack, NULL, pointer, count, size, visit);
}

void wk_pack_table(wk_pack *pack, void *pointer, wk_table table) {
    if (pack->writer) {
        pack->writer->put_table(pack, follow(pointer), table);
        return;
    }
    wk_layout layout = (wk_layout)wk_pack_value(pack, 0, WK_LAYOUT_PLANES);
    size_t stride = table.numbers * table.bytes;
    const uint8_t *stored = wk_pack_take(pack, table.count * stride);
    if (stored && aim(pointer, wk_pack_allocate(pack, (size_t)table.count * stride, 1)))
        wk_decode_table(table, layout, stored, follow(pointer));
}

void wk_pack_table_if_any(wk_pack *pack, void *pointer, wk_table table) {
    if (wk_pack_has(pack, pointer))
        wk_pack_table(pack, pointer, table);
}

void wk_pack_picture(wk_pack *pack, uint32_t *width, uint32_t *height, uint32_t layers,
                     const uint8_t **pixels) {
    wk_pack_up_to(pack, width, WICK_MAX_IMAGE_SIZE);
    wk_pack_up_to(pack, height, WICK_MAX_IMAGE_SIZE);
    uint64_t count = (uint64_t)*width * *height * layers;
    if (wk_pack_require(pack, count > 0, "a picture's size"))
        wk_pack_table(pack, (void *)pixels, (wk_table){count, 4, 1, *width});
}
