/* World-space light in still scenes, against closed forms and the path tracer. */
#include "room.h"

static const float UNITS[] = {1, 1000};
static const wick_light_3d SUN = {WICK_LIGHT_SUN, .direction = {-3, -2, -1}, .intensity = 10};

static void a_closed_furnace_sums_every_bounce(void **state) {
    const float albedos[] = {0.5f, 0.9f};
    for (size_t i = 0; i < 4; i++) {
        float albedo = albedos[i % 2];
        room furnace = make_room(*state, UNITS[i / 2], albedo, 1);
        for (wick_quality quality = 0; quality < WICK_QUALITY_REFERENCE; quality++) {
            shot taken = inside(&furnace, 12);
            taken.canvas.quality = quality;
            taken.things[0] = block(&furnace, (wick_vec3){-1, 0.5f, -1}, (wick_vec3){1, 0.8f, 1});
            double share = mean_of_shot(*state, &taken) * (1 - albedo);
            print_message("albedo %g: %.4f\n", albedo, share);
            assert_close(share, 1, 0.03);
        }
    }
}

static void white_things_vanish_under_a_white_sky(void **state) {
    room yard = make_room(*state, 1, 1, 0);
    yard.is_open_above = true;
    shot taken = inside(&yard, 12);
    taken.frame.sky = WHITE;
    assert_close(mean_of_shot(*state, &taken), 1, 0.03);
}

static void a_sealed_room_stays_dark(void **state) {
    for (size_t i = 0; i < WK_COUNT(UNITS); i++) {
        room cell = make_room(*state, UNITS[i], 0.8f, 0);
        shot taken = inside(&cell, 12);
        taken.frame.sky = WHITE;
        taken.lights[0] = SUN;
        double leak = mean_of_shot(*state, &taken);
        print_message("leak: %g\n", leak);
        assert_true(leak < 0.0005);
    }
}

/* The camera's near plane cuts the ceiling away, so rays land on both sides of the wall. */
static void light_stays_on_its_side_of_a_wall(void **state) {
    for (size_t i = 0; i < WK_COUNT(UNITS); i++) {
        float unit = UNITS[i];
        room pair = make_room(*state, unit, 0.8f, 0);
        pair.is_parted = true;
        shot taken = inside(&pair, 16);
        taken.frame.camera =
            (wick_camera_3d){.eye = {0, 4 * unit, 0}, .height = 2.6f * unit, .clip_near = 2 * unit};
        taken.lights[0] =
            (wick_light_3d){.position = {-unit, 1.5f * unit, 0}, .intensity = unit * unit};
        picture *both = take(*state, &taken);
        double leak = band_mean(both, 0, 0.53, 1) / band_mean(both, 0, 0, 0.47);
        print_message("leak: %g\n", leak);
        assert_true(leak < 0.005);
        free(both);
    }
}

static void assert_matches_reference(wick_context *ctx, const shot *taken, double within) {
    shot traced = as_reference(*taken, 48);
    picture *fast = take(ctx, taken);
    picture *slow = take(ctx, &traced);
    for (int band = 0; band < 4; band++)
        for (int channel = 0; channel < 3; channel++)
            assert_close(band_mean(fast, channel, band / 4.0, (band + 1) / 4.0),
                         band_mean(slow, channel, band / 4.0, (band + 1) / 4.0), within);
    free(fast);
    free(slow);
}

/* In each of these, the source is behind the camera. */
static void a_room_is_lit_through_its_door(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    hall.door = -1.5f;
    shot taken = inside(&hall, 24);
    taken.frame.sky = (wick_rgb){0.5f, 1, 2};
    taken.lights[0] = SUN;
    assert_matches_reference(*state, &taken, 0.05);
}

static void a_glowing_thing_lights_a_room(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    shot taken = inside(&hall, 24);
    taken.things[0] = block(&hall, (wick_vec3){1.2f, 1, 1.2f}, (wick_vec3){0.1f, 0.1f, 0.1f});
    taken.things[0].surface = lambert(*state, 0, 300);
    assert_matches_reference(*state, &taken, 0.05);
}

