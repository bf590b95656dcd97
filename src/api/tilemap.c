/* Checks tile maps and the changes to them, and adds them to the open frame. */
#include <stdio.h>

#include "api/shapes.h"
#include "light2d/statics.h"

/* Smaller cells could not be told apart. */
static const float LEAST_CELL_SIZE = 1e-6f;

typedef struct tilemap {
    wk_tilemap grid;
    wk_sprite_ids *images; /* Of each tile. */
    uint64_t last_frame;   /* That it was added to. */

    /* What follows from the tiles is worked out again after a change or the loss of any image. */
    bool is_surveyed;
    uint64_t images_destroyed;
    wk_traits traits; /* With no bounds. */
} tilemap;

static tilemap *find(wick_context *ctx, const wk_call *call, wick_tilemap id) {
    return wk_find(call, &ctx->tilemaps, id.id, "map");
}

static tilemap *find_idle(wick_context *ctx, const wk_call *call, wick_tilemap id) {
    tilemap *map = find(ctx, call, id);
    return map && wk_is_idle(ctx, call, map->last_frame, "map") ? map : NULL;
}

static bool are_cells(const wk_call *call, wick_rect area, const uint16_t *cells,
                      size_t tile_count) {
    for (uint32_t i = 0; i < area.width * area.height; i++) {
        if (cells[i] > tile_count) {
            wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE,
                          "%s: the cell in column %u of row %u is %u, and the last tile is %zu",
                          call->function, area.x + i % area.width, area.y + i / area.width,
                          cells[i], tile_count);
            return false;
        }
    }
    return true;
}

static bool is_tilemap(const wk_call *call, const wick_tilemap_desc *desc) {
    return wk_is_given(call, "desc", desc) &&
           wk_is_count(call, "columns", desc->columns, 1, WICK_MAX_TILEMAP_SIZE) &&
           wk_is_count(call, "rows", desc->rows, 1, WICK_MAX_TILEMAP_SIZE) &&
           wk_is_within(call, "cell_size.x", desc->cell_size.x, LEAST_CELL_SIZE,
                        WICK_MAX_COORDINATE / (double)desc->columns) &&
           wk_is_within(call, "cell_size.y", desc->cell_size.y, LEAST_CELL_SIZE,
                        WICK_MAX_COORDINATE / (double)desc->rows) &&
           wk_is_count(call, "tile_count", desc->tile_count, 1, WICK_MAX_TILES) &&
           wk_is_given(call, "tiles", desc->tiles);
}

/* For messages about a tile. */
typedef struct tile_name {
    char text[64];
} tile_name;

static wk_call about_tile(const wk_call *call, size_t index, tile_name *name) {
    (void)snprintf(name->text, sizeof name->text, "%s: tiles[%zu]", call->function, index);
    return (wk_call){name->text, call->err};
}

static bool set_tile(wick_context *ctx, const wk_call *call, tilemap *map, size_t index,
                     wick_sprite tile) {
    if (!wk_is_angle(call, "angle", tile.angle))
        return false;
    if (fmodf(tile.angle, 90) != 0) {
        wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE,
                      "%s: angle is %g, and must be a multiple of 90", call->function, tile.angle);
        return false;
    }
    wick_vec2 size = map->grid.cell_size;
    tile.center = (wick_vec2){0};
    tile.size = fmodf(tile.angle, 180) == 0 ? size : (wick_vec2){size.y, size.x};
    wk_shape sprite;
    if (!wk_make_sprite(ctx, call, &tile, &sprite))
        return false;
    map->images[index] = wk_ids_of_sprite(&tile);
    map->is_surveyed = false;
    return wk_tilemap_set_tile(&ctx->gpu, &ctx->image_store, &map->grid, index, sprite,
                               call->err) == WICK_OK;
}

static bool fill(wick_context *ctx, const wk_call *call, tilemap *map,
                 const wick_tilemap_desc *desc) {
    map->images = wk_allocate(&ctx->gpu.allocator, desc->tile_count * sizeof *map->images);
    if (!map->images) {
        wk_out_of_memory(call->err);
        return false;
    }
    for (size_t i = 0; i < desc->tile_count; i++) {
        tile_name name;
        wk_call tile_call = about_tile(call, i, &name);
        if (!set_tile(ctx, &tile_call, map, i, desc->tiles[i]))
            return false;
    }
    wick_rect area = {0, 0, desc->columns, desc->rows};
    return (!desc->cells || are_cells(call, area, desc->cells, desc->tile_count)) &&
           wk_tilemap_set_cells(&ctx->gpu, &ctx->image_store, &map->grid, area, desc->cells,
                                call->err) == WICK_OK;
}

static void destroy(wick_context *ctx, void *object) {
    tilemap *map = object;
    wk_tilemap_release(&ctx->gpu.allocator, &ctx->image_store, &map->grid);
    wk_free(&ctx->gpu.allocator, map->images);
    wk_free(&ctx->gpu.allocator, map);
}

