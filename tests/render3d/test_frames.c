/* From frame to frame, and from radiance to the screen. */
#include "support.h"

static wick_surface unlit(wick_context *ctx, wick_rgb color) {
    return wick_surface_create(ctx, &(wick_surface_desc){color, .is_unlit = true});
}

/* A world unit is a pixel. The card's right edge covers 0.3 of column 20. */
static shot card_shot(wick_context *ctx) {
    shot taken = from_above(32, 8, 32);
    taken.things[0] =
        (wick_instance){wick_mesh_plane(ctx, 8, 20), unlit(ctx, WHITE), .position = {0.3f, 1, 0}};
    return taken;
}

static void still_edges_converge_on_their_coverage(void **state) {
    shot taken = card_shot(*state);
    taken.frames = 40;
    picture *got = take(*state, &taken);
    assert_float_equal(column_mean(got, 19), 1, 1e-3);
    assert_float_equal(column_mean(got, 20), 0.3, 0.03);
    assert_float_equal(column_mean(got, 21), 0, 1e-3);
    free(got);
    taken.frame.is_aliased = true;
    got = take(*state, &taken);
    assert_float_equal(column_mean(got, 20), 0, 1e-3);
    free(got);
}

typedef void mover(shot *taken, float x);

/* History that did not follow the edge would not keep its coverage, or would trail behind it. */
static void check_moving_edge(wick_context *ctx, shot taken, mover *move) {
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    for (int frames_left = 23; frames_left >= 0; frames_left--) {
        move(&taken, (float)(frames_left % 3 * 2));
        draw_shot(ctx, canvas, &taken);
    }
    picture *got = read_picture(ctx, canvas, &taken.canvas);
    for (int x = 14; x < 32; x++) {
        float covered = fminf(fmaxf(20.3f - (float)x, 0), 1);
        assert_pixel(got, x, 4, (wick_rgb){covered, covered, covered}, x == 20 ? 0.12 : 0.02);
    }
    free(got);
    wick_canvas_destroy(ctx, canvas);
}

static void move_card(shot *taken, float x) {
    taken->things[0].position.x = 0.3f + x;
}

static void move_camera(shot *taken, float x) {
    taken->frame.camera.eye.x = taken->frame.camera.target.x = -x;
}

static void morph_card(shot *taken, float x) {
    static float weight;
    weight = x;
    taken->things[0].weights = &weight;
}

static void edges_stay_smooth_in_motion(void **state) {
    wick_context *ctx = *state;
    shot taken = card_shot(ctx);
    check_moving_edge(ctx, taken, move_card);
    check_moving_edge(ctx, taken, move_camera);

    const wick_vec3 corners[] = {{4, 0, -99}, {-99, 0, 0}, {4, 0, 99}};
    const wick_vec3 right[] = {{1, 0, 0}, {1, 0, 0}, {1, 0, 0}};
    taken.things[0].mesh = wick_mesh_create(
        ctx, &(wick_mesh_desc){.vertex_count = 3,
                               .positions = corners,
                               .target_count = 1,
                               .targets = &(wick_morph_target){.positions = right}});
    check_moving_edge(ctx, taken, morph_card);
}

static void check_fresh(wick_context *ctx, wick_canvas canvas, const shot *taken) {
    draw_shot(ctx, canvas, taken);
    picture *got = read_picture(ctx, canvas, &taken->canvas);
    picture *fresh = take(ctx, taken);
    assert_float_equal(column_mean(got, 15), column_mean(fresh, 15), 0.002);
    assert_float_equal(column_mean(got, 28), column_mean(fresh, 28), 0.002);
    free(got);
    free(fresh);
}

static void any_change_shows_at_once(void **state) {
    wick_context *ctx = *state;
    shot taken = card_shot(ctx);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    draw_shot(ctx, canvas, &taken);
    taken.things[0].tint = (wick_rgb){0.5f, 1, 1};
    check_fresh(ctx, canvas, &taken);
    wick_surface_update(ctx, taken.things[0].surface, &(wick_surface_desc){WHITE, .roughness = 1});
    check_fresh(ctx, canvas, &taken);
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .intensity = 3};
    check_fresh(ctx, canvas, &taken);
    taken.frame.sky.r = 0.4f;
    check_fresh(ctx, canvas, &taken);
    render_frames(ctx, canvas, NULL, 1, add_nothing, NULL);
    check_fresh(ctx, canvas, &taken);
    taken.things[0].mesh.id = 0;
    check_fresh(ctx, canvas, &taken);
}

static shot sunny_shot(wick_context *ctx, float lux) {
    shot taken = card_shot(ctx);
    taken.canvas.format = WICK_FORMAT_SRGB;
    taken.frame.auto_exposure = true;
    taken.things[0].surface = unlit(ctx, (wick_rgb){0.2158605f, 0, 0});
    taken.things[1].mesh = wick_mesh_plane(ctx, 40, 40);
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .intensity = lux, .is_shadowless = true};
    return taken;
}

