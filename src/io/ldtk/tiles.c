/* Tile, auto and IntGrid layers. */
#include "io/ldtk/level.h"
#include "io/level/grid.h"

#include <math.h>

typedef struct sheet {
    const wk_ldtk_layer *layer;
    wk_grid grid;
    float cell;                /* Before the layer's zoom. */
    float side;                /* Of its tiles, likewise. */
    wick_vec2 overhang;        /* From a cell's corner to its tile's. */
    const wk_int_grid *source; /* The layer's own values, or those that its rules read. */
} sheet;

/* All that tells one kind of tile in a layer from another. It has no padding. */
typedef struct kind {
    const wk_int_value *value;
    wick_vec2 pixel, shift; /* In the tileset, and from the cell's corner. */
    wk_bounds shown;        /* The part of its square that is in the level, from that corner too. */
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

/* A tile of another size than the grid's hangs from the layer's pivot, and flips about the cell. */
static wk_bounds box_in_cell(const sheet *page, const kind *key, wick_vec2 size) {
    wick_vec2 corner = page->overhang;
    if (key->flips & WK_FLIPPED_X)
        corner.x = page->cell - corner.x - size.x;
    if (key->flips & WK_FLIPPED_Y)
        corner.y = page->cell - corner.y - size.y;
    corner = (wick_vec2){key->shift.x + corner.x, key->shift.y + corner.y};
    return (wk_bounds){corner, {corner.x + size.x, corner.y + size.y}};
}

static wk_bounds overlap(wk_bounds a, wk_bounds b) {
    return (wk_bounds){{fmaxf(a.min.x, b.min.x), fmaxf(a.min.y, b.min.y)},
                       {fminf(a.max.x, b.max.x), fminf(a.max.y, b.max.y)}};
}

static wick_vec2 size_of(wk_bounds box) {
    return (wick_vec2){box.max.x - box.min.x, box.max.y - box.min.y};
}

static bool is_empty(wk_bounds box) {
    return box.max.x <= box.min.x || box.max.y <= box.min.y;
}

/* The editor cuts tiles off at the level's edge. */
static wk_bounds find_shown(const sheet *page, const kind *key, float column, float row) {
    wick_vec2 corner = {-page->layer->offset.x - column * page->cell,
                        -page->layer->offset.y - row * page->cell};
    wick_vec2 size = page->layer->level_size;
    return overlap(box_in_cell(page, key, (wick_vec2){page->side, page->side}),
                   (wk_bounds){corner, {corner.x + size.x, corner.y + size.y}});
}

/* Returns true for a new kind, which must then be described. */
static bool put_tile(sheet *page, wick_vec2 corner, kind *key) {
    wick_vec2 middle = middle_of(page, corner);
    key->value = wk_int_value_at(page->source, middle);
    /* With no walls anywhere, only a Tiles layer may be one. */
    const wk_int_grids *grids = page->layer->int_grids;
    key->is_open = (page->source || wk_has_walls(grids)) && !wk_is_wall_at(grids, middle);
    float column = floorf(corner.x / page->cell);
    float row = floorf(corner.y / page->cell);
    key->shift = (wick_vec2){corner.x - column * page->cell, corner.y - row * page->cell};
    key->shown = find_shown(page, key, column, row);
    if (key->alpha == 0 || is_empty(key->shown) || (key->value && !key->value->is_visible))
        return false;
    return wk_put_tile(&page->grid, (int32_t)column, (int32_t)row, key, sizeof *key);
}

static void describe_box(sheet *page, const wk_style *style, const wk_tile *tile, uint32_t flips,
                         wk_bounds box) {
    float zoom = page->layer->zoom;
    wk_describe_tile(&page->grid, style, tile, flips, wk_scaled(box.min, zoom),
                     wk_scaled(size_of(box), zoom));
}

/* Takes pixels off the two ends of a span, as it is shown. One is always left. */
static void trim(uint32_t *start, uint32_t *length, float before, float after, bool is_flipped) {
    *start += (uint32_t)fminf(is_flipped ? after : before, (float)*length - 1);
    *length = (uint32_t)fmaxf((float)*length - before - after, 1);
}

static void describe_tile(wk_stage *stage, sheet *page, wk_node tileset, const kind *key) {
    uint32_t side = (uint32_t)page->side;
    wick_rect square = {(uint32_t)key->pixel.x, (uint32_t)key->pixel.y, side, side};
    wk_tile tile = {0};
    bool has_pixels = wk_ldtk_tile(stage, tileset, square, &tile);
    wick_rect *source = &tile.source;
    wk_bounds whole =
        box_in_cell(page, key, (wick_vec2){(float)source->width, (float)source->height});
    wk_bounds box = overlap(whole, key->shown);
    if (!has_pixels || is_empty(box)) {
        wk_describe_nothing(&page->grid);
        return;
    }
    trim(&source->x, &source->width, box.min.x - whole.min.x, whole.max.x - box.max.x,
         key->flips & WK_FLIPPED_X);
    trim(&source->y, &source->height, box.min.y - whole.min.y, whole.max.y - box.max.y,
         key->flips & WK_FLIPPED_Y);
    wk_style style = style_of(page, key);
    wk_inherit(&style.lighting, &tile.lighting);
    describe_box(page, &style, &tile, key->flips, box);
}

static void put_tiles(wk_stage *stage, sheet *page, wk_node list) {
    if (wk_length(list) == 0)
        return;
    wk_node uid = wk_member(page->layer->node, "__tilesetDefUid");
    if (json_is_null(uid.value)) {
        wk_warn(stage->loader, stage->map.document->path,
                "the tiles of a layer that has no tileset are left out");
        return;
    }
    wk_node tileset = wk_ldtk_definition(stage, "tilesets", uid);
    page->side =
        (float)wk_integer(wk_required(wk_member(tileset, "tileGridSize")), WK_LDTK_GRID_SIZES, 1);
    page->overhang = wk_scaled(wk_xy(page->layer->definition, "tilePivotX", "tilePivotY"),
                               page->cell - page->side);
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
        describe_box(page, &style, &white, 0, key.shown);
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
    page.side = page.cell;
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
