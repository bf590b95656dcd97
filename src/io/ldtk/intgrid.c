#include "io/ldtk/intgrid.h"

#include "io/ldtk/fields.h"
#include "io/ldtk/tilesets.h"
#include "io/level/names.h"
#include "io/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_GRIDS 256      /* In a level. Each tile is looked up in all of them. */
#define MOST_VALUES 2000000 /* Counting a layer's once for each level. */

#define WALL_WORDS WK_NAMES("wall", "colli", "solid", "block", "obstacle")
#define OPEN_WORDS                                                                                 \
    WK_NAMES("water", "rope", "vine", "path", "zone", "area", "trigger", "spawn", "empty")

static bool is_named_like_wall(const char *name) {
    return !wk_is_named_like_backdrop(name) && wk_holds_any(name, WALL_WORDS);
}

static bool is_named_like_opening(const char *name) {
    return !is_named_like_wall(name) &&
           (wk_is_named_like_backdrop(name) || wk_holds_any(name, OPEN_WORDS));
}

/* Tells whether the layer or any of its values is named like a wall. */
static bool read_values(wk_stage *stage, wk_int_grid *grid, wk_node list) {
    const char *layer = wk_string(wk_member(grid->layer, "__identifier"), "");
    bool names_walls = is_named_like_wall(layer);
    for (size_t i = 0; i < grid->value_count; i++) {
        wk_node item = wk_item(list, i);
        wk_node identifier = wk_nullable(wk_member(item, "identifier"));
        const char *name = wk_string(identifier, "");
        wk_color color = {0};
        wk_read_color(wk_member(item, "color"), &color);
        wk_int_value *value = &grid->values[i];
        *value = (wk_int_value){.number = wk_integer(wk_member(item, "value"), WK_IDS, 0),
                                .color = color.linear,
                                .is_visible = true};
        value->is_wall = !is_named_like_opening(layer) && !is_named_like_opening(name);
        names_walls = names_walls || (value->is_wall && is_named_like_wall(name));

        wk_inherit_from_name(&value->lighting, identifier);
        wk_text path = {0};
        if (*name)
            wk_append(&path, "%s/%s", layer, name);
        else
            wk_append(&path, "%s/%d", layer, (int)value->number);
        wk_apply_override(stage, path.chars, &value->lighting, &value->is_visible);
    }
    return names_walls;
}

static int compare_values(const void *left, const void *right) {
    const wk_int_value *a = left;
    const wk_int_value *b = right;
    return (a->number > b->number) - (a->number < b->number);
}

/* A value that the project no longer defines is as good as none. */
static uint16_t find_value(const wk_int_grid *grid, int64_t number) {
    const wk_int_value *found = bsearch(&(wk_int_value){.number = number}, grid->values,
                                        grid->value_count, sizeof *found, compare_values);
    return number > 0 && found ? (uint16_t)(found - grid->values + 1) : 0;
}

static void read_cells(wk_int_grid *grid, wk_node list) {
    size_t count = (size_t)(grid->columns * grid->rows);
    if (wk_length(list) != count)
        wk_reject(list, "holds %zu values, but the layer's size calls for %zu", wk_length(list),
                  count);
    size_t walls = 0;
    for (size_t i = 0; i < count && wk_reading(list); i++) {
        grid->cells[i] = find_value(grid, wk_integer(wk_item(list, i), WK_IDS, 0));
        walls += grid->cells[i] > 0 && grid->values[grid->cells[i] - 1].is_wall;
    }
    /* One that leaves no room is the ground, seen from above. */
    grid->holds_walls = walls > 0 && walls < count;
}

