#include "io/tiled/tiles.h"

#include "io/art.h"
#include "io/tiled/xml.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TILE_IDS ((wk_range){0, WK_GID_TILE})
#define DURATIONS ((wk_range){0, INT32_MAX})
#define FOREVER 1e15 /* Milliseconds. */

/* Before Tiled 1.2, JSON held tiles by id, and their properties likewise but apart. */
static wk_node find_in_table(wk_node table, uint32_t id) {
    char name[16];
    snprintf(name, sizeof name, "%u", id);
    return (wk_node){table.document, json_object_get(table.value, name), table.value, NULL, id};
}

static wk_node find_definition(wk_stage *stage, wk_node tileset, uint32_t id) {
    wk_node list = wk_member(tileset, "tiles");
    return json_is_object(list.value) ? find_in_table(list, id)
                                      : wk_find_by_id(stage, list, "id", id);
}

static uint32_t first_gid_of(wk_node entry) {
    return (uint32_t)wk_integer(wk_member(entry, "firstgid"), (wk_range){1, WK_GID_TILE}, 1);
}

static int compare_tilesets(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void sort_tilesets(wk_stage *stage, wk_node list) {
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        uint64_t key = (uint64_t)first_gid_of(wk_item(list, i)) << 32 | i;
        wk_check_memory(stage->loader, WK_PUSH(NULL, &stage->tilesets, key));
    }
    if (stage->tilesets.count > 0)
        qsort(stage->tilesets.items, stage->tilesets.count, sizeof(uint64_t), compare_tilesets);
}

