/* Roles and lights in LDtk: by default, from names and fields, and from a scene file. */
#include "ldtk.h"

#include <stdio.h>

#define ROW LIST(TILE(0, 0, 0, 0), TILE(2, 0, 0, 0), TILE(4, 0, 0, 0), TILE(6, 0, 0, 0))
#define PAINTED_ROW OBJECT(TILES("Art", ROW))
#define RULED_ROW(name)                                                                            \
    OBJECT(LAYER("AutoLayer", name, "3"), "'__tilesetDefUid':9", ARRAY("autoLayerTiles", ROW))
#define GRID(cells) OBJECT(INT_GRID("Grid", cells))
#define VALUE(number, name) "{'value':" #number ",'identifier':'" name "','color':'#808080'}"

static void assert_row(const wick_scene *scene, const wick_layer roles[4]) {
    for (int i = 0; i < 4; i++)
        assert_int_equal(sprite_at(scene, 2 * i, 0).sprite.layer, roles[i]);
}

#define ASSERT_ROW(scene, a, b, c, d)                                                              \
    assert_row(scene,                                                                              \
               (wick_layer[]){WICK_LAYER_##a, WICK_LAYER_##b, WICK_LAYER_##c, WICK_LAYER_##d})

static void opens_in_daylight(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT("", .level = ",'__bgColor':'#FF8000'");
    assert_int_equal(scene->lights[0].type, WICK_LIGHT_AMBIENT);
    assert_near(scene->lights[0].intensity, 0.6f);
    assert_rgb(scene->frame.sky, 0.8f, 0.8f, 0.8f);
    assert_near(scene->background.g * 1.4f, LINEAR_128);
}

static void an_int_grid_says_which_tiles_are_walls(void **state) {
    (void)state;
    const char *values = LIST(VALUE(1, "dirt"), VALUE(2, "Ladder"), VALUE(3, "water"));
    wick_scene *scene = LOAD_PROJECT(
        LIST(RULED_ROW("Art"), OBJECT(INT_GRID("Grid", "1,2,3,0,1,1,1,1"), "'visible':false")),
        .values = values);
    ASSERT_ROW(scene, SOLID, BACKDROP, BACKDROP, BACKDROP);
    scene = LOAD_PROJECT(LIST(PAINTED_ROW, GRID("0,1,1,0,0,0,0,0")), .values = values);
    ASSERT_ROW(scene, BACKDROP, SOLID, SOLID, BACKDROP);
    scene = LOAD_PROJECT(LIST(RULED_ROW("Bg_art"), GRID("1,1,0,0,0,0,0,0")), .values = values);
    ASSERT_ROW(scene, BACKDROP, BACKDROP, BACKDROP, BACKDROP);
    /* With no room left, it is the ground. */
    scene = LOAD_PROJECT(GRID("1,1,1,1,1,1,1,1"), .values = values);
    ASSERT_ROW(scene, BACKDROP, BACKDROP, BACKDROP, BACKDROP);
    ASSERT_ROW(LOAD_PROJECT(PAINTED_ROW), SOLID, SOLID, SOLID, SOLID);
}

static void names_give_roles(void **state) {
    (void)state;
    wick_scene *scene =
        LOAD_PROJECT(LIST(RULED_ROW("Art_wick_overlay"), GRID("1,2,3,0,0,0,0,0")),
                     .values = LIST(VALUE(1, "Wick_glass"), VALUE(2, "lava_wick_glow_wick_solid"),
                                    VALUE(3, "warwick_x")));
    ASSERT_ROW(scene, GLASS, SOLID, OVERLAY, OVERLAY);
    assert_rgb(sprite_at(scene, 2, 0).sprite.emission, 2, 2, 2);
}

static void tiles_take_their_custom_data(void **state) {
    (void)state;
    wick_scene *scene =
        LOAD_PROJECT(OBJECT(TILES("Art", TILE(0, 0, 2, 2), TILE(2, 0, 0, 0))),
                     .tileset = ",'customData':[{'tileId':0,'data':'slippery'},"
                                "{'tileId':5,'data':'{\\'wick_glow\\':3,\\'damage\\':1}'}]");
    assert_rgb(sprite_at(scene, 0, 0).sprite.emission, 3, 3, 3);
    assert_rgb(sprite_at(scene, 2, 0).sprite.emission, 0, 0, 0);
    assert_refused(
        put_project((project){.layers = PAINTED_ROW,
                              .tileset = ",'customData':[{'tileId':0,'data':'wick_glow=3'}]"}),
        "customData[0].data: expected a JSON object such as");
}

static void fields_make_lights_and_bodies(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT(
        OBJECT(ENTITIES(OBJECT(ENTITY("Lamp"),
                               FIELDS(FIELD("wick_light", "'#FF8000'"), FIELD("Wick_spread", "40"),
                                      FIELD("wick_range", "null"), FIELD("radius", "[]"))),
                        OBJECT(ENTITY("Pane"), FIELDS(FIELD("wick_role", "'Glass'"))))),
        .level = "," FIELDS(FIELD("wick_sky", "'#0000FF'"), FIELD("wick_range", "30")));
    assert_rgb(scene->frame.sky, 0, 0, 1);
    assert_int_equal(scene->light_count, 1);
    wick_light lamp = scene->lights[0];
    assert_int_equal(lamp.type, WICK_LIGHT_SPOT);
    assert_vec2(lamp.center, 4, 2);
    assert_near(lamp.emission.g / lamp.emission.r, LINEAR_128);
    assert_near(lamp.spread, 40);
    assert_near(lamp.range, 30);
    assert_int_equal(scene->shape_count, 1);
    assert_int_equal(scene->shapes[0].box.material.layer, WICK_LAYER_GLASS);
}

static void a_scene_gives_roles_and_lights_by_name(void **state) {
    (void)state;
    put_project((project){
        .layers = LIST(OBJECT(ENTITIES(OBJECT(ENTITY("Torch")), OBJECT(ENTITY("Door")))),
                       GRID("1,2,3,3,0,0,0,0")),
        .values = LIST(VALUE(1, "rock"), "{'value':2,'identifier':null}", VALUE(3, "ice"))});
    wick_scene *scene = load(put_placement(
        "'ambient':0,'layers':{'Grid':'roof','Grid/ice':'glass','Grid/2':{'role':'actor'},"
        "'Things/Torch':{'light':'#ffffff','range':50}}"));
    ASSERT_ROW(scene, ROOF, ACTOR, GLASS, GLASS);
    assert_int_equal(scene->light_count, 1);
    assert_near(scene->lights[0].range, 50);
    assert_int_equal(label_at(load(put_placement("'layers':{'Grid/ice':{'visible':false}}")), 4, 0),
                     -1);
    assert_refused(put_placement("'layers':{'Torch':'solid'}"), "'Things/Torch'");
}

static void a_tileset_finds_its_twins(void **state) {
    (void)state;
    static uint8_t png[1024];
    size_t size = get_bytes("sheet.png", png, sizeof png);
    put_bytes("sheet.emission.png", png, size);
    put_bytes("sheet.normal.png", png, size);
    wick_scene_shape tile = LOAD_PROJECT(PAINTED_ROW)->shapes[0];
    assert_int_equal(remove("sheet.emission.png") | remove("sheet.normal.png"), 0);
    assert_int_equal(tile.emission_image, 1);
    assert_int_equal(tile.normal_image, 2);
    assert_rgb(tile.sprite.emission, 2, 2, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opens_in_daylight),
        cmocka_unit_test(an_int_grid_says_which_tiles_are_walls),
        cmocka_unit_test(names_give_roles),
        cmocka_unit_test(tiles_take_their_custom_data),
        cmocka_unit_test(fields_make_lights_and_bodies),
        cmocka_unit_test(a_scene_gives_roles_and_lights_by_name),
        cmocka_unit_test(a_tileset_finds_its_twins),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
