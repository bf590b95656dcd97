/* Where an LDtk project's pixels land. A label is 10 y + x of a pixel in the sheet. */
#include "ldtk.h"

#include <string.h>
#include <sys/stat.h>

static void flips_tiles(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT(
        OBJECT(TILES("Tiles", "{'px':[0,2],'src':[2,4],'f':0}", "{'px':[2,2],'src':[2,4],'f':1}",
                     "{'px':[4,2],'src':[2,4],'f':2}", "{'px':[6,2],'src':[2,4],'f':3}")));
    assert_square(scene, 0, 2, (int[]){42, 43, 52, 53});
    assert_square(scene, 2, 2, (int[]){43, 42, 53, 52});
    assert_square(scene, 4, 2, (int[]){52, 53, 42, 43});
    assert_square(scene, 6, 2, (int[]){53, 52, 43, 42});
    assert_vec2(scene->frame.camera.center, 4, 2);
    assert_int_equal(scene->width, 1920);
}

static void the_first_layer_and_its_last_tile_lie_on_top(void **state) {
    (void)state;
    wick_scene *scene =
        LOAD_PROJECT(LIST(OBJECT(TILES("Hidden", TILE(0, 0, 6, 6)), "'visible':false"),
                          OBJECT(TILES("Top", TILE(0, 0, 0, 0), TILE(0, 0, 2, 0))),
                          OBJECT(TILES("Under", TILE(0, 0, 4, 0), TILE(2, 0, 4, 0)))));
    assert_int_equal(label_at(scene, 0, 0), 2);
    assert_int_equal(label_at(scene, 2, 0), 4);
}

static void applies_offsets_and_opacity(void **state) {
    (void)state;
    wick_scene *scene =
        LOAD_PROJECT(OBJECT(TILES("Tiles", "{'px':[1,0],'src':[2,2],'a':0.5}"),
                            "'__opacity':0.5,'__pxTotalOffsetX':2,'__pxTotalOffsetY':1"));
    assert_square(scene, 3, 1, (int[]){22, 23, 32, 33});
    assert_near(sprite_at(scene, 3, 1).sprite.transparency, 0.75f);
}

static void hides_what_rules_stamp_past_the_edge(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT(OBJECT(
        TILES("Tiles", TILE(-2, 0, 0, 0), TILE(8, 0, 0, 0), TILE(0, 4, 0, 0), TILE(7, 0, 2, 0))));
    assert_int_equal(scene->shape_count, 1);
    assert_int_equal(label_at(scene, 7, 0), 2);
}

static void an_int_grid_with_no_art_shows_its_colours(void **state) {
    (void)state;
    static const char *const layers[] = {
        OBJECT(INT_GRID("Grid", "0,5,2,3,0,0,0,0"), "'__tilesetDefUid':null"),
        OBJECT(INT_GRID("Grid", "0,5,2,3,0,0,0,0"), "'__tilesetDefUid':10")};
    for (size_t i = 0; i < WK_COUNT(layers); i++) {
        wick_scene *scene = LOAD_PROJECT(layers[i], .values = "{'value':5,'color':'#FF8000'},"
                                                              "{'value':2,'color':'#0000FF'}");
        assert_int_equal(scene->shape_count, 2);
        assert_rgb(sprite_at(scene, 2, 0).sprite.tint, 1, LINEAR_128, 0);
        assert_rgb(sprite_at(scene, 5, 1).sprite.tint, 0, 0, 1);
    }
}

