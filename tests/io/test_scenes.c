#include "support.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void a_schema_changes_nothing(void **state) {
    (void)state;
    assert_int_equal(load(put("a.json", "{'$schema':'absent.json','wick':1}"))->width, 1920);
    put("a.wgsl", "@compute @workgroup_size(1) fn idle() {}");
    put("a.json", "{'$schema':'absent.json','wick':1,'passes':[{'shader':'a.wgsl'}]}");
    assert_true(load("a.json")->is_blank);
}

static void reads_every_shape(void **state) {
    (void)state;
    wick_scene *scene = load(
        put("all.json",
            "{'wick':1,'size':[640,480.0],'sky':[1,2,3],'background':[0.1,0.2,0.3],'exposure':-1.5,"
            "'tone_map':'filmic','light_depth':7,'camera':{'center':[5,6],'zoom':2},'shapes':["
            "{'type':'circle','center':[1,2],'radius':3,'emission':[9,7,4]},"
            "{'type':'box','center':[4,5],'size':[6,8],'angle':390,'corner_radius':50,"
            "'albedo':[0.8,0.2,0],'layer':'backdrop'},"
            "{'type':'segment','from':[1,2],'to':[3,-4],'width':5e-1},"
            "{'type':'polygon','points':[[0,1],[2,3],[4,0]]}],"
            "'lights':[{'type':'point','center':[-200,500],'radius':3,'emission':[40,41,42]}]}"));
    assert_int_equal(scene->width, 640);
    assert_int_equal(scene->height, 480);
    assert_rgb(scene->frame.sky, 1, 2, 3);
    assert_rgb(scene->background, 0.1f, 0.2f, 0.3f);
    assert_near(scene->frame.exposure, -1.5f);
    assert_int_equal(scene->frame.tone_map, WICK_TONE_MAP_FILMIC);
    assert_near(scene->frame.light_depth, 7);
    assert_vec2(scene->frame.camera.center, 5, 6);
    assert_near(scene->frame.camera.zoom, 2);

    assert_int_equal(scene->shape_count, 4);
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(scene->shapes[i].type, i);
    wick_circle circle = scene->shapes[0].circle;
    assert_vec2(circle.center, 1, 2);
    assert_near(circle.radius, 3);
    assert_rgb(circle.material.emission, 9, 7, 4);
    assert_rgb(circle.material.albedo, 0, 0, 0);
    assert_int_equal(circle.material.layer, WICK_LAYER_SOLID);
    wick_box box = scene->shapes[1].box;
    assert_vec2(box.size, 6, 8);
    assert_near(box.angle, 30);
    assert_near(box.corner_radius, 3);
    assert_rgb(box.material.albedo, 0.8f, 0.2f, 0);
    assert_int_equal(box.material.layer, WICK_LAYER_BACKDROP);
    assert_vec2(scene->shapes[2].segment.to, 3, -4);
    assert_near(scene->shapes[2].segment.width, 0.5f);
    assert_int_equal(scene->shapes[3].polygon.point_count, 3);
    assert_vec2(scene->shapes[3].polygon.points[1], 2, 3);
    assert_int_equal(scene->light_count, 1);
    assert_vec2(scene->lights[0].center, -200, 500);
    assert_rgb(scene->lights[0].emission, 40, 41, 42);
}

static void reads_every_light(void **state) {
    (void)state;
    wick_scene *scene = load(
        put("lights.json",
            "{'wick':1,'reach':500,'overhead_sky':[1,2,3],'lights':["
            "{'center':[1,2],'intensity':50,'color':'#ff8000','range':90,'height':7,'body':4},"
            "{'type':'spot','center':[0,0],'intensity':1,'angle':90,'spread':40,'softness':0.5},"
            "{'type':'sun','intensity':2,'color':[1,0.5,0],'spread':3,'elevation':30},"
            "{'type':'ambient','intensity':0.1,'color':'#000000'}]}"));
    assert_near(scene->frame.reach, 500);
    assert_rgb(scene->frame.overhead_sky, 1, 2, 3);
    const wick_light *lights = scene->lights;
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(lights[i].type, i);
    assert_near(lights[0].intensity, 50);
    assert_rgb(lights[0].color, 1, 128.0f / 255, 0);
    assert_near(lights[0].range, 90);
    assert_near(lights[0].height, 7);
    assert_int_equal(lights[0].body, 4);
    assert_near(lights[1].angle, 90);
    assert_near(lights[1].spread, 40);
    assert_near(lights[1].softness, 0.5f);
    assert_true(lights[1].range == 0);
    assert_rgb(lights[2].color, 1, 0.5f, 0);
    assert_near(lights[2].elevation, 30);
    assert_true(lights[3].color.r > 0 && lights[3].color.r < 1e-3f);
}

