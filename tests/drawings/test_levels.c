/* A drawing as a scene, and as a scene file's level. */
#include "drawings.h"

static void a_drawing_is_framed_and_unlit(void **state) {
    (void)state;
    const wick_scene *scene = load(
        put("a.excalidraw", SCENE("{'type':'rectangle','x':9e6,'y':1,'width':998,'height':498}")));
    assert_true(scene->is_drawing && scene->frame.is_unlit);
    assert_int_equal(scene->width, 1060);
    assert_int_equal(scene->height, 560);
    assert_double_equal(scene->sheet.origin.x, 9e6 + 499, 0.01);
    assert_vec2(scene->frame.camera.center, 0, 0);
    assert_int_equal(load(put("a.excalidraw", SCENE(BOX("ellipse", ""))))->width, 512);
    assert_int_equal(load(put("a.excalidraw", SCENE("{'type':'line','width':9e6}")))->width, 4096);
}

static void a_scene_places_its_level(void **state) {
    (void)state;
    put("a.excalidraw", SCENE(BOX("ellipse", "")));
    const wick_scene *scene =
        load(put("s.json", "{'wick':1,'background':[1,0,0],'map':{'path':'a.excalidraw',"
                           "'position':[10,20],'scale':2,'glow':3,'ink_is_wall':true}}"));
    assert_false(scene->is_drawing || scene->frame.is_unlit);
    assert_vec2(scene->sheet.origin, -5, -10);
    assert_vec2(scene->frame.camera.center, 110, 80);
    assert_near(scene->sheet.glow, 3);
    assert_true(scene->sheet.ink_is_wall);
    assert_true(scene->frame.sky.r > 0);
    assert_int_equal(wick_board_describe(scene->board).look.paper.g, 0);
    assert_int_equal(scene->file_count, 2);
}

static void faults_name_both_files(void **state) {
    (void)state;
    put("a.excalidraw", SCENE("3"));
    assert_refused(put("s.json", "{'wick':1,'map':{'path':'a.excalidraw'}}"),
                   "map.path: a.excalidraw: elements[0]");
    assert_refused(put("s.json", "{'wick':1,'map':{'path':'a.wickboard','layers':{}}}"),
                   "map.layers: unknown key");
    put("a.excalidraw", SCENE(BOX("ellipse", ",'x':9e6")));
    assert_refused(put("s.json", "{'wick':1,'map':{'path':'a.excalidraw','scale':2}}"),
                   "map: its position and scale");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_is_framed_and_unlit),
        cmocka_unit_test(a_scene_places_its_level),
        cmocka_unit_test(faults_name_both_files),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
