/* Where a map's pixels land. A label is 10 y + x of a pixel in the sheet. */
#include "support.h"

#include <string.h>
#include <sys/stat.h>

#define TILES(data) "{'type':'tilelayer','width':2,'height':1,'data':[" data "]"

/* Tile 2, then tile 5 mirrored. */
static void assert_sample(const char *path) {
    wick_scene *scene = load(path);
    assert_int_equal(scene->shape_count, 2);
    assert_square(scene, 0, 0, (int[]){2, 3, 12, 13});
    assert_square(scene, 2, 0, (int[]){21, 20, 31, 30});
}

static void reads_every_encoding(void **state) {
    (void)state;
    static const char *const packed[][2] = {{"", "AgAAAAUAAIA="},
                                            {"zlib", "eJxjYmBgYGVgaAAAAKwAiA=="},
                                            {"gzip", "H4sIAAAAAAACA2NiYGBgZWBoAAAGq2H9CAAAAA=="},
                                            {"zstd", "KLUv/SAIQQAAAgAAAAUAAIA="}};
    for (size_t i = 0; i < WK_COUNT(packed); i++) {
        assert_sample(put("a.tmj",
                          JSON_MAP "'layers':[{'type':'tilelayer','width':2,'height':1,"
                                   "'encoding':'base64','compression':'%s','data':'%s'}]}",
                          packed[i][0], packed[i][1]));
        assert_sample(put("a.tmx",
                          XML_MAP "<layer width='2' height='1'><data encoding='base64' "
                                  "compression='%s'>\r\n %s\r\n</data></layer></map>",
                          packed[i][0], packed[i][1]));
    }
    assert_sample(put("a.json", JSON_MAP "'layers':[" TILES("2,2147483653") "}]}"));
    assert_sample(put("A.TMX",
                      "\xef\xbb\xbf<!DOCTYPE map SYSTEM 'map.dtd'>" XML_MAP
                      "<layer name='1' width='2' height='1'><data encoding='csv'>\r\n2,\r\n"
                      "2147483653\r\n</data></layer></map>"));
    assert_sample(put("a.tmx", XML_MAP "<layer width='3' height='1'><data>\n<tile gid='2'/>"
                                       "<tile gid='2147483653'/><tile/>\n</data></layer></map>"));
}

static void flips_tiles_all_eight_ways(void **state) {
    (void)state;
    /* By the top three bits of a gid: horizontal, vertical, diagonal. */
    static const int expected[8][4] = {{0, 1, 10, 11}, {0, 10, 1, 11}, {10, 11, 0, 1},
                                       {1, 11, 0, 10}, {1, 0, 11, 10}, {10, 0, 11, 1},
                                       {11, 10, 1, 0}, {11, 1, 10, 0}};
    for (uint32_t bits = 0; bits < 8; bits++) {
        const uint32_t hexagonal_bit = 1u << 28;
        put("a.json", JSON_MAP "'layers':[" TILES("%u,0") "}]}", bits << 29 | hexagonal_bit | 1);
        assert_square(load("a.json"), 0, 0, expected[bits]);
    }
}

static void reads_external_tilesets_of_either_format(void **state) {
    (void)state;
    assert_int_equal(mkdir("sets", 0777), 0);
    put("sets/a.tsx", "<tileset tilewidth='2' tileheight='2' margin='1' spacing='2'>"
                      "<tileoffset x='10' y='-20'/><image source='..\\sheet.png' trans='370000'/>"
                      "<wangsets><tile id='x'/></wangsets></tileset>");
    put("sets/b.tsj", "{'type':'tileset','image':'../sheet.png','tilewidth':2,'tileheight':2,"
                      "'margin':1,'spacing':2,'tileoffset':{'x':10,'y':-20},"
                      "'transparentcolor':'#370000'}");
    put("a.json", "{" JSON_GRID ",'tilesets':[{'firstgid':1,'source':'unused.tsx'},"
                  "{'firstgid':9,'source':'sets/a.tsx'}],'layers':[" TILES("12,0") "}]}");
    put("a.tmx", XML_GRID "><tileset firstgid='9' source='sets\\b.tsj'/><layer width='1' "
                          "height='1'><data><tile gid='12'/></data></layer></map>");
    for (int i = 0; i < 2; i++) {
        wick_scene *scene = load(i ? "a.json" : "a.tmx");
        assert_square(scene, 10, -20, (int[]){-1, 56, 65, 66});
        assert_int_equal(scene->file_count, 3);
    }
}

