/* Meshes, by pairs of shots that must agree. */
#include "support.h"

enum {
    GRID = 60,
    GRID_VERTICES = (GRID + 1) * (GRID + 1),
    COPIES = 9
};

static const wick_vec3 TRIANGLE[] = {{-1, 0, 1}, {1, 0, 1}, {0, 0, -1}};

static shot normals_shot(void) {
    shot taken = from_above(48, 48, 4);
    taken.frame.show = WICK_SHOW_NORMALS;
    return taken;
}

static void assert_middle(wick_context *ctx, const shot *taken, wick_rgb expected) {
    picture *got = take(ctx, taken);
    assert_pixel(got, got->width / 2, got->height / 2, expected, 0.01);
    free(got);
}

static void backs_are_hidden_unless_two_sided(void **state) {
    wick_context *ctx = *state;
    wick_mesh meshes[] = {
        wick_mesh_create(ctx, &(wick_mesh_desc){.vertex_count = 3, .positions = TRIANGLE}),
        wick_mesh_plane(ctx, 1, 1)};
    wick_surface two_sided = wick_surface_create(ctx, &(wick_surface_desc){.is_two_sided = true});
    const wick_vec3 scales[] = {{1, 1, 1},  {-1, 1, 1},  {-1, 1, -1},
                                {1, -1, 1}, {-1, -1, 1}, {-1, -1, -1}};
    for (size_t i = 0; i < 2 * sizeof scales / sizeof *scales; i++) {
        shot taken = normals_shot();
        taken.things[0] = (wick_instance){meshes[i % 2], .scale = scales[i / 2]};
        assert_middle(ctx, &taken, (wick_rgb){0, scales[i / 2].y > 0 ? 1 : 0, 0});
        taken.things[0].surface = two_sided;
        assert_middle(ctx, &taken, (wick_rgb){0, 1, 0});
    }
}

static void a_stretched_ball_has_an_ellipsoids_normals(void **state) {
    wick_context *ctx = *state;
    shot taken = normals_shot();
    taken.things[0] = (wick_instance){wick_mesh_sphere(ctx, 1), .scale = {-2, 0.5f, 1}};
    picture *got = take(ctx, &taken);
    for (int column = 6; column < 42; column++) {
        wick_vec3 at = floor_point(&taken, column, 20);
        float y = 0.5f * sqrtf(1 - at.x * at.x / 4 - at.z * at.z);
        float length = hypotf(hypotf(at.x / 4, 4 * y), at.z);
        assert_pixel(got, column, 20, (wick_rgb){at.x / 4 / length, 4 * y / length, at.z / length},
                     0.015);
    }
    free(got);
}

static void lines_and_points_show_their_colour(void **state) {
    wick_context *ctx = *state;
    shot taken = from_above(8, 8, 8);
    const wick_vec3 ends[] = {{-2.5f, 0, 0.5f}, {3.5f, 0, 0.5f}};
    const float colors[] = {1, 0.5f, 0, 1, 1, 0.5f, 0, 1};
    for (wick_topology topology = WICK_LINES; topology <= WICK_POINTS; topology++) {
        taken.things[0].mesh =
            wick_mesh_create(ctx, &(wick_mesh_desc){topology, 2, ends, .colors = colors});
        picture *got = take(ctx, &taken);
        assert_pixel(got, 1, 4, (wick_rgb){1, 0.5f, 0}, 0.01);
        assert_pixel(got, 4, 4, topology == WICK_LINES ? (wick_rgb){1, 0.5f, 0} : BLACK, 0.01);
        assert_pixel(got, 4, 3, BLACK, 0);
        free(got);
    }
}

typedef struct copies {
    wick_instance instance;
    wick_mat4 matrices[COPIES];
    size_t count;
} copies;

static void add_together(wick_context *ctx, const void *user) {
    const copies *all = user;
    wick_add_instances(ctx, &all->instance, all->matrices, all->count);
}

