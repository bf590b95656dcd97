/* The distance field: against physics, against the BVH, and against itself built afresh. */
#include "api/context.h"
#include "gi3d/room.h"

static const float UNITS[] = {1, 1000};

static shot through_field(wick_vec3 eye, wick_vec3 target) {
    return (shot){
        .canvas = {.width = 48, .height = 32, .format = WICK_FORMAT_LINEAR},
        .frame = {.camera = {.eye = eye, .target = target, .yfov = 60},
                  .shading = WICK_SHADING_DIFFUSE,
                  .tracer = WICK_TRACER_SDF},
        .frames = 4,
    };
}

/* The mean difference, as a share of the second's mean. It frees both. */
static double difference(picture *a, picture *b) {
    double apart = 0;
    double sum = 0;
    for (int i = 0; i < a->width * a->height; i++)
        for (int channel = 0; channel < 3; channel++) {
            apart += fabsf(a->pixels[i][channel] - b->pixels[i][channel]);
            sum += b->pixels[i][channel];
        }
    free(a);
    free(b);
    return apart / sum;
}

static void assert_as_by_bvh(wick_context *ctx, shot taken, double within) {
    picture *by_field = take(ctx, &taken);
    taken.frame.tracer = WICK_TRACER_BVH;
    double share = difference(by_field, take(ctx, &taken));
    if (!(share < within))
        fail_msg("the tracers differ by %g", share);
}

/* A floor, two balls and a slanted block under the sky and a sun. */
static shot still_life(wick_context *ctx, float unit, float floor_width) {
    shot taken = through_field((wick_vec3){0, 2 * unit, 4 * unit}, (wick_vec3){0, 0.4f * unit, 0});
    wick_mesh ball = wick_mesh_sphere(ctx, 0.5f * unit);
    wick_surface grey = lambert(ctx, 0.7f, 0);
    taken.frame.sky = WHITE;
    taken.things[0] = (wick_instance){wick_mesh_plane(ctx, floor_width * unit, floor_width * unit),
                                      .surface = grey};
    taken.things[1] = (wick_instance){ball, grey, .tint = {1, 0.1f, 0.1f},
                                      .position = {-1.2f * unit, 0.5f * unit, 0}};
    taken.things[2] = (wick_instance){ball, lambert(ctx, 0.1f, 2),
                                      .position = {1.2f * unit, 0.5f * unit, 0.5f * unit}};
    taken.things[3] = (wick_instance){wick_mesh_box(ctx, (wick_vec3){unit, 2 * unit, unit}), grey,
                                      .rotation = wick_turn((wick_vec3){1, 3, 0}, 35)};
    taken.lights[0] =
        (wick_light_3d){.type = WICK_LIGHT_SUN, .direction = {1, -2, -1}, .intensity = 3};
    return taken;
}

static void a_closed_furnace_keeps_its_energy(void **state) {
    wick_context *ctx = *state;
    wick_surface glowing = lambert(ctx, 0.5f, 1);
    for (size_t i = 0; i < WK_COUNT(UNITS); i++) {
        float unit = UNITS[i];
        wick_mesh ball = wick_mesh_sphere(ctx, 3 * unit);
        wick_mesh shells[] = {wick_mesh_box(ctx, (wick_vec3){4 * unit, 3 * unit, 5 * unit}), ball};
        shot taken = through_field((wick_vec3){0, 0, unit}, (wick_vec3){0});
        taken.things[1] = (wick_instance){ball, glowing, .position = {0.5f * unit, 0, -unit},
                                          .scale = {0.2f, 0.1f, 0.2f}};
        for (size_t shell = 0; shell < WK_COUNT(shells); shell++) {
            taken.things[0] = (wick_instance){shells[shell], glowing,
                                              .rotation = wick_turn((wick_vec3){1, 2, 3}, 25)};
            assert_close(mean_of_shot(ctx, &taken), 1 / (1 - 0.5), 0.03);
        }
    }
}

/* Six slabs, 2 cm thick, around a room of 4 m. */
static shot sealed_room(wick_context *ctx, float unit, const wick_mat4 *turn) {
    shot taken = through_field((wick_vec3){0}, (wick_vec3){unit, -unit, unit});
    wick_mesh cube = wick_mesh_box(ctx, (wick_vec3){unit, unit, unit});
    wick_surface pale = lambert(ctx, 0.8f, 0);
    for (int wall = 0; wall < 6; wall++) {
        float place[3] = {0};
        float size[3] = {4.04f, 4.04f, 4.04f};
        place[wall / 2] = (wall % 2 ? 2.01f : -2.01f) * unit;
        size[wall / 2] = 0.02f;
        taken.things[wall] = (wick_instance){cube, pale, .position = {place[0], place[1], place[2]},
                                             .scale = {size[0], size[1], size[2]}, .matrix = turn};
    }
    taken.frame.sky = WHITE;
    return taken;
}

