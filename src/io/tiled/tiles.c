#include "io/tiled/tiles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TILE_IDS ((wk_range){0, WK_GID_TILE})

typedef struct key {
    char text[48];
} key;

/* Under a map or a template, the table leads from a gid to the cache's tile. Under a tileset's
 * list of tiles, it leads from a tile's id to its place in that list. */
static key key_for(wk_node owner, int64_t number) {
    key result;
    snprintf(result.text, sizeof result.text, "%p %lld", (void *)owner.value, (long long)number);
    return result;
}

static wk_node find_definition(wk_tile_cache *cache, wk_node tileset, uint32_t id) {
    wk_loader *loader = tileset.document->loader;
    wk_node list = wk_member(tileset, "tiles");
    key name;
    if (json_is_object(list.value)) { /* Before Tiled 1.2, JSON held them by id. */
        snprintf(name.text, sizeof name.text, "%u", id);
        return (wk_node){list.document, json_object_get(list.value, name.text), list.value, NULL,
                         id};
    }

    size_t count = wk_length(list);
    size_t index = count;
    name = key_for(list, -1);
    bool is_indexed = wk_look_up(loader, cache->indices, name.text, &index);
    for (size_t i = 0; !is_indexed && i < count && wk_ok(loader); i++) {
        name =
            key_for(list, wk_integer(wk_required(wk_member(wk_item(list, i), "id")), TILE_IDS, 0));
        index = i;
        wk_look_up(loader, cache->indices, name.text, &index);
    }
    name = key_for(list, id);
    index = count;
    wk_look_up(loader, cache->indices, name.text, &index);
    return wk_item(list, index);
}

/* The entry with the greatest firstgid that is not above `gid`. */
static wk_node find_entry(wk_node owner, uint32_t gid, uint32_t *first_gid) {
    wk_node list = wk_member(owner, "tilesets");
    size_t count = list.value ? wk_length(list) : 1;
    wk_node best = {.document = owner.document};
    for (size_t i = 0; i < count; i++) {
        wk_node entry = list.value ? wk_item(list, i) : wk_member(owner, "tileset");
        uint32_t first =
            (uint32_t)wk_integer(wk_member(entry, "firstgid"), (wk_range){1, WK_GID_TILE}, 1);
        if (first <= gid && first >= *first_gid) {
            best = entry;
            *first_gid = first;
        }
    }
    return best;
}

static uint32_t read_pixels(wk_node owner, const char *name, uint32_t fallback) {
    return (uint32_t)wk_integer(wk_member(owner, name), WK_IMAGE_PIXELS, fallback);
}

wk_tile wk_read_image_tile(wk_node owner) {
    wk_color clear;
    bool has_clear = wk_read_color(wk_member(owner, "transparentcolor"), &clear);
    wk_tile tile = {
        .image = wk_follow_image(wk_member(owner, "image"),
                                 (wk_image_options){.clear = has_clear ? clear.srgb : NULL})};
    if (wk_reading(owner)) {
        wick_image_desc image = owner.document->loader->images.items[tile.image].desc;
        tile.source = (wick_rect){0, 0, image.width, image.height};
    }
    return tile;
}

/* Tells whether the sheet has this tile. Tiled too counts columns from the image as it is now. */
static bool cut_from_sheet(wk_node tileset, uint32_t id, wk_tile *tile) {
    wk_range sides = {1, WICK_MAX_IMAGE_SIZE};
    int64_t width = wk_integer(wk_required(wk_member(tileset, "tilewidth")), sides, 1);
    int64_t height = wk_integer(wk_required(wk_member(tileset, "tileheight")), sides, 1);
    int64_t margin = read_pixels(tileset, "margin", 0);
    int64_t spacing = read_pixels(tileset, "spacing", 0);
    *tile = wk_read_image_tile(tileset);

    int64_t columns = (tile->source.width - margin + spacing) / (width + spacing);
    int64_t rows = (tile->source.height - margin + spacing) / (height + spacing);
    if (columns < 1 || id / columns >= rows)
        return false;
    tile->source = (wick_rect){(uint32_t)(margin + id % columns * (width + spacing)),
                               (uint32_t)(margin + id / columns * (height + spacing)),
                               (uint32_t)width, (uint32_t)height};
    return true;
}