static void fits_an_entitys_tile_in_every_way(void **state) {
    (void)state;
    /* A tile of 4x4 pixels in a box of 8x4: the labels at (0, 0), (3, 1) and (7, 3). */
    static const struct {
        const char *definition;
        int labels[3];
    } cases[] = {
        {",'tileRenderMode':'Stretch'", {0, 11, 33}},
        {",'tileRenderMode':'FitInside'", {0, 13, -1}},
        {",'tileRenderMode':'Cover'", {0, 1, 13}},
        {",'tileRenderMode':'FullSizeCropped'", {0, 13, -1}},
        {",'tileRenderMode':'Repeat'", {0, 13, 33}},
        {",'tileRenderMode':'NineSlice','nineSliceBorders':[1,1,1,1]", {0, 11, 33}},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        wick_scene *scene =
            LOAD_PROJECT(OBJECT(ENTITIES(OBJECT(
                             ENTITY("Door"), "'__tile':{'tilesetUid':9,'x':0,'y':0,'w':4,'h':4}"))),
                         .entity_definition = cases[i].definition);
        assert_int_equal(label_at(scene, 0, 0), cases[i].labels[0]);
        assert_int_equal(label_at(scene, 3, 1), cases[i].labels[1]);
        assert_int_equal(label_at(scene, 7, 3), cases[i].labels[2]);
    }
}

static void an_entity_hangs_from_its_pivot(void **state) {
    (void)state;
    wick_scene *scene =
        LOAD_PROJECT(OBJECT(ENTITIES(OBJECT(ENTITY("Hero"), "'__pivot':[0.5,1]",
                                            "'__tile':{'tilesetUid':9,'x':2,'y':0,'w':2,'h':6}"),
                                     OBJECT(ENTITY("Trigger"), "'__tile':null"))),
                     .entity_definition = ",'tileRenderMode':'FullSizeUncropped'");
    assert_int_equal(scene->shape_count, 1);
    assert_square(scene, -1, -6, (int[]){2, 3, 12, 13});
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_ACTOR);
}

#define BACKGROUND(crop, scale)                                                                    \
    "{'jsonVersion':'1.5.3','levels':[{'pxWid':12,'pxHei':4,'layerInstances':[],"                  \
    "'__bgColor':'#FF8000','bgRelPath':'sheet.png','__bgPos':{'topLeftPx':[1,0],"                  \
    "'cropRect':[" crop "],'scale':[" scale "]}"

static void draws_a_levels_background(void **state) {
    (void)state;
    wick_scene *scene = load(put("a.ldtk", BACKGROUND("2,3,4,2", "2,2") ",'bgPos':'Cover'}]}"));
    assert_rgb(scene->shapes[0].box.material.albedo, 1, LINEAR_128, 0);
    assert_int_equal(scene->shapes[0].box.material.layer, WICK_LAYER_BACKDROP);
    assert_int_equal(label_at(scene, 0, 0), -1);
    assert_int_equal(label_at(scene, 1, 0), 32);
    assert_int_equal(label_at(scene, 8, 3), 45);
    assert_int_equal(sprite_at(scene, 1, 0).sprite.layer, WICK_LAYER_BACKDROP);

    scene = load(put("a.ldtk", BACKGROUND("0,0,8,8", "1,1") ",'bgPos':'Repeat'}]}"));
    assert_int_equal(label_at(scene, 11, 3), 33);
    assert_int_equal(label_at(scene, 12, 3), -1);
}

static void parallax_turns_about_the_levels_middle(void **state) {
    (void)state;
    const char *layer = OBJECT(TILES("Hills", TILE(0, 0, 0, 0)));
    wick_scene_shape hill =
        LOAD_PROJECT(layer, .layer_definition = ",'parallaxFactorX':0.5,"
                                                "'parallaxFactorY':0.25,'parallaxScaling':false")
            ->shapes[0];
    assert_int_equal(hill.sprite.layer, WICK_LAYER_DISTANT);
    assert_vec2(hill.parallax.drift, 0.5f, 0.25f);
    assert_vec2(hill.parallax.origin, 4, 2);
    assert_vec2(hill.sprite.center, 1, 1);

    hill = LOAD_PROJECT(layer, .layer_definition = ",'parallaxFactorX':0.5,"
                                                   "'parallaxFactorY':0.5,'parallaxScaling':true")
               ->shapes[0];
    assert_vec2(hill.sprite.size, 1, 1);
    assert_vec2(hill.sprite.center, 2.5f, 1.5f);
}