static void thin_walls_keep_light_out(void **state) {
    wick_context *ctx = *state;
    wick_mat4 turn =
        wick_transform((wick_vec3){0}, wick_turn((wick_vec3){1, 2, 0}, 20), (wick_vec3){1, 1, 1});
    for (size_t i = 0; i < 2 * WK_COUNT(UNITS); i++) {
        shot taken = sealed_room(ctx, UNITS[i / 2], i % 2 ? &turn : NULL);
        assert_true(mean_of_shot(ctx, &taken) < 0.005);
        taken.things[3].mesh = (wick_mesh){0};
        assert_true(mean_of_shot(ctx, &taken) > 0.1);
    }
}

static void it_agrees_with_the_bvh_in_any_unit(void **state) {
    for (size_t i = 0; i < WK_COUNT(UNITS); i++)
        assert_as_by_bvh(*state, still_life(*state, UNITS[i], 8), 0.015);
}

static void a_small_glowing_box_hides_its_own_far_side(void **state) {
    room hall = make_room(*state, 1, 0.7f, 0);
    shot taken = inside(&hall, 4);
    taken.things[0] = block(&hall, (wick_vec3){1.7f, 2, 1.7f}, (wick_vec3){0.1f, 0.1f, 0.1f});
    taken.things[0].surface = lambert(*state, 0, 300);
    taken.frame.tracer = WICK_TRACER_BVH;
    double by_bvh = mean_of_shot(*state, &taken);
    taken.frame.tracer = WICK_TRACER_SDF;
    assert_close(mean_of_shot(*state, &taken), by_bvh, 0.02);
}

static const wk_field *field_of(wick_context *ctx, wick_canvas canvas) {
    const wk_canvas *found = wk_ids_find(&ctx->canvases, canvas.id);
    return &found->solid.field;
}

static void a_vast_scene_has_finer_grids_that_follow_the_eye(void **state) {
    wick_context *ctx = *state;
    shot taken = still_life(ctx, 1, 1000);
    assert_as_by_bvh(ctx, taken, 0.03);

    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    const wk_voxel_grid *finest = field_of(ctx, canvas)->grids.items;
    taken.frames = 1;
    for (int visit = 0; visit < 2; visit++) {
        draw_shot(ctx, canvas, &taken);
        float side = finest->voxel * (float)(WK_BRICK_SIDE * finest->bricks[0]);
        assert_true(side < 50);
        assert_true(fabsf(finest->corner[0] + side / 2 - taken.frame.camera.eye.x) < side / 4);
        taken.frame.camera.eye.x += 100;
        taken.things[1].position.x += 100;
    }
    wick_canvas_destroy(ctx, canvas);
}

/* A level triangle that its morph target raises. */
static wick_mesh make_awning(wick_context *ctx) {
    const wick_vec3 corners[] = {{1, 0.3f, 1}, {2, 0.3f, 2}, {2, 0.3f, 1}};
    const wick_vec3 steps[] = {{0, 0, 0}, {0, 0.7f, 0}, {0, 0.7f, 0}};
    return wick_mesh_create(ctx,
                            &(wick_mesh_desc){.vertex_count = 3,
                                              .positions = corners,
                                              .target_count = 1,
                                              .targets = &(wick_morph_target){.positions = steps}});
}

static void an_updated_field_is_as_a_fresh_one(void **state) {
    wick_context *ctx = *state;
    shot taken = still_life(ctx, 1, 8);
    taken.canvas = (wick_canvas_desc){.width = 96, .height = 64, .format = WICK_FORMAT_LINEAR};
    taken.frame.show = WICK_SHOW_DISTANCE;
    taken.frame.is_aliased = true;
    taken.frames = 1;
    taken.things[4] = (wick_instance){make_awning(ctx), .weights = &(float){0.1f}};
    /* No step changes the bounds, or the triangles much, so a fresh field lies in the same place.
     */
    taken.things[5] = taken.things[2];
    taken.things[2] = (wick_instance){taken.things[3].mesh, .position = {0, 0.3f, 2},
                                      .scale = {0.5f, 0.2f, 0.5f}};
    shot steps[5];
    steps[0] = taken;
    steps[0].things[1].position.z += 1.5f;
    steps[1] = steps[0];
    steps[1].things[2].mesh = (wick_mesh){0};
    steps[2] = steps[1];
    steps[2].things[4].weights = &(float){1};
    steps[3] = steps[2];
    steps[3].things[6] = taken.things[2];
    steps[3].things[6].position.x = -0.4f;
    steps[4] = steps[3];
    steps[4].frame.camera.eye.x += 1;

    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    draw_shot(ctx, canvas, &taken);
    for (size_t i = 0; i < WK_COUNT(steps); i++) {
        picture *before = read_picture(ctx, canvas, &taken.canvas);
        draw_shot(ctx, canvas, &steps[i]);
        assert_true(difference(before, read_picture(ctx, canvas, &taken.canvas)) > 0.005);
        picture *fresh = take(ctx, &steps[i]);
        assert_true(difference(read_picture(ctx, canvas, &taken.canvas), fresh) < 0.0005);
    }
    wick_canvas_destroy(ctx, canvas);
}