static void exposure_follows_the_light_and_not_the_paint(void **state) {
    wick_context *ctx = *state;
    shot dim = sunny_shot(ctx, 1e-7f);
    shot bright = sunny_shot(ctx, 1e9f);
    assert_same_shots(ctx, &dim, &bright, 2);
    picture *white = take(ctx, &bright);
    assert_float_equal(column_mean(white, 2), 230, 20);
    assert_float_equal(column_mean(white, 15), 128, 1);

    shot blended = bright;
    wick_surface_desc film = {WHITE, .roughness = 1, .alpha = WICK_ALPHA_BLEND};
    blended.things[1].surface = wick_surface_create(ctx, &film);
    assert_same_shots(ctx, &blended, &bright, 4);

    bright.things[1].tint = (wick_rgb){0.1f, 0.1f, 0.1f};
    picture *dark = take(ctx, &bright);
    assert_close(decode_srgb(column_mean(dark, 2)), 0.1 * decode_srgb(column_mean(white, 2)), 0.3);
    free(white);
    free(dark);
}

static void exposure_adapts_and_comes_to_rest(void **state) {
    wick_context *ctx = *state;
    shot taken = sunny_shot(ctx, 1000);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    draw_shot(ctx, canvas, &taken);
    double levels[3];
    const int frames[] = {1, 1, 70};
    for (int i = 0; i < 3; i++) {
        taken.frames = frames[i];
        draw_shot(ctx, canvas, &taken);
        picture *got = read_picture(ctx, canvas, &taken.canvas);
        levels[i] = column_mean(got, 2);
        free(got);
        taken.lights[0].intensity = 100;
    }
    float stops = 0;
    wick_error err;
    assert_ok(wick_read_wait(ctx, wick_read_exposure(ctx, canvas), &stops, sizeof stops, &err),
              &err);
    assert_float_equal(stops, log2(0.8 * PI / 100), 0.1);
    assert_true(levels[1] < 0.5 * levels[0]);
    assert_close(levels[2], levels[0], 0.04);
}

static void a_vignette_darkens_corners_on_a_screen_only(void **state) {
    shot taken = from_above(32, 32, 1);
    taken.frame.sky = (wick_rgb){0.25f, 0.25f, 0.25f};
    taken.frame.exposure = 1;
    taken.frame.vignette = 0.5f;
    picture *linear = take(*state, &taken);
    assert_pixel(linear, 0, 0, taken.frame.sky, 1e-3);
    free(linear);
    taken.canvas.format = WICK_FORMAT_SRGB;
    for (int blooms = 0; blooms < 2; blooms++) {
        taken.frame.bloom = 0.2f * (float)blooms;
        picture *shown = take(*state, &taken);
        assert_close(decode_srgb(pixel_at(shown, 16, 16)[0]), 0.5, 0.02);
        assert_close(decode_srgb(pixel_at(shown, 0, 31)[0]), 0.5 / (1.7 * 1.7), 0.03);
        free(shown);
    }
}

static void nothing_odd_gives_a_nan(void **state) {
    wick_context *ctx = *state;
    const wick_vec3 flat[] = {{0, 0, 0}, {1, 0, 0}, {1, 0, 0}, {-1, 0, 1}, {1, 0, 1}, {0, 0, -1}};
    const wick_vec3 none[6] = {0};
    shot taken = from_above(9, 9, 3);
    taken.frames = 2;
    taken.frame.camera.height = 0;
    taken.lights[0] = (wick_light_3d){.intensity = WICK_MAX_INTENSITY, .color = {1e18f, 0, 1}};
    taken.lights[1] = (wick_light_3d){WICK_LIGHT_SUN, .direction = {1, 0, 0}, .intensity = 1};
    wick_mesh mesh = wick_mesh_create(
        ctx, &(wick_mesh_desc){.vertex_count = 6, .positions = flat, .normals = none});
    const wick_vec3 scales[] = {{1, 1, 1}, {1, 0, 1}, {1e-30f, 0, 0}, {1e12f, 1e12f, 1e12f}};
    for (size_t i = 0; i < sizeof scales / sizeof *scales; i++) {
        taken.things[0] = (wick_instance){mesh, .scale = scales[i]};
        picture *got = take(ctx, &taken);
        /* A half's NaN and infinity both read as more than this. */
        for (int channel = 0; channel < 9 * 9 * 4; channel++)
            assert_true(fabsf(got->pixels[channel / 4][channel % 4]) <= 65504);
        free(got);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_edges_converge_on_their_coverage),
        cmocka_unit_test(edges_stay_smooth_in_motion),
        cmocka_unit_test(any_change_shows_at_once),
        cmocka_unit_test(exposure_follows_the_light_and_not_the_paint),
        cmocka_unit_test(exposure_adapts_and_comes_to_rest),
        cmocka_unit_test(a_vignette_darkens_corners_on_a_screen_only),
        cmocka_unit_test(nothing_odd_gives_a_nan),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