#define DEFINITIONS "'jsonVersion':'1.5.3','defs':{'layers':[{'uid':1}],'tilesets':[{" TILESET "}]}"
#define ROOM(name, label, members)                                                                 \
    OBJECT(LEVEL(name), members,                                                                   \
           ARRAY("layerInstances", OBJECT(TILES("Tiles", TILE(0, 0, label, 0)))))
#define ROOMS                                                                                      \
    ARRAY("levels", ROOM("A", 0, "'worldX':-20,'worldY':10"), ROOM("B", 2, "'worldX':40"),         \
          ROOM("Cellar", 4, "'iid':'c-1','worldDepth':-1"))

static void lays_levels_out(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.ldtk", OBJECT(DEFINITIONS, "'worldLayout':'GridVania'", ROOMS)));
    assert_int_equal(scene->shape_count, 2);
    assert_int_equal(label_at(scene, -20, 10), 0);
    assert_int_equal(label_at(scene, 40, 0), 2);
    assert_vec2(scene->frame.camera.center, 14, 7);
    assert_int_equal(label_at(load(put_placement("'depth':-1")), 0, 0), 4);
    assert_int_equal(label_at(load(put_placement("'level':'B'")), 0, 0), 2);
    assert_int_equal(label_at(load(put_placement("'level':'c-1'")), 0, 0), 4);
    assert_refused(put_placement("'level':'b'"),
                   "map.level: there is no such level; there are 'A', 'B', 'Cellar'");
    assert_refused(put_placement("'depth':3"), "map.depth: there are no levels to show");
    assert_refused(put_placement("'depth':0,'level':'A'"), "a level or a depth, not both");
    assert_refused(put_placement("'world':'Moon'"), "map.world: the project has no such world");

    put("a.ldtk", OBJECT(DEFINITIONS, "'worldLayout':'LinearHorizontal'", ROOMS));
    assert_int_equal(label_at(load("a.ldtk"), 8 + 48, 0), 2);
    put("a.ldtk", OBJECT(DEFINITIONS, "'worldLayout':'LinearVertical'", ROOMS));
    assert_int_equal(label_at(load("a.ldtk"), 0, 4 + 48), 2);
}

static void chooses_among_worlds(void **state) {
    (void)state;
    put("a.ldtk", OBJECT(DEFINITIONS, "'worldLayout':null,'levels':[]",
                         ARRAY("worlds", OBJECT("'identifier':'Earth'", ROOMS),
                               OBJECT("'identifier':'Moon'",
                                      ARRAY("levels", ROOM("Crater", 6, "'worldX':0"))))));
    assert_int_equal(label_at(load("a.ldtk"), 40, 0), 2);
    assert_int_equal(label_at(load(put_placement("'world':'Moon'")), 0, 0), 6);
    assert_int_equal(label_at(load(put_placement("'level':'Crater'")), 0, 0), 6);
    assert_refused(put_placement("'world':'Moon','level':'A'"), "there are 'Crater'");
    assert_refused(put_placement("'world':'Mars'"), "it has 'Earth', 'Moon'");
}