static void instances_are_meshes_added_one_by_one(void **state) {
    wick_context *ctx = *state;
    copies all = {{wick_mesh_box(ctx, (wick_vec3){1, 0.5f, 0.3f}), .position = {0.2f, 0, 0}},
                  .count = MOST_THINGS};
    shot together = normals_shot();
    shot apart = together;
    together.add_more = add_together;
    together.user = &all;
    uint32_t seed = 1;
    for (int i = 0; i < MOST_THINGS; i++) {
        wick_vec3 at = {random_between(&seed, -2, 2), (float)i, random_between(&seed, -2, 2)};
        all.matrices[i] =
            wick_transform(at, wick_turn(at, 40 * (float)i), (wick_vec3){1, i % 3 ? 1 : -1, 1});
        apart.things[i] = all.instance;
        apart.things[i].matrix = &all.matrices[i];
    }
    assert_same_shots(ctx, &together, &apart, 0);
}

static wick_mesh make_hills(wick_context *ctx) {
    static wick_vec3 positions[GRID_VERTICES];
    static uint32_t indices[GRID * GRID][6];
    for (uint32_t i = 0; i < GRID_VERTICES; i++) {
        uint32_t row = i / (GRID + 1);
        float x = (float)(i % (GRID + 1)) - GRID / 2.0f;
        float z = (float)row - GRID / 2.0f;
        positions[i] = (wick_vec3){x, 2 * sinf(x / 2) * cosf(z / 3), z};
    }
    for (uint32_t i = 0; i < GRID * GRID; i++) {
        uint32_t top = i + i / GRID;
        uint32_t bottom = top + GRID + 1;
        memcpy(indices[i], (uint32_t[]){top, bottom, top + 1, top + 1, bottom, bottom + 1},
               sizeof indices[i]);
    }
    return wick_mesh_create(ctx, &(wick_mesh_desc){.vertex_count = GRID_VERTICES,
                                                   .positions = positions,
                                                   .index_count = (size_t)6 * GRID * GRID,
                                                   .indices = indices[0]});
}

/* A mesh with many instances is drawn whole. */
static void culling_clusters_changes_nothing(void **state) {
    wick_context *ctx = *state;
    copies all = {{make_hills(ctx), .rotation = wick_turn((wick_vec3){0, 1, 0}, 30)},
                  .count = COPIES};
    for (int i = 0; i < COPIES; i++)
        all.matrices[i] =
            wick_transform((wick_vec3){0, 0, 0}, (wick_quat){0, 0, 0, 1}, (wick_vec3){1, 1, 1});
    uint32_t seed = 9;
    for (int view = 0; view < 6; view++) {
        shot culled = normals_shot();
        culled.frame.camera = (wick_camera_3d){
            .eye = {random_between(&seed, -15, 15), 6, random_between(&seed, -15, 15)},
            .target = {random_between(&seed, -9, 9), -4, random_between(&seed, -9, 9)},
            .height = view % 3 ? 0 : 9};
        shot whole = culled;
        culled.things[0] = all.instance;
        whole.add_more = add_together;
        whole.user = &all;
        assert_same_shots(ctx, &culled, &whole, 0);
    }
}

