/* What a pack keeps, what it leaves behind, and how damage is reported. */
#include "samples.h"

#include "scene/code.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static wick_scene *through_file(const wick_scene *scene) {
    wick_error err = {0};
    if (wick_pack_save("a.wickpack", scene, &err) != WICK_OK)
        fail_msg("%s", err.message);
    return load("a.wickpack");
}

static void assert_bad(wk_bytes pack, const char *expected) {
    wick_scene *scene = NULL;
    wick_error err;
    assert_int_equal(read_pack(pack, &scene, &err), WICK_BAD_FILE);
    assert_null(scene);
    if (!strstr(err.message, expected))
        fail_msg("\"%s\" lacks \"%s\"", err.message, expected);
}

static void assert_level(wick_scene *scene) {
    assert_int_equal(scene->width, 16);
    assert_near(scene->frame.exposure, 1.5);
    assert_true(wick_scene_can_move(scene));
    const wick_scene_shape *last = &scene->shapes[scene->shape_count - 1];
    assert_int_equal(last->polygon.point_count, 3);
    assert_vec2(last->polygon.points[2], 7, 3);
    assert_rgb(last->polygon.material.albedo, 0, 1, 0);
    assert_int_equal(last[-3].box.material.layer, WICK_LAYER_GLASS);
    assert_int_equal(last[-4].timed_params, 2);
    assert_near(scene->shapes[0].parallax.drift.x, 0.5);
    assert_int_equal(label_at(scene, 15, 7), 77);
    assert_int_equal(label_at(scene, 0, 0), 0);
    wick_scene_animate(NULL, scene, 0.6);
    assert_int_equal(label_at(scene, 0, 0), 22);

    const wick_scene_pass *pass = &scene->passes[0];
    assert_string_equal(pass->code->modules.items[1].path, "half.wgsl");
    assert_int_equal(pass->code->inputs.items[0].pixels[(size_t)4 * 63], 77);
    assert_string_equal(pass->uniforms[0].name, "tint");
    assert_near(pass->uniforms[0].values[1], 0.25);
}

static void assert_drawing(const wick_scene *scene) {
    wick_board_info info = wick_board_describe(scene->board);
    assert_true(scene->is_drawing);
    assert_false(wick_scene_can_move(scene));
    assert_int_equal(info.stroke_count, 3);
    wick_point points[3];
    assert_int_equal(wick_board_stroke(scene->board, 1, points, 3).brush, WICK_BRUSH_LIGHT);
    assert_float_equal(points[1].x, 45.3, 0.1);
}

static void assert_rigged_model(wick_scene *scene) {
    wick_model *model = scene->in_3d->model;
    assert_int_equal(scene->in_3d->camera, WICK_FITTED_CAMERA);
    assert_int_equal(scene->in_3d->frame.shadows, WICK_SHADOWS_HARD);
    assert_int_equal(scene->in_3d->sky.width, 8);
    assert_int_equal(model->triangle_count, 6);
    assert_int_equal(model->camera_count, 2);
    assert_near(model->lights[0].range, 3);
    assert_near(model->clips[0].seconds, 2);

    wick_model *source = load_model(save_sample());
    assert_int_equal(model->data->parts.count, source->data->parts.count);
    for (int step = 0; step < 3; step++) {
        wick_scene_animate(NULL, scene, 0.6 * step);
        wick_model_animate(source, 0.6 * step);
        for (size_t part = 0; part < source->data->parts.count; part++) {
            wick_vec3 expected = corner_of(source, part, 1);
            assert_vec3(corner_of(model, part, 1), expected.x, expected.y, expected.z);
        }
    }
}

static void keeps_scenes(void **state) {
    (void)state;
    assert_level(through_file(load_level()));
    assert_drawing(through_file(load_drawing()));
    assert_rigged_model(through_file(load_rigged_model()));
}