wick_tilemap wick_tilemap_create(wick_context *ctx, const wick_tilemap_desc *desc) {
    wick_tilemap id = {0};
    if (!ctx)
        return id;
    wk_call call = {__func__, wk_record(ctx)};
    if (!is_tilemap(&call, desc) || wk_gpu_check_alive(&ctx->gpu, call.err) != WICK_OK)
        return id;
    if (!ctx->is_frame_open)
        wk_images_reclaim(&ctx->image_store);

    tilemap *map = wk_allocate(&ctx->gpu.allocator, sizeof *map);
    if (!map) {
        wk_out_of_memory(call.err);
        return id;
    }
    if (wk_tilemap_init(&ctx->gpu, &ctx->image_store, &map->grid, desc, call.err) != WICK_OK) {
        wk_free(&ctx->gpu.allocator, map);
        return id;
    }
    if (fill(ctx, &call, map, desc)) {
        id.id = wk_ids_add(&ctx->tilemaps, &ctx->gpu.allocator, map);
        if (id.id == 0)
            wk_out_of_memory(call.err);
    }
    if (id.id == 0)
        destroy(ctx, map);
    return id;
}

void wick_tilemap_destroy(wick_context *ctx, wick_tilemap map) {
    if (!ctx || map.id == 0)
        return;
    tilemap *found = find_idle(ctx, &(wk_call){__func__, wk_record(ctx)}, map);
    if (found) {
        wk_ids_remove(&ctx->tilemaps, map.id);
        destroy(ctx, found);
    }
}

void wk_tilemaps_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->tilemaps, destroy);
}

void wick_tilemap_set_cells(wick_context *ctx, wick_tilemap map, wick_rect area,
                            const uint16_t *cells) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    tilemap *found = find_idle(ctx, &call, map);
    if (!found)
        return;
    wk_tilemap *grid = &found->grid;
    if (WK_IS_RECT_WITHIN(&call, "area", area, grid->columns, grid->rows) &&
        wk_is_given(&call, "cells", cells) && are_cells(&call, area, cells, grid->tile_count) &&
        wk_gpu_check_alive(&ctx->gpu, call.err) == WICK_OK) {
        found->is_surveyed = false;
        wk_tilemap_set_cells(&ctx->gpu, &ctx->image_store, grid, area, cells, call.err);
    }
}

void wick_tilemap_set_tile(wick_context *ctx, wick_tilemap map, size_t index,
                           const wick_sprite *tile) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    tilemap *found = find_idle(ctx, &call, map);
    if (found &&
        wk_is_within(&call, "index", (double)index, 0, (double)found->grid.tile_count - 1) &&
        wk_is_given(&call, "tile", tile) && wk_gpu_check_alive(&ctx->gpu, call.err) == WICK_OK)
        set_tile(ctx, &call, found, index, *tile);
}

static bool survey(wick_context *ctx, const wk_call *call, tilemap *map) {
    if (map->is_surveyed && map->images_destroyed == ctx->images_destroyed)
        return true;
    map->traits = WK_NO_TRAITS;
    for (size_t i = 0; i < map->grid.tile_count; i++) {
        const char *lost = wk_find_lost_image(ctx, &map->images[i]);
        if (lost) {
            wk_break_rule(call->err, WICK_RULE_STALE_ID, "%s: tiles[%zu].%s has been destroyed",
                          call->function, i, lost);
            return false;
        }
        if (map->grid.uses[i + 1] > 0)
            wk_traits_add(&map->traits, &map->grid.tiles[i], WK_NO_AREA);
    }
    map->is_surveyed = true;
    map->images_destroyed = ctx->images_destroyed;
    return true;
}

void wick_add_tilemap(wick_context *ctx, wick_tilemap map, wick_vec2 corner) {
    wk_call call;
    tilemap *found = wk_can_add(ctx, __func__, &call) ? find(ctx, &call, map) : NULL;
    if (!found || !wk_is_point(&call, "corner", corner) || !survey(ctx, &call, found))
        return;
    found->last_frame = ctx->frame_number;

    wk_scene2d *scene = &ctx->scene;
    wk_tilemap_part part =
        wk_tilemap_within(&found->grid, corner, wk_scene2d_limit(scene, found->traits.flags));
    if (found->traits.flags == 0 || part.area.width == 0 || part.area.height == 0)
        return;
    size_t sprites = scene->is_expanded ? wk_count_obstacles(&part) : 0;
    if (!wk_is_under_shape_limit(ctx, &call, sprites) ||
        !wk_reserve_shapes(ctx, &call, 1 + found->grid.tile_count))
        return;
    if (!wk_scene2d_add_tilemap(&ctx->gpu.allocator, scene, &part, found->traits))
        wk_out_of_memory(call.err);
}