/* The joints carry it from far out of view, so its bounds must follow the pose. */
static void morphing_and_skinning_move_vertices_and_normals(void **state) {
    wick_context *ctx = *state;
    const wick_vec3 rest[] = {{99, 0, 1}, {101, 0, 1}, {100, 0, -1}};
    const wick_vec3 up[] = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}};
    const wick_vec3 steps[] = {{0, 0, 0}, {0, 0, 1}, {0, 0, -2}};
    const wick_vec3 leans[] = {{0, 0, 2}, {0, 0, 2}, {0, 0, 2}};
    const wick_morph_target targets[] = {{.positions = leans},
                                         {.positions = steps, .normals = leans}};
    const uint16_t joints[] = {0, 9, 2, 0, 0, 2};
    const float weights[] = {1, 0, 1, 0, 3, 1};
    const wick_quat quarter = wick_turn((wick_vec3){0, 1, 0}, 90);
    const wick_mat4 pose[] = {
        wick_transform((wick_vec3){0, 0, 100}, quarter, (wick_vec3){1, 1, 1}),
        {{0}},
        wick_transform((wick_vec3){0.4f, 0, 100}, quarter, (wick_vec3){1, 1, 1})};
    shot posed = normals_shot();
    shot baked = posed;
    wick_mesh_desc rig = {.vertex_count = 3,
                          .positions = rest,
                          .normals = up,
                          .influences = 2,
                          .joints = joints,
                          .weights = weights,
                          .target_count = 2,
                          .targets = targets};
    wick_instance instance = {wick_mesh_create(ctx, &rig), .weights = (float[]){0, 0.25f},
                              .joints = pose, .joint_count = 3};
    posed.things[0] = (wick_instance){instance.mesh, .weights = (float[]){1, 1}};
    posed.things[1] = instance;

    const wick_vec3 moved[] = {{1, 0, 1}, {1.65f, 0, -1}, {-1.4f, 0, 0}};
    const wick_vec3 leaning[] = {{0.5f, 1, 0}, {0.5f, 1, 0}, {0.5f, 1, 0}};
    baked.things[0].mesh = wick_mesh_create(
        ctx, &(wick_mesh_desc){.vertex_count = 3, .positions = moved, .normals = leaning});
    assert_same_shots(ctx, &posed, &baked, 0.002);
}

static void joints_that_mirror_keep_a_mesh_right_side_out(void **state) {
    wick_context *ctx = *state;
    const wick_vec3 leaning[] = {{3, 4, 0}, {3, 4, 0}, {3, 4, 0}};
    const wick_mat4 mirror =
        wick_transform((wick_vec3){0, 0, 0}, (wick_quat){0, 0, 0, 1}, (wick_vec3){-1, 1, 1});
    wick_mesh_desc rig = {.vertex_count = 3,
                          .positions = TRIANGLE,
                          .normals = leaning,
                          .influences = 1,
                          .joints = (uint16_t[]){0, 0, 0},
                          .weights = (float[]){1, 1, 1}};
    shot taken = normals_shot();
    taken.things[0] =
        (wick_instance){wick_mesh_create(ctx, &rig), .joints = &mirror, .joint_count = 1};
    assert_middle(ctx, &taken, (wick_rgb){-0.6f, 0.8f, 0});
    taken.things[0].matrix = &mirror;
    assert_middle(ctx, &taken, (wick_rgb){0.6f, 0.8f, 0});
}

static void depth_is_the_distance_along_the_axis_within_the_clips(void **state) {
    wick_context *ctx = *state;
    shot taken = from_above(8, 8, 1);
    taken.frame.show = WICK_SHOW_DEPTH;
    taken.things[0] = (wick_instance){wick_mesh_plane(ctx, 9, 9), .position = {0, 7, 0}};
    taken.things[1] = (wick_instance){taken.things[0].mesh, .position = {0, 2, 0}};
    for (int has_perspective = 0; has_perspective < 2; has_perspective++) {
        taken.frame.camera = (wick_camera_3d){.eye = {0, 10, 0}, .height = has_perspective ? 0 : 1};
        assert_middle(ctx, &taken, (wick_rgb){3, 3, 3});
        taken.frame.camera.clip_near = 4;
        taken.frame.camera.clip_far = 9;
        assert_middle(ctx, &taken, (wick_rgb){8, 8, 8});
        taken.frame.camera.clip_far = 7;
        assert_middle(ctx, &taken, BLACK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backs_are_hidden_unless_two_sided),
        cmocka_unit_test(a_stretched_ball_has_an_ellipsoids_normals),
        cmocka_unit_test(lines_and_points_show_their_colour),
        cmocka_unit_test(instances_are_meshes_added_one_by_one),
        cmocka_unit_test(culling_clusters_changes_nothing),
        cmocka_unit_test(morphing_and_skinning_move_vertices_and_normals),
        cmocka_unit_test(joints_that_mirror_keep_a_mesh_right_side_out),
        cmocka_unit_test(depth_is_the_distance_along_the_axis_within_the_clips),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
