/* Loaded scenes, through libwick to pixels. */
#include "support.h"

#include <string.h>

enum {
    SIDE = 32
};

typedef struct picture {
    uint8_t pixels[SIDE][SIDE][4];
} picture;

/* The scene must be uploaded. */
static picture draw_frame(wick_context *ctx, const wick_scene *scene, wick_frame frame) {
    wick_canvas canvas =
        wick_canvas_create(ctx, &(wick_canvas_desc){.width = SIDE, .height = SIDE});
    wick_begin(ctx, canvas, &frame);
    wick_add_scene_from(ctx, scene, frame.camera.center);
    wick_error err;
    picture result;
    if (wick_end(ctx, &err) ||
        wick_read_wait(ctx, wick_read_pixels(ctx, canvas), &result, sizeof result, &err))
        fail_msg("%s", err.message);
    wick_canvas_destroy(ctx, canvas);
    return result;
}

static picture draw_as(wick_context *ctx, wick_scene *scene, wick_show show) {
    assert_int_equal(wick_scene_upload(ctx, scene, NULL), WICK_OK);
    wick_frame frame = wick_scene_frame(scene, SIDE, SIDE);
    frame.show = show;
    picture result = draw_frame(ctx, scene, frame);
    wick_scene_unload(ctx, scene);
    return result;
}

static picture draw(wick_context *ctx, wick_scene *scene) {
    return draw_as(ctx, scene, WICK_SHOW_ALBEDO);
}

/* It is valid until the next call. */
static const char *repeat(const char *text, size_t count) {
    static char copies[1 << 16];
    size_t length = strlen(text);
    assert_true(length * count < sizeof copies);
    for (size_t i = 0; i < count; i++)
        memcpy(copies + i * length, text, length + 1);
    return copies;
}

#define SQUARE_MAP                                                                                 \
    "<map width='16' height='16' tilewidth='2' tileheight='2'><tileset firstgid='1' " XML_SHEET

static void animates_and_scrolls_what_was_uploaded(wick_context *ctx) {
    wick_scene *scene = load(
        put("a.tmx",
            SQUARE_MAP
            "<tile id='0'><animation><frame tileid='5' duration='100'/>"
            "<frame tileid='10' duration='100'/></animation></tile></tileset><layer width='16' "
            "height='16' "
            "parallaxx='0.5'><properties><property name='wick.role' value='backdrop'/></properties>"
            "<data encoding='csv'>%s1</data></layer></map>",
            repeat("1,2147483650,3,", 85)));
    assert_int_equal(scene->shapes[0].type, WICK_SHAPE_TILEMAP);
    assert_int_equal(wick_scene_upload(ctx, scene, NULL), WICK_OK);
    for (int step = 0; step < 2; step++) {
        assert_int_equal(wick_scene_animate(ctx, scene, 0.1 * step), step > 0);
        assert_int_equal(label_at(scene, 0, 0), step > 0 ? 44 : 22);
        /* The view starts at 16 + 6 step - 16, and the layer at half of 16 + 6 step. */
        wick_frame frame = {.camera = {{(float)(16 + 6 * step), 16}, 1}, .show = WICK_SHOW_ALBEDO};
        picture result = draw_frame(ctx, scene, frame);
        for (int x = 8; x < SIDE; x++)
            assert_int_equal(result.pixels[5][x][0], label_at(scene, x - 8 + 3 * step, 5));
    }
    wick_scene_unload(ctx, scene);
}

static void a_distant_layer_takes_no_shadows(wick_context *ctx) {
    for (int is_distant = 0; is_distant < 2; is_distant++) {
        put("a.tmx",
            SQUARE_MAP "</tileset><objectgroup name='back' parallaxy='%s'><object gid='16' "
                       "y='100' width='200' height='200'/></objectgroup></map>",
            is_distant ? "0.5" : "1");
        wick_scene *scene =
            load(put("a.json", "{'wick':1,'size':[32,32],'map':{'path':'a.tmx'},'shapes':["
                               "{'type':'box','center':[16,8],'size':[90,4]},{'type':'box','center'"
                               ":[16,24],'size':[90,4]}]}"));
        int own = label_at(scene, 16, 16);
        int shown = draw_as(ctx, scene, WICK_SHOW_COLOR).pixels[16][16][0];
        if (is_distant)
            assert_int_in_range(shown, own - 1, own + 1);
        else
            assert_true(shown < own * 2 / 3);
    }
}

