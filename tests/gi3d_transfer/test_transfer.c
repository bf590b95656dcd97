/* Precomputed transfer, against physics and the path tracer. */
#include "render3d/support.h"
#include "sky/skies.h"

enum {
    BAKE_FRAMES = 8,
    SIDE = 32
};

/* The view of from_above, of Lambertian surfaces under a white sky, until the bake is finished. */
static shot baked_from_above(float width) {
    shot taken = from_above(SIDE, SIDE, width);
    taken.canvas.quality = WICK_QUALITY_LOW;
    taken.frame.gi = WICK_GI_PRT;
    taken.frame.shading = WICK_SHADING_DIFFUSE;
    taken.frame.sky = WHITE;
    taken.frame.is_aliased = true;
    taken.frames = BAKE_FRAMES;
    return taken;
}

/* A red block and a grey ball on a white floor. */
static shot still_life(wick_context *ctx, float unit) {
    shot taken = baked_from_above(4 * unit);
    taken.things[0].mesh = wick_mesh_plane(ctx, 6 * unit, 6 * unit);
    taken.things[1] = (wick_instance){wick_mesh_box(ctx, (wick_vec3){unit, 2 * unit, 2 * unit}),
                                      .tint = {0.7f, 0.1f, 0.1f}, .position = {-unit, unit, 0}};
    taken.things[2] =
        (wick_instance){wick_mesh_sphere(ctx, 0.5f * unit), .tint = {0.6f, 0.6f, 0.6f},
                        .position = {unit, 0.5f * unit, 0}};
    return taken;
}

/* Draws one frame, and tells whether it had a pass of this name. */
static bool next_frame_runs(wick_context *ctx, wick_canvas canvas, shot taken, const char *name) {
    taken.frames = 1;
    taken.frame.timing = WICK_TIMING_PASSES;
    draw_shot(ctx, canvas, &taken);
    wick_timings timings;
    wick_error err;
    assert_ok(wick_read_wait(ctx, wick_read_timings(ctx, canvas), &timings, sizeof timings, &err),
              &err);
    for (size_t i = 0; i < timings.pass_count; i++)
        if (strcmp(timings.passes[i].name, name) == 0)
            return true;
    return false;
}

/* The mean difference, as a share of the second's mean. */
static double difference(const picture *a, const picture *b) {
    double apart = 0;
    double sum = 0;
    for (int i = 0; i < a->width * a->height; i++)
        for (int channel = 0; channel < 3; channel++) {
            apart += fabsf(a->pixels[i][channel] - b->pixels[i][channel]);
            sum += b->pixels[i][channel];
        }
    return apart / sum;
}

static picture *trace_paths(wick_context *ctx, shot taken) {
    taken.canvas.quality = WICK_QUALITY_REFERENCE;
    taken.frames = 64;
    return take(ctx, &taken);
}

static void assert_even(wick_context *ctx, const shot *taken, wick_rgb color, double within) {
    picture *result = take(ctx, taken);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_pixel(result, i % SIDE, i / SIDE, color, within);
    free(result);
}

static void white_things_vanish_under_a_white_sky(void **state) {
    shot taken = still_life(*state, 1);
    taken.things[1].tint = taken.things[2].tint = WHITE;
    taken.frames = 2;
    assert_even(*state, &taken, WHITE, 0.03);
}

/* Only the glow counts: 1 / (1 - albedo). The sky outside is twenty times as bright. */
static void a_closed_room_holds_its_own_glow_and_none_of_the_sky(void **state) {
    wick_context *ctx = *state;
    shot taken = baked_from_above(1);
    taken.frames = 4;
    taken.frame.sky = (wick_rgb){20, 20, 20};
    taken.frame.camera = (wick_camera_3d){.eye = {0.3f, 0.2f, 0.3f}, .yfov = 100};
    wick_surface glowing = wick_surface_create(
        ctx, &(wick_surface_desc){.color = {0.5f, 0.5f, 0.5f}, .emission = {0.5f, 0.5f, 0.5f}});
    /* The floor runs on under the walls, so its patches there lie on both sides of one. */
    taken.things[0] = (wick_instance){wick_mesh_plane(ctx, 3, 3), glowing, .position.y = -0.3f};
    taken.things[1] = (wick_instance){wick_mesh_box(ctx, (wick_vec3){1, 1, 1}), glowing,
                                      .rotation = {0, 0.2f, 0, 0.9798f}};
    assert_even(ctx, &taken, WHITE, 0.08);
}

/* The form factor of a rectangle at a height of 1, from under one of its corners. */
static double corner_share(double x, double z) {
    double to_x = hypot(1, x);
    double to_z = hypot(1, z);
    return (x / to_x * atan(z / to_x) + z / to_z * atan(x / to_z)) / (2 * PI);
}

