/* Roles, glow and lights: by default, from custom properties, and from a scene file. */
#include "support.h"

#include <math.h>

#define PROPERTY(name, value) "<property name='wick." name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define SET(name, value) PROPERTIES(PROPERTY(name, value))
#define LAYER(attributes, cells, children)                                                         \
    "<layer width='2' height='1' " attributes ">" children "<data encoding='csv'>" cells           \
    "</data></layer>"

/* `expected` has the first letter of each sprite's layer. */
static void assert_roles(const wick_scene *scene, const char *expected) {
    char roles[32] = {0};
    for (size_t i = 0; i < scene->shape_count; i++)
        roles[i] = "SBAGODR"[scene->shapes[i].sprite.layer];
    assert_string_equal(roles, expected);
}

static wick_scene *load_layers(const char *layers) {
    return load(put("a.tmx", XML_MAP "%s</map>", layers));
}

static void guesses_roles(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {LAYER("name='Platforms'", "1,0", ""), "S"},
        {LAYER("name='Whisky subgroup'", "1,0", ""), "S"},
        {LAYER("name='Far BACKGROUND 2'", "1,0", ""), "B"},
        {LAYER("name='caveFloor'", "1,0", ""), "B"},
        {LAYER("parallaxx='0.5'", "1,0", ""), "D"},
        {LAYER("parallaxx='0.5'", "1,0", SET("role", "backdrop")), "B"},
        {LAYER("", "1,0", "") LAYER("", "1,1", SET("role", "roof")), "SRR"},
        {LAYER("opacity='0.9'", "1,0", ""), "B"},
        {"<group name='bg'>" LAYER("", "1,0", "") "</group>", "B"},
        {LAYER("", "1,0", "") LAYER("", "1,1", "") LAYER("", "0,1", ""), "BBBS"},
        {LAYER("", "1,1", SET("role", "solid")), "SS"},
        {LAYER("name='floor'", "1,1", SET("glow", "1")), "SS"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_roles(load_layers(cases[i][0]), cases[i][1]);
}

static void the_background_shows_its_own_colour_in_daylight(void **state) {
    (void)state;
    wick_scene *scene = load(put("a.tmx", XML_GRID " backgroundcolor='#FF8000'/>"));
    float daylight = scene->frame.sky.r + scene->lights[0].intensity;
    assert_near(scene->background.r * daylight, 1);
    assert_near(scene->background.g * daylight, LINEAR_128);
    assert_near(scene->background.b, 0);
}

static void the_map_sets_the_sky(void **state) {
    (void)state;
    wick_scene *scene = load_layers(SET("sky", "#ff0080ff"));
    assert_rgb(scene->frame.sky, 0, LINEAR_128, 1);
    scene = load_layers(PROPERTIES(PROPERTY("sky_brightness", "0.25") PROPERTY("light_depth", "9")
                                       PROPERTY("exposure", "-1")));
    assert_rgb(scene->frame.sky, 0.25f, 0.25f, 0.25f);
    assert_near(scene->frame.light_depth, 9);
    assert_near(scene->frame.exposure, -1);
}

static void the_most_particular_property_wins(void **state) {
    (void)state;
    wick_scene *scene = load(
        put("a.tmx",
            XML_GRID "><tileset firstgid='1' " XML_SHEET "<tile id='1'>%s</tile></tileset>"
                     "<group>%s" LAYER("", "1,2", "") "<objectgroup><object gid='2'>%s</object>"
                                                      "</objectgroup></group></map>",
            PROPERTIES(PROPERTY("role", "solid") PROPERTY("glow", "5")),
            PROPERTIES(PROPERTY("role", "backdrop") PROPERTY("glow", "true")), SET("glow", "0.5")));
    assert_roles(scene, "BSS");
    assert_near(scene->shapes[0].sprite.emission.g, 2);
    assert_near(scene->shapes[1].sprite.emission.g, 5);
    assert_near(scene->shapes[2].sprite.emission.g, 0.5f);
}

static void a_games_own_properties_are_ignored(void **state) {
    (void)state;
    wick_scene *scene = load_layers(NO_AMBIENT LAYER(
        "", "1,0",
        PROPERTIES("<property name='light' value='torch'/><property name='role'>a\nb</property>"
                   "<property name='glow' type='class'>" SET("glow", "x") "</property>")));
    assert_roles(scene, "S");
    assert_int_equal(scene->light_count, 0);
}

static void a_light_gives_its_colour_at_its_reach(void **state) {
    (void)state;
    wick_scene *scene = load(
        put("a.tmx",
            XML_MAP NO_AMBIENT "<objectgroup offsetx='100'>%s<object x='3' y='4'><point/></object>"
                               "<object y='5'>%s<point/></object><object y='6'>%s<point/></object>"
                               "<object y='8' gid='1'/></objectgroup></map>",
            PROPERTIES(PROPERTY("light", "#ffff8000") PROPERTY("reach", "50")), SET("radius", "10"),
            SET("light", "false")));
    assert_int_equal(scene->light_count, 3);
    assert_vec2(scene->lights[0].center, 103, 4);
    assert_near(scene->lights[1].radius, 10);
    assert_vec2(scene->lights[2].center, 101, 7);
    assert_roles(scene, "B");
    for (size_t i = 0; i < 3; i++) {
        wick_light light = scene->lights[i];
        float share = asinf(light.radius / 50) / acosf(-1);
        assert_near(light.emission.r * share, 1);
        assert_near(light.emission.g * share, LINEAR_128);
    }
}

static void properties_make_a_spot(void **state) {
    (void)state;
    put("a.tmx",
        XML_MAP "<objectgroup><object gid='1' rotation='10'>" PROPERTIES(
            "%s%s%s%s%s%s") "</object></objectgroup></map>",
        PROPERTY("light", "true"), PROPERTY("angle", "45"), PROPERTY("softness", "0.5"),
        PROPERTY("range", "40"), PROPERTY("light_height", "3"), PROPERTY("role", "actor"));
    wick_scene *scene =
        load(put("a.json", "{'wick':1,'map':{'path':'a.tmx','scale':2,'ambient':0}}"));
    wick_light spot = scene->lights[0];
    assert_int_equal(spot.type, WICK_LIGHT_SPOT);
    assert_near(spot.angle, 55);
    assert_near(spot.spread, 60);
    assert_near(spot.softness, 0.5f);
    assert_near(spot.range, 80);
    assert_near(spot.height, 6);
    assert_int_not_equal(spot.body, 0);
    assert_int_equal(spot.body, scene->shapes[0].sprite.body);
}

static void the_map_sets_the_sun_and_the_light_from_above(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.tmx", XML_MAP PROPERTIES("%s%s%s%s%s%s%s") "</map>", PROPERTY("sun", "#ff8000"),
                 PROPERTY("sun_brightness", "2"), PROPERTY("sun_angle", "120"),
                 PROPERTY("sun_spread", "5"), PROPERTY("sun_elevation", "30"),
                 PROPERTY("overhead_sky_brightness", "0.5"), PROPERTY("ambient_color", "#000080")));
    wick_light sun = scene->lights[0];
    assert_int_equal(sun.type, WICK_LIGHT_SUN);
    assert_rgb(sun.color, 1, 128.0f / 255, 0);
    assert_near(sun.intensity, 2);
    assert_near(sun.angle, 120);
    assert_near(sun.spread, 5);
    assert_near(sun.elevation, 30);
    assert_rgb(scene->frame.overhead_sky, 0.5f, 0.5f, 0.5f);
    assert_rgb(scene->frame.sky, 0, 0, 0);
    assert_rgb(scene->lights[1].color, 0, 0, 1);
    assert_near(scene->lights[1].intensity, LINEAR_128);
}