static void only_bricks_near_a_change_are_rebuilt(void **state) {
    wick_context *ctx = *state;
    shot taken = still_life(ctx, 1, 12);
    taken.frames = 1;
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    const wk_field *field = field_of(ctx, canvas);
    draw_shot(ctx, canvas, &taken);
    size_t all = field->stale_bricks.count;

    wick_instance first = taken.things[0];
    taken.things[0] = taken.things[3];
    taken.things[3] = first;
    taken.things[1].tint = (wick_rgb){0, 1, 0};
    taken.frame.camera.eye.x += 1;
    taken.lights[0].direction.x = -1;
    draw_shot(ctx, canvas, &taken);
    assert_int_equal(field->stale_bricks.count, 0);

    taken.things[1].position.x -= 0.1f;
    draw_shot(ctx, canvas, &taken);
    assert_uint_in_range(field->stale_bricks.count, 1, all / 4);

    /* What has once swung out of the field can do so again for less. */
    for (int swing = 0; swing < 4; swing++) {
        taken.things[1].position.x = swing % 2 ? 7 : -7;
        draw_shot(ctx, canvas, &taken);
        assert_true((field->stale_bricks.count > all / 2) == (swing < 2));
    }
    taken.things[1].position.x = 0;

    /* A frame without the field lets go of it. */
    taken.frame.gi = WICK_GI_OFF;
    draw_shot(ctx, canvas, &taken);
    taken.frame.gi = WICK_GI_WORLD;
    draw_shot(ctx, canvas, &taken);
    assert_int_equal(field->stale_bricks.count, all);
    wick_canvas_destroy(ctx, canvas);
}

static void empty_and_degenerate_scenes_block_nothing(void **state) {
    wick_context *ctx = *state;
    shot taken = through_field((wick_vec3){0, 2, 0.1f}, (wick_vec3){0});
    taken.frame.sky = WHITE;
    assert_close(mean_of_shot(ctx, &taken), 1, 0.001);

    const wick_vec3 corners[] = {{0, 1, 0}, {1, 1, 0}, {2, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}};
    wick_mesh box = wick_mesh_box(ctx, (wick_vec3){1, 1, 1});
    wick_surface grey = lambert(ctx, 0.5f, 0);
    taken.things[0].mesh =
        wick_mesh_create(ctx, &(wick_mesh_desc){.vertex_count = 6, .positions = corners});
    taken.things[1] = (wick_instance){box, .position = {0, 1, 0}, .scale = {1, 0, 0}};
    taken.things[2] = (wick_instance){box, .position = {0, 1, 0}, .scale = {1e-9f, 1e-9f, 1e-9f}};
    assert_close(mean_of_shot(ctx, &taken), 1, 0.001);

    taken.things[3] = (wick_instance){box, grey, .scale = {20, 0, 20}};
    assert_close(mean_of_shot(ctx, &taken), 0.5, 0.01);
}

static void the_view_tells_inside_from_outside_in_any_mode(void **state) {
    wick_context *ctx = *state;
    /* From within a box, a slice is behind its faces. */
    shot taken = through_field((wick_vec3){0}, (wick_vec3){0, -1, -0.2f});
    taken.frame.show = WICK_SHOW_DISTANCE;
    taken.frames = 1;
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        taken.things[0] = (wick_instance){wick_mesh_box(ctx, (wick_vec3){4, 4, 4}),
                                          .position = {is_inside ? 0 : 2.1f, 0, 0}};
        taken.things[1] = (wick_instance){wick_mesh_plane(ctx, 4, 4), .position = {0, -2.5f, 0}};
        picture *shown = take(ctx, &taken);
        const float *left = pixel_at(shown, 20, 16);
        assert_true(is_inside ? left[0] > left[2] : left[2] > left[0]);
        free(shown);
    }
    shot other = taken;
    other.frame.gi = WICK_GI_OFF;
    other.frame.tracer = WICK_TRACER_BVH;
    assert_same_shots(ctx, &taken, &other, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_and_degenerate_scenes_block_nothing),
        cmocka_unit_test(a_closed_furnace_keeps_its_energy),
        cmocka_unit_test(thin_walls_keep_light_out),
        cmocka_unit_test(it_agrees_with_the_bvh_in_any_unit),
        cmocka_unit_test(a_small_glowing_box_hides_its_own_far_side),
        cmocka_unit_test(a_vast_scene_has_finer_grids_that_follow_the_eye),
        cmocka_unit_test(an_updated_field_is_as_a_fresh_one),
        cmocka_unit_test(only_bricks_near_a_change_are_rebuilt),
        cmocka_unit_test(the_view_tells_inside_from_outside_in_any_mode),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
