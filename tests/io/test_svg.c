#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PAGE "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='400'>\n"
#define SQUARE "x='100' y='100' width='200' height='200'"

#define CLEAR 0u
#define RED 0xFF0000FFu
#define GREEN 0x00FF00FFu
#define BLUE 0x0000FFFFu

static const char *put_page(const char *contents) {
    return put("art.svg", PAGE "%s</svg>", contents);
}

static wick_scene *load_page(const char *contents) {
    wick_scene *scene = load(put_page(contents));
    assert_sound(scene);
    return scene;
}

/* The RGBA of one sprite at a point of the world. */
static uint32_t sprite_color_at(const wick_scene *scene, size_t index, float x, float y) {
    const wick_sprite *sprite = &scene->shapes[index].sprite;
    wick_image_desc image = scene->images[scene->shapes[index].image].desc;
    float across = (x - sprite->center.x) / sprite->size.x + 0.5f;
    float down = (y - sprite->center.y) / sprite->size.y + 0.5f;
    if (across < 0 || across >= 1 || down < 0 || down >= 1)
        return CLEAR;
    size_t column = sprite->source.x + (size_t)(across * (float)sprite->source.width);
    size_t row = sprite->source.y + (size_t)(down * (float)sprite->source.height);
    const uint8_t *texel = image.pixels + 4 * (row * image.width + column);
    return (uint32_t)texel[0] << 24 | (uint32_t)(texel[1] << 16 | texel[2] << 8 | texel[3]);
}

static uint32_t color_at(const wick_scene *scene, float x, float y) {
    uint32_t color = CLEAR;
    for (size_t i = scene->shape_count; i > 0 && color == CLEAR; i--)
        color = sprite_color_at(scene, i - 1, x, y);
    return color;
}

static void shapes_are_solid_in_daylight(void **state) {
    (void)state;
    wick_scene *scene = load_page("<rect " SQUARE " fill='red'/>");
    assert_int_equal(scene->width, 600);
    assert_int_equal(scene->height, 400);
    assert_int_equal(scene->shape_count, 1);
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_SOLID);
    assert_int_equal(color_at(scene, 100.5f, 299.5f), RED);
    assert_int_equal(color_at(scene, 99.5f, 200), CLEAR);
    assert_float_equal(scene->frame.sky.g / 2 + scene->lights[0].emission.g, 1, 0.15f);
    assert_int_equal(scene->warning_count, 0);
}

static void the_page_sets_the_size(void **state) {
    (void)state;
    static const struct {
        const char *attributes;
        uint32_t width, height;
    } pages[] = {
        {"viewBox='0 0 16 8'", 512, 256},
        {"viewBox='0 0 16 8' width='100%' height='100%'", 512, 256},
        {"viewBox='0 0 210 297' width='210mm' height='297mm'", 794, 1123},
        {"width='20000' height='10000'", 4096, 2048},
        {"", 512, 128},
    };
    for (size_t i = 0; i < WK_COUNT(pages); i++) {
        wick_scene *scene = load(put("art.svg", "<svg %s><rect x='3' width='8' height='2'/></svg>",
                                     pages[i].attributes));
        assert_int_equal(scene->width, pages[i].width);
        assert_int_equal(scene->height, pages[i].height);
    }
}

static void texels_are_the_pixels_of_the_output(void **state) {
    (void)state;
    wick_scene *scene = NULL;
    const char *path = put_page("<circle cx='211' cy='190' r='77'/>");
    assert_int_equal(wick_scene_load_with(path, &(wick_scene_options){.width = 1501, .height = 700},
                                          &scene, NULL),
                     WICK_OK);
    wick_camera camera = wick_scene_frame(scene, 1501, 700).camera;
    wick_sprite sprite = scene->shapes[0].sprite;
    assert_near(sprite.size.x * camera.zoom, (float)sprite.source.width);
    float left = (sprite.center.x - sprite.size.x / 2 - camera.center.x) * camera.zoom + 750.5f;
    assert_near(left, roundf(left));
    wick_scene_free(scene);
    assert_int_equal(wick_scene_load_with(path, &(wick_scene_options){.width = 9000, .height = 700},
                                          &scene, NULL),
                     WICK_INVALID);
}

