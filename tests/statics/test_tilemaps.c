/* A tile map looks and lights as its cells would, added as sprites. */
#include "raster2d/tilemap.h"
#include "support.h"

#include "api/context.h"

enum {
    COLUMNS = 50,
    ROWS = 40,
    TILES = 8
};

static const wick_vec2 CELL = {8, 6};
static const wick_vec2 CORNER = {-180, 900};
static const wick_vec2 MIDDLE = {20, 1020};

typedef struct level {
    wick_image atlas, normals;
    wick_sprite tiles[TILES];
    uint16_t cells[ROWS][COLUMNS];
    wick_tilemap map;
} level;

/* A fifth of the cells show one of the first `tiles_used`. */
static level make_level(wick_context *ctx, int tiles_used) {
    level made = {.atlas = make_atlas(ctx, 1), .normals = make_atlas(ctx, 2)};
    const wick_sprite tiles[TILES] = {
        {.flip_x = true},
        {.angle = 90, .normal_image = made.normals},
        /* As a solid sprite it could be a lamp, which a tile cannot. */
        {.angle = -90, .flip_y = true, .emission = {3, 2, 1}, .layer = WICK_LAYER_ACTOR},
        {.angle = 180, .layer = WICK_LAYER_BACKDROP, .tint = {1, 0.5f, 0.5f}},
        {.layer = WICK_LAYER_OVERLAY, .transparency = 0.5f},
        {.layer = WICK_LAYER_ACTOR},
        {.layer = WICK_LAYER_GLASS},
        {.layer = WICK_LAYER_DISTANT},
    };
    for (uint32_t i = 0; i < TILES; i++) {
        made.tiles[i] = tiles[i];
        made.tiles[i].image = made.atlas;
        made.tiles[i].source = art(i);
    }
    uint32_t seed = 3;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (random_between(&seed, 0, 1) < 0.2f)
                made.cells[row][column] = (uint16_t)random_between(&seed, 1, (float)tiles_used + 1);
    made.map = wick_tilemap_create(ctx, &(wick_tilemap_desc){COLUMNS, ROWS, CELL, made.tiles, TILES,
                                                             (const uint16_t *)made.cells});
    return made;
}

static void destroy_level(wick_context *ctx, const level *made) {
    wick_tilemap_destroy(ctx, made->map);
    wick_image_destroy(ctx, made->atlas);
    wick_image_destroy(ctx, made->normals);
    wick_error err;
    assert_ok(wick_take_error(ctx, &err), &err);
}

static void add_beneath(wick_context *ctx) {
    wick_add_circle(ctx, &(wick_circle){{30, 1030}, 7, {.albedo = {0, 0.7f, 0}}});
}

static void add_above(wick_context *ctx) {
    wick_add_box(ctx, &(wick_box){{5, 1010}, {14, 3}, 20, 0, {.albedo = {0, 0, 0.7f}}});
    wick_add_light(ctx, &(wick_light){{18, 1016}, .radius = 2, .emission = {20, 20, 20}});
}

static void add_map(wick_context *ctx, const void *user) {
    add_beneath(ctx);
    wick_add_tilemap(ctx, ((const level *)user)->map, CORNER);
    add_above(ctx);
}

static void add_sprites(wick_context *ctx, const void *user) {
    const level *made = user;
    add_beneath(ctx);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (made->cells[row][column] == 0)
                continue;
            wick_sprite sprite = made->tiles[made->cells[row][column] - 1];
            sprite.center = (wick_vec2){CORNER.x + ((float)column + 0.5f) * CELL.x,
                                        CORNER.y + ((float)row + 0.5f) * CELL.y};
            sprite.size = fabsf(sprite.angle) == 90 ? (wick_vec2){CELL.y, CELL.x} : CELL;
            wick_add_sprite(ctx, &sprite);
        }
    }
    add_above(ctx);
}

static void fill_cells(wick_context *ctx, level *made, wick_rect area, uint16_t number) {
    uint16_t cells[ROWS * COLUMNS];
    for (uint32_t i = 0; i < area.width * area.height; i++)
        cells[i] = made->cells[area.y + i / area.width][area.x + i % area.width] = number;
    wick_tilemap_set_cells(ctx, made->map, area, cells);
}

static void change_layer(wick_context *ctx, level *made, size_t index, wick_layer layer) {
    made->tiles[index].layer = layer;
    made->tiles[index].source = art((uint32_t)index + 1);
    wick_tilemap_set_tile(ctx, made->map, index, &made->tiles[index]);
}

static void a_map_shows_its_sprites(void **state) {
    level made = make_level(*state, TILES);
    twins scenes = {add_map, add_sprites, &made};
    assert_same_albedo(*state, scenes, MIDDLE);
    assert_same_albedo(*state, scenes, CORNER);
    destroy_level(*state, &made);
}

