/* Layers that are laid out on a grid: tiles, and images that may repeat. */
#include "io/keep.h"
#include "io/level/grid.h"
#include "io/tiled/cells.h"
#include "io/tiled/layers.h"

#include <math.h>
#include <stdlib.h>

static void describe_tile(wk_grid *grid, wk_style style, uint32_t gid) {
    wk_stage *stage = grid->stage;
    const wk_tile *tile = wk_find_tile(stage, stage->map, grid->layer, gid);
    if (!tile)
        return;
    wick_vec2 size = {(float)tile->source.width, (float)tile->source.height};
    if (tile->fills_cell)
        size = stage->cell;
    wk_inherit(&style.lighting, &tile->lighting);
    /* A tile larger than its cell grows up and to the right. */
    wk_describe_tile(grid, &style, tile, gid >> WK_GID_FLIP_SHIFT,
                     (wick_vec2){0, stage->cell.y - size.y}, size);
}

/* A rectangle of cells: a chunk, or a layer that has none. */
typedef struct block {
    wk_node node;
    int64_t left, top, width, height;
} block;

static int64_t read_cell(wk_node owner, const char *name) {
    return wk_integer(wk_member(owner, name), WK_POSITIONS, 0);
}

static size_t count_blocks(wk_node layer) {
    wk_node chunks = wk_member(layer, "chunks");
    return chunks.value ? wk_length(chunks) : wk_has_cells(wk_member(layer, "data"));
}

static block find_block(wk_node layer, size_t index) {
    wk_node chunks = wk_member(layer, "chunks");
    block found = {.node = chunks.value ? wk_item(chunks, index) : layer};
    found.left = read_cell(layer, "x") + read_cell(found.node, chunks.value ? "x" : "startx");
    found.top = read_cell(layer, "y") + read_cell(found.node, chunks.value ? "y" : "starty");
    found.width = wk_integer(wk_required(wk_member(found.node, "width")), WK_LENGTHS, 0);
    found.height = wk_integer(wk_required(wk_member(found.node, "height")), WK_LENGTHS, 0);
    return found;
}

void wk_count_tile_layer(wk_stage *stage, wk_node layer) {
    for (size_t i = 0; i < count_blocks(layer) && wk_reading(layer); i++) {
        block area = find_block(layer, i);
        wk_count_cells(stage, area.node, area.width, area.height);
    }
}

static void read_block(wk_grid *grid, const wk_style *style, block area) {
    int64_t count = area.width * area.height;
    if (count == 0)
        return;
    uint32_t *gids = wk_decode_cells(grid->layer, wk_member(area.node, "data"), (size_t)count);
    for (int64_t i = 0; gids && i < count && wk_reading(area.node); i++) {
        if ((gids[i] & WK_GID_TILE) != 0 &&
            wk_put_tile(grid, (int32_t)(area.left + i % area.width),
                        (int32_t)(area.top + i / area.width), &gids[i], sizeof *gids))
            describe_tile(grid, *style, gids[i]);
    }
    free(gids);
}

void wk_read_tile_layer(wk_stage *stage, wk_node layer, const wk_style *style) {
    int order = wk_choice(wk_member(stage->map, "renderorder"),
                          WK_NAMES("right-down", "right-up", "left-down", "left-up"), 0);
    wk_grid grid = wk_open_grid(stage, layer, style->offset, stage->cell);
    for (size_t i = 0; i < count_blocks(layer) && wk_reading(layer); i++)
        read_block(&grid, style, find_block(layer, i));

    /* Large tiles overlap, so the render order holds across chunks too. */
    wk_sort_grid(&grid, order & 2 ? -1 : 1, order & 1 ? -1 : 1);
    wk_close_grid(&grid);
}

/* The copies of an image along one axis: `count` of them, from number `first`. */
typedef struct span {
    double first, count;
} span;

/* The copies fill the map, from `min` to `max`, wherever in it the camera is. */
static span find_copies(float offset, uint32_t size, float min, float max, float drift,
                        float origin) {
    double shifts[2] = {offset + ((double)min - origin) * drift,
                        offset + ((double)max - origin) * drift};
    double first = floor((min - fmax(shifts[0], shifts[1])) / size);
    return (span){first, ceil((max - fmin(shifts[0], shifts[1])) / size) - first};
}

void wk_read_image_layer(wk_stage *stage, wk_node layer, const wk_style *style) {
    if (!wk_names_image(layer))
        return;
    wk_tile tile = wk_read_image_tile(layer);
    bool repeats_x = wk_bool(wk_member(layer, "repeatx"), false);
    bool repeats_y = wk_bool(wk_member(layer, "repeaty"), false);
    if (!wk_reading(layer) || (stage->is_measuring && (repeats_x || repeats_y)))
        return;

    wk_bounds bounds = stage->bounds;
    wick_rect image = tile.source;
    span x = {0, 1};
    span y = {0, 1};
    if (repeats_x)
        x = find_copies(style->offset.x, image.width, bounds.min.x, bounds.max.x, style->drift.x,
                        style->parallax_origin.x);
    if (repeats_y)
        y = find_copies(style->offset.y, image.height, bounds.min.y, bounds.max.y, style->drift.y,
                        style->parallax_origin.y);
    if (!wk_has_room(layer, (size_t)fmin(x.count * y.count, WICK_MAX_SHAPES + 1.0)))
        return;

    wk_placed_tile placed = {.tile = &tile,
                             .pose = {style->offset, 0},
                             .size = {(float)image.width, (float)image.height}};
    for (int row = 0; row < y.count && x.count > 0; row++) {
        for (int column = 0; column < x.count; column++) {
            placed.corner = (wick_vec2){(float)((x.first + column) * image.width),
                                        (float)((y.first + row) * image.height)};
            wk_stage_tile(stage, layer, style, &placed);
        }
    }
}