static void reads_layers_heights_and_normals(void **state) {
    (void)state;
    assert_int_equal(symlink("sheet.png", "normals.png"), 0);
    wick_scene *scene = load(
        put("layers.json",
            "{'wick':1,'shapes':[{'type':'circle','center':[0,0],'radius':1,'layer':'glass',"
            "'thickness':5},{'type':'sprite','image':'sheet.png','layer':'roof'},"
            "{'type':'sprite','image':'sheet.png','filter':'smooth','normal_image':'normals.png',"
            "'layer':'actor','height':3,'body':4000000000}]}"));
    const wick_scene_shape *shapes = scene->shapes;
    assert_int_equal(shapes[0].circle.material.layer, WICK_LAYER_GLASS);
    assert_near(shapes[0].circle.material.thickness, 5);
    assert_int_equal(shapes[1].sprite.layer, WICK_LAYER_ROOF);
    assert_int_equal(shapes[1].normal_image, shapes[1].image);
    assert_int_equal(scene->images[shapes[1].image].desc.filter, WICK_FILTER_PIXELS);
    assert_int_equal(shapes[2].sprite.layer, WICK_LAYER_ACTOR);
    assert_int_not_equal(shapes[2].normal_image, shapes[2].image);
    assert_int_equal(scene->images[shapes[2].image].desc.filter, WICK_FILTER_SMOOTH);
    assert_near(shapes[2].sprite.height, 3);
    assert_int_equal(shapes[2].sprite.body, 4000000000);
}

static void has_defaults_and_fits_any_canvas(void **state) {
    (void)state;
    wick_scene *scene = load(put("empty.json", "{'wick':1}"));
    assert_vec2(scene->frame.camera.center, 960, 540);
    assert_rgb(scene->frame.sky, 0, 0, 0);
    assert_rgb(scene->background, 1, 1, 1);
    assert_true(wick_scene_frame(scene, 1920, 1080).camera.zoom == 1);
    assert_near(wick_scene_frame(scene, 960, 2000).camera.zoom, 0.5f);
    assert_near(wick_scene_frame(scene, 8000, 2160).camera.zoom, 2);
    scene->frame.camera.zoom = 10000;
    assert_near(wick_scene_frame(scene, 3840, 2160).camera.zoom, 10000);
}

static void reads_sprites(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("sprites.json",
                 "{'wick':1,'shapes':[{'type':'sprite','image':'sheet.png'},"
                 "{'type':'sprite','image':'sheet.png','source':[2,4,2,1],'center':[20,1],"
                 "'size':[4,2],'flip_x':true,'opacity':0.75,'emission_image':'sheet.png'}]}"));
    assert_int_equal(scene->image_count, 1);
    assert_int_equal(label_at(scene, 7, 3), 37);
    assert_rgb(scene->shapes[0].sprite.emission, 0, 0, 0);
    assert_int_equal(label_at(scene, 18, 0), 43);
    assert_int_equal(label_at(scene, 21, 1), 42);
    assert_near(scene->shapes[1].sprite.transparency, 0.25f);
    assert_rgb(scene->shapes[1].sprite.emission, 1, 1, 1);
}

static void zero_in_a_file_is_not_the_default(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("zero.json", "{'wick':1,'light_depth':0,'shapes':[{'type':'sprite',"
                              "'image':'sheet.png','tint':[0,0,0],'size':[0,0]}]}"));
    wick_sprite sprite = scene->shapes[0].sprite;
    assert_true(scene->frame.light_depth > 0 && sprite.tint.r > 0 && sprite.size.x > 0);
    assert_near(scene->frame.light_depth + sprite.tint.r + sprite.size.x, 0);
}