static void reads_only_the_level_files_that_it_shows(void **state) {
    (void)state;
    assert_int_equal(mkdir("niveaux é", 0777), 0);
    put("niveaux é/A.ldtkl", "\xef\xbb\xbf%s\r\n",
        OBJECT("'bgRelPath':'sheet.png','__bgPos':{'cropRect':[0,0,8,4]}",
               ARRAY("layerInstances", OBJECT(TILES("Tiles", TILE(0, 0, 6, 6))))));
    put("A.LDTK",
        OBJECT(DEFINITIONS,
               ARRAY("levels",
                     OBJECT(LEVEL("A"), "'layerInstances':null",
                            "'externalRelPath':'niveaux é\\\\A.ldtkl'"),
                     OBJECT(LEVEL("B"), "'worldDepth':1,'externalRelPath':'gone.ldtkl'"))));
    wick_scene *scene = load("A.LDTK");
    assert_int_equal(label_at(scene, 0, 0), 66);
    assert_int_equal(label_at(scene, 7, 3), 37);
    assert_string_equal(scene->files[1], "niveaux é/A.ldtkl");
    assert_refused("niveaux é/A.ldtkl", "open the project");
    assert_refused(put("a.json", "{'wick':1,'map':{'path':'A.LDTK','level':'B'}}"),
                   "levels[1].externalRelPath: gone.ldtkl: cannot open");
}

static void warns_of_tiles_with_no_pixels(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT(
        LIST(OBJECT(ENTITIES(
                 OBJECT(ENTITY("Icon"), "'__tile':{'tilesetUid':10,'x':0,'y':0,'w':16,'h':16}"))),
             OBJECT(TILES("Tiles", TILE(0, 0, 8, 0), TILE(2, 0, 7, 7)))));
    assert_int_equal(scene->warning_count, 2);
    assert_int_equal(scene->shape_count, 1);
    assert_square(scene, 2, 0, (int[]){77, -1, -1, -1});
}

static void names_the_place_and_the_cause(void **state) {
    (void)state;
    static const char *const layers[][2] = {
        {"7", ": levels[0].layerInstances[0]: expected an object"},
        {OBJECT(LAYER("Fog", "a", "1")), "layerInstances[0].__type: unknown value 'Fog'"},
        {OBJECT(LAYER("Tiles", "a", "4")), ".layerDefUid: none of the project"},
        {OBJECT(TILES("a", "{'px':[0,0]}")), ".gridTiles[0].src: required"},
        {OBJECT(TILES("a", "{'px':[0,1e9],'src':[0,0]}")), ".px[1]: 1000000000 is out of range"},
        {OBJECT(TILES("a", "{'px':[0,0],'src':[0,0],'f':4}")), ".f: 4 is out of range"},
        {OBJECT(TILES("a", ""), "'__opacity':-1"), ".__opacity: must not be negative"},
        {OBJECT(INT_GRID("a", "1,2")), ".intGridCsv: holds 2 values, but the layer"},
        {"{'__type':'IntGrid','layerDefUid':2,'__gridSize':1,'__cWid':9000,'__cHei':9000}",
         "has 9000x9000 cells; the limit is 33554432"},
        {OBJECT(TILES("a_wick_sollid", "")), ".__identifier: in 'a_wick_sollid', expected wick_"},
        {OBJECT(ENTITIES(OBJECT(ENTITY("a"), FIELDS(FIELD("wick_lihgt", "true"))))),
         ".fieldInstances[0].__value: unknown property 'wick_lihgt'"},
    };
    for (size_t i = 0; i < WK_COUNT(layers); i++)
        assert_refused(put_project((project){.layers = layers[i][0]}), layers[i][1]);

    static const char *const files[][2] = {
        {"{'jsonVersion':'1.5.3','levels':[", ":1:33: invalid JSON"},
        {"{'jsonVersion':'0.9.3'}", ": jsonVersion: the project is from LDtk 0.9.3"},
        {"{'jsonVersion':'1.5.3','levels':[]}", ": levels: there are no levels"},
        {"{'jsonVersion':'1.5.3','levels':[{'pxWid':-8}]}",
         ": levels[0].pxWid: -8 is out of range"},
        {BACKGROUND("0,0,9,8", "1,1") "}]}", ".cropRect: the 9x8 rectangle"},
    };
    for (size_t i = 0; i < WK_COUNT(files); i++)
        assert_refused(put("bad.ldtk", "%s", files[i][0]), files[i][1]);
}

