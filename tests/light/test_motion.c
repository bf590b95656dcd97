/* The real-time solver while things and the camera move. */
#include <string.h>

#include "light/scenes.h"

enum {
    WIDTH = 240,
    HEIGHT = 160
};

static const wick_canvas_desc LINEAR = {
    .width = WIDTH, .height = HEIGHT, .format = WICK_FORMAT_LINEAR};

static void direct_light_leaves_no_trail(void **state) {
    scene lit = {.frame = {.sky = grey(0.1f), .show = WICK_SHOW_LIGHT},
                 .boxes = {{{60, 60}, {30, 10}, .material.emission = grey(3)},
                           {.center = {120, 80}, .size = {8, 60}}},
                 .lights = {{.center = {200, 30}, .radius = 4, .emission = grey(30)}}};
    wick_canvas canvas = wick_canvas_create(*state, &LINEAR);
    render_frames(*state, canvas, &lit.frame, 3, add_scene, &lit);
    lit.boxes[0].center.y += 50;
    lit.boxes[1].angle = 40;
    lit.lights[0].center.y += 90;
    render_frames(*state, canvas, &lit.frame, 1, add_scene, &lit);

    picture *moved = read_picture(*state, canvas, &LINEAR);
    picture *fresh = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 1);
    assert_memory_equal(moved->pixels, fresh->pixels, sizeof(float[4]) * WIDTH * HEIGHT);
    free(moved);
    free(fresh);
    wick_canvas_destroy(*state, canvas);
}

static picture *next_frame(void **state, wick_canvas canvas, const scene *lit) {
    render_frames(*state, canvas, &lit->frame, 1, add_scene, lit);
    return read_picture(*state, canvas, &LINEAR);
}

/* As a light, a glowing circle and a glowing box, it crosses more than one probe. */
static void a_creeping_torch_does_not_flicker(void **state) {
    for (int kind = 0; kind < 3; kind++) {
        scene lit = {.frame.show = WICK_SHOW_LIGHT};
        make_room(lit.boxes, (wick_vec2){120, 80}, 140, 6, 0,
                  (wick_material){.albedo = grey(0.6f)});
        lit.boxes[4] = (wick_box){{130, 80}, {6, 30}, .material.albedo = grey(0.6f)};
        wick_canvas canvas = wick_canvas_create(*state, &LINEAR);
        double last[2] = {0};
        for (int step = -12; step < 30; step++) {
            wick_vec2 center = {80 + 0.15f * fmaxf((float)step, 0),
                                70 + 0.1f * fmaxf((float)step, 0)};
            if (kind == 2)
                lit.boxes[5] = (wick_box){center, {2, 4}, .material.emission = grey(25)};
            else if (kind == 1)
                lit.circles[0] = (wick_circle){center, 1.2f, {.emission = grey(40)}};
            else
                lit.lights[0] = (wick_light){center, 1.2f, grey(40), .range = 0};
            picture *light = next_frame(state, canvas, &lit);
            double lit_and_shaded[2] = {mean_around(light, 90, 125, 1),
                                        mean_around(light, 160, 86, 1)};
            for (int i = 0; i < 2; i++) {
                if (step > 0)
                    assert_close(lit_and_shaded[i], last[i], 0.01);
                last[i] = lit_and_shaded[i];
            }
            free(light);
        }
        wick_canvas_destroy(*state, canvas);
    }
}

static void a_bad_light_does_not_poison_the_bounce(void **state) {
    scene lit = {.frame.show = WICK_SHOW_LIGHT, .lights = {{{100, 70}, 3, .intensity = 20}}};
    make_room(lit.boxes, (wick_vec2){120, 80}, 140, 6, 0, (wick_material){.albedo = grey(0.3f)});
    wick_canvas canvas = wick_canvas_create(*state, &LINEAR);
    render_frames(*state, canvas, &lit.frame, 8, add_scene, &lit);
    picture *before = next_frame(state, canvas, &lit);

    wick_begin(*state, canvas, &lit.frame);
    add_scene(*state, &lit);
    wick_add_light(*state, &(wick_light){{NAN, 70}, .intensity = 20});
    wick_add_light(*state, &(wick_light){{120, 70}, .intensity = WICK_MAX_COORDINATE});
    wick_add_light(*state,
                   &(wick_light){{120, 17}, 1e-30f, grey(WICK_MAX_EMISSION), .range = 1e-30f});
    wick_error err;
    assert_int_not_equal(wick_end(*state, &err), WICK_OK);
    assert_non_null(strstr(err.message, "center.x"));

    render_frames(*state, canvas, &lit.frame, 20, add_scene, &lit);
    picture *after = next_frame(state, canvas, &lit);
    assert_close(mean_around(after, 150, 110, 10), mean_around(before, 150, 110, 10), 0.01);
    assert_true(largest_difference(before, after) < 0.05);
    free(before);
    free(after);
    wick_canvas_destroy(*state, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(direct_light_leaves_no_trail),
        cmocka_unit_test(a_creeping_torch_does_not_flicker),
        cmocka_unit_test(a_bad_light_does_not_poison_the_bounce),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