static void a_half_covered_floor_gets_its_share_of_the_sky(void **state) {
    wick_context *ctx = *state;
    shot taken = baked_from_above(4);
    taken.frame.camera.eye.y = 0.5f;
    /* Every pixel is judged, and with fewer paths the worst of them is mostly noise. */
    taken.canvas.quality = WICK_QUALITY_HIGH;
    wick_surface black = wick_surface_create(ctx, &(wick_surface_desc){.color = BLACK});
    taken.things[0].mesh = wick_mesh_plane(ctx, 6, 6);
    taken.things[1] = (wick_instance){wick_mesh_plane(ctx, 3, 6), black, .position = {-1.5f, 1, 0}};
    picture *result = take(ctx, &taken);
    for (int i = 0; i < SIDE * SIDE; i++) {
        wick_vec3 at = floor_point(&taken, i % SIDE, i / SIDE);
        double covered = corner_share(-at.x, 3 - at.z) + corner_share(-at.x, 3 + at.z) +
                         corner_share(3 + at.x, 3 - at.z) + corner_share(3 + at.x, 3 + at.z);
        assert_float_equal(result->pixels[i][0], 1 - covered, 0.02);
    }
    free(result);
}

static void one_bake_matches_the_path_tracer_under_any_light(void **state) {
    wick_context *ctx = *state;
    shot taken = still_life(ctx, 1);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    draw_shot(ctx, canvas, &taken);

    wick_environment_desc sky = paint_sky(sloping_sky, 32);
    taken.frame.environment = wick_environment_create(ctx, &sky);
    taken.frame.camera = (wick_camera_3d){.eye = {2, 3, 3}, .yfov = 40};
    picture *last_truth = NULL;
    for (int turn = 0; turn < 3; turn++) {
        taken.frame.environment_angle = 40 + 150 * (float)turn;
        if (turn == 2)
            taken.lights[0] =
                (wick_light_3d){WICK_LIGHT_SUN, .direction = {-1, -0.5f, -0.6f}, .intensity = 6};
        assert_false(next_frame_runs(ctx, canvas, taken, "bake"));
        picture *relit = read_picture(ctx, canvas, &taken.canvas);
        picture *truth = trace_paths(ctx, taken);
        assert_true(difference(relit, truth) < 0.02);
        assert_true(!last_truth || difference(last_truth, truth) > 0.1);
        free(relit);
        free(last_truth);
        last_truth = truth;
    }
    free(last_truth);
    wick_canvas_destroy(ctx, canvas);
}

static void only_a_change_to_the_scene_bakes_again(void **state) {
    wick_context *ctx = *state;
    shot taken = still_life(ctx, 1);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    for (int frame = 0; frame < BAKE_FRAMES; frame++) {
        assert_true(next_frame_runs(ctx, canvas, taken, "bake"));
        taken.frame.camera.eye.y++;
        taken.frame.exposure++;
    }
    assert_false(next_frame_runs(ctx, canvas, taken, "bake"));
    assert_true(next_frame_runs(ctx, canvas, taken, "relight"));

    taken.things[1].position.z = 1;
    taken.frames = 1;
    draw_shot(ctx, canvas, &taken);
    picture *moved = read_picture(ctx, canvas, &taken.canvas);
    picture *fresh = take(ctx, &taken);
    assert_same_picture(moved, fresh, 0);
    free(moved);
    free(fresh);
    wick_canvas_destroy(ctx, canvas);
}

static void the_first_frame_looks_the_same_in_millimetres(void **state) {
    shot metres = still_life(*state, 1);
    shot millimetres = still_life(*state, 1000);
    metres.frames = millimetres.frames = 1;
    picture *a = take(*state, &metres);
    picture *b = take(*state, &millimetres);
    picture *truth = trace_paths(*state, metres);
    assert_true(difference(a, b) < 0.02);
    assert_true(difference(a, truth) < 0.02 && difference(b, truth) < 0.02);
    free(a);
    free(b);
    free(truth);
}

static void a_vast_ground_leaves_the_model_its_detail(void **state) {
    shot taken = still_life(*state, 1);
    taken.things[0].scale = (wick_vec3){200, 1, 200};
    taken.frames = 1;
    picture *result = take(*state, &taken);
    picture *truth = trace_paths(*state, taken);
    assert_true(difference(result, truth) < 0.02);
    free(result);
    free(truth);
}

static void an_empty_scene_shows_the_sky(void **state) {
    shot taken = baked_from_above(1);
    taken.frame.sky = (wick_rgb){0.25f, 0.5f, 1};
    assert_even(*state, &taken, taken.frame.sky, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_things_vanish_under_a_white_sky),
        cmocka_unit_test(a_closed_room_holds_its_own_glow_and_none_of_the_sky),
        cmocka_unit_test(a_half_covered_floor_gets_its_share_of_the_sky),
        cmocka_unit_test(one_bake_matches_the_path_tracer_under_any_light),
        cmocka_unit_test(only_a_change_to_the_scene_bakes_again),
        cmocka_unit_test(the_first_frame_looks_the_same_in_millimetres),
        cmocka_unit_test(a_vast_ground_leaves_the_model_its_detail),
        cmocka_unit_test(an_empty_scene_shows_the_sky),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
