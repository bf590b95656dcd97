/* Tile, auto and IntGrid layers. */
#include "io/ldtk/level.h"
#include "io/level/grid.h"

#include <math.h>

typedef struct sheet {
    const wk_ldtk_layer *layer;
    wk_grid grid;
    float cell;                /* Before the layer's zoom. */
    const wk_int_grid *source; /* The layer's own values, or those that its rules read. */
} sheet;

/* All that tells one kind of tile in a layer from another. It has no padding. */
typedef struct kind {
    const wk_int_value *value;
    wick_vec2 pixel, shift; /* In the tileset, and from the cell's corner. */
    float alpha;
    uint16_t flips, is_open;
} kind;

static wick_vec2 middle_of(const sheet *page, wick_vec2 corner) {
    wick_vec2 offset = page->layer->offset;
    return (wick_vec2){offset.x + corner.x + page->cell / 2, offset.y + corner.y + page->cell / 2};
}

static wk_style style_of(const sheet *page, const kind *key) {
    wk_style style = page->layer->style;
    style.opacity *= key->alpha;
    if (style.likely_role == WICK_LAYER_SOLID && (key->is_open || key->alpha < 1))
        style.likely_role = WICK_LAYER_BACKDROP;
    if (key->value)
        wk_inherit(&style.lighting, &key->value->lighting);
    return style;
}

/* Rules stamp tiles past a level's edge, where the editor hides them. */
static bool is_outside(const sheet *page, wick_vec2 middle) {
    wick_vec2 size = page->layer->level_size;
    return fabsf(2 * middle.x - size.x) >= size.x + page->cell ||
           fabsf(2 * middle.y - size.y) >= size.y + page->cell;
}

/* Returns true for a new kind, which must then be described. */
static bool put_tile(sheet *page, wick_vec2 corner, kind *key) {
    wick_vec2 middle = middle_of(page, corner);
    key->value = wk_int_value_at(page->source, middle);
    /* With no walls anywhere, only a Tiles layer may be one. */
    const wk_int_grids *grids = page->layer->int_grids;
    key->is_open = (page->source || wk_has_walls(grids)) && !wk_is_wall_at(grids, middle);
    if (key->alpha == 0 || is_outside(page, middle) || (key->value && !key->value->is_visible))
        return false;
    float column = floorf(corner.x / page->cell);
    float row = floorf(corner.y / page->cell);
    key->shift = (wick_vec2){corner.x - column * page->cell, corner.y - row * page->cell};
    return wk_put_tile(&page->grid, (int32_t)column, (int32_t)row, key, sizeof *key);
}

/* A tile of another size than the grid's hangs from the layer's pivot, and flips about the cell. */
static void describe_tile(wk_stage *stage, sheet *page, wk_node tileset, const kind *key) {
    uint32_t side = (uint32_t)wk_integer(wk_required(wk_member(tileset, "tileGridSize")),
                                         WK_LDTK_GRID_SIZES, 1);
    wk_tile tile;
    if (!wk_ldtk_tile(stage, tileset,
                      (wick_rect){(uint32_t)key->pixel.x, (uint32_t)key->pixel.y, side, side},
                      &tile)) {
        wk_describe_nothing(&page->grid);
        return;
    }
    wick_vec2 size = {(float)tile.source.width, (float)tile.source.height};
    wick_vec2 pivot = wk_xy(page->layer->definition, "tilePivotX", "tilePivotY");
    wick_vec2 corner = {(page->cell - (float)side) * pivot.x, (page->cell - (float)side) * pivot.y};
    if (key->flips & WK_FLIPPED_X)
        corner.x = page->cell - corner.x - size.x;
    if (key->flips & WK_FLIPPED_Y)
        corner.y = page->cell - corner.y - size.y;
    float zoom = page->layer->zoom;
    wk_style style = style_of(page, key);
    wk_inherit(&style.lighting, &tile.lighting);
    wk_describe_tile(
        &page->grid, &style, &tile, key->flips,
        (wick_vec2){(key->shift.x + corner.x) * zoom, (key->shift.y + corner.y) * zoom},
        (wick_vec2){size.x * zoom, size.y * zoom});
}

static void put_tiles(wk_stage *stage, sheet *page, wk_node list) {
    if (wk_length(list) == 0)
        return;
    wk_node tileset =
        wk_ldtk_definition(stage, "tilesets", wk_member(page->layer->node, "__tilesetDefUid"));
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        wk_node item = wk_item(list, i);
        wick_vec2 corner =
            wk_vec2(wk_required(wk_member(item, "px")), WK_POSITIONS, (wick_vec2){0, 0});
        int64_t flips = wk_integer(wk_member(item, "f"), (wk_range){0, 3}, 0);
        kind key = {.flips = (flips & 1 ? WK_FLIPPED_X : 0) | (flips & 2 ? WK_FLIPPED_Y : 0)};
        key.pixel =
            wk_vec2(wk_required(wk_member(item, "src")), WK_IMAGE_PIXELS, (wick_vec2){0, 0});
        key.alpha = wk_float(wk_member(item, "a"), WK_FRACTIONS, 1);
        if (put_tile(page, corner, &key))
            describe_tile(stage, page, tileset, &key);
    }
}

/* With no tiles to show, an IntGrid shows its values' colours. */
static void put_colors(wk_stage *stage, sheet *page) {
    const wk_int_grid *values = page->source;
    wk_tile white = wk_whole_image(stage->loader, wk_white_image(stage->loader));
    for (int64_t i = 0; i < values->columns * values->rows && wk_ok(stage->loader); i++) {
        int64_t row = i / values->columns;
        wick_vec2 corner = {(float)(i % values->columns) * page->cell, (float)row * page->cell};
        kind key = {.alpha = 1};
        if (values->cells[i] == 0 || !put_tile(page, corner, &key))
            continue;
        wk_style style = style_of(page, &key);
        style.tint = values->values[values->cells[i] - 1].color;
        wk_describe_tile(&page->grid, &style, &white, 0, (wick_vec2){0, 0}, page->grid.cell);
    }
}

void wk_stage_ldtk_tiles(wk_stage *stage, const wk_ldtk_layer *layer) {
    wk_node node = layer->node;
    const wk_int_grid *own = wk_find_int_grid(layer->int_grids, wk_member(node, "layerDefUid"));
    sheet page = {.layer = layer, .source = own};
    if (!own)
        page.source = wk_find_int_grid(layer->int_grids,
                                       wk_member(layer->definition, "autoSourceLayerDefUid"));
    page.cell = wk_float(wk_required(wk_member(node, "__gridSize")), WK_LDTK_GRID_SIZES, 1);
    page.grid = wk_open_grid(stage, node, layer->style.offset,
                             (wick_vec2){page.cell * layer->zoom, page.cell * layer->zoom});
    wk_node tileset = wk_nullable(wk_member(node, "__tilesetDefUid"));
    if (own &&
        !(tileset.value && wk_ldtk_has_image(wk_ldtk_definition(stage, "tilesets", tileset))))
        put_colors(stage, &page);
    put_tiles(stage, &page, wk_member(node, "autoLayerTiles"));
    put_tiles(stage, &page, wk_member(node, "gridTiles"));
    wk_close_grid(&page.grid);
    /* Where an IntGrid says what is solid, a level that is mostly rock is no floor. */
    if (wk_has_walls(layer->int_grids))
        stage->covered_area = 0;
}