/* Tells whether the layer's names speak of walls. */
static bool read_grid(wk_stage *stage, wk_node layer, wk_int_grid *grid) {
    wk_node values = wk_member(wk_ldtk_definition(stage, "layers", wk_member(layer, "layerDefUid")),
                               "intGridValues");
    *grid = (wk_int_grid){.layer = layer, .value_count = wk_length(values)};
    grid->offset = wk_xy(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
    grid->cell = wk_float(wk_required(wk_member(layer, "__gridSize")), WK_LDTK_GRID_SIZES, 1);
    grid->columns = wk_integer(wk_required(wk_member(layer, "__cWid")), WK_LENGTHS, 0);
    grid->rows = wk_integer(wk_required(wk_member(layer, "__cHei")), WK_LENGTHS, 0);
    if (grid->value_count > UINT16_MAX)
        wk_reject(values, "has %zu values; the limit is %d", grid->value_count, UINT16_MAX);
    stage->value_count += grid->value_count;
    if (stage->value_count > MOST_VALUES)
        wk_reject(layer, "the levels' IntGrids pass the limit of %d kinds of value in all",
                  MOST_VALUES);
    if (!wk_count_cells(stage, layer, grid->columns, grid->rows))
        return false;
    grid->values = calloc(grid->value_count + 1, sizeof *grid->values);
    grid->cells = calloc((size_t)(grid->columns * grid->rows) + 1, sizeof *grid->cells);
    if (!wk_check_memory(stage->loader, grid->values && grid->cells))
        return false;
    bool names_walls = read_values(stage, grid, values);
    qsort(grid->values, grid->value_count, sizeof *grid->values, compare_values);
    read_cells(grid, wk_required(wk_member(layer, "intGridCsv")));
    return names_walls && grid->holds_walls;
}

wk_int_grids wk_read_int_grids(wk_stage *stage, wk_node layers) {
    wk_int_grids grids = {0};
    bool has_named_walls = false;
    for (size_t i = 0; i < wk_length(layers) && wk_reading(layers); i++) {
        wk_node layer = wk_item(layers, i);
        if (strcmp(wk_string(wk_member(layer, "__type"), ""), "IntGrid") != 0 ||
            !wk_check_memory(stage->loader, WK_RESERVE(NULL, &grids, 1)))
            continue;
        if (grids.count == MOST_GRIDS)
            wk_reject(layers, "the level passes the limit of %d IntGrid layers", MOST_GRIDS);
        wk_int_grid *grid = &grids.items[grids.count++];
        grid->is_named_for_walls = read_grid(stage, layer, grid);
        has_named_walls = has_named_walls || grid->is_named_for_walls;
    }
    for (size_t i = 0; has_named_walls && i < grids.count; i++)
        grids.items[i].holds_walls = grids.items[i].is_named_for_walls;
    return grids;
}

void wk_free_int_grids(wk_int_grids *grids) {
    for (size_t i = 0; i < grids->count; i++) {
        free(grids->items[i].cells);
        free(grids->items[i].values);
    }
    free(grids->items);
}

const wk_int_grid *wk_find_int_grid(const wk_int_grids *grids, wk_node uid) {
    for (size_t i = 0; i < grids->count; i++)
        if (json_equal(wk_member(grids->items[i].layer, "layerDefUid").value, uid.value))
            return &grids->items[i];
    return NULL;
}

const wk_int_value *wk_int_value_at(const wk_int_grid *grid, wick_vec2 point) {
    if (!grid)
        return NULL;
    int64_t column = (int64_t)floorf((point.x - grid->offset.x) / grid->cell);
    int64_t row = (int64_t)floorf((point.y - grid->offset.y) / grid->cell);
    if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows)
        return NULL;
    uint16_t cell = grid->cells[row * grid->columns + column];
    return cell > 0 ? &grid->values[cell - 1] : NULL;
}

bool wk_has_walls(const wk_int_grids *grids) {
    for (size_t i = 0; i < grids->count; i++)
        if (grids->items[i].holds_walls)
            return true;
    return false;
}

bool wk_is_wall_at(const wk_int_grids *grids, wick_vec2 point) {
    for (size_t i = 0; i < grids->count; i++) {
        const wk_int_value *value = wk_int_value_at(&grids->items[i], point);
        if (value && value->is_wall && grids->items[i].holds_walls)
            return true;
    }
    return false;
}
