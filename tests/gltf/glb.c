#include "glb.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <jansson.h>
#include <stdlib.h>

wk_bytes make_glb(const char *json, wk_bytes binary) {
    size_t length = strlen(json);
    uint32_t text = (uint32_t)wk_round_up(length, 4);
    uint32_t size = 28 + text + (uint32_t)binary.size;
    uint8_t *file = malloc(size);
    if (!file)
        abort();
    memcpy(file, (uint32_t[]){0x46546C67, 2, size, text, 0x4E4F534A}, 20);
    for (size_t i = 0; i < text; i++)
        file[20 + i] = i < length ? (uint8_t)json[i] : ' ';
    memcpy(file + 20 + text, (uint32_t[]){(uint32_t)binary.size, 0x004E4942}, 8);
    if (binary.size > 0)
        memcpy(file + 28 + text, binary.data, binary.size);
    return (wk_bytes){file, size};
}

static size_t pick(uint32_t *seed, size_t limit) {
    *seed = *seed * 1664525u + 1013904223u;
    return (*seed >> 8) % limit;
}

typedef struct place {
    json_t *parent, *value;
    const char *key;
    size_t index;
} place;

typedef WK_ARRAY(place) places;

static void list_places(place at, places *out) {
    if (at.parent && !WK_PUSH(NULL, out, at))
        abort();
    place next = {.parent = at.value};
    json_object_foreach(at.value, next.key, next.value) list_places(next, out);
    json_array_foreach(at.value, next.index, next.value) list_places(next, out);
}

/* NULL stands for removing the value. */
static json_t *new_value(const places *all, json_t *old, uint32_t *seed) {
    static const double numbers[] = {-1,    0.5,  255,   5120,      5121,      5122,
                                     5123,  5125, 5126,  1e-30,     65536,     9e11,
                                     -9e11, 1e38, 1e300, INT32_MAX, UINT32_MAX};
    size_t way = pick(seed, 8);
    if (way == 0)
        return NULL;
    if (way == 1 || !json_is_number(old))
        return json_deep_copy(all->items[pick(seed, all->count)].value);
    if (way <= 3)
        return json_real(numbers[pick(seed, WK_COUNT(numbers))]);
    return json_real((way == 4 ? json_number_value(old) - 4 : 0) + (double)pick(seed, 9));
}

static void mutate_json(json_t *root, uint32_t *seed) {
    places all = {0};
    list_places((place){.value = root}, &all);
    if (all.count == 0)
        return;
    place at = all.items[pick(seed, all.count)];
    if (!json_is_number(at.value))
        at = all.items[pick(seed, all.count)];
    json_t *value = new_value(&all, at.value, seed);
    if (at.key && value)
        json_object_set_new(at.parent, at.key, value);
    else if (at.key)
        json_object_del(at.parent, at.key);
    else if (value)
        json_array_set_new(at.parent, at.index, value);
    else
        json_array_remove(at.parent, at.index);
    free(all.items);
}

wk_bytes mutate_glb(wk_bytes file, uint32_t *seed) {
    uint32_t text = 0;
    if (file.size >= 28)
        memcpy(&text, file.data + 12, sizeof text);
    bool is_whole = file.size >= 28 && text <= file.size - 28;
    json_t *root = is_whole ? json_loadb((const char *)file.data + 20, text, 0, NULL) : NULL;
    if (!root)
        return (wk_bytes){0};
    wk_bytes binary = {file.data + 28 + text, file.size - 28 - text};
    bool hits_binary = binary.size > 0 && pick(seed, 4) == 0;
    if (!hits_binary)
        mutate_json(root, seed);
    char *json = json_dumps(root, JSON_COMPACT);
    if (!json)
        abort();
    wk_bytes mutant = make_glb(json, binary);
    for (size_t left = hits_binary ? 1 + pick(seed, 4) : 0; left > 0; left--)
        mutant.data[mutant.size - 1 - pick(seed, binary.size)] = (uint8_t)pick(seed, 256);
    free(json);
    json_decref(root);
    return mutant;
}