static void properties_choose_every_layer(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.tmx", XML_MAP "%s%s%s%s%s</map>",
                 LAYER("", "1,0", PROPERTIES(PROPERTY("role", "actor") PROPERTY("height", "7"))),
                 LAYER("", "1,0", PROPERTIES(PROPERTY("role", "Glass") PROPERTY("thickness", "5"))),
                 LAYER("", "1,0", SET("role", "overlay")), LAYER("", "1,0", SET("role", "distant")),
                 LAYER("", "1,0", SET("role", "roof"))));
    assert_roles(scene, "AGODR");
    assert_near(scene->shapes[0].sprite.height, 7);
    assert_near(scene->shapes[1].sprite.thickness, 5);
}

static void a_tileset_names_its_other_images(void **state) {
    (void)state;
    wick_scene *scene =
        load(put("a.tmx", XML_GRID "><tileset firstgid='1' " XML_SHEET "%s</tileset>%s</map>",
                 PROPERTIES(PROPERTY("normal_image", "./sheet.png") PROPERTY("emission_image", "")
                                PROPERTY("filter", "smooth")),
                 LAYER("", "1,0", "")));
    assert_int_equal(scene->shapes[0].normal_image, 1);
    assert_int_equal(scene->shapes[0].emission_image, 0);
    assert_int_equal(scene->images[0].desc.filter, WICK_FILTER_SMOOTH);
}

static void figures_get_a_body_only_when_asked(void **state) {
    (void)state;
    const char *figures = "<object x='10' width='4' height='2' rotation='90'/>"
                          "<object width='4' height='2'><capsule/></object>"
                          "<object width='4' height='2'><ellipse/></object>"
                          "<object x='1'><polygon points='0,0 2.5,-1 0,3'/></object>"
                          "<object><polyline points='0,0 1,1 5,6'/></object>"
                          "<object><point/></object>";
    put("a.tmx", XML_MAP "<objectgroup>%s</objectgroup></map>", figures);
    assert_int_equal(load("a.tmx")->shape_count, 0);

    put("a.tmx",
        XML_MAP NO_AMBIENT "<objectgroup>" SET("color", "#ff8000") "%s</objectgroup></map>",
        figures);
    wick_scene *scene = load("a.tmx");
    assert_int_equal(scene->shape_count, 6);
    wick_box box = scene->shapes[0].box;
    assert_vec2(box.center, 9, 2);
    assert_near(box.angle, 90);
    assert_rgb(box.material.albedo, 1, LINEAR_128, 0);
    assert_near(scene->shapes[1].box.corner_radius, 1);
    wick_polygon ellipse = scene->shapes[2].polygon;
    for (size_t i = 0; i < ellipse.point_count; i++)
        assert_near(hypotf(ellipse.points[i].x / 2 - 1, ellipse.points[i].y - 1), 1);
    assert_vec2(scene->shapes[3].polygon.points[1], 3.5f, -1);
    assert_vec2(scene->shapes[5].segment.to, 5, 6);
}

