#include "support.h"

#include <string.h>

#define LAYER(keys) JSON_MAP "'layers':[{'type':'tilelayer','width':2,'height':1," keys "}]}"
#define PACKED(compression, data)                                                                  \
    LAYER("'encoding':'base64','compression':'" compression "','data':'" data "'")
#define TILESET(keys)                                                                              \
    "{" JSON_GRID ",'tilesets':[{'firstgid':1," keys "}],'layers':[{'type':'objectgroup',"         \
    "'objects':[{'gid':1}]}]}"
#define OBJECT(attributes, children)                                                               \
    XML_MAP "<objectgroup>\n<object " attributes ">\n" children "</object></objectgroup></map>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='wick." name "' value='" value "'/></properties>"

static void names_the_json_path(void **state) {
    (void)state;
    put("broken.tsx", "<tileset>\n<image");
    static const char *const cases[][2] = {
        {"{'type':'tileset'}", "this is a Tiled tileset, not a map"},
        {"{'type':'\\u0000'}", "invalid JSON: a string may not hold the character"},
        {"{'type':'template'}", "this is a Tiled template, not a map"},
        {"{'type':'world','maps':[]}", "Tiled worlds are not supported"},
        {JSON_MAP "'orientation':'isometric'}", "orientation: isometric maps are not supported"},
        {"{'type':'map','tilewidth':0}", ": tilewidth: 0 is out of range"},
        {"{'type':'map','tilewidth':99,'tileheight':1,'width':1e6,'height':1}", "past the limit"},
        {JSON_MAP "'backgroundcolor':'red'}", ": backgroundcolor: expected a colour"},
        {JSON_MAP "'layers':[{'type':'fog'}]}", ": layers[0].type: unknown value 'fog'"},
        {JSON_MAP "'layers':[{'type':'tilelayer','width':9000,'height':9000,'data':[]}]}",
         ": layers[0]: has 9000x9000 cells; the limit is 33554432"},
        {LAYER("'data':[1]"),
         ": layers[0].data: holds 1 tiles, but its width and height call for 2"},
        {LAYER("'data':[1,1,1]"), "holds more than the 2 tiles"},
        {LAYER("'data':[1,-1]"), ": layers[0].data[1]: must not be negative"},
        {LAYER("'data':[1,17]"), ": layers[0]: uses tile 17, which is in none of the tilesets"},
        {LAYER("'data':[1,1],'opacity':2"), ": layers[0].opacity: 2 is out of range"},
        {PACKED("", "AQ*A"), "not valid base64"},
        {PACKED("lz4", "AAAA"), "expected zlib, gzip or zstd"},
        {PACKED("zlib", "AAAAAAAA"), "cannot decompress"},
        {PACKED("zlib", "eJxj"), "it is cut off"},
        {PACKED("zstd", "AAAAAAAA"), "cannot decompress"},
        {PACKED("zlib", "eJztwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ=="), "holds more than"},
        {PACKED("zstd", "KLUv/aCQXwEAVQAAEAAAAQCLXznAAg=="), "holds more than"},
        {TILESET("'source':'gone.tsx'"), ": tilesets[0].source: gone.tsx: cannot open"},
        {TILESET("'source':'broken.tsx'"), ": tilesets[0].source: broken.tsx:2: invalid XML"},
        {TILESET("'source':'bad.json'"), "bad.json is not a tileset"},
        {TILESET("'tiles':[{'id':0,'image':'gone.png'}]"), "tiles[0].image: gone.png: cannot open"},
        {TILESET("'tiles':[{'id':0,'image':'sheet.png','x':1}]"), "leaves the 8x8 image"},
        {TILESET(SHEET ",'margin':9"), "uses tile 1, which is in none"},
        {"{'wick':1,'map':{'path':'bad.json'}}", "this is not a Tiled map"},
        {"{'wick':1,'map':{'path':'gone.tmx'}}", ": map.path: gone.tmx: cannot open"},
        {"{'wick':1,'map':'a.tmx'}", ": map: expected an object"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_refused(put("bad.json", "%s", cases[i][0]), cases[i][1]);
}

static void names_the_xml_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {XML_MAP "<layer>", ":3: invalid XML"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declares entities"},
        {"<svg/>", "neither a scene"},
        {"\n<tileset/>", ":2: this is a Tiled tileset"},
        {XML_GRID " orientation='hexagonal'/>", ":1: orientation: hexagonal maps are not"},
        {XML_MAP "<layer width='2' height='1'><data encoding='csv'>1,x</data></layer></map>",
         ":3: data: cell 2 of the CSV data is not a tile id: 'x'"},
        {XML_MAP "<imagelayer><image format='png'><data>AAAA</data></image></imagelayer></map>",
         ":3: embedded images are not supported"},
        {OBJECT("x='1,5'", ""), ":4: x: expected a number, not the string '1,5'"},
        {OBJECT("x='nan'", ""), ":4: x: expected a number"},
        {OBJECT("template='gone.tx'", ""), ":4: template: gone.tx: cannot open"},
        {OBJECT("template='bad.tmx'", ""), "object: required"},
        {OBJECT("gid='1' x='1e7' width='9'", ""), ":4: a position or size passes the limit"},
        {OBJECT("", PROPERTY("glwo", "1")), ":5: value: unknown property 'wick.glwo'"},
        {OBJECT("", PROPERTY("sky", "#000000")), "wick.sky belongs among the map"},
        {OBJECT("", PROPERTY("filter", "smooth")), "wick.filter belongs on a Tiled tileset"},
        {OBJECT("", PROPERTY("spread", "400")), ":5: value: 400 is out of range"},
        {XML_MAP "<group parallaxx='99'><group parallaxx='99'/></group></map>",
         "its parallax factor passes"},
        {OBJECT("", PROPERTY("glow", "-1")), ":5: value: must not be negative"},
        {OBJECT("", PROPERTY("role", "wall")), "expected solid, backdrop, actor"},
        {OBJECT("", PROPERTY("light", "true") PROPERTY("reach", "1e6")), "raise its wick.radius"},
        {"<map width='9000' height='9000' tilewidth='8' tileheight='8'><imagelayer repeatx='1' "
         "repeaty='1'><image source='sheet.png'/></imagelayer></map>",
         "the limit of 1000000 shapes"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_refused(put("bad.tmx", "%s", cases[i][0]), cases[i][1]);
}

static void polygon_points_count_as_shapes(void **state) {
    (void)state;
    static char points[9999 * 4 + 1];
    for (size_t i = 0; i < sizeof points - 1; i++)
        points[i] = "1,2 "[i % 4];
    put("a.tx",
        "<template><object><polygon points='%s'/>" PROPERTY("role", "solid") "</object></template>",
        points);

    const char object[] = "<object template='a.tx'/>";
    char objects[101 * sizeof object];
    for (size_t i = 0; i < 101; i++)
        memcpy(objects + i * strlen(object), object, sizeof object);
    put("full.tmx", XML_MAP NO_AMBIENT "<objectgroup>%s</objectgroup></map>",
        objects + strlen(object));
    assert_int_equal(load("full.tmx")->shape_count, 100);
    put("full.tmx", XML_MAP "<objectgroup>%s</objectgroup></map>", objects);
    assert_refused("full.tmx", "the limit of 1000000 shapes, tiles, lights and polygon points");
}

static const char *put_nested_groups(size_t depth) {
    char opening[4096] = {0};
    char closing[4096] = {0};
    for (size_t i = 0; i < depth * 8; i++) {
        opening[i] = "<group >"[i % 8];
        closing[i] = "</group>"[i % 8];
    }
    return put("deep.tmx", XML_MAP "%s%s</map>", opening, closing);
}

static void limits_nesting(void **state) {
    (void)state;
    assert_int_equal(load(put_nested_groups(64))->shape_count, 0);
    assert_refused(put_nested_groups(65), "nested more than 64 deep");
    assert_refused(put_nested_groups(500), "nested too deeply");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_the_json_path),
        cmocka_unit_test(names_the_xml_line),
        cmocka_unit_test(polygon_points_count_as_shapes),
        cmocka_unit_test(limits_nesting),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