static void a_fixed_crowd_looks_as_it_would_one_by_one(wick_context *ctx) {
    wick_scene *scene = load(
        put("a.tmx",
            SQUARE_MAP
            "</tileset><objectgroup><properties>"
            "<property name='wick.light' value='true'/><property name='wick.glow' value='1'/>"
            "<property name='wick.range' value='20'/></properties>%s<object gid='16' x='9' y='9'/>"
            "</objectgroup></map>",
            repeat("<object gid='1' x='9000'/>", 1100)));
    assert_int_equal(wick_scene_upload(ctx, scene, NULL), WICK_OK);
    assert_int_equal(scene->groups[0].count, 1101);
    assert_int_not_equal(scene->fixed_lights.uploaded.id, 0);
    picture fixed = draw_as(ctx, scene, WICK_SHOW_COLOR);

    scene->fixed_lights.count = 0;
    for (size_t i = 0; i < scene->shape_count; i++)
        scene->shapes[i].is_fixed = false;
    picture loose = draw_as(ctx, scene, WICK_SHOW_COLOR);
    assert_memory_equal(&fixed, &loose, sizeof fixed);
    assert_true(fixed.pixels[8][12][0] > fixed.pixels[30][30][0]);
}

static void draws_tiles_where_the_loader_put_them(wick_context *ctx) {
    wick_scene *scene = load(put("a.tmx", XML_MAP NO_AMBIENT
                                 "<layer width='2' height='1'><data "
                                 "encoding='csv'>2684354566,1610612747</data></layer></map>"));
    picture result = draw(ctx, scene);
    for (int i = 0; i < 8; i++) {
        int x = i % 4;
        int y = i / 4;
        assert_int_equal(result.pixels[12 + 8 * y][4 + 8 * x][0], label_at(scene, x, y));
    }
}

static void draws_every_shape(wick_context *ctx) {
    picture result = draw(
        ctx, load(put("a.json",
                      "{'wick':1,'size':[64,64],'background':[0,0,1],'shapes':["
                      "{'type':'circle','center':[16,16],'radius':8,'albedo':[1,0,0]},"
                      "{'type':'box','center':[48,16],'size':[9,9],'albedo':[0,1,0]},"
                      "{'type':'segment','from':[8,48],'to':[24,48],'width':8,'albedo':[1,1,0]},"
                      "{'type':'polygon','points':[[36,40],[60,40],[48,60]],'albedo':[1,0,1]}]}")));
    assert_memory_equal(result.pixels[0][0], "\0\0\xff", 3);
    assert_memory_equal(result.pixels[8][8], "\xff\0\0", 3);
    assert_memory_equal(result.pixels[8][24], "\0\xff\0", 3);
    assert_memory_equal(result.pixels[24][8], "\xff\xff\0", 3);
    assert_memory_equal(result.pixels[24][24], "\xff\0\xff", 3);
}

static void a_failed_upload_names_the_file(wick_context *ctx) {
    wick_scene *scene = load("sheet.png");
    scene->images[0].desc.width = WICK_MAX_IMAGE_SIZE + 1;
    wick_error err;
    assert_int_equal(wick_scene_upload(ctx, scene, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_OVER_LIMIT);
    assert_memory_equal(err.message, "sheet.png: ", 11);
}

/* One context serves all, since a software driver is slow to compile shaders. */
static void draws_loaded_scenes(void **state) {
    (void)state;
    wick_context *ctx = NULL;
    assert_int_equal(wick_create(NULL, &ctx, NULL), WICK_OK);
    draws_tiles_where_the_loader_put_them(ctx);
    draws_every_shape(ctx);
    animates_and_scrolls_what_was_uploaded(ctx);
    a_distant_layer_takes_no_shadows(ctx);
    a_fixed_crowd_looks_as_it_would_one_by_one(ctx);
    a_failed_upload_names_the_file(ctx);
    wick_destroy(ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_loaded_scenes),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
