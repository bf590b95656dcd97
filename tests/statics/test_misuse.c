/* Each misuse of a tile map or a group is named, and changes nothing. */
#include "support.h"

static const wick_vec2 ORIGIN = {0, 0};
static const wick_canvas_desc SMALL = {.width = 16, .height = 16, .format = WICK_FORMAT_LINEAR};
static const wick_rgb RED = {1, 0, 0};

typedef struct stage {
    wick_context *ctx;
    wick_canvas canvas;
    wick_sprite tile;       /* Red. */
    wick_tilemap_desc desc; /* Its top left cell is filled. */
} stage;

static wick_image make_red(wick_context *ctx) {
    const uint8_t red[] = {255, 0, 0, 255};
    return wick_image_create(ctx, &(wick_image_desc){.width = 1, .height = 1, .pixels = red});
}

static void set_up(stage *on, wick_context *ctx) {
    static const uint16_t cells[] = {1, 0, 0, 0};
    *on = (stage){ctx,
                  wick_canvas_create(ctx, &SMALL),
                  {.image = make_red(ctx), .center = {4, 4}, .size = {8, 8}},
                  {2, 2, {8, 8}, &on->tile, 1, cells}};
}

static void begin(const stage *on) {
    wick_begin(on->ctx, on->canvas, &(wick_frame){.show = WICK_SHOW_ALBEDO});
}

/* Ends the frame, of which only the top left quarter may be covered. */
static void assert_shows(const stage *on, wick_rgb color) {
    wick_error err;
    assert_ok(wick_end(on->ctx, &err), &err);
    picture *shown = read_picture(on->ctx, on->canvas, &SMALL);
    assert_pixel(shown, 4, 4, color, 0.01);
    assert_pixel(shown, 12, 4, WHITE, 0.01);
    free(shown);
}

#define assert_refused(on, field, value, rule, text)                                               \
    do {                                                                                           \
        wick_tilemap_desc bad = (on).desc;                                                         \
        bad.field = (value);                                                                       \
        assert_int_equal(wick_tilemap_create((on).ctx, &bad).id, 0);                               \
        assert_recorded((on).ctx, rule, text);                                                     \
    } while (0)

static void a_bad_map_is_not_made(void **state) {
    stage on;
    set_up(&on, *state);
    const uint16_t beyond[] = {0, 0, 2, 0};
    wick_sprite askew = {.image = on.tile.image, .angle = 45};
    wick_sprite blank = {0};
    assert_refused(on, columns, 0, WICK_RULE_OUT_OF_RANGE, "columns is 0");
    assert_refused(on, rows, 10001, WICK_RULE_OVER_LIMIT, "rows is 10001");
    assert_refused(on, cell_size.x, 0, WICK_RULE_OUT_OF_RANGE, "cell_size.x is 0");
    assert_refused(on, cell_size.y, NAN, WICK_RULE_NOT_FINITE, "cell_size.y");
    assert_refused(on, tile_count, 65536, WICK_RULE_OVER_LIMIT, "tile_count is 65536");
    assert_refused(on, tiles, NULL, WICK_RULE_NULL_ARGUMENT, "tiles is NULL");
    assert_refused(on, tiles, &askew, WICK_RULE_OUT_OF_RANGE, "tiles[0]: angle is 45");
    assert_refused(on, tiles, &blank, WICK_RULE_STALE_ID, "tiles[0]: image is null");
    assert_refused(on, cells, beyond, WICK_RULE_OUT_OF_RANGE, "column 0 of row 1 is 2");
}

static void a_bad_change_leaves_the_map_as_it_was(void **state) {
    stage on;
    set_up(&on, *state);
    wick_tilemap map = wick_tilemap_create(on.ctx, &on.desc);
    const uint16_t cells[] = {0, 9};
    wick_tilemap_set_cells(on.ctx, map, (wick_rect){0, 0, 2, 1}, cells);
    assert_recorded(on.ctx, WICK_RULE_OUT_OF_RANGE, "column 1 of row 0 is 9");
    wick_tilemap_set_cells(on.ctx, map, (wick_rect){1, 0, 2, 1}, cells);
    assert_recorded(on.ctx, WICK_RULE_OUT_OF_RANGE, "area.width is 2");
    wick_tilemap_set_tile(on.ctx, map, 1, &on.tile);
    assert_recorded(on.ctx, WICK_RULE_OUT_OF_RANGE, "index is 1");
    wick_tilemap_set_tile(on.ctx, map, 0, &(wick_sprite){on.tile.image, .tint.g = NAN});
    assert_recorded(on.ctx, WICK_RULE_NOT_FINITE, "tint.g");
    wick_add_tilemap(on.ctx, map, ORIGIN);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "no frame is open");

    begin(&on);
    wick_add_tilemap(on.ctx, map, (wick_vec2){INFINITY, 0});
    assert_recorded(on.ctx, WICK_RULE_NOT_FINITE, "corner.x");
    wick_add_tilemap(on.ctx, map, ORIGIN);
    wick_tilemap_set_cells(on.ctx, map, (wick_rect){0, 0, 1, 1}, cells);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "the map is in the open frame");
    wick_tilemap_destroy(on.ctx, map);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "the map is in the open frame");
    assert_shows(&on, RED);

    wick_tilemap_destroy(on.ctx, map);
    begin(&on);
    wick_add_tilemap(on.ctx, map, ORIGIN);
    assert_recorded(on.ctx, WICK_RULE_STALE_ID, "map is null, destroyed");
    assert_shows(&on, WHITE);
}