static wick_scene *load_collection(const char *map_keys, const char *tileset_keys,
                                   const char *layer) {
    return load(put("a.json",
                    "{" JSON_GRID ",%s'tilesets':[{%s'firstgid':1,'tiles':[{'id':7,'image':"
                    "'sheet.png','x':2,'y':4,'width':4,'height':2},{'id':0,'image':'sheet.png'},"
                    "{'id':1,'image':'unused.png'}]}],'layers':[%s}]}",
                    map_keys, tileset_keys, layer));
}

static void large_tiles_grow_from_the_bottom_left(void **state) {
    (void)state;
    wick_scene *scene = load_collection("", "", TILES("1,8"));
    assert_int_equal(scene->image_count, 1);
    assert_int_equal(label_at(scene, 0, -6), 0);
    assert_int_equal(label_at(scene, 2, 0), 42);
    assert_int_equal(label_at(scene, 5, 1), 55);
    scene = load_collection("'renderorder':'left-up',", "", TILES("1,8"));
    assert_int_equal(label_at(scene, 2, 0), 62);

    scene = load_collection("", "", TILES("536870920,0")); /* Transposed. */
    assert_square(scene, 0, -2, (int[]){42, 52, 43, 53});
    assert_int_equal(label_at(scene, 1, 1), 55);
}

static void tiles_can_fit_their_cell(void **state) {
    (void)state;
    wick_scene *scene = load_collection("", "'tilerendersize':'grid',", TILES("8,0"));
    assert_vec2(scene->shapes[0].sprite.size, 2, 2);
    scene = load_collection("", "'tilerendersize':'grid','fillmode':'preserve-aspect-fit',",
                            TILES("8,0"));
    assert_vec2(scene->shapes[0].sprite.size, 2, 1);
    assert_vec2(scene->shapes[0].sprite.center, 1, 1);
}

#define OBJECTS(list) "{'type':'objectgroup','objects':[" list "]"

static void places_tile_objects(void **state) {
    (void)state;
    wick_scene *scene = load_collection("", "", OBJECTS("{'gid':8,'x':10,'y':20}"));
    assert_square(scene, 10, 18, (int[]){42, 43, 52, 53});
    scene = load_collection("", "", OBJECTS("{'gid':8,'x':10,'y':20,'rotation':90}"));
    assert_square(scene, 10, 20, (int[]){52, 42, 53, 43});
    scene = load_collection("", "'objectalignment':'top',",
                            OBJECTS("{'gid':2147483656,'x':10,'y':20,'width':8,'height':6}"));
    assert_int_equal(label_at(scene, 6, 20), 45);
    assert_int_equal(label_at(scene, 13, 25), 52);
}

static void draws_objects_in_order(void **state) {
    (void)state;
#define PAIR OBJECTS("{'gid':8,'y':3},{'gid':1,'y':2},{'gid':1,'y':9,'visible':false}")
    assert_int_equal(label_at(load_collection("", "", PAIR), 0, 1), 42);
    assert_int_equal(label_at(load_collection("", "", PAIR ",'draworder':'index'"), 0, 1), 70);
}

static void objects_borrow_from_templates(void **state) {
    (void)state;
    put("set.tsx", "<tileset " XML_SHEET "</tileset>");
    put("a.tx", "<template><tileset firstgid='50' source='set.tsx'/>"
                "<object gid='55' width='4' height='4'/></template>");
    put("b.tj", "{'type':'template','object':{'ellipse':true,'width':6,'height':6,"
                "'properties':[{'name':'wick.glow','value':3}]}}");
    wick_scene *scene =
        load(put("a.tmx", XML_MAP "<objectgroup><object template='a.tx' y='4'/>"
                                  "<object template='a.tx' x='10' y='4' gid='2' "
                                  "width='2' height='4'/><object template='b.tj' x='1' y='9'/>"
                                  "</objectgroup></map>"));
    assert_int_equal(label_at(scene, 3, 3), 33);
    assert_int_equal(label_at(scene, 11, 0), 3);
    assert_vec2(scene->shapes[2].circle.center, 4, 12);
    assert_rgb(scene->shapes[2].circle.material.emission, 3, 3, 3);
}

#define XML_TILE "width='1' height='1'><data><tile gid='1'/></data></layer>"

