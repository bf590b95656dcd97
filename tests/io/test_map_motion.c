/* Tiled's animated tiles and parallax. */
#include "support.h"

#include <math.h>

static void plays_frames_for_their_durations(void **state) {
    (void)state;
    put("a.tmx", XML_GRID "><tileset firstgid='1' " XML_SHEET "<tile id='0'><animation>"
                          "<frame tileid='1' duration='290'/><frame tileid='2' duration='10'/>"
                          "</animation></tile></tileset><layer width='2' height='1'><data "
                          "encoding='csv'>1,4</data></layer>"
                          "<objectgroup><object gid='1' y='9'/></objectgroup></map>");
    put("a.tmj",
        "{" JSON_GRID ",'tilesets':[{'firstgid':1," SHEET ",'tiles':[{'id':0,'animation':["
        "{'tileid':1,'duration':290},{'tileid':2,'duration':10}]}]}],'layers':[{'type':'tilelayer',"
        "'width':2,'height':1,'data':[1,4]},{'type':'objectgroup','objects':[{'gid':1,'y':9}]}]}");
    static const struct {
        double time;
        int label;
        bool changes;
    } steps[] = {{0, 2, false},        {0.289, 2, false},  {0.29, 4, true}, {0.3, 2, true},
                 {86400.295, 4, true}, {-0.005, 4, false}, {NAN, 2, true}};
    for (int format = 0; format < 2; format++) {
        wick_scene *scene = load(format ? "a.tmj" : "a.tmx");
        assert_int_equal(scene->warning_count, 0);
        for (size_t i = 0; i < WK_COUNT(steps); i++) {
            assert_int_equal(wick_scene_animate(NULL, scene, steps[i].time), steps[i].changes);
            assert_int_equal(label_at(scene, 0, 0), steps[i].label);
            assert_int_equal(label_at(scene, 0, 7), steps[i].label);
            assert_int_equal(label_at(scene, 2, 0), 6);
        }
    }
}

static const char *put_animation(const char *frames) {
    return put(
        "a.tmj",
        "{" JSON_GRID ",'tilesets':[{'firstgid':1," SHEET ",'tiles':[{'id':1,"
        "'animation':[%s]}]}],'layers':[{'type':'tilelayer','width':2,'height':1,'data':[2,0]}]}",
        frames);
}

static void checks_frames(void **state) {
    (void)state;
    wick_scene *scene = load(put_animation("{'tileid':2,'duration':0}"));
    assert_false(wick_scene_animate(NULL, scene, 1));
    assert_int_equal(label_at(scene, 0, 0), 4);
    assert_refused(put_animation("{'tileid':16,'duration':5}"),
                   "animation[0].tileid: the tileset has no such tile");
    assert_refused(put_animation("{'tileid':1,'duration':-5}"), "duration: must not be negative");
}

static void parallax_multiplies_through_groups(void **state) {
    (void)state;
    put("a.tmx", XML_GRID
        " parallaxoriginx='3' parallaxoriginy='4'><group parallaxx='0.5'>"
        "<imagelayer parallaxx='0.5' parallaxy='2'><image source='sheet.png'/></imagelayer>"
        "</group></map>");
    wick_scene_shape shape =
        load(put("a.json", "{'wick':1,'map':{'path':'a.tmx','position':[100,0],'scale':2}}"))
            ->shapes[0];
    assert_vec2(shape.parallax.drift, 0.75f, -1);
    assert_vec2(shape.parallax.origin, 106, 8);
    assert_int_equal(shape.sprite.layer, WICK_LAYER_DISTANT);
}

static void a_repeating_image_fills_the_map_from_any_view(void **state) {
    (void)state;
    wick_scene *scene = load(put(
        "a.tmx",
        "<map width='40' height='1' tilewidth='2' tileheight='2'>"
        "<imagelayer repeatx='1' parallaxx='0.25'><image source='sheet.png'/></imagelayer></map>"));
    for (int camera = 0; camera <= 80; camera += 40) {
        assert_true(label_at(scene, 0 - camera * 3 / 4, 0) >= 0);
        assert_true(label_at(scene, 79 - camera * 3 / 4, 0) >= 0);
    }
}

static void stops_at_a_frame_with_no_duration(void **state) {
    (void)state;
    wick_scene *scene = load(put_animation(
        "{'tileid':0,'duration':100},{'tileid':3,'duration':0},{'tileid':2,'duration':100}"));
    assert_int_equal(label_at(scene, 0, 0), 0);
    assert_true(wick_scene_animate(NULL, scene, 0.15));
    assert_false(wick_scene_animate(NULL, scene, 86400.05));
    assert_int_equal(label_at(scene, 0, 0), 6);
}

static void warns_that_lights_have_no_parallax(void **state) {
    (void)state;
    wick_scene *scene = load(put(
        "a.tmx", XML_MAP
        "<objectgroup parallaxx='0.5'><object><properties>"
        "<property name='wick.light' value='true'/></properties></object></objectgroup></map>"));
    assert_int_equal(scene->warning_count, 1);
    assert_string_equal(scene->warnings[0],
                        "a.tmx: lights on a layer with parallax do not move with it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_frames_for_their_durations),
        cmocka_unit_test(checks_frames),
        cmocka_unit_test(parallax_multiplies_through_groups),
        cmocka_unit_test(a_repeating_image_fills_the_map_from_any_view),
        cmocka_unit_test(stops_at_a_frame_with_no_duration),
        cmocka_unit_test(warns_that_lights_have_no_parallax),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