static void takes_files_as_windows_saves_them(void **state) {
    (void)state;
    assert_int_equal(mkdir("h\xc3\xb6hle", 0777), 0);
    wick_scene *scene =
        load(put("h\xc3\xb6hle/A.JSON", "\xef\xbb\xbf{'wick':1,\r\n'shapes':[{'type':'sprite',\r\n"
                                        "'image':'..\\\\h\\u00f6hle\\\\..\\\\sheet.png'}]}\r\n"));
    assert_int_equal(label_at(scene, 1, 2), 21);
    assert_int_equal(scene->file_count, 2);
    assert_string_equal(scene->files[0], "h\xc3\xb6hle/A.JSON");
    assert_int_equal(access(scene->files[1], R_OK), 0);
}

#define SHAPE(text) "{'wick':1,'shapes':[" text "]}"
#define LIGHT(text) "{'wick':1,'lights':[{" text "}]}"
#define CIRCLE(text) SHAPE("{'type':'circle','center':[0,0]," text "}")
#define SPRITE(text) SHAPE("{'type':'sprite'," text "}")

static void names_the_place_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", ": the file is empty"},
        {"{'wick':1,\n'size':[1,", ":2:10: invalid JSON"},
        {"{'wick':1,\n'wick':1}", ":2:6: invalid JSON: duplicate object key"},
        {"{'wick':1,\r\n}", ":2:1: invalid JSON: a comma is not allowed after the last item"},
        {"{'wick':1,'sky':[1,1,1,]}", "a comma is not allowed after the last item"},
        {"```json\n{'wick':1}\n```", ":1:1: invalid JSON: remove the Markdown fence around it"},
        {"{'wick':1 // first\n}", ":1:11: invalid JSON: comments are not allowed"},
        {"{'wick':1,'map':{'path':'levels/", "premature end"},
        {"{'wick':1,'exposure':NaN}", "invalid token"},
        {"{'wick':1,'exposure':1e999}", "overflow"},
        {"\xff\xfe{", "UTF-16"},
        {"[]", "expected an object"},
        {"{'size':[1,1]}", "neither a scene"},
        {"{'wick':2,'fog':1}", ": wick: format version 2 needs a newer Wick"},
        {"{'wick':'1'}", ": wick: expected a number, not the string '1'"},
        {"{'wick':1,'shaeps':[]}", ": shaeps: unknown key; expected wick, size"},
        {"{'wick':1,'size':[8001,1]}", ": size[0]: 8001 is out of range"},
        {"{'wick':1,'size':[1,1.5]}", ": size[1]: expected a whole number"},
        {"{'wick':1,'sky':[1,1]}", ": sky: expected [red, green, blue], not a list of 2"},
        {"{'wick':1,'sky':null}", "not null"},
        {"{'wick':1,'camera':{'zoom':0}}", ": camera.zoom: 0 is out of range"},
        {"{'wick':1,'$schema':7}", ": $schema: expected a string"},
        {"{'wick':1,'camera':{'angle':0}}", ": camera.angle: unknown key"},
        {"{'wick':1,'exposure':33}", ": exposure: 33 is out of range"},
        {"{'wick':1,'bloom':2}", ": bloom: 2 is out of range"},
        {"{'wick':1,'art_pixel':-1}", ": art_pixel: must not be negative"},
        {"{'wick':1,'tone_map':'aces'}", "expected faithful, reinhard or filmic"},
        {"{'wick':1,'shapes':{}}", ": shapes: expected a list"},
        {LIGHT("'type':'area'"), ": lights[0].type: unknown value 'area'"},
        {LIGHT("'center':[0,0],'radius':1"), "lights[0]: a light needs an intensity or an"},
        {LIGHT("'center':[0,0],'emission':[1,1,1]"), "lights[0].radius: required"},
        {LIGHT("'intensity':1"), "lights[0].center: required"},
        {LIGHT("'intensity':1,'center':[0,0],'spread':9"), "lights[0].spread: unknown key"},
        {LIGHT("'type':'sun','intensity':1,'range':9"), "lights[0].range: unknown key"},
        {LIGHT("'type':'sun','intensity':1,'spread':46"), "spread: 46 is out of range"},
        {LIGHT("'type':'ambient','intensity':1,'body':9"), "lights[0].body: unknown key"},
        {LIGHT("'type':'ambient','intensity':1,'color':'red'"), "a colour such as #ffcc88"},
        {LIGHT("'type':'ambient','intensity':1,'color':'#ffcc88ff'"), "a colour such as"},
        {LIGHT("'type':'sun','emission':[1,1,1],'color':'#ffcc88'"), "colours an intensity"},
        {SHAPE("true"), ": shapes[0]: expected an object, not true"},
        {SHAPE("{'type':'star'}"), ": shapes[0].type: unknown value 'star'"},
        {SHAPE("{'type':'polygon','points':[[0,0],[1,1]]}"), "at least 3 points"},
        {SHAPE("{'type':'polygon','points':[[0,0],[1,1],[0,1e39]]}"), "shapes[0].points[2][1]: "},
        {CIRCLE("'radius':-1"), ": shapes[0].radius: must not be negative"},
        {CIRCLE("'radius':2e7"), "out of range"},
        {CIRCLE("'albedo':[0,0,0]"), ": shapes[0].radius: required"},
        {CIRCLE("'radius':1,'width':1"), ": shapes[0].width: unknown key"},
        {CIRCLE("'radius':1,'albedo':[0,255,0]"), ": shapes[0].albedo[1]: 255 is out of range"},
        {CIRCLE("'radius':1,'emission':[0,0,60001]"), "emission[2]: 60001 is out of range"},
        {SPRITE("'image':'gone.png'"), ": shapes[0].image: gone.png: cannot open: No such"},
        {SPRITE("'image':'bad.json'"), "not a PNG, JPEG, WebP or Aseprite"},
        {SPRITE("'image':'sheet.png','source':[7,0,2,2]"), "leaves the 8x8 image"},
        {SPRITE("'image':'sheet.png','flip_x':1"), "expected true or false"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_refused(put("bad.json", "%s", cases[i][0]), cases[i][1]);
}