static void groups_hand_down_their_style(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.tmx", XML_MAP NO_AMBIENT
                 "<group offsetx='10' opacity='0.5' tintcolor='#ff8000'>"
                 "<layer offsetx='0.5' offsety='-3' tintcolor='#80ffffff' " XML_TILE
                 "<layer visible='0' " XML_TILE "<layer opacity='0' " XML_TILE "</group>"
                 "<group visible='0'><layer " XML_TILE "</group></map>"));
    assert_int_equal(scene->shape_count, 1);
    wick_sprite sprite = scene->shapes[0].sprite;
    assert_vec2(sprite.center, 11.5f, -2);
    assert_near(sprite.transparency, 1 - 0.5f * 128 / 255);
    assert_rgb(sprite.tint, 1, LINEAR_128, 0);
}

static void image_layers_repeat_across_the_map(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.tmx", "<map width='9' height='9' tilewidth='2' tileheight='2'><imagelayer/>"
                          "<imagelayer offsetx='3' offsety='1' repeatx='1'>"
                          "<image source='sheet.png'/></imagelayer></map>"));
    assert_int_equal(scene->shape_count, 3);
    assert_int_equal(label_at(scene, 0, 1), 5);
    assert_int_equal(label_at(scene, 17, 8), 76);
    assert_int_equal(label_at(scene, 0, 9), -1);
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_BACKDROP);
}

static void an_infinite_map_is_framed_by_its_content(void **state) {
    (void)state;
    put("a.json", JSON_MAP "'infinite':true,'layers':[{'type':'tilelayer','chunks':["
                           "{'x':-16,'y':-2,'width':2,'height':1,'data':[0,2]},"
                           "{'x':4,'y':0,'width':1,'height':2,'data':[5,0]}]}]}");
    put("a.tmx", XML_GRID " infinite='1'><tileset firstgid='1' " XML_SHEET "</tileset><layer>"
                          "<data encoding='csv'><chunk x='-16' y='-2' width='2' height='1'>0,2"
                          "</chunk>\n<chunk x='4' y='0' width='1' height='2'>5,0</chunk>\n</data>"
                          "</layer><layer><data encoding='csv'/></layer></map>");
    for (int i = 0; i < 2; i++) {
        wick_scene *scene = load(i ? "a.json" : "a.tmx");
        assert_int_equal(scene->shape_count, 2);
        assert_int_equal(label_at(scene, -30, -4), 2);
        assert_int_equal(label_at(scene, 9, 1), 31);
        assert_vec2(scene->frame.camera.center, -10, -1);
        assert_near(scene->frame.camera.zoom, 48);
    }
}

static void the_output_fits_a_screen(void **state) {
    (void)state;
    static const int cases[][4] = {{25, 10, 1600, 640}, {240, 60, 1920, 480}, {30, 135, 240, 1080}};
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        wick_scene *scene =
            load(put("a.tmx", "<map width='%d' height='%d' tilewidth='16' tileheight='16'/>",
                     cases[i][0], cases[i][1]));
        assert_int_equal(scene->width, cases[i][2]);
        assert_int_equal(scene->height, cases[i][3]);
        assert_near(scene->frame.camera.zoom * 16 * (float)cases[i][0], (float)scene->width);
    }
}

