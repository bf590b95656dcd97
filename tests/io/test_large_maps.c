/* What a large map is made of, so that a frame's cost follows the view. */
#include "support.h"

#include <stdio.h>

enum {
    SIDE = 80,
    PLAIN = 1,
    ANIMATED = 2,
    LAMP = 3,
    SOLID_LAMP = 4,
    LARGE = 100
};

typedef uint32_t pattern(int column, int row);

static wick_scene *load_pattern(pattern *gid_at) {
    static char cells[SIDE * SIDE * 11 + 1];
    size_t length = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        length += (size_t)snprintf(cells + length, sizeof cells - length, "%s%u", i > 0 ? "," : "",
                                   gid_at(i % SIDE, i / SIDE));
    return load(put(
        "a.tmj",
        "{'type':'map','width':%d,'height':%d,'tilewidth':2,'tileheight':2,'tilesets':[{'firstgid':"
        "1," SHEET
        ",'tiles':[{'id':1,'animation':[{'tileid':4,'duration':10},{'tileid':5,'duration':10}]},"
        "{'id':2,'properties':{'wick.light':true}},{'id':3,'properties':{'wick.light':true,"
        "'wick.role':'solid'}}]},{'firstgid':100,'tiles':[{'id':0,'image':'sheet.png'}]}],"
        "'layers':[{'type':'tilelayer','width':%d,'height':%d,'data':[%s]}]}",
        SIDE, SIDE, SIDE, SIDE, cells));
}

static uint32_t every_flip(int column, int row) {
    return row < 10 || column < 3 ? 0 : (uint32_t)(column % 8) << 29 | PLAIN;
}

static void a_dense_layer_is_one_tile_map(void **state) {
    (void)state;
    wick_scene *scene = load_pattern(every_flip);
    assert_int_equal(scene->shape_count, 1);
    assert_int_equal(scene->shapes[0].tilemap.tile_count, 8);
    assert_vec2(scene->shapes[0].tilemap.corner, 6, 20);
    assert_square(scene, 16, 20, (int[]){0, 1, 10, 11});
    assert_square(scene, 26, 158, (int[]){10, 0, 11, 1});
    assert_int_equal(sprite_at(scene, 16, 20).sprite.layer, WICK_LAYER_SOLID);
}

static uint32_t floor_with_a_tree(int column, int row) {
    return column == 10 && row == 10 ? LARGE : PLAIN;
}

static void a_large_tile_keeps_its_place_in_the_order(void **state) {
    (void)state;
    wick_scene *scene = load_pattern(floor_with_a_tree);
    assert_int_equal(scene->shape_count, 5);
    assert_int_equal(label_at(scene, 27, 15), 17);
    assert_int_equal(label_at(scene, 21, 21), 71);
    assert_int_equal(label_at(scene, 27, 21), 11);
    assert_int_equal(sprite_at(scene, 0, 0).sprite.layer, WICK_LAYER_BACKDROP);
}

static uint32_t diagonal(int column, int row) {
    return column == row ? PLAIN : 0;
}

static uint32_t animated_diagonal(int column, int row) {
    return diagonal(column, row) * ANIMATED;
}

static void a_sparse_layer_is_fixed_sprites_unless_it_is_animated(void **state) {
    (void)state;
    wick_scene *scene = load_pattern(diagonal);
    assert_int_equal(scene->shape_count, SIDE);
    assert_true(scene->shapes[0].is_fixed);

    scene = load_pattern(animated_diagonal);
    assert_int_equal(scene->shape_count, 1);
    assert_int_equal(label_at(scene, 8, 8), 20);
    assert_true(wick_scene_animate(NULL, scene, 0.015));
    assert_int_equal(label_at(scene, 8, 8), 22);
}

static uint32_t lamps(int column, int row) {
    return column == 0 && row == 0 ? SOLID_LAMP : LAMP;
}

static void a_crowd_of_lights_is_fixed(void **state) {
    (void)state;
    wick_scene *scene = load_pattern(lamps);
    assert_int_equal(scene->shape_count, 2);
    assert_int_equal(scene->lights[0].type, WICK_LIGHT_AMBIENT);
    assert_int_equal(scene->fixed_lights.first, 1);
    assert_int_equal(scene->fixed_lights.count, SIDE * SIDE);
    assert_vec2(scene->lights[2].center, 3, 1);
    assert_int_not_equal(scene->lights[1].body, 0);
    assert_int_equal(scene->lights[1].body, sprite_at(scene, 0, 0).sprite.body);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_layer_is_one_tile_map),
        cmocka_unit_test(a_large_tile_keeps_its_place_in_the_order),
        cmocka_unit_test(a_sparse_layer_is_fixed_sprites_unless_it_is_animated),
        cmocka_unit_test(a_crowd_of_lights_is_fixed),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
