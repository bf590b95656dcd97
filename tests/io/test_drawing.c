/* Loaded scenes, through libwick to pixels. */
#include "support.h"

enum {
    SIDE = 32
};

typedef struct picture {
    uint8_t pixels[SIDE][SIDE][4];
} picture;

static picture draw(wick_context *ctx, wick_scene *scene) {
    assert_int_equal(wick_scene_upload(ctx, scene, NULL), WICK_OK);
    wick_canvas canvas =
        wick_canvas_create(ctx, &(wick_canvas_desc){.width = SIDE, .height = SIDE});
    wick_frame frame = wick_scene_frame(scene, SIDE, SIDE);
    frame.show = WICK_SHOW_ALBEDO;
    wick_begin(ctx, canvas, &frame);
    wick_add_scene(ctx, scene);
    wick_error err;
    picture result;
    if (wick_end(ctx, &err) ||
        wick_read_wait(ctx, wick_read_pixels(ctx, canvas), &result, sizeof result, &err))
        fail_msg("%s", err.message);
    wick_canvas_destroy(ctx, canvas);
    wick_scene_unload(ctx, scene);
    return result;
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
    a_failed_upload_names_the_file(ctx);
    wick_destroy(ctx);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_loaded_scenes),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
