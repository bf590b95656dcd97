/* A bake in tiles gives the light of one large canvas, with no seams. */
#include "support.h"

/* Neither is a whole number of tiles, and the last row is thinner than the overlap. */
enum {
    WIDTH = 171,
    HEIGHT = 133,
    TILE = 64
};

typedef struct level {
    scene_fn *scene;
    picture *map;
    int tile_count;
} level;

static void add_level(wick_context *ctx, void *user) {
    const level *baked = user;
    baked->scene(ctx, &baked->tile_count);
}

static wick_status paste(void *user, wick_rect place, const float *light, wick_error *err) {
    (void)err;
    level *baked = user;
    picture *map = baked->map;
    assert_true(place.x + place.width <= (uint32_t)map->width &&
                place.y + place.height <= (uint32_t)map->height);
    for (size_t row = 0; row < place.height; row++)
        memcpy(map->pixels[(place.y + row) * map->width + place.x], light + row * place.width * 4,
               place.width * sizeof map->pixels[0]);
    baked->tile_count++;
    return WICK_OK;
}

static picture *bake(wick_context *ctx, wick_bake_desc desc, scene_fn *scene) {
    level baked = {.scene = scene,
                   .map = calloc(1, sizeof(picture) + sizeof(float[WIDTH * HEIGHT][4]))};
    desc.width = baked.map->width = WIDTH;
    desc.height = baked.map->height = HEIGHT;
    desc.tile_size = TILE;
    desc.add_level = add_level;
    desc.take_tile = paste;
    desc.user = &baked;
    wick_error err;
    assert_ok(wick_bake(ctx, &desc, &err), &err);
    assert_int_equal(baked.tile_count, 9);
    return baked.map;
}

static void add_lamps(wick_context *ctx, const void *user) {
    (void)user;
    wick_add_light(ctx, &(wick_light){{930, -460}, .radius = 6, .emission = {9, 2, 0}});
    wick_add_light(ctx, &(wick_light){{1120, -590}, .radius = 9, .emission = {0, 3, 7}});
}

static void every_pixel_lies_where_one_canvas_has_it(void **state) {
    wick_frame frame = {.camera = {{1000.3f, -500.6f}, 0.5f}};
    picture *baked = bake(*state, (wick_bake_desc){.frame = frame}, add_lamps);
    picture *whole =
        render_picture(*state, &(wick_canvas_desc){WIDTH, HEIGHT, .format = WICK_FORMAT_LIGHT},
                       &frame, 1, add_lamps, NULL);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_close(pixel_at(baked, x, y)[1], pixel_at(whole, x, y)[1], 0.01);
    free(baked);
    free(whole);
}

/* A lamp so large that the map lies within it, and its light is its emission. */
static void add_light_of_tile(wick_context *ctx, const void *tile_count) {
    int tile = *(const int *)tile_count;
    int column = tile % 3, row = tile / 3;
    wick_add_light(ctx, &(wick_light){.radius = 1000, .emission = {(float)column, (float)row, 1}});
}

static float ramp(int place) {
    const float overlap = TILE / 8.0f;
    int tile = place / TILE;
    return tile == 0 ? 0 : (float)tile - 1 + fminf(((float)(place % TILE) + 0.5f) / overlap, 1);
}

static void tiles_that_differ_fade_into_each_other(void **state) {
    picture *baked = bake(*state, (wick_bake_desc){0}, add_light_of_tile);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_pixel(baked, x, y, (wick_rgb){ramp(x), ramp(y), 1}, 0.01);
    free(baked);
}

static wick_status refuse_tile(void *user, wick_rect place, const float *light, wick_error *err) {
    (void)place, (void)light;
    ((level *)user)->tile_count++;
    *err = (wick_error){.status = WICK_BAD_FILE, .message = "the disk is full"};
    return err->status;
}

static void add_bad_light(wick_context *ctx, const void *user) {
    (void)user;
    wick_add_light(ctx, &(wick_light){.radius = NAN});
}

static void a_failure_ends_the_bake_and_is_named(void **state) {
    wick_context *ctx = *state;
    level baked = {.scene = add_nothing};
    const wick_bake_desc good = {
        WIDTH,         HEIGHT, .tile_size = TILE, .add_level = add_level, .take_tile = refuse_tile,
        .user = &baked};
    wick_error err;
    assert_int_equal(wick_bake(ctx, &good, NULL), WICK_BAD_FILE);
    assert_int_equal(wick_bake(ctx, &good, &err), WICK_BAD_FILE);
    assert_says(&err, "the disk is full");
    baked.scene = add_bad_light;
    assert_broke(wick_bake(ctx, &good, &err), &err, WICK_RULE_NOT_FINITE, "radius");
    assert_int_equal(baked.tile_count, 2);

    wick_bake_desc bad[] = {good, good, good, good};
    bad[0].width = WICK_MAX_BAKE_SIZE + 1;
    bad[1].tile_size = 8;
    bad[2].take_tile = NULL;
    bad[3].frame.camera.zoom = NAN;
    assert_broke(wick_bake(ctx, &bad[0], &err), &err, WICK_RULE_OVER_LIMIT, "wick_bake: width");
    assert_broke(wick_bake(ctx, &bad[1], &err), &err, WICK_RULE_OUT_OF_RANGE, "tile_size is 8");
    assert_broke(wick_bake(ctx, &bad[2], &err), &err, WICK_RULE_NULL_ARGUMENT, "take_tile");
    assert_broke(wick_bake(ctx, &bad[3], &err), &err, WICK_RULE_NOT_FINITE, "camera.zoom");
    assert_broke(wick_bake(NULL, &good, &err), &err, WICK_RULE_NULL_ARGUMENT, "ctx");

    host program = {.device = wick_device_describe(ctx).device, .ctx = ctx};
    WGPUCommandEncoder encoder = lend_encoder(&program);
    assert_broke(wick_bake(ctx, &good, &err), &err, WICK_RULE_CALL_ORDER, "an encoder awaits");
    submit(&program, encoder);
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 8, .height = 8});
    wick_begin(ctx, canvas, NULL);
    assert_broke(wick_bake(ctx, &good, &err), &err, WICK_RULE_CALL_ORDER, "a frame is open");
    assert_ok(wick_end(ctx, &err), &err);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_lies_where_one_canvas_has_it),
        cmocka_unit_test(tiles_that_differ_fade_into_each_other),
        cmocka_unit_test(a_failure_ends_the_bake_and_is_named),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