/* These files were made from the samples, and must never be made again. */
static void opens_version_1(void **state) {
    (void)state;
    assert_level(load(FIXTURES "/version1.wickpack"));
    assert_drawing(load(FIXTURES "/version1-drawing.wickpack"));
    assert_rigged_model(load(FIXTURES "/version1-model.wickpack"));
}

static void starts_at_time_0(void **state) {
    (void)state;
    wick_scene *scene = load_level();
    wick_scene_animate(NULL, scene, 0.6);
    assert_int_equal(label_at(through_file(scene), 0, 0), 0);
}

static bool holds(wk_bytes pack, const char *text) {
    for (size_t at = 0; at + strlen(text) <= pack.size; at++)
        if (memcmp(pack.data + at, text, strlen(text)) == 0)
            return true;
    return false;
}

static void names_no_folder(void **state) {
    (void)state;
    load_level();
    load_rigged_model();
    char folder[1024];
    assert_non_null(getcwd(folder, sizeof folder));
    const char *const names[] = {"level.json", "model.json"};
    for (size_t i = 0; i < WK_COUNT(names); i++) {
        char path[2048];
        snprintf(path, sizeof path, "%s/%s", folder, names[i]);
        wk_bytes pack = pack_of(load(path));
        assert_true(holds(pack, names[i]));
        assert_false(holds(pack, strrchr(folder, '/') + 1));
        free(pack.data);
    }
}

static void leaves_erased_strokes_behind(void **state) {
    (void)state;
    wk_bytes pack = pack_of(load_drawing());
    assert_true(holds(pack, "\x02\xAB\xCD"));
    assert_false(holds(pack, "\x01\xAB\xCD"));
    free(pack.data);
}

static void notices_any_damage(void **state) {
    (void)state;
    wk_bytes pack = pack_of(load_level());
    for (size_t at = 0; at < pack.size; at++) {
        assert_bad((wk_bytes){pack.data, at}, at > 0 ? "cut short" : "not a Wick pack");
        pack.data[at] ^= 1 << at % 8;
        assert_bad(pack, at < 16 ? "pack" : "damaged");
        pack.data[at] ^= 1 << at % 8;
    }
    set_word(pack, 8, 2);
    assert_bad(pack, "version 2, and needs a newer Wick");
    free(pack.data);
}

static void notices_damaged_files(void **state) {
    (void)state;
    through_file(load_level());
    static uint8_t file[8192];
    size_t size = get_bytes("a.wickpack", file, sizeof file);
    for (size_t cut = 2; cut < size; cut += 7) {
        put_bytes("b.wickpack", file, cut);
        assert_refused("b.wickpack", "b.wickpack: the pack is damaged or cut short");
    }
    assert_refused(put("b.wickpack", "{}"), "not a .wickpack file");

    wk_bytes large = {calloc(1 << 21, 1), 1 << 21};
    assert_non_null(large.data);
    memcpy(large.data, file, size);
    set_word(large, large.size - 4, WICK_MAX_PACK_BYTES + 1U);
    put_bytes("b.wickpack", large.data, large.size);
    free(large.data);
    assert_refused("b.wickpack", "limit of 1024 MiB");
}

static void refuses_what_it_could_not_read(void **state) {
    (void)state;
    wick_scene *scene = load_level();
    scene->shapes[scene->shape_count - 2].image = scene->image_count;
    wick_error err;
    assert_int_equal(wick_pack_save("c.wickpack", scene, &err), WICK_BAD_FILE);
    assert_non_null(strstr(err.message, "cannot be packed"));
    assert_int_not_equal(access("c.wickpack", F_OK), 0);
    assert_null(pack_of(load(put("a.glsl", "void mainImage(out vec4 c, vec2 p) {}"))).data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_scenes),
        cmocka_unit_test(opens_version_1),
        cmocka_unit_test(starts_at_time_0),
        cmocka_unit_test(names_no_folder),
        cmocka_unit_test(leaves_erased_strokes_behind),
        cmocka_unit_test(notices_any_damage),
        cmocka_unit_test(notices_damaged_files),
        cmocka_unit_test(refuses_what_it_could_not_read),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
