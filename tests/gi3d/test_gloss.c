/* Glossy surfaces reflect the scene, and the sky only where they can see it. */
#include "room.h"

static const float ROUGHNESSES[] = {0, 0.3f, 0.65f, 1};

/* A metal slab fills the view. */
static shot at_metal(wick_context *ctx, const room *in, float roughness) {
    shot taken = inside(in, 16);
    taken.frame.shading = WICK_SHADING_PBR;
    taken.frame.camera = (wick_camera_3d){.eye = {0, 1.2f, 1.2f}, .yfov = 25};
    taken.things[0] = block(in, (wick_vec3){0, 0.05f, 0}, (wick_vec3){2.5f, 0.1f, 2.5f});
    taken.things[0].surface = wick_surface_create(
        ctx,
        &(wick_surface_desc){.color = {0.9f, 0.9f, 0.9f}, .metallic = 1, .roughness = roughness});
    return taken;
}

static void metal_in_a_sealed_room_shows_no_sky(void **state) {
    room cell = make_room(*state, 1, 0.8f, 0);
    for (size_t i = 0; i < WK_COUNT(ROUGHNESSES); i++) {
        shot taken = at_metal(*state, &cell, ROUGHNESSES[i]);
        taken.frame.sky = WHITE;
        assert_true(mean_of_shot(*state, &taken) < 0.0005);
    }
}

static void metal_shows_a_lit_room_as_the_path_tracer_does(void **state) {
    room yard = make_room(*state, 1, 0.6f, 0);
    yard.is_open_above = true;
    for (size_t i = 0; i < WK_COUNT(ROUGHNESSES); i++) {
        shot taken = at_metal(*state, &yard, ROUGHNESSES[i]);
        taken.frame.sky = WHITE;
        shot traced = as_reference(taken, 16);
        double share = mean_of_shot(*state, &taken) / mean_of_shot(*state, &traced);
        print_message("roughness %g: %.3f\n", ROUGHNESSES[i], share);
        /* The roughest has no rays of its own. */
        assert_close(share, 1, ROUGHNESSES[i] < 1 ? 0.06 : 0.15);
    }
}

static void a_mirror_shows_what_is_out_of_view(void **state) {
    room cell = make_room(*state, 1, 0, 0);
    shot taken = at_metal(*state, &cell, 0);
    taken.things[1] = block(&cell, (wick_vec3){-1, 1.25f, -1.9f}, (wick_vec3){2, 2.5f, 0.1f});
    taken.things[1].surface = lambert(*state, 0, 1);
    taken.things[2] = block(&cell, (wick_vec3){-1, 2.4f, 0}, (wick_vec3){2, 0.1f, 4});
    taken.things[2].surface = taken.things[1].surface;
    picture *seen = take(*state, &taken);
    assert_close(band_mean(seen, 0, 0, 0.45), 0.9, 0.02);
    assert_true(band_mean(seen, 0, 0.55, 1) < 0.01);
    free(seen);
}

static void a_mirror_shows_what_ambient_light_falls_on(void **state) {
    room cell = make_room(*state, 1, 0.5f, 0);
    shot taken = at_metal(*state, &cell, 0);
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_AMBIENT, .intensity = (float)PI};
    assert_close(mean_of_shot(*state, &taken), 0.9 * 0.5, 0.02);
}

static void a_mirror_keeps_no_trail(void **state) {
    room cell = make_room(*state, 1, 0, 0);
    shot taken = at_metal(*state, &cell, 0);
    taken.things[1] = block(&cell, (wick_vec3){0, 1.5f, -1.5f}, (wick_vec3){3, 2, 0.1f});
    taken.things[1].surface = lambert(*state, 0, 1);
    wick_canvas canvas = wick_canvas_create(*state, &taken.canvas);
    draw_shot(*state, canvas, &taken);
    picture *before = read_picture(*state, canvas, &taken.canvas);
    taken.things[1].position.z = 1.5f;
    taken.frames = 1;
    draw_shot(*state, canvas, &taken);
    picture *after = read_picture(*state, canvas, &taken.canvas);
    assert_true(mean_red(before) > 0.5 && mean_red(after) < 0.01);
    free(before);
    free(after);
    wick_canvas_destroy(*state, canvas);
}