static void cuts_tiles_off_at_the_levels_edge(void **state) {
    (void)state;
    wick_scene *scene =
        LOAD_PROJECT(OBJECT(TILES("Tiles", TILE(7, 3, 2, 0), "{'px':[-1,0],'src':[4,0],'f':1}")));
    assert_square(scene, 7, 3, (int[]){2, -1, -1, -1});
    assert_square(scene, -1, 0, (int[]){-1, 4, -1, 14});
}

static void a_pivot_may_lie_outside_its_entity(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT(OBJECT(ENTITIES(OBJECT(
        ENTITY("Sign"), "'__pivot':[-1,2]", "'__tile':{'tilesetUid':9,'x':0,'y':0,'w':8,'h':4}"))));
    assert_square(scene, 8, -8, (int[]){0, 1, 10, 11});
}

static void leaves_out_what_the_editor_had_lost(void **state) {
    (void)state;
    wick_scene *scene = LOAD_PROJECT(OBJECT(LAYER("Tiles", "Tiles", "1"), "'__tilesetDefUid':null",
                                            ARRAY("gridTiles", TILE(0, 0, -1, -1))));
    assert_int_equal(scene->shape_count, 0);
    assert_string_equal(scene->warnings[0],
                        "a.ldtk: the tiles of a layer that has no tileset are left out");
    scene = load(put("a.ldtk", "{'jsonVersion':'1.5.3','levels':[{'pxWid':8,'pxHei':4,"
                               "'layerInstances':[],'bgRelPath':'gone.png','__bgPos':null}]}"));
    assert_string_equal(
        scene->warnings[0],
        "a.ldtk: a background image that LDtk could not find when it saved is left out");
}

static void parallax_stays_still_among_levels(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.ldtk", OBJECT("'jsonVersion':'1.5.3','defs':{'layers':[{'uid':1,'"
                                  "parallaxFactorX':0.5}],'tilesets':[{" TILESET "}]}",
                                  ROOMS)));
    assert_vec2(scene->shapes[0].parallax.drift, 0, 0);
    assert_string_equal(scene->warnings[0],
                        "a.ldtk: layers with parallax stay still while several levels are shown");
}

static void limits_a_levels_int_grids(void **state) {
    (void)state;
    static const char layer[] = "," OBJECT(INT_GRID("Grid", "0,0,0,0,0,0,0,0"));
    static char layers[257 * sizeof layer];
    for (size_t i = 0; i < 257; i++)
        memcpy(layers + i * strlen(layer), layer, sizeof layer);
    assert_int_equal(LOAD_PROJECT(layers + sizeof layer)->shape_count, 0);
    assert_refused(put_project((project){.layers = layers + 1}), "the limit of 256 IntGrid layers");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flips_tiles),
        cmocka_unit_test(the_first_layer_and_its_last_tile_lie_on_top),
        cmocka_unit_test(applies_offsets_and_opacity),
        cmocka_unit_test(hides_what_rules_stamp_past_the_edge),
        cmocka_unit_test(an_int_grid_with_no_art_shows_its_colours),
        cmocka_unit_test(fits_an_entitys_tile_in_every_way),
        cmocka_unit_test(an_entity_hangs_from_its_pivot),
        cmocka_unit_test(draws_a_levels_background),
        cmocka_unit_test(parallax_turns_about_the_levels_middle),
        cmocka_unit_test(lays_levels_out),
        cmocka_unit_test(chooses_among_worlds),
        cmocka_unit_test(reads_only_the_level_files_that_it_shows),
        cmocka_unit_test(warns_of_tiles_with_no_pixels),
        cmocka_unit_test(names_the_place_and_the_cause),
        cmocka_unit_test(cuts_tiles_off_at_the_levels_edge),
        cmocka_unit_test(a_pivot_may_lie_outside_its_entity),
        cmocka_unit_test(leaves_out_what_the_editor_had_lost),
        cmocka_unit_test(parallax_stays_still_among_levels),
        cmocka_unit_test(limits_a_levels_int_grids),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