static void refuses_what_is_too_large(void **state) {
    (void)state;
    static char text[WICK_MAX_POLYGON_POINTS * 6 + 1];
    memset(text, '[', sizeof text - 1);
    assert_refused(put("deep.json", "%s", text), "depth");

    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = ",[0,0]"[i % 6];
    assert_refused(put("many.json", SHAPE("{'type':'polygon','points':[[0,0]%s]}"), text),
                   "16385 points; the limit is 16384");

    assert_int_equal(truncate("many.json", WICK_MAX_SCENE_TEXT + 1), 0);
    assert_refused("many.json", "the limit is 67108864");
}

static void refuses_what_is_not_a_file(void **state) {
    (void)state;
    assert_refused("gone.json", "No such file");
    assert_refused(".", "is a folder");
    assert_int_equal(mkfifo("pipe", 0666), 0);
    assert_refused("pipe", "is a pipe or a device");
    assert_refused(put("piped.json", SPRITE("'image':'pipe'")), "is a pipe or a device");

    wick_scene *scene = NULL;
    assert_int_equal(wick_scene_load(NULL, &scene, NULL), WICK_INVALID);
    assert_int_equal(wick_scene_load("gone.json", &scene, NULL), WICK_BAD_FILE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_schema_changes_nothing),
        cmocka_unit_test(reads_every_shape),
        cmocka_unit_test(reads_every_light),
        cmocka_unit_test(reads_layers_heights_and_normals),
        cmocka_unit_test(has_defaults_and_fits_any_canvas),
        cmocka_unit_test(reads_sprites),
        cmocka_unit_test(zero_in_a_file_is_not_the_default),
        cmocka_unit_test(takes_files_as_windows_saves_them),
        cmocka_unit_test(names_the_place_and_the_cause),
        cmocka_unit_test(refuses_what_is_too_large),
        cmocka_unit_test(refuses_what_is_not_a_file),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