static void put_level(void) {
    put("level.tmx", XML_MAP "<group name='cave'>%s%s</group>%s</map>",
        LAYER("name='walls'", "1,0", SET("role", "solid")),
        LAYER("name='lava' visible='0'", "0,2", ""), LAYER("name='walls'", "3,0", ""));
}

static void a_scene_places_a_map(void **state) {
    (void)state;
    put_level();
    wick_scene *scene =
        load(put("a.json", "{'wick':1,'map':{'path':'level.tmx','position':[100,50],"
                           "'scale':10},'shapes':[{'type':'circle','center':[0,0],"
                           "'radius':1}]}"));
    assert_vec2(scene->shapes[0].sprite.center, 110, 60);
    assert_vec2(scene->shapes[0].sprite.size, 20, 20);
    assert_int_equal(scene->shapes[2].type, WICK_SHAPE_CIRCLE);
    assert_int_equal(scene->width, 1920);
    assert_int_equal(scene->height, 960);
    assert_vec2(scene->frame.camera.center, 120, 60);
    assert_near(scene->frame.camera.zoom, 48);
    assert_true(scene->frame.sky.r >= 1);

    scene =
        load(put("a.json", "{'wick':1,'size':[80,80],'sky':[0,0,0],'map':{'path':'level.tmx'}}"));
    assert_near(scene->frame.camera.zoom, 20);
    assert_rgb(scene->frame.sky, 0, 0, 0);
}

static const char *put_roles(const char *layers) {
    return put("a.json", "{'wick':1,'map':{'path':'level.tmx','layers':{%s}}}", layers);
}

static void assert_ambient(const wick_scene *scene, float ambient) {
    assert_int_equal(scene->light_count, ambient > 0);
    if (ambient > 0) {
        assert_int_equal(scene->lights[0].type, WICK_LIGHT_AMBIENT);
        assert_near(scene->lights[0].intensity, ambient);
    }
}

static void ambient_light_comes_only_with_the_default_sky(void **state) {
    (void)state;
    assert_ambient(load_layers(SET("sky", "#ffffff") LAYER("", "1,0", "")), 0);
    assert_ambient(load_layers(SET("sky_brightness", "0") LAYER("", "1,0", "")), 0);
    assert_ambient(load_layers(SET("ambient", "0.5") LAYER("", "1,0", "")), 0.5f);
    assert_ambient(load_layers(LAYER("", "1,0", "")), 0.3f);
    assert_ambient(load(put("a.json", "{'wick':1,'sky':[1,1,1],'map':{'path':'a.tmx'}}")), 0);
    assert_ambient(load(put("a.json", "{'wick':1,'map':{'path':'a.tmx','ambient':0.1}}")), 0.1f);
}

static void a_scene_gives_roles_by_name(void **state) {
    (void)state;
    put_level();
    assert_roles(load(put_roles("'walls':'backdrop'")), "BB");
    assert_roles(load(put_roles("'cave/walls':{'role':'backdrop'}")), "BS");
    assert_roles(load(put_roles("'cave':{'visible':false}")), "S");
    wick_scene *scene = load(put_roles("'lava':{'visible':true,'emission':[3,2,1]}"));
    assert_rgb(scene->shapes[1].sprite.emission, 3, 2, 1);

    assert_refused(put_roles("'Walls':'solid'"), "map.layers.Walls: the map has no such layer; it "
                                                 "has 'cave', 'walls', 'cave/walls', 'lava'");
    assert_refused(put_roles("'lava':'hot'"), "map.layers.lava: unknown value 'hot'");
    assert_refused(put_roles("'lava':{'glow':1}"), "map.layers.lava.glow: unknown key");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guesses_roles),
        cmocka_unit_test(the_background_shows_its_own_colour_in_daylight),
        cmocka_unit_test(the_map_sets_the_sky),
        cmocka_unit_test(the_most_particular_property_wins),
        cmocka_unit_test(a_games_own_properties_are_ignored),
        cmocka_unit_test(a_light_gives_its_colour_at_its_reach),
        cmocka_unit_test(properties_make_a_spot),
        cmocka_unit_test(the_map_sets_the_sun_and_the_light_from_above),
        cmocka_unit_test(properties_choose_every_layer),
        cmocka_unit_test(a_tileset_names_its_other_images),
        cmocka_unit_test(figures_get_a_body_only_when_asked),
        cmocka_unit_test(a_scene_places_a_map),
        cmocka_unit_test(ambient_light_comes_only_with_the_default_sky),
        cmocka_unit_test(a_scene_gives_roles_by_name),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