static void a_map_lights_as_its_sprites_do(void **state) {
    level made = make_level(*state, TILES);
    twins scenes = {add_map, add_sprites, &made};
    assert_same_color(*state, scenes, (wick_camera){MIDDLE, 1}, WICK_QUALITY_DEFAULT);
    assert_same_color(*state, scenes, (wick_camera){{13.4f, 1022}, 2.5f}, WICK_QUALITY_DEFAULT);
    assert_same_color(*state, scenes, (wick_camera){MIDDLE, 1}, WICK_QUALITY_REFERENCE);
    destroy_level(*state, &made);
}

static void changes_show_in_the_next_frame(void **state) {
    level made = make_level(*state, 2);
    twins scenes = {add_map, add_sprites, &made};
    assert_same_albedo(*state, scenes, MIDDLE);
    fill_cells(*state, &made, (wick_rect){22, 17, 5, 4}, 0);
    fill_cells(*state, &made, (wick_rect){0, 22, COLUMNS, 2}, 4);
    fill_cells(*state, &made, (wick_rect){26, 18, 1, 1}, 3);
    change_layer(*state, &made, 0, WICK_LAYER_BACKDROP);
    change_layer(*state, &made, 3, WICK_LAYER_SOLID);
    assert_same_albedo(*state, scenes, MIDDLE);
    assert_same_color(*state, scenes, (wick_camera){MIDDLE, 1}, WICK_QUALITY_DEFAULT);
    assert_same_color(*state, scenes, (wick_camera){MIDDLE, 1}, WICK_QUALITY_REFERENCE);
    destroy_level(*state, &made);
}

static bool is_obstacle(const level *made, int column, int row) {
    uint16_t number = made->cells[row][column];
    return number != 0 && made->tiles[number - 1].layer != WICK_LAYER_BACKDROP;
}

/* Up to 16, which is the most that a cell records. */
static int search_clearance(const level *made, int column, int row) {
    int least = 16;
    for (int y = WK_MAX(row - 16, 0); y < WK_MIN(row + 16, ROWS); y++)
        for (int x = WK_MAX(column - 16, 0); x < WK_MIN(column + 16, COLUMNS); x++)
            if (is_obstacle(made, x, y))
                least = WK_MIN(least, WK_MAX(abs(x - column), abs(y - row)));
    return least;
}

static void assert_knows_obstacles(wick_context *ctx, wick_canvas canvas, const level *made) {
    wick_begin(ctx, canvas, &(wick_frame){.reach = 1e4f, .show = WICK_SHOW_ALBEDO});
    wick_add_tilemap(ctx, made->map, (wick_vec2){0, 0});
    const uint32_t *cells = ctx->scene.tilemaps.items[0].map->cells;
    wk_bounds bounds = WK_NO_AREA;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            assert_int_equal(*cells++ >> WK_CELL_CLEARANCE_SHIFT,
                             search_clearance(made, column, row));
            wk_bounds cell = {column * 8.0, row * 6.0, (column + 1) * 8.0, (row + 1) * 6.0};
            if (is_obstacle(made, column, row))
                bounds = wk_bounds_union(bounds, cell);
        }
    }
    assert_memory_equal(&ctx->scene.traits.bounds, &bounds, sizeof bounds);
    wick_error err;
    assert_ok(wick_end(ctx, &err), &err);
}

static void clearance_and_bounds_follow_changes(void **state) {
    wick_canvas canvas = wick_canvas_create(*state, &(wick_canvas_desc){.width = 8, .height = 8});
    level made = make_level(*state, 4);
    assert_knows_obstacles(*state, canvas, &made);
    fill_cells(*state, &made, (wick_rect){0, 0, COLUMNS, ROWS}, 4);
    uint32_t seed = 4;
    wick_rect recent[3] = {{0, 0, 1, 1}, {0, 0, 1, 1}, {0, 0, 1, 1}};
    for (size_t i = 0; i < 24; i++) {
        wick_rect *area = &recent[i % WK_COUNT(recent)];
        fill_cells(*state, &made, *area, 0);
        *area = (wick_rect){(uint32_t)random_between(&seed, 0, COLUMNS - 1),
                            (uint32_t)random_between(&seed, 0, ROWS), 1 + i % 2, 1};
        fill_cells(*state, &made, *area, 1);
        assert_knows_obstacles(*state, canvas, &made);
    }
    change_layer(*state, &made, 0, WICK_LAYER_BACKDROP);
    assert_knows_obstacles(*state, canvas, &made);
    destroy_level(*state, &made);
    wick_canvas_destroy(*state, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_shows_its_sprites),
        cmocka_unit_test(a_map_lights_as_its_sprites_do),
        cmocka_unit_test(changes_show_in_the_next_frame),
        cmocka_unit_test(clearance_and_bounds_follow_changes),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