static void what_fills_the_page_is_a_backdrop(void **state) {
    (void)state;
    wick_scene *scene = load_page("<rect width='100%' height='250' fill='blue'/>"
                                  "<path d='M0 250h600v150H0z' fill='lime'/>"
                                  "<rect " SQUARE " fill='red'/>");
    assert_int_equal(scene->shape_count, 2);
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_BACKDROP);
    assert_int_equal(sprite_color_at(scene, 0, 200, 280), GREEN);
    assert_int_equal(scene->shapes[1].sprite.layer, WICK_LAYER_SOLID);
    assert_int_equal(sprite_color_at(scene, 1, 200, 280), RED);

    scene = load_page("<rect id='wick-solid' width='600' height='400'/>");
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_SOLID);
}

static void marks_survive_editors(void **state) {
    (void)state;
    static const struct {
        const char *attributes;
        float glow;
    } marks[] = {
        {"id='wick-glow'", 4},
        {"id='wick-glow-2'", 4},
        {"id='wick-glow_1_'", 4},
        {"id='Wick_Glow_x9_2'", 9},
        {"class='st0 wick-glow-x12 big'", 12},
        {"id='g12' inkscape:label='Windows wick glow x2'", 2},
        {"data-name='wick-glow'", 4},
        {"serif:id='wick glow'", 4},
        {"id='glow' class='light warwick-glow'", 0},
    };
    for (size_t i = 0; i < WK_COUNT(marks); i++) {
        wick_scene *scene =
            load(put("art.svg", PAGE "<g %s><rect " SQUARE "/></g></svg>", marks[i].attributes));
        assert_near(scene->shapes[0].sprite.emission.r, marks[i].glow);
        assert_true((scene->frame.sky.g < 0.1f) == (marks[i].glow > 0));
        assert_int_equal(scene->warning_count, 0);
    }
    assert_true(load_page("<rect class='wick-day wick-glow' " SQUARE "/>")->frame.sky.g > 0.5f);
    assert_int_equal(load_page("<rect id='wick-gloww' " SQUARE "/>")->warning_count, 1);
    assert_refused(put_page("<rect id='wick-glow-x0.5' " SQUARE "/>"),
                   "art.svg:2: wick-glow-x0.5: the strength must be a whole number");
}

static void layers_keep_their_order(void **state) {
    (void)state;
    wick_scene *scene =
        load_page("<g id='wick-backdrop'><rect " SQUARE "/><rect id='wick-glass' " SQUARE "/>"
                  "<rect " SQUARE "/><rect " SQUARE "/></g><rect " SQUARE "/>");
    const wick_layer layers[] = {WICK_LAYER_BACKDROP, WICK_LAYER_GLASS, WICK_LAYER_BACKDROP,
                                 WICK_LAYER_SOLID};
    assert_int_equal(scene->shape_count, WK_COUNT(layers));
    for (size_t i = 0; i < WK_COUNT(layers); i++)
        assert_int_equal(scene->shapes[i].sprite.layer, layers[i]);
}

static void each_clone_of_a_light_shines(void **state) {
    (void)state;
    wick_scene *scene = load_page(
        "<defs><g id='lamp'><circle class='wick-light-x10' r='5' fill='#ff8000'/></g></defs>"
        "<use xlink:href='#lamp' x='50' y='60'/>"
        "<use href='#lamp' transform='translate(300 200) scale(2)' x='10'/>");
    assert_int_equal(scene->light_count, 3);
    assert_vec2(scene->lights[0].center, 50, 60);
    assert_vec2(scene->lights[1].center, 320, 200);
    assert_near(scene->lights[1].radius, 10);
    assert_near(scene->lights[1].emission.r, 10);
    assert_float_equal(scene->lights[1].emission.g, 10 * LINEAR_128, 0.03f);
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_BACKDROP);
}