static void reads_json_from_before_tiled_1_2(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.json", "{'width':2,'height':1,'tilewidth':2,'tileheight':2,'tilesets':[{"
                           "'firstgid':1,'tiles':{'3':{'image':'sheet.png'}}}],'layers':[" TILES(
                               "4,0") ",'properties':{'speed':1,'wick.glow':'2'}}]}"));
    assert_int_equal(label_at(scene, 0, 1), 70);
    assert_rgb(scene->shapes[0].sprite.emission, 2, 2, 2);
}

static void warns_once_of_what_is_left_out(void **state) {
    (void)state;
    wick_scene *scene = load(put("a.tmx", XML_MAP "<objectgroup><object><text>a</text></object>"
                                                  "<object><text/></object></objectgroup></map>"));
    assert_int_equal(scene->warning_count, 1);
    assert_string_equal(scene->warnings[0], "a.tmx: text objects are left out");
}

static void an_objects_size_replaces_its_templates_as_a_whole(void **state) {
    (void)state;
    put("set.tsx", "<tileset " XML_SHEET "</tileset>");
    put("a.tx", "<template><tileset firstgid='1' source='set.tsx'/>"
                "<object gid='2' width='4' height='6'/></template>");
    wick_sprite sprite = load(put("a.tmx", XML_MAP "<objectgroup><object template='a.tx' gid='0' "
                                                   "width='9'/></objectgroup></map>"))
                             ->shapes[0]
                             .sprite;
    assert_vec2(sprite.size, 4, 6);
    assert_int_equal(sprite.source.x, 2);
}

static void a_negative_size_mirrors_an_object(void **state) {
    (void)state;
    wick_scene *scene =
        load_collection("", "", OBJECTS("{'gid':8,'x':10,'y':20,'width':-4,'height':2}"));
    assert_square(scene, 6, 18, (int[]){45, 44, 55, 54});
    scene = load_collection("", "",
                            OBJECTS("{'x':10,'y':20,'width':-4,'height':-2},"
                                    "{'polygon':[{'x':0},{'x':1}]}") ",'properties':[{'name':'wick."
                                                                     "role','value':'solid'}]");
    assert_int_equal(scene->shape_count, 1);
    assert_vec2(scene->shapes[0].box.center, 8, 19);
    assert_vec2(scene->shapes[0].box.size, 4, 2);
}

static void layers_keep_their_old_positions(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.tmx", XML_MAP
                 "<imagelayer x='30' y='5'><image source='sheet.png'/></imagelayer></map>"));
    assert_int_equal(label_at(scene, 31, 7), 21);
    scene = load(
        put("a.json", JSON_MAP "'infinite':true,'layers':[" TILES("0,2") ",'startx':-3,'y':1}]}"));
    assert_square(scene, -4, 2, (int[]){2, 3, 12, 13});
}

static void a_layer_with_no_data_is_empty(void **state) {
    (void)state;
    assert_int_equal(
        load(put("a.tmx", XML_MAP "<layer width='2' height='1'/><layer width='2' height='1'>"
                                  "<data encoding='csv'>\n</data></layer></map>"))
            ->shape_count,
        0);
    assert_refused(put("a.json", JSON_MAP "'layers':[" TILES("") "}]}"), "holds 0 tiles");
}

static void tilesets_may_come_in_any_order(void **state) {
    (void)state;
    assert_sample(put("a.json",
                      "{" JSON_GRID ",'tilesets':[{'firstgid':40," SHEET
                      "},{'firstgid':90,'source':'unused.tsx'},"
                      "{'firstgid':1," SHEET "}],'layers':[" TILES("41,2147483653") "}]}"));
}

static void reads_tile_properties_from_before_tiled_1_2(void **state) {
    (void)state;
    wick_scene *scene = load(
        put("a.json", "{" JSON_GRID ",'tilesets':[{'firstgid':1," SHEET
                      ",'tileproperties':{'1':{'wick.glow':3}}}],'layers':[" TILES("1,2") "}]}"));
    assert_rgb(sprite_at(scene, 0, 0).sprite.emission, 0, 0, 0);
    assert_rgb(sprite_at(scene, 2, 0).sprite.emission, 3, 3, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_encoding),
        cmocka_unit_test(flips_tiles_all_eight_ways),
        cmocka_unit_test(reads_external_tilesets_of_either_format),
        cmocka_unit_test(large_tiles_grow_from_the_bottom_left),
        cmocka_unit_test(tiles_can_fit_their_cell),
        cmocka_unit_test(places_tile_objects),
        cmocka_unit_test(draws_objects_in_order),
        cmocka_unit_test(objects_borrow_from_templates),
        cmocka_unit_test(groups_hand_down_their_style),
        cmocka_unit_test(image_layers_repeat_across_the_map),
        cmocka_unit_test(an_infinite_map_is_framed_by_its_content),
        cmocka_unit_test(the_output_fits_a_screen),
        cmocka_unit_test(reads_json_from_before_tiled_1_2),
        cmocka_unit_test(warns_once_of_what_is_left_out),
        cmocka_unit_test(an_objects_size_replaces_its_templates_as_a_whole),
        cmocka_unit_test(a_negative_size_mirrors_an_object),
        cmocka_unit_test(layers_keep_their_old_positions),
        cmocka_unit_test(a_layer_with_no_data_is_empty),
        cmocka_unit_test(tilesets_may_come_in_any_order),
        cmocka_unit_test(reads_tile_properties_from_before_tiled_1_2),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
