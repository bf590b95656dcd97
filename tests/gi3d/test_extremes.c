/* Scenes and calls at the edge of what makes sense. */
#include "room.h"

static const wick_gi GATHERED[] = {WICK_GI_WORLD, WICK_GI_SCREEN};

static void an_empty_scene_shows_the_sky(void **state) {
    for (size_t i = 0; i < WK_COUNT(GATHERED); i++) {
        shot taken = from_above(9, 5, 1);
        taken.frame.gi = GATHERED[i];
        taken.frame.sky = (wick_rgb){0.5f, 0, 0};
        taken.frames = 3;
        assert_close(mean_of_shot(*state, &taken), 0.5, 0.001);
    }
}

/* They lie at the far end, since what is nearest to the eye sets the size of patches. */
static void degenerate_triangles_change_nothing(void **state) {
    const wick_vec3 corners[] = {{-1, 1, -1}, {-1, 1, -1},    {-1, 1, -1},
                                 {-1, 1, -1}, {-1, 1.5f, -1}, {-1, 2, -1}};
    room yard = make_room(*state, 1, 0.7f, 0);
    yard.is_open_above = true;
    shot plain = inside(&yard, 4);
    plain.frame.sky = WHITE;
    shot littered = plain;
    littered.things[0] = (wick_instance){
        wick_mesh_create(*state, &(wick_mesh_desc){.vertex_count = 6, .positions = corners}),
        .surface = lambert(*state, 1, 100)};
    assert_same_shots(*state, &plain, &littered, 0.001);
}

/* Its true light is endless. */
static void a_closed_white_room_settles(void **state) {
    room furnace = make_room(*state, 1, 1, 1);
    shot taken = inside(&furnace, 200);
    taken.canvas.width = taken.canvas.height = 16;
    double sooner = mean_of_shot(*state, &taken);
    taken.frames = 400;
    print_message("%g %g\n", sooner, mean_of_shot(*state, &taken));
    assert_true(sooner > 20);
    assert_close(mean_of_shot(*state, &taken), sooner, 0.03);
}

/* A room of 4 cm, in a far corner of a plain. */
static void centimetres_hold_in_a_kilometre(void **state) {
    room plain = make_room(*state, 1, 0.7f, 0);
    shot near = {
        .canvas = {.width = 64, .height = 48, .format = WICK_FORMAT_LINEAR},
        .frame = {.camera = {.eye = {0.05f, 0.06f, 0.1f}},
                  .sky = WHITE,
                  .shading = WICK_SHADING_DIFFUSE},
        .frames = 16,
        .things = {block(&plain, (wick_vec3){0, -0.5f, 0}, (wick_vec3){2, 1, 2}),
                   block(&plain, (wick_vec3){0, 0.025f, 0}, (wick_vec3){0.08f, 0.01f, 0.06f}),
                   block(&plain, (wick_vec3){0, 0.01f, 0}, (wick_vec3){0.01f, 0.02f, 0.01f})},
    };
    shot far = near;
    far.things[0].scale = (wick_vec3){1000, 1, 1000};
    wick_vec3 *moved[] = {&far.frame.camera.eye, &far.frame.camera.target, &far.things[1].position,
                          &far.things[2].position};
    for (size_t i = 0; i < WK_COUNT(moved); i++) {
        moved[i]->x += 450;
        moved[i]->z += 450;
    }
    picture *small = take(*state, &near);
    picture *vast = take(*state, &far);
    print_message("%g %g %g\n", mean_red(small), mean_red(vast), rms_between(small, vast));
    assert_close(mean_red(vast), mean_red(small), 0.01);
    assert_true(rms_between(small, vast) < 0.03);
    free(small);
    free(vast);
}

static void starlight_and_sunlight_bounce_alike(void **state) {
    room yard = make_room(*state, 1, 0.7f, 0);
    yard.is_open_above = true;
    shot dim = inside(&yard, 4);
    dim.canvas.format = WICK_FORMAT_SRGB;
    shot bright = dim;
    dim.frame.sky = (wick_rgb){0x1p-28f, 0x1p-28f, 0x1p-28f};
    dim.frame.exposure = 28;
    bright.frame.sky = (wick_rgb){0x1p28f, 0x1p28f, 0x1p28f};
    bright.frame.exposure = -28;
    assert_same_shots(*state, &dim, &bright, 1);
}

/* Each change must leave a picture as good as a new canvas's. */
static void a_canvas_survives_every_change_of_mode(void **state) {
    room yard = make_room(*state, 1, 0.7f, 0);
    yard.is_open_above = true;
    shot taken = inside(&yard, 2);
    taken.frame.sky = WHITE;
    wick_canvas canvas = wick_canvas_create(*state, &taken.canvas);
    uint32_t seed = 5;
    for (int i = 0; i < 16; i++) {
        const wick_show shows[] = {WICK_SHOW_COLOR, WICK_SHOW_PROBES, WICK_SHOW_DEPTH};
        taken.frame.gi = GATHERED[i / 2 % 2];
        taken.frame.show = shows[i % 3];
        taken.canvas.width = (uint32_t)random_between(&seed, 1, 4) * 11 - 10;
        wick_canvas_resize(*state, canvas, taken.canvas.width, taken.canvas.height);
        draw_shot(*state, canvas, &taken);
        picture *changed = read_picture(*state, canvas, &taken.canvas);
        picture *fresh = take(*state, &taken);
        assert_same_picture(changed, fresh, 0);
        assert_true(mean_red(changed) > 0.05);
        free(changed);
        free(fresh);
    }
    wick_canvas_destroy(*state, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_scene_shows_the_sky),
        cmocka_unit_test(degenerate_triangles_change_nothing),
        cmocka_unit_test(a_closed_white_room_settles),
        cmocka_unit_test(centimetres_hold_in_a_kilometre),
        cmocka_unit_test(starlight_and_sunlight_bounce_alike),
        cmocka_unit_test(a_canvas_survives_every_change_of_mode),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