static void a_spot_on_a_red_panel_turns_a_room_red(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    shot taken = inside(&hall, 24);
    taken.things[0] = block(&hall, (wick_vec3){1.9f, 1.2f, 0}, (wick_vec3){0.05f, 2.3f, 3.5f});
    taken.things[0].tint = (wick_rgb){1, 0.2f, 0.1f};
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_SPOT, .position = {-1, 1.2f, 0},
                                      .direction = {1, 0, 0}, .intensity = 50, .outer_angle = 30};
    assert_matches_reference(*state, &taken, 0.05);
}

static void an_environment_shines_in_from_above(void **state) {
    wick_rgb pixels[8][16];
    for (int i = 0; i < 8 * 16; i++)
        pixels[i / 16][i % 16] = i % 16 < 5 ? (wick_rgb){6, 3, 1} : (wick_rgb){0.1f, 0.2f, 0.5f};
    room yard = make_room(*state, 1, 0.7f, 0);
    yard.is_open_above = true;
    shot taken = inside(&yard, 24);
    taken.frame.environment =
        wick_environment_create(*state, &(wick_environment_desc){16, 8, pixels[0]});
    assert_matches_reference(*state, &taken, 0.05);
}

/* Few rays find the sunlit strip. No pixel of the ceiling may stand out from those beside it. */
static void sun_through_a_slit_leaves_no_specks(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    hall.door = -0.08f;
    shot taken = inside(&hall, 40);
    taken.frame.camera = (wick_camera_3d){.eye = {0, 0.5f, 0}, .target = {0, 1, 0}};
    taken.lights[0] = SUN;
    picture *seen = take(*state, &taken);
    assert_true(mean_red(seen) > 0.001);
    for (int y = 0; y < seen->height; y++)
        for (int x = 1; x < seen->width; x++)
            assert_close(pixel_at(seen, x, y)[0], pixel_at(seen, x - 1, y)[0], 0.08);
    free(seen);
}

static void a_lamp_shines_out_of_its_bulb_and_bounces(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    shot bare = inside(&hall, 12);
    bare.lights[0] = (wick_light_3d){.position = {1.5f, 2, 1.5f}, .intensity = 5};
    shot housed = bare;
    housed.things[0] = block(&hall, bare.lights[0].position, (wick_vec3){0.1f, 0.1f, 0.1f});
    bare.frame.shading = housed.frame.shading = WICK_SHADING_PBR;
    assert_close(mean_of_shot(*state, &housed), mean_of_shot(*state, &bare), 0.04);
    assert_matches_reference(*state, &bare, 0.05);
}

/* Many models mark what is opaque as blended. */
static void blended_surfaces_are_lit_as_opaque_ones_are(void **state) {
    room yard = make_room(*state, 1, 0.7f, 0);
    yard.is_open_above = true;
    shot opaque = inside(&yard, 16);
    opaque.frame.sky = WHITE;
    opaque.frame.shading = WICK_SHADING_PBR;
    opaque.things[0] = block(&yard, (wick_vec3){0, 1, 0}, (wick_vec3){1.5f, 2, 1.5f});
    shot blended = opaque;
    blended.things[0].surface = wick_surface_create(
        *state,
        &(wick_surface_desc){
            .color = {0.7f, 0.7f, 0.7f}, .roughness = 1, .matte = 1, .alpha = WICK_ALPHA_BLEND});
    assert_close(mean_of_shot(*state, &blended), mean_of_shot(*state, &opaque), 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_furnace_sums_every_bounce),
        cmocka_unit_test(white_things_vanish_under_a_white_sky),
        cmocka_unit_test(a_sealed_room_stays_dark),
        cmocka_unit_test(light_stays_on_its_side_of_a_wall),
        cmocka_unit_test(a_room_is_lit_through_its_door),
        cmocka_unit_test(a_glowing_thing_lights_a_room),
        cmocka_unit_test(a_spot_on_a_red_panel_turns_a_room_red),
        cmocka_unit_test(an_environment_shines_in_from_above),
        cmocka_unit_test(sun_through_a_slit_leaves_no_specks),
        cmocka_unit_test(a_lamp_shines_out_of_its_bulb_and_bounces),
        cmocka_unit_test(blended_surfaces_are_lit_as_opaque_ones_are),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