/* With nothing in the way, rays must take no sharpness from the sky's own reflection. */
static void a_lone_ball_reflects_its_environment_as_without_rays(void **state) {
    wick_rgb pixels[16][32];
    for (int i = 0; i < 16 * 32; i++)
        pixels[i / 32][i % 32] = (i / 64 + i / 2) % 2 ? WHITE : (wick_rgb){0.1f, 0.1f, 0.1f};
    shot plain = from_above(64, 64, 1);
    plain.frames = 8;
    plain.frame.is_aliased = true;
    plain.frame.environment =
        wick_environment_create(*state, &(wick_environment_desc){32, 16, pixels[0]});
    plain.things[0] = (wick_instance){
        wick_mesh_sphere(*state, 1),
        .surface = wick_surface_create(
            *state, &(wick_surface_desc){.color = WHITE, .metallic = 1, .roughness = 0.1f})};
    shot traced = plain;
    traced.frame.gi = WICK_GI_WORLD;
    assert_same_shots(*state, &plain, &traced, 0.01);
}

static void a_white_ball_vanishes_whatever_its_finish(void **state) {
    const wick_surface_desc finishes[] = {
        {.color = WHITE, .roughness = 1},
        {.color = WHITE, .metallic = 1, .roughness = 0.5f},
        {.color = WHITE, .metallic = 1, .roughness = 0.7f, .coat = 1, .coat_roughness = 0.2f}};
    for (size_t i = 0; i < WK_COUNT(finishes); i++) {
        shot taken = from_above(32, 32, 2.5f);
        taken.frame.gi = WICK_GI_WORLD;
        taken.frame.sky = WHITE;
        taken.frames = 20;
        taken.things[0] = (wick_instance){wick_mesh_sphere(*state, 1),
                                          .surface = wick_surface_create(*state, &finishes[i])};
        picture *seen = take(*state, &taken);
        for (int pixel = 0; pixel < 32 * 32; pixel++)
            assert_pixel(seen, pixel % 32, pixel / 32, WHITE, 0.02);
        free(seen);
    }
}

/* The floor's normals lean toward a glowing wall on one side of the picture, and away on the other.
 */
static void bounced_light_follows_the_shading_normal(void **state) {
    const wick_vec3 corners[] = {{0, 0, -1}, {0, 0, 1},  {1, 0, 0},
                                 {0, 0, 1},  {0, 0, -1}, {-1, 0, 0}};
    wick_vec3 normals[6];
    for (int i = 0; i < 6; i++)
        normals[i] = (wick_vec3){0, 1, i < 3 ? -0.3f : 0.3f};
    room set = make_room(*state, 1, 0, 1);
    shot taken = from_above(48, 32, 0.5f);
    taken.frame.gi = WICK_GI_WORLD;
    taken.frame.shading = WICK_SHADING_DIFFUSE;
    taken.frames = 16;
    taken.things[0].mesh = wick_mesh_create(
        *state, &(wick_mesh_desc){.vertex_count = 6, .positions = corners, .normals = normals});
    taken.things[1] = block(&set, (wick_vec3){0, 3, -3}, (wick_vec3){2, 2, 0.1f});
    picture *seen = take(*state, &taken);
    assert_close(band_mean(seen, 0, 0.6, 1) / band_mean(seen, 0, 0, 0.4), 1.3 / 0.7, 0.1);
    free(seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(metal_in_a_sealed_room_shows_no_sky),
        cmocka_unit_test(metal_shows_a_lit_room_as_the_path_tracer_does),
        cmocka_unit_test(a_mirror_shows_what_is_out_of_view),
        cmocka_unit_test(a_mirror_shows_what_ambient_light_falls_on),
        cmocka_unit_test(a_mirror_keeps_no_trail),
        cmocka_unit_test(a_lone_ball_reflects_its_environment_as_without_rays),
        cmocka_unit_test(a_white_ball_vanishes_whatever_its_finish),
        cmocka_unit_test(bounced_light_follows_the_shading_normal),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