/* The entry with the greatest firstgid that is not above `gid`. A template has only one. */
static wk_node find_entry(wk_stage *stage, wk_node owner, uint32_t gid) {
    const wk_node none = {.document = owner.document};
    if (owner.value != stage->map.value) {
        wk_node entry = wk_member(owner, "tileset");
        return first_gid_of(entry) <= gid ? entry : none;
    }
    wk_node list = wk_member(owner, "tilesets");
    if (stage->tilesets.count == 0)
        sort_tilesets(stage, list);
    size_t low = 0;
    size_t high = stage->tilesets.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (stage->tilesets.items[middle] >> 32 <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? wk_item(list, (uint32_t)stage->tilesets.items[low - 1]) : none;
}

static uint32_t read_pixels(wk_node owner, const char *name, uint32_t fallback) {
    return (uint32_t)wk_integer(wk_member(owner, name), WK_IMAGE_PIXELS, fallback);
}

/* Tiled saves a file property that was never filled in as an empty string. */
static wk_node unless_empty(wk_node path) {
    if (json_is_string(path.value) && json_string_length(path.value) == 0)
        path.value = NULL;
    return path;
}

bool wk_names_image(wk_node owner) {
    if (wk_member(owner, WK_EMBEDDED_KEY).value)
        wk_reject(owner, "embedded images are not supported; keep the image in a file of its own");
    return *wk_string(wk_member(owner, "image"), "") != 0;
}

wk_tile wk_read_image_tile(wk_node owner) {
    wk_properties properties = wk_tiled_properties(owner, WK_HOLDER_IMAGE);
    const wk_node *values = properties.values;
    wk_color clear;
    wk_image_options options = {.filter = wk_filter(values[WK_FILTER])};
    if (wk_read_color(wk_member(owner, "transparentcolor"), &clear))
        options.clear = clear.srgb;
    wk_tile tile =
        wk_whole_image(owner.document->loader, wk_follow_image(wk_member(owner, "image"), options));
    tile.emission_image =
        wk_follow_companion(unless_empty(values[WK_EMISSION_IMAGE]), tile.image, "emission");
    tile.normal_image =
        wk_follow_companion(unless_empty(values[WK_NORMAL_IMAGE]), tile.image, "normal");
    return tile;
}

static wk_tile recall_image_tile(wk_stage *stage, wk_node owner) {
    size_t index = stage->sheets.count;
    if (!wk_recall(stage, owner, WK_RECALL_SHEET, &index)) {
        wk_tile sheet = wk_read_image_tile(owner);
        wk_check_memory(stage->loader, WK_PUSH(NULL, &stage->sheets, sheet));
    }
    return wk_reading(owner) ? stage->sheets.items[index] : (wk_tile){0};
}

/* Tells whether the sheet has this tile. Tiled too counts columns from the image as it is now. */
static bool cut_from_sheet(wk_stage *stage, wk_node tileset, uint32_t id, wk_tile *tile) {
    wk_range sides = {1, WICK_MAX_IMAGE_SIZE};
    int64_t width = wk_integer(wk_required(wk_member(tileset, "tilewidth")), sides, 1);
    int64_t height = wk_integer(wk_required(wk_member(tileset, "tileheight")), sides, 1);
    int64_t margin = read_pixels(tileset, "margin", 0);
    int64_t spacing = read_pixels(tileset, "spacing", 0);
    *tile = recall_image_tile(stage, tileset);

    int64_t columns = (tile->source.width - margin + spacing) / (width + spacing);
    int64_t rows = (tile->source.height - margin + spacing) / (height + spacing);
    if (columns < 1 || id / columns >= rows)
        return false;
    tile->source = (wick_rect){(uint32_t)(margin + id % columns * (width + spacing)),
                               (uint32_t)(margin + id / columns * (height + spacing)),
                               (uint32_t)width, (uint32_t)height};
    return true;
}

static bool take_from_collection(wk_stage *stage, wk_node definition, wk_tile *tile) {
    if (!wk_names_image(definition))
        return false;
    *tile = recall_image_tile(stage, definition);
    wick_rect whole = tile->source;
    tile->source.x = read_pixels(definition, "x", 0);
    tile->source.y = read_pixels(definition, "y", 0);
    tile->source.width = read_pixels(definition, "width", whole.width);
    tile->source.height = read_pixels(definition, "height", whole.height);
    wk_check_source(definition, tile->source, whole.width, whole.height);
    return true;
}

/* Tells whether the tileset has this tile. */
static bool find_pixels(wk_stage *stage, wk_node tileset, uint32_t id, wk_tile *tile) {
    if (wk_names_image(tileset))
        return cut_from_sheet(stage, tileset, id, tile);
    return take_from_collection(stage, find_definition(stage, tileset, id), tile);
}

/* Returns the number that a shape knows the animation by, or 0 if it has no frames. */
static size_t read_animation(wk_stage *stage, wk_node tileset, wk_node list) {
    size_t number = stage->loader->animations.count + 1;
    if (wk_length(list) == 0 || !wk_reading(list))
        return 0;
    if (wk_recall(stage, list, WK_RECALL_ANIMATION, &number))
        return number;
    WK_ARRAY(wick_scene_pose) poses = {0};
    double elapsed = 0;
    for (size_t i = 0; i < wk_length(list) && elapsed < FOREVER && wk_reading(list); i++) {
        wk_node frame = wk_item(list, i);
        wk_node id = wk_required(wk_member(frame, "tileid"));
        wk_tile tile = {0};
        if (!find_pixels(stage, tileset, (uint32_t)wk_integer(id, TILE_IDS, 0), &tile))
            wk_reject(id, "the tileset has no such tile");
        double duration = wk_number(wk_required(wk_member(frame, "duration")), DURATIONS, 0);
        /* Tiled stops at a frame that has no duration. */
        elapsed += duration >= 1 ? duration : FOREVER;
        wick_scene_pose pose = {elapsed, tile.image, tile.emission_image, tile.normal_image,
                                tile.source};
        wk_check_memory(stage->loader, WK_PUSH(NULL, &poses, pose));
    }
    wick_scene_animation animation = {.poses = poses.items, .pose_count = poses.count};
    if (poses.count > 0 &&
        wk_check_memory(stage->loader, WK_PUSH(NULL, &stage->loader->animations, animation)))
        return number;
    free(poses.items);
    return 0;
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

static void read_tile(wk_stage *stage, wk_node owner, wk_node user, uint32_t gid) {
    wk_loader *loader = owner.document->loader;
    wk_node tileset = find_entry(stage, owner, gid);
    uint32_t id = gid - first_gid_of(tileset);
    wk_node source = wk_member(tileset, "source");
    if (source.value) {
        tileset = wk_follow_document(source);
        if (strcmp(wk_string(wk_member(tileset, "type"), "tileset"), "tileset") != 0)
            wk_reject(source, "%s is not a tileset", tileset.document->path);
    }

    wk_tile tile = {0};
    if (!find_pixels(stage, tileset, id, &tile))
        wk_reject(user, "uses tile %u, which is in none of the tilesets", gid);
    wk_cut_tile(loader, &tile, tile.source);
    read_layout(tileset, &tile);
    wk_node definition = find_definition(stage, tileset, id);
    wk_inherit_shared(stage, &tile.lighting, tileset);
    wk_inherit_shared(stage, &tile.lighting, definition);
    wk_inherit_table(stage, &tile.lighting,
                     find_in_table(wk_member(tileset, "tileproperties"), id));
    tile.animation = read_animation(stage, tileset, wk_member(definition, "animation"));
    wk_check_memory(loader, WK_PUSH(NULL, &stage->tiles, tile));
}

const wk_tile *wk_find_tile(wk_stage *stage, wk_node owner, wk_node user, uint32_t gid) {
    wk_loader *loader = owner.document->loader;
    size_t index = stage->tiles.count;
    if (wk_ok(loader) && !wk_recall(stage, owner, gid & WK_GID_TILE, &index))
        read_tile(stage, owner, user, gid & WK_GID_TILE);
    return wk_ok(loader) ? &stage->tiles.items[index] : NULL;
}
