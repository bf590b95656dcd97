/* Models in a context and on a canvas. */
#include "base/color.h"
#include "builder.h"
#include "glb.h"
#include "support/rig.h"

#define SIDE 16
#define MUTANTS 300

static const wick_canvas_desc canvas_desc = {
    .width = SIDE, .height = SIDE, .format = WICK_FORMAT_LINEAR};

/* It sees from -8 to 8 in x and y, so a pixel is one unit. */
static const wick_frame_3d from_the_front = {.camera = {.eye = {0, 0, 50}, .height = SIDE},
                                             .shading = WICK_SHADING_DIFFUSE,
                                             .shadows = WICK_SHADOWS_OFF,
                                             .is_aliased = true};

static void draw(wick_context *ctx, wick_canvas canvas, const wick_frame_3d *frame,
                 const wick_model *model, const wick_mat4 *matrix) {
    wick_error err;
    wick_begin_3d(ctx, canvas, frame);
    wick_add_model(ctx, model, matrix);
    assert_ok(wick_end(ctx, &err), &err);
}

static picture *picture_in(wick_context *ctx, const wick_frame_3d *frame, wick_model *model,
                           const wick_mat4 *matrix) {
    wick_error err;
    assert_ok(wick_model_upload(ctx, model, &err), &err);
    wick_canvas canvas = wick_canvas_create(ctx, &canvas_desc);
    draw(ctx, canvas, frame, model, matrix);
    picture *result = read_picture(ctx, canvas, &canvas_desc);
    wick_canvas_destroy(ctx, canvas);
    wick_model_unload(ctx, model);
    return result;
}

static picture *picture_of(wick_context *ctx, wick_model *model, const wick_mat4 *matrix) {
    return picture_in(ctx, &from_the_front, model, matrix);
}

static float red_at(const picture *image, float x, float y) {
    return pixel_at(image, (int)(SIDE / 2.0f + x), (int)(SIDE / 2.0f - y))[0];
}

#define GLOWING "'materials':[{'emissiveFactor':[0.5,0,0]}],"

static void draws_instances_under_a_matrix(void **state) {
    start_triangle();
    FLOATS("VEC3", 0, 0, 0, -2, -2, 0);
    wick_model *model = LOAD(
        GLOWING SCENE ",'nodes':[{'mesh':0,'scale':[3,3,3],'extensions':{'EXT_mesh_gpu_instancing'"
                      ":{'attributes':{'TRANSLATION':1}}}}]," MESH(POSITIONS ",'material':0"));
    const wick_mat4 mirror =
        wick_transform((wick_vec3){0, 0, 0}, (wick_quat){0}, (wick_vec3){-1, 1, 1});
    for (int side = -1; side <= 1; side += 2) {
        picture *image = picture_of(*state, model, side < 0 ? &mirror : NULL);
        assert_close(red_at(image, (float)side * 0.5f, 0.5f), 0.5, 0.01);
        assert_close(red_at(image, (float)side * -5.5f, -5.5f), 0.5, 0.01);
        assert_near(red_at(image, (float)side * -0.5f, 0.5f), 0);
        free(image);
    }
}