static bool take_from_collection(wk_node definition, wk_tile *tile) {
    if (!definition.value)
        return false;
    *tile = wk_read_image_tile(definition);
    wick_rect whole = tile->source;
    tile->source.x = read_pixels(definition, "x", 0);
    tile->source.y = read_pixels(definition, "y", 0);
    tile->source.width = read_pixels(definition, "width", whole.width);
    tile->source.height = read_pixels(definition, "height", whole.height);
    wk_check_source(definition, tile->source, whole.width, whole.height);
    return true;
}

static float measure_coverage(wick_image_desc image, wick_rect source) {
    const size_t steps = 8;
    size_t opaque = 0;
    for (size_t i = 0; i < steps * steps; i++) {
        size_t x = source.x + source.width * (i % steps * 2 + 1) / (steps * 2);
        size_t y = source.y + source.height * (i / steps * 2 + 1) / (steps * 2);
        opaque += image.pixels[(y * image.width + x) * 4 + 3] >= 128;
    }
    return (float)opaque / (float)(steps * steps);
}

static void read_layout(wk_node tileset, wk_tile *tile) {
    const int bottom_left = 6;
    const int unspecified = 9;
    int alignment = wk_choice(wk_member(tileset, "objectalignment"),
                              WK_NAMES("topleft", "top", "topright", "left", "center", "right",
                                       "bottomleft", "bottom", "bottomright", "unspecified"),
                              unspecified);
    div_t cell = div(alignment == unspecified ? bottom_left : alignment, 3);
    tile->anchor = (wick_vec2){(float)cell.rem / 2, (float)cell.quot / 2};
    tile->offset = wk_xy(wk_member(tileset, "tileoffset"), "x", "y");
    tile->fills_cell =
        wk_choice(wk_member(tileset, "tilerendersize"), WK_NAMES("tile", "grid"), 0) == 1;
    tile->keeps_aspect = wk_choice(wk_member(tileset, "fillmode"),
                                   WK_NAMES("stretch", "preserve-aspect-fit"), 0) == 1;
}

static void read_tile(wk_tile_cache *cache, wk_node owner, wk_node user, uint32_t gid) {
    wk_loader *loader = owner.document->loader;
    uint32_t first_gid = 0;
    wk_node tileset = find_entry(owner, gid, &first_gid);
    wk_node source = wk_member(tileset, "source");
    if (source.value) {
        tileset = wk_follow_document(source);
        if (strcmp(wk_string(wk_member(tileset, "type"), "tileset"), "tileset") != 0)
            wk_reject(source, "%s is not a tileset", tileset.document->path);
    }

    wk_tile tile = {0};
    uint32_t id = gid - first_gid;
    wk_node definition = find_definition(cache, tileset, id);
    bool exists = *wk_string(wk_member(tileset, "image"), "")
                      ? cut_from_sheet(tileset, id, &tile)
                      : take_from_collection(definition, &tile);
    if (!exists)
        wk_reject(user, "uses tile %u, which is in none of the tilesets", gid);
    read_layout(tileset, &tile);
    wk_lighting own = wk_read_lighting(definition);
    tile.lighting = wk_inherit(wk_read_lighting(tileset), &own);
    if (!wk_ok(loader))
        return;

    if (wk_member(definition, "animation").value)
        wk_warn(loader, tileset.document->path, "animated tiles are drawn still");
    tile.coverage = measure_coverage(loader->images.items[tile.image].desc, tile.source);
    wk_check_memory(loader, WK_PUSH(NULL, &cache->tiles, tile));
}

const wk_tile *wk_find_tile(wk_tile_cache *cache, wk_node owner, wk_node user, uint32_t gid) {
    wk_loader *loader = owner.document->loader;
    size_t index = cache->tiles.count;
    key name = key_for(owner, gid & WK_GID_TILE);
    if (wk_ok(loader) && !wk_look_up(loader, cache->indices, name.text, &index))
        read_tile(cache, owner, user, gid & WK_GID_TILE);
    return wk_ok(loader) ? &cache->tiles.items[index] : NULL;
}
