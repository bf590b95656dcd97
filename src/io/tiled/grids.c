/* Layers that are laid out on a grid: tiles, and images that may repeat. */
#include "io/keep.h"
#include "io/tiled/cells.h"
#include "io/tiled/stage.h"

#include <math.h>
#include <stdlib.h>

static void add_cell(wk_stage *stage, wk_node data, wk_style style, uint32_t gid, int64_t column,
                     int64_t row) {
    const wk_tile *tile = wk_find_tile(&stage->cache, stage->map, data, gid);
    if (!tile)
        return;
    wick_vec2 size = {(float)tile->source.width, (float)tile->source.height};
    if (tile->fills_cell)
        size = stage->cell;
    /* A tile larger than its cell grows up and to the right. */
    wick_vec2 corner = {(float)column * stage->cell.x, (float)(row + 1) * stage->cell.y - size.y};
    style.lighting = wk_inherit(style.lighting, &tile->lighting);
    wk_stage_tile(stage, data, &style,
                  &(wk_placed_tile){tile, gid, {style.offset, 0}, corner, size});
}

/* A filled cell. */
typedef struct cell {
    int64_t order[2]; /* The row and the column, negated where the render order runs backwards. */
    uint32_t gid;
} cell;

typedef struct grid {
    WK_ARRAY(cell) cells;
    int64_t down, right; /* 1 or -1. */
} grid;

/* `block` is a chunk, or a layer that has none. */
static void read_block(wk_stage *stage, wk_node layer, wk_node block, grid *filled) {
    int64_t left = wk_integer(wk_member(block, "x"), WK_POSITIONS, 0);
    int64_t top = wk_integer(wk_member(block, "y"), WK_POSITIONS, 0);
    int64_t width = wk_integer(wk_required(wk_member(block, "width")), WK_LENGTHS, 0);
    int64_t height = wk_integer(wk_required(wk_member(block, "height")), WK_LENGTHS, 0);
    int64_t count = width * height;
    if (count > (int64_t)(WICK_MAX_MAP_CELLS - stage->cell_count))
        wk_reject(block, "has %lldx%lld cells; the limit is %d for all of a map's layers",
                  (long long)width, (long long)height, WICK_MAX_MAP_CELLS);
    if (!wk_reading(block) || count == 0)
        return;
    stage->cell_count += (size_t)count;

    uint32_t *gids = wk_decode_cells(layer, wk_member(block, "data"), (size_t)count);
    for (int64_t i = 0; gids && i < count && wk_reading(block); i++) {
        if ((gids[i] & WK_GID_TILE) == 0)
            continue;
        cell found = {{(top + i / width) * filled->down, (left + i % width) * filled->right},
                      gids[i]};
        if (wk_has_room(layer, filled->cells.count + 1))
            wk_check_memory(stage->loader, WK_PUSH(NULL, &filled->cells, found));
    }
    free(gids);
}

static int compare_cells(const void *left, const void *right) {
    const cell *a = left;
    const cell *b = right;
    for (int i = 0; i < 2; i++)
        if (a->order[i] != b->order[i])
            return a->order[i] < b->order[i] ? -1 : 1;
    return (a->gid > b->gid) - (a->gid < b->gid);
}

void wk_read_tile_layer(wk_stage *stage, wk_node layer, const wk_style *style) {
    int order = wk_choice(wk_member(stage->map, "renderorder"),
                          WK_NAMES("right-down", "right-up", "left-down", "left-up"), 0);
    grid filled = {.down = order & 1 ? -1 : 1, .right = order & 2 ? -1 : 1};

    wk_node chunks = wk_member(layer, "chunks");
    for (size_t i = 0; i < wk_length(chunks) && wk_reading(layer); i++)
        read_block(stage, layer, wk_item(chunks, i), &filled);
    if (!chunks.value && !wk_bool(wk_member(stage->map, "infinite"), false))
        read_block(stage, layer, layer, &filled);

    /* Large tiles overlap, so the render order holds across chunks too. */
    if (filled.cells.count > 0 && wk_reading(layer))
        qsort(filled.cells.items, filled.cells.count, sizeof(cell), compare_cells);
    for (size_t i = 0; i < filled.cells.count && wk_reading(layer); i++) {
        cell next = filled.cells.items[i];
        add_cell(stage, layer, *style, next.gid, next.order[1] * filled.right,
                 next.order[0] * filled.down);
    }
    free(filled.cells.items);
}

/* The copies of an image along one axis: `count` of them, from number `first`. */
typedef struct span {
    double first, count;
} span;

static span find_copies(bool repeats, float offset, uint32_t size, float min, float max) {
    if (!repeats)
        return (span){0, 1};
    double first = floor(((double)min - offset) / size);
    return (span){first, ceil(((double)max - offset) / size) - first};
}

void wk_read_image_layer(wk_stage *stage, wk_node layer, const wk_style *style) {
    if (!*wk_string(wk_member(layer, "image"), ""))
        return;
    wk_tile tile = wk_read_image_tile(layer);
    bool repeats_x = wk_bool(wk_member(layer, "repeatx"), false);
    bool repeats_y = wk_bool(wk_member(layer, "repeaty"), false);
    if (!wk_reading(layer) || (stage->is_measuring && (repeats_x || repeats_y)))
        return;

    wk_bounds bounds = stage->bounds;
    wick_rect image = tile.source;
    span x = find_copies(repeats_x, style->offset.x, image.width, bounds.min.x, bounds.max.x);
    span y = find_copies(repeats_y, style->offset.y, image.height, bounds.min.y, bounds.max.y);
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