static void draws_a_morphed_and_skinned_mesh_where_its_bounds_are(void **state) {
    start_triangle();
    BYTES("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    wick_model *model =
        LOAD(GLOWING
             "'skins':[{'joints':[0,1]}],'nodes':[{'mesh':0,'skin':0,'weights':[3],'translation':"
             "[99,0,0]},{'translation':[-7,2,0]}]," MESH(
                 "'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':1},'targets':[{'POSITION':0}]"
                 ",'material':0"));
    assert_vec3(model->bounds.low, -7, 2, 0);
    assert_vec3(model->bounds.high, -3, 6, 0);
    picture *image = picture_of(*state, model, NULL);
    assert_close(red_at(image, -4.5f, 2.5f), 0.5, 0.01);
    assert_close(red_at(image, -6.5f, 4.5f), 0.5, 0.01);
    assert_near(red_at(image, 0.5f, 0.5f), 0);
    free(image);
}

static void lights_a_texture_with_the_models_own_sun(void **state) {
    start_triangle();
    FLOATS("VEC2", 0.99f, 0.99f, 0.99f, 0.99f, 0.99f, 0.99f);
    wick_model *model = LOAD(
        "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'directional','intensity':31.41593}"
        "]}},"
        "'images':[{'uri':'sheet.png'}],'samplers':[{'magFilter':9728}],'textures':[{'source':0,"
        "'sampler':0}],'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
        "'nodes':[{'mesh':0,'scale':[6,6,6],'extensions':{'KHR_lights_punctual':{'light':0}}}]"
        "," MESH("'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0"));
    /* The sun turns with the model, so it still falls squarely. */
    wick_mat4 turned = wick_transform((wick_vec3){0, 0, 0}, wick_turn((wick_vec3){0, 1, 0}, 60),
                                      (wick_vec3){1, 1, 1});
    picture *image = picture_of(*state, model, &turned);
    assert_close(red_at(image, 0.5f, 0.5f), 10 * wk_srgb_to_linear(77 / 255.0f), 0.02);
    free(image);
}

/* The sum over a slanting line that faces the sun. */
static float red_of_line(wick_context *ctx, const char *material, const char *more_attributes) {
    start_file();
    FLOATS("VEC3", -6, -3.3f, 0, 7, 4.3f, 0);
    FLOATS("VEC3", 0, 0, 1, 0, 0, 1);
    FLOATS("VEC2", 0.1f, 0.2f, 0.9f, 0.7f);
    FLOATS("VEC4", 1, 0, 0, 1, 1, 0, 0, 1);
    wick_model *model = LOAD(
        "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'directional','intensity':3}]}},"
        "'images':[{'uri':'sheet.png'}],'textures':[{'source':0}],'materials':[{%s}],"
        "'nodes':[{'mesh':0,'extensions':{'KHR_lights_punctual':{'light':0}}}]," MESH(
            "'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2%s},'material':0,'mode':1"),
        material, more_attributes);
    wick_frame_3d frame = from_the_front;
    frame.shading = WICK_SHADING_PBR;
    frame.gi = WICK_GI_OFF;
    picture *image = picture_in(ctx, &frame, model, NULL);
    float red = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        red += pixel_at(image, i % SIDE, i / SIDE)[0];
    free(image);
    return red;
}

static void a_line_takes_a_normal_map_only_with_tangents(void **state) {
    const char *bumpy = "'normalTexture':{'index':0}";
    float plain = red_of_line(*state, "", "");
    assert_true(plain > 0.1f);
    assert_close(red_of_line(*state, bumpy, ""), plain, 0.01);
    assert_true(red_of_line(*state, bumpy, ",'TANGENT':3") < 0.8f * plain);
}

static void draws_whatever_it_loads(void **state) {
    static uint8_t bytes[8192];
    wk_bytes whole = {bytes, get_bytes(save_sample(), bytes, sizeof bytes)};
    wick_canvas canvas = wick_canvas_create(*state, &canvas_desc);
    uint32_t seed = 2;
    for (int drawn = 0; drawn < MUTANTS;) {
        wk_bytes mutant = mutate_glb(whole, &seed);
        put_bytes("a.glb", mutant.data, mutant.size);
        free(mutant.data);
        wick_model *model = NULL;
        wick_error err;
        if (wick_model_load("a.glb", 0, &model, &err))
            continue;
        assert_ok(wick_model_upload(*state, model, &err), &err);
        wick_model_animate(model, drawn++ / 7.0);
        wick_frame_3d frame = from_the_front;
        if (model->camera_count > 0)
            frame.camera = model->cameras[(size_t)drawn % model->camera_count];
        draw(*state, canvas, &frame, model, NULL);
        wick_model_unload(*state, model);
        wick_model_free(model);
    }
    wick_canvas_destroy(*state, canvas);
}

static int start(void **state) {
    return enter_scratch(state) || open_context(state);
}

static int finish(void **state) {
    return close_context(state) || leave_models(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_instances_under_a_matrix),
        cmocka_unit_test(draws_a_morphed_and_skinned_mesh_where_its_bounds_are),
        cmocka_unit_test(lights_a_texture_with_the_models_own_sun),
        cmocka_unit_test(a_line_takes_a_normal_map_only_with_tangents),
        cmocka_unit_test(draws_whatever_it_loads),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