static wick_group make_group(const stage *on) {
    wick_group_begin(on->ctx);
    wick_add_sprite(on->ctx, &on->tile);
    return wick_group_end(on->ctx);
}

static void a_destroyed_image_is_named_and_never_shown(void **state) {
    stage on;
    set_up(&on, *state);
    on.tile.normal_image = make_red(on.ctx);
    wick_tilemap map = wick_tilemap_create(on.ctx, &on.desc);
    wick_group group = make_group(&on);
    wick_image_destroy(on.ctx, on.tile.normal_image);
    begin(&on);
    wick_add_tilemap(on.ctx, map, ORIGIN);
    assert_recorded(on.ctx, WICK_RULE_STALE_ID, "tiles[0].normal_image has been destroyed");
    wick_add_group(on.ctx, group, ORIGIN);
    assert_recorded(on.ctx, WICK_RULE_STALE_ID, "normal_image of one of its sprites");
    assert_shows(&on, WHITE);

    wick_tilemap_set_tile(on.ctx, map, 0, &(wick_sprite){.image = on.tile.image});
    begin(&on);
    wick_add_tilemap(on.ctx, map, ORIGIN);
    assert_shows(&on, RED);
}

static void the_path_tracer_refuses_too_many_cells(void **state) {
    stage on;
    set_up(&on, *state);
    enum {
        SIDE = 1001
    };
    uint16_t *cells = malloc(sizeof *cells * SIDE * SIDE);
    assert_non_null(cells);
    for (int i = 0; i < SIDE * SIDE; i++)
        cells[i] = 1;
    wick_tilemap map =
        wick_tilemap_create(on.ctx, &(wick_tilemap_desc){SIDE, SIDE, {8, 8}, &on.tile, 1, cells});
    free(cells);
    wick_canvas_desc traced = {.width = 8, .height = 8, .quality = WICK_QUALITY_REFERENCE};
    wick_begin(on.ctx, wick_canvas_create(on.ctx, &traced), NULL);
    wick_add_tilemap(on.ctx, map, ORIGIN);
    wick_error err;
    assert_broke(wick_end(on.ctx, &err), &err, WICK_RULE_OVER_LIMIT, "over 1000000 shapes");
}

static void a_group_leaves_out_what_was_refused(void **state) {
    stage on;
    set_up(&on, *state);
    wick_group_begin(on.ctx);
    wick_group empty = wick_group_end(on.ctx);
    wick_group_begin(on.ctx);
    wick_add_circle(on.ctx, &(wick_circle){.center = {12, 4}, .radius = NAN});
    assert_recorded(on.ctx, WICK_RULE_NOT_FINITE, "wick_add_circle: radius");
    wick_add_group(on.ctx, empty, ORIGIN);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "wick_add_group: no frame is open");
    wick_add_sprite(on.ctx, &on.tile);
    wick_group group = wick_group_end(on.ctx);

    begin(&on);
    wick_add_group(on.ctx, empty, ORIGIN);
    wick_add_group(on.ctx, group, (wick_vec2){8, NAN});
    assert_recorded(on.ctx, WICK_RULE_NOT_FINITE, "offset.y");
    wick_add_group(on.ctx, group, ORIGIN);
    wick_group_destroy(on.ctx, group);
    wick_add_group(on.ctx, group, (wick_vec2){8, 0});
    assert_recorded(on.ctx, WICK_RULE_STALE_ID, "group is null, destroyed");
    assert_shows(&on, RED);
}

static void groups_and_frames_do_not_overlap(void **state) {
    stage on;
    set_up(&on, *state);
    assert_int_equal(wick_group_end(on.ctx).id, 0);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "no group is open");

    begin(&on);
    assert_int_equal(make_group(&on).id, 0);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "wick_group_begin: a frame is open");
    assert_shows(&on, WHITE);

    wick_group_begin(on.ctx);
    wick_add_circle(on.ctx, &(wick_circle){.center = {12, 4}, .radius = 3});
    begin(&on);
    assert_recorded(on.ctx, WICK_RULE_CALL_ORDER, "wick_begin: a group was still open");
    wick_add_sprite(on.ctx, &on.tile);
    assert_shows(&on, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_is_not_made),
        cmocka_unit_test(a_bad_change_leaves_the_map_as_it_was),
        cmocka_unit_test(a_destroyed_image_is_named_and_never_shown),
        cmocka_unit_test(the_path_tracer_refuses_too_many_cells),
        cmocka_unit_test(a_group_leaves_out_what_was_refused),
        cmocka_unit_test(groups_and_frames_do_not_overlap),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