static void a_speck_of_a_light_shines_until_it_is_too_small_to_paint(void **state) {
    (void)state;
    wick_scene *scene = load_page("<circle class='wick-light-x10' cx='500' cy='300' r='0.0008'/>"
                                  "<circle class='wick-light-x10' r='1e-45'/>");
    assert_int_equal(scene->light_count, 2); /* With the ambient one. */
    assert_vec2(scene->lights[0].center, 500, 300);
}

static void every_way_to_say_red_is_red(void **state) {
    (void)state;
    static const char *const ways[] = {
        "<rect " SQUARE " fill='blue' style='-inkscape-stroke:none; fill : red ;'/>",
        "<style><![CDATA[.a,.st0{/* x */fill:red}]]></style><rect class='b st0' fill='blue' " SQUARE
        "/>",
        "<style>#a{fill:red} rect.b{fill:blue}</style><rect id='a' class='b' " SQUARE "/>",
        "<style>.b{fill:blue} .a{fill:red}</style><rect class='a b' " SQUARE "/>",
        "<style>*{fill:red !important}</style><rect style='fill:blue' " SQUARE "/>",
        "<style>.in rect{fill:red} .out rect{fill:blue}</style><g class='in'><g><rect " SQUARE
        "/></g></g>",
        "<style>rect{fill:red} @media print{a{b:c} rect{fill:blue}}</style><rect " SQUARE "/>",
        "<a href='page.html' fill='red'><svg:rect fill='inherit' " SQUARE "/></a>",
        "<switch><foreignObject/><rect fill='red' " SQUARE "/><rect " SQUARE "/></switch>",
        "<rect fill='red' " SQUARE "/><g style='display:none'><rect " SQUARE "/><text/></g>",
        "<symbol id='s' viewBox='0 0 1 1'><rect width='1' height='1'/></symbol>"
        "<use href='#s' fill='red' " SQUARE "/>",
        "<linearGradient id='a'><stop style='stop-color:red'/></linearGradient>"
        "<radialGradient id='b' xlink:href='#a'/><rect fill='url(&quot;#b&quot;)' " SQUARE "/>",
    };
    for (size_t i = 0; i < WK_COUNT(ways); i++) {
        wick_scene *scene = load_page(ways[i]);
        if (color_at(scene, 290, 290) != RED || color_at(scene, 310, 290) != CLEAR ||
            scene->warning_count)
            fail_msg("%s", ways[i]);
    }
    put("old.svg", "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE svg SYSTEM 'absent.dtd' "
                   "[<!ENTITY paint 'red'>]>\r\n" PAGE "<rect fill='&paint;' " SQUARE "/></svg>");
    assert_int_equal(color_at(load("old.svg"), 200, 200), RED);
}

static void clip_paths_cut(void **state) {
    (void)state;
    wick_scene *scene =
        load_page("<clipPath id='left'><rect width='200' height='400'/></clipPath>"
                  "<clipPath id='top'><rect width='600' height='200' fill='none'/></clipPath>"
                  "<g clip-path='url(#left)' transform='translate(50)'>"
                  "<rect clip-path='url(#top)' fill='blue' " SQUARE "/></g>");
    assert_int_equal(color_at(scene, 249.5f, 199.5f), BLUE);
    assert_int_equal(color_at(scene, 250.5f, 150), CLEAR);
    assert_int_equal(color_at(scene, 200, 200.5f), CLEAR);
}

static void each_kind_of_omission_warns_once(void **state) {
    (void)state;
    wick_scene *scene = load_page("<text>a</text><text>b</text><rect filter='url(#f)' " SQUARE "/>"
                                  "<image href='sheet.png' width='600' height='400'/>");
    assert_int_equal(scene->warning_count, 3);
    assert_string_equal(scene->warnings[0], "art.svg: cannot draw text; convert it to paths");
    assert_int_equal(scene->file_count, 1);
    assert_int_equal(color_at(scene, 10, 10), CLEAR);
}

