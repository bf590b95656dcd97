/* What all parts of the reader share: indices, memory and numbers. */
#include "io/gltf/reader.h"

#include <stdlib.h>
#include <string.h>

static const char *const list_names[WK_GLTF_LIST_COUNT] = {
    "accessors", "buffers", "bufferViews", "cameras", "images", "lights",  "materials",
    "meshes",    "nodes",   "samplers",    "scenes",  "skins",  "textures"};

void wk_gltf_find_lists(wk_gltf *gltf) {
    for (int i = 0; i < WK_GLTF_LIST_COUNT; i++) {
        wk_node owner =
            i == WK_GLTF_LIGHTS ? wk_gltf_extension(gltf->root, "KHR_lights_punctual") : gltf->root;
        wk_node list = wk_member(owner, list_names[i]);
        gltf->lists[i] = list;
        gltf->made[i] = wk_gltf_allocate(gltf, list, wk_length(list), sizeof(void *));
    }
}

wk_node wk_gltf_follow(wk_gltf *gltf, wk_gltf_list list, wk_node index) {
    size_t number = (size_t)wk_integer(wk_required(index), WK_IDS, 0);
    size_t count = wk_length(gltf->lists[list]);
    if (number >= count)
        wk_reject(index, "there is no %s[%zu]; the file has %zu", list_names[list], number, count);
    wk_node item = wk_item(gltf->lists[list], number);
    if (!json_is_object(item.value))
        wk_reject_type(item, "an object");
    return wk_reading(index) ? item : (wk_node){.document = index.document};
}

void *wk_gltf_get(wk_gltf *gltf, wk_gltf_list list, wk_node index, size_t size,
                  wk_gltf_maker *make) {
    wk_node item = wk_gltf_follow(gltf, list, index);
    if (!item.value)
        return NULL;
    void **made = &gltf->made[list][item.index];
    if (!*made) {
        *made = wk_gltf_allocate(gltf, item, 1, size);
        if (*made)
            make(gltf, item, *made);
    }
    return wk_reading(item) ? *made : NULL;
}

wk_node wk_gltf_extension(wk_node object, const char *name) {
    return wk_member(wk_nullable(wk_member(object, "extensions")), name);
}

char *wk_gltf_name(wk_gltf *gltf, wk_node item) {
    const char *name = json_string_value(wk_member(item, "name").value);
    return wk_gltf_spend(gltf, item, name ? strlen(name) : 0)
               ? wk_gltf_keep(gltf, wk_format("%s", name ? name : ""))
               : NULL;
}

void wk_gltf_warn(wk_gltf *gltf, const char *warning) {
    wk_warn(&gltf->loader, gltf->root.document->path, warning);
}

bool wk_gltf_spend(wk_gltf *gltf, wk_node cause, uint64_t bytes) {
    uint64_t limit = WICK_MODEL_BASE_BYTES + WICK_MAX_MODEL_EXPANSION * gltf->file_bytes;
    limit = WK_MIN(limit, WICK_MAX_MODEL_BYTES);
    if (bytes > limit - gltf->spent_bytes)
        wk_reject(cause, "the model would take over %llu MiB, which is the limit for its files",
                  (unsigned long long)(limit >> 20));
    else
        gltf->spent_bytes += bytes;
    return wk_reading(cause);
}

void *wk_gltf_allocate(wk_gltf *gltf, wk_node cause, uint64_t count, size_t size) {
    if (!wk_gltf_spend(gltf, cause, count * size))
        return NULL;
    return wk_gltf_keep(gltf, calloc(WK_MAX((size_t)count, 1), size));
}

void *wk_gltf_keep(wk_gltf *gltf, void *block) {
    if (wk_check_memory(&gltf->loader, block && WK_PUSH(NULL, &gltf->data->blocks, block)))
        return block;
    free(block);
    return NULL;
}

void wk_gltf_numbers(wk_node list, size_t count, float *out) {
    if (list.value && json_array_size(list.value) != count) {
        wk_text form = {0};
        wk_append(&form, "a list of %zu numbers", count);
        wk_reject_type(list, form.chars);
    }
    for (size_t i = 0; list.value && i < count; i++)
        out[i] = wk_float(wk_item(list, i), WK_GLTF_EXTENTS, out[i]);
}

float wk_gltf_factor(wk_node node, wk_range range, float fallback) {
    double value = wk_number(node, (wk_range){-DBL_MAX, DBL_MAX}, fallback);
    return (float)wk_clamp(value, range.min, range.max);
}

wick_rgb wk_gltf_color(wk_node node, float most, float fallback) {
    float rgb[3] = {fallback, fallback, fallback};
    wk_gltf_numbers(node, 3, rgb);
    return (wick_rgb){(float)wk_clamp(rgb[0], 0, most), (float)wk_clamp(rgb[1], 0, most),
                      (float)wk_clamp(rgb[2], 0, most)};
}
