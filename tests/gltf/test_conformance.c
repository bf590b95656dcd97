/* Other people's models, from the folder that WICK_DATA names. */
#include "builder.h"
#include "io/text.h"
#include "io/values.h"

#include <ftw.h>
#include <stdlib.h>

static int model_count;

static wk_text data_path(const char *name) {
    const char *data = getenv("WICK_DATA");
    assert_non_null(data);
    wk_text path = {0};
    wk_append(&path, "%s/gltf/%s", data, name);
    return path;
}

/* Bounds come from some poses only, so others may stray a little. */
static void assert_within_bounds(const wick_model *model) {
    float slack = wk_magnitude(wk_half_size(model->bounds)) / 200;
    for (size_t part = 0; part < model->data->parts.count; part++) {
        const wick_mesh_desc *mesh = mesh_of(model, part);
        for (size_t i = 0; i < (mesh->indices ? mesh->index_count : mesh->vertex_count); i += 7) {
            wick_bounds grown = wk_include(model->bounds, corner_of(model, part, i));
            assert_true(wk_magnitude(wk_subtract(wk_half_size(grown),
                                                 wk_half_size(model->bounds))) <= slack);
        }
    }
}

static int check_model(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info;
    (void)walk;
    if (kind != FTW_F || !wk_has_extension(path, WK_NAMES(".gltf", ".glb")))
        return 0;
    wick_model *model = load_model(path);
    assert_true(model->data->parts.count > 0);
    for (size_t i = 0; i < model->warning_count; i++)
        assert_true(wk_holds_any(model->warnings[i], WK_NAMES("transmission", "volume")));
    for (int step = 0; step < (model->clip_count > 0 ? 40 : 1); step++) {
        wick_model_animate(model, step * 0.113);
        assert_within_bounds(model);
    }
    model_count++;
    return 0;
}

static void loads_every_model(void **state) {
    (void)state;
    assert_int_equal(nftw(data_path("").chars, check_model, 8, 0), 0);
    assert_true(model_count > 0);
}

static void compressed_models_match_their_plain_twins(void **state) {
    (void)state;
    static const char *const twins[][2] = {
        {"Box/glTF-Binary/Box.glb", "Box/glTF-Draco/Box.gltf"},
        {"RiggedSimple/glTF-Binary/RiggedSimple.glb", "RiggedSimple/glTF-Draco/RiggedSimple.gltf"},
        {"MorphPrimitivesTest/glTF-Binary/MorphPrimitivesTest.glb",
         "MorphPrimitivesTest/glTF-Draco/MorphPrimitivesTest.gltf"},
        {"AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb",
         "AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf"}};
    for (size_t i = 0; i < WK_COUNT(twins); i++) {
        wick_vec3 means[2] = {0};
        for (int twin = 0; twin < 2; twin++) {
            wick_model *model = load_model(data_path(twins[i][twin]).chars);
            wick_model_animate(model, 1);
            size_t count = mesh_of(model, 0)->index_count;
            for (size_t corner = 0; corner < count; corner++)
                means[twin] = wk_add(means[twin], wk_scale(wk_absolute(corner_of(model, 0, corner)),
                                                           1 / (float)count));
        }
        assert_true(wk_magnitude(wk_subtract(means[0], means[1])) < wk_magnitude(means[0]) / 500);
    }
}

static void chooses_the_clips_to_play(void **state) {
    (void)state;
    const wick_model *fox = load_model(data_path("Fox/glTF-Binary/Fox.glb").chars);
    assert_int_equal(fox->clip, 0);
    assert_string_equal(fox->clips[0].name, "Survey");
    assert_int_equal(
        load_model(data_path("InterpolationTest/glTF-Binary/InterpolationTest.glb").chars)->clip,
        WICK_ALL_CLIPS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loads_every_model),
        cmocka_unit_test(compressed_models_match_their_plain_twins),
        cmocka_unit_test(chooses_the_clips_to_play),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