static void a_sprite_is_painted_at_the_size_it_is_seen(void **state) {
    (void)state;
    put("icon.svg",
        "<svg width='8' height='4'><rect x='4' width='1.25' height='4' fill='red'/></svg>");
    wick_scene *scene =
        load(put("scene.json", "{'wick':1,'camera':{'zoom':2},'shapes':[{'type':'sprite',"
                               "'image':'icon.svg','source':[4,0,4,4],'size':[64,64]}]}"));
    assert_sound(scene);
    assert_int_equal(scene->shapes[0].sprite.source.width, 128);
    assert_int_equal(color_at(scene, 19.9f, 30), RED);
    assert_int_equal(color_at(scene, 20.1f, 30), CLEAR);
    put("icon.svg", "<svg>\n<g></svg>");
    assert_refused("scene.json", "shapes[0].image: icon.svg:2: invalid XML: mismatched tag");
}

static void bad_files_are_refused(void **state) {
    (void)state;
    assert_refused(put("art.svg", "<html/>"), "art.svg:1: not an SVG drawing");
    assert_refused(put("art.svgz", "\x1f\x8b\x08"), "art.svgz: the file is compressed");
    assert_refused(put_page("<text>a</text>"), "art.svg:1: the drawing has no shapes");
    assert_refused(put("art.svg", "<svg width='1e30' height='1'><rect/></svg>"), "the page is");
    assert_refused(put_page("<g id='a'><use href='#b'/></g>\n<use id='b' href='#a'/>"),
                   "art.svg:2: <g id='a'> contains a clone of itself");
    assert_refused(put_page("<path d='M0 0L1e30 9L9 1e30z'/>"), "art.svg:2: <path> reaches more");
    assert_refused(put_page("<path d='M0 9H600' stroke='red' stroke-dasharray='1e-6'/>"),
                   "art.svg:2: the drawing is too complex");
    assert_refused(put_page("<image href='data:image/png;base64,iVBORw0KGgo='/>"),
                   "art.svg:2: <image>: cannot decode the PNG image");
}

static void files_that_expand_are_refused(void **state) {
    (void)state;
    char text[4096] = "<rect id='0'/>";
    for (int i = 1; i < 40; i++)
        snprintf(text + strlen(text), 80, "<g id='%d'><use href='#%d'/><use href='#%d'/></g>", i,
                 i - 1, i - 1);
    assert_refused(put_page(text), "with its clones, the drawing passes the limit of 250000");

    text[0] = '\0';
    for (int i = 1; i < 40; i++)
        snprintf(text + strlen(text), 80, "<!ENTITY e%d '&e%d;&e%d;'>", i, i - 1, i - 1);
    assert_refused(put("art.svg", "<!DOCTYPE svg [<!ENTITY e0 'ha'>%s]><svg id='&e39;'/>", text),
                   "art.svg:1: invalid XML");

    text[0] = '\0';
    for (int i = 0; i < 1000; i++)
        snprintf(text + strlen(text), 4, "<g>");
    assert_refused(put_page(text), "art.svg:2: elements are nested");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_solid_in_daylight),
        cmocka_unit_test(the_page_sets_the_size),
        cmocka_unit_test(texels_are_the_pixels_of_the_output),
        cmocka_unit_test(what_fills_the_page_is_a_backdrop),
        cmocka_unit_test(marks_survive_editors),
        cmocka_unit_test(layers_keep_their_order),
        cmocka_unit_test(each_clone_of_a_light_shines),
        cmocka_unit_test(a_speck_of_a_light_shines_until_it_is_too_small_to_paint),
        cmocka_unit_test(every_way_to_say_red_is_red),
        cmocka_unit_test(clip_paths_cut),
        cmocka_unit_test(each_kind_of_omission_warns_once),
        cmocka_unit_test(a_sprite_is_painted_at_the_size_it_is_seen),
        cmocka_unit_test(bad_files_are_refused),
        cmocka_unit_test(files_that_expand_are_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
