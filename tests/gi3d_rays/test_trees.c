/* The trees that rays walk. Black triangles hang out of sight above a floor, and each pixel of
 * their shadow is checked against a search of them all. */
#include "traced.h"

enum {
    PIXELS = 48,
    CLOUD_CORNERS = 3 * 150
};

static const wick_vec3 SLANT = {0.2f, -1, 0.1f};
static const wick_vec3 ONES = {1, 1, 1};

/* Separate triangles, enough for a tree of several levels. */
typedef struct cloud {
    wick_vec3 corners[CLOUD_CORNERS];
} cloud;

static wick_vec3 random_near(uint32_t *seed, wick_vec3 middle, wick_vec3 reach) {
    middle.x += random_between(seed, -reach.x, reach.x);
    middle.y += random_between(seed, -reach.y, reach.y);
    middle.z += random_between(seed, -reach.z, reach.z);
    return middle;
}

static cloud random_cloud(uint32_t seed) {
    cloud made;
    for (int i = 0; i < CLOUD_CORNERS; i += 3) {
        wick_vec3 middle = random_near(&seed, (wick_vec3){0, 4, 0}, (wick_vec3){3, 0.5f, 3});
        for (int corner = i; corner < i + 3; corner++)
            made.corners[corner] = random_near(&seed, middle, (wick_vec3){0.6f, 0.3f, 0.6f});
    }
    return made;
}

static wick_vec3 transformed(const wick_mat4 *by, wick_vec3 p) {
    const float *m = by->m;
    return (wick_vec3){m[0] * p.x + m[4] * p.y + m[8] * p.z + m[12],
                       m[1] * p.x + m[5] * p.y + m[9] * p.z + m[13],
                       m[2] * p.x + m[6] * p.y + m[10] * p.z + m[14]};
}

static wick_vec3 mixed(wick_vec3 a, wick_vec3 b, float share) {
    return (wick_vec3){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y),
                       a.z + share * (b.z - a.z)};
}

static wick_mesh plain_mesh(wick_context *ctx, const wick_vec3 *corners, size_t count) {
    return wick_mesh_create(ctx, &(wick_mesh_desc){.vertex_count = count, .positions = corners});
}

/* things[1] has only to be given its mesh. */
static shot shadow_shot(wick_context *ctx) {
    shot taken = traced_floor(ctx, PIXELS);
    taken.lights[0] = unit_sun(SLANT);
    taken.things[1].surface = lambertian(ctx, BLACK, BLACK);
    return taken;
}

/* How far a point of the floor lies inside a triangle's shadow. Negative outside it. */
static double depth_in_shadow(const wick_vec3 *corners, wick_vec3 sunlight, wick_vec3 point) {
    double x[3];
    double z[3];
    for (int i = 0; i < 3; i++) {
        x[i] = corners[i].x - (double)corners[i].y * sunlight.x / sunlight.y - point.x;
        z[i] = corners[i].z - (double)corners[i].y * sunlight.z / sunlight.y - point.z;
    }
    double area = (x[1] - x[0]) * (z[2] - z[0]) - (x[2] - x[0]) * (z[1] - z[0]);
    if (fabs(area) < 1e-12)
        return -INFINITY;
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        least = fmin(least, copysign(1, area) * (x[i] * z[j] - x[j] * z[i]) /
                                hypot(x[j] - x[i], z[j] - z[i]));
    }
    return least;
}

/* Draws on the canvas. Pixels that only rounding parts from an edge may fall either way. */
static void assert_shadow_on(wick_context *ctx, wick_canvas canvas, const shot *taken,
                             const wick_vec3 *corners, size_t count) {
    draw_shot(ctx, canvas, taken);
    picture *seen = read_picture(ctx, canvas, &taken->canvas);
    int dark = 0;
    for (int y = 0; y < PIXELS; y++)
        for (int x = 0; x < PIXELS; x++) {
            wick_vec3 point = floor_point(taken, x, y);
            double depth = -INFINITY;
            for (size_t i = 0; i < count; i += 3)
                depth =
                    fmax(depth, depth_in_shadow(corners + i, taken->lights[0].direction, point));
            if (fabs(depth) > 1e-4)
                assert_pixel(seen, x, y, depth > 0 ? BLACK : WHITE, 0.005);
            dark += depth > 0;
        }
    assert_int_in_range(dark, PIXELS * PIXELS / 20, PIXELS * PIXELS * 9 / 10);
    free(seen);
}

static void assert_shadow(wick_context *ctx, const shot *taken, const wick_vec3 *corners,
                          size_t count) {
    wick_canvas canvas = wick_canvas_create(ctx, &taken->canvas);
    assert_shadow_on(ctx, canvas, taken, corners, count);
    wick_canvas_destroy(ctx, canvas);
}

/* The shot's caster must shade just what a plain mesh of these triangles does. */
static void assert_casts_as(wick_context *ctx, wick_canvas canvas, const shot *taken,
                            const cloud *placed) {
    assert_shadow_on(ctx, canvas, taken, placed->corners, CLOUD_CORNERS);
    shot plain = *taken;
    plain.things[1] = (wick_instance){plain_mesh(ctx, placed->corners, CLOUD_CORNERS),
                                      .surface = taken->things[1].surface};
    assert_shadow(ctx, &plain, placed->corners, CLOUD_CORNERS);
    wick_mesh_destroy(ctx, plain.things[1].mesh);
}

static void moved_mirrored_and_flattened_instances_cast_as_plain_meshes(void **state) {
    wick_context *ctx = traced_context(state);
    const wick_quat tilt = wick_turn((wick_vec3){0.2f, 1, 0.1f}, 70);
    const wick_mat4 places[] = {
        wick_transform((wick_vec3){1, 0, -1}, (wick_quat){0}, ONES),
        wick_transform((wick_vec3){-2, 1, 0}, tilt, (wick_vec3){0.7f, 2, 1.3f}),
        wick_transform((wick_vec3){0, 1, 0}, tilt, (wick_vec3){-1, 1, 1}),
        wick_transform((wick_vec3){0, 3, 0}, (wick_quat){0}, (wick_vec3){1, 0, 1}),
        wick_transform((wick_vec3){0, 3, 0}, tilt, (wick_vec3){1, 0, 1}),
        wick_transform((wick_vec3){0, 3, 0}, tilt, (wick_vec3){-1, 0, 1}),
    };
    const cloud rest = random_cloud(1);
    shot taken = shadow_shot(ctx);
    taken.things[1].mesh = plain_mesh(ctx, rest.corners, CLOUD_CORNERS);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    for (size_t place = 0; place < sizeof places / sizeof *places; place++) {
        cloud placed;
        for (int i = 0; i < CLOUD_CORNERS; i++)
            placed.corners[i] = transformed(&places[place], rest.corners[i]);
        taken.things[1].matrix = &places[place];
        assert_casts_as(ctx, canvas, &taken, &placed);
    }
}

static void a_skinned_instance_casts_as_a_plain_mesh(void **state) {
    wick_context *ctx = traced_context(state);
    const cloud rest = random_cloud(2);
    uint16_t indices[CLOUD_CORNERS][2];
    float weights[CLOUD_CORNERS][2];
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        indices[i][0] = 0;
        indices[i][1] = 1;
        weights[i][1] = rest.corners[i].x / 8 + 0.5f;
        weights[i][0] = 1 - weights[i][1];
    }
    shot taken = shadow_shot(ctx);
    wick_mat4 joints[2];
    taken.things[1].mesh = wick_mesh_create(ctx, &(wick_mesh_desc){.vertex_count = CLOUD_CORNERS,
                                                                   .positions = rest.corners,
                                                                   .influences = 2,
                                                                   .joints = indices[0],
                                                                   .weights = weights[0]});
    taken.things[1].joints = joints;
    taken.things[1].joint_count = 2;
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    for (int frame = 1; frame <= 3; frame++) {
        float bend = (float)frame;
        joints[0] = wick_transform((wick_vec3){-bend, 0, 0}, (wick_quat){0}, ONES);
        joints[1] = wick_transform((wick_vec3){0, bend, 1},
                                   wick_turn((wick_vec3){0, 1, 0}, 35 * bend), ONES);
        cloud posed;
        for (int i = 0; i < CLOUD_CORNERS; i++)
            posed.corners[i] = mixed(transformed(&joints[0], rest.corners[i]),
                                     transformed(&joints[1], rest.corners[i]), weights[i][1]);
        assert_casts_as(ctx, canvas, &taken, &posed);
    }
}

static wick_mesh morphing_mesh(wick_context *ctx, const cloud *from, const cloud *to) {
    cloud change;
    for (int i = 0; i < CLOUD_CORNERS; i++) {
        wick_vec3 a = from->corners[i];
        wick_vec3 b = to->corners[i];
        change.corners[i] = (wick_vec3){b.x - a.x, b.y - a.y, b.z - a.z};
    }
    return wick_mesh_create(
        ctx, &(wick_mesh_desc){.vertex_count = CLOUD_CORNERS,
                               .positions = from->corners,
                               .target_count = 1,
                               .targets = &(wick_morph_target){.positions = change.corners}});
}

static cloud mixed_cloud(const cloud *from, const cloud *to, float share) {
    cloud made;
    for (int i = 0; i < CLOUD_CORNERS; i++)
        made.corners[i] = mixed(from->corners[i], to->corners[i], share);
    return made;
}

/* Every triangle leaves its neighbours, so no box of the tree at rest still fits. */
static void a_morphed_instance_casts_as_a_plain_mesh(void **state) {
    wick_context *ctx = traced_context(state);
    const cloud from = random_cloud(3);
    const cloud to = random_cloud(4);
    const float weights[] = {1, 0.4f, 0};
    shot taken = shadow_shot(ctx);
    taken.things[1].mesh = morphing_mesh(ctx, &from, &to);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    for (int frame = 0; frame < 3; frame++) {
        taken.things[1].weights = &weights[frame];
        cloud posed = mixed_cloud(&from, &to, weights[frame]);
        assert_casts_as(ctx, canvas, &taken, &posed);
    }
}

static void instances_of_one_mesh_keep_their_own_poses(void **state) {
    wick_context *ctx = traced_context(state);
    const cloud from = random_cloud(5);
    const cloud to = random_cloud(6);
    const float weights[] = {0, 0.7f, 1};
    shot taken = shadow_shot(ctx);
    taken.things[1].mesh = morphing_mesh(ctx, &from, &to);
    wick_vec3 corners[3 * CLOUD_CORNERS];
    for (size_t i = 0; i < 3; i++) {
        taken.things[1 + i] = taken.things[1];
        taken.things[1 + i].weights = &weights[i];
        cloud posed = mixed_cloud(&from, &to, weights[i]);
        memcpy(&corners[i * CLOUD_CORNERS], &posed, sizeof posed);
    }
    assert_shadow(ctx, &taken, corners, sizeof corners / sizeof *corners);
}

enum {
    FLOCK_SIZE = 1000
};

typedef struct flock {
    wick_instance bird;
    wick_mat4 places[FLOCK_SIZE];
    size_t count;
} flock;

static void add_flock(wick_context *ctx, const void *user) {
    const flock *birds = user;
    wick_add_instances(ctx, &birds->bird, birds->places, birds->count);
}

/* They drift, so that the top tree is refitted; then scatter; and then most of them leave. */
static void many_instances_all_cast(void **state) {
    wick_context *ctx = traced_context(state);
    const wick_vec3 shape[] = {{-0.2f, 0, 0.1f}, {0.2f, 0, 0.1f}, {0, 0, -0.2f}};
    const struct {
        uint32_t seed;
        float drift;
        size_t count;
    } frames[] = {{7, 0, FLOCK_SIZE}, {7, 0.1f, FLOCK_SIZE}, {8, 0, FLOCK_SIZE}, {8, 0, 300}};
    shot taken = shadow_shot(ctx);
    flock birds = {.bird = {plain_mesh(ctx, shape, 3), .surface = taken.things[1].surface}};
    taken.add_more = add_flock;
    taken.user = &birds;
    /* Rays along an axis never cross the planes of the other two. */
    taken.lights[0] = unit_sun((wick_vec3){0, -1, 0});
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    for (size_t frame = 0; frame < sizeof frames / sizeof *frames; frame++) {
        uint32_t seed = frames[frame].seed;
        wick_vec3 corners[3 * FLOCK_SIZE];
        birds.count = frames[frame].count;
        for (size_t i = 0; i < birds.count; i++) {
            wick_vec3 place = random_near(&seed, (wick_vec3){0, 3, 0}, (wick_vec3){4, 2, 4});
            place = random_near(&seed, place, (wick_vec3){frames[frame].drift, 0, 0});
            wick_vec3 axis = random_near(&seed, (wick_vec3){0, 1, 0}, ONES);
            birds.places[i] =
                wick_transform(place, wick_turn(axis, random_between(&seed, 0, 360)), ONES);
            for (size_t corner = 0; corner < 3; corner++)
                corners[3 * i + corner] = transformed(&birds.places[i], shape[corner]);
        }
        assert_shadow_on(ctx, canvas, &taken, corners, 3 * birds.count);
    }
}

static void degenerate_triangles_neither_cast_nor_glow(void **state) {
    wick_context *ctx = traced_context(state);
    const cloud whole = random_cloud(9);
    cloud spoilt = whole;
    cloud lines = whole;
    for (int i = 0; i < CLOUD_CORNERS; i += 3) {
        lines.corners[i + 1] = lines.corners[i];
        if (i % 9 == 0)
            spoilt.corners[i + 1] = spoilt.corners[i + 2] = spoilt.corners[i];
        if (i % 9 == 3)
            spoilt.corners[i + 1] = mixed(spoilt.corners[i], spoilt.corners[i + 2], 0.5f);
    }
    shot taken = shadow_shot(ctx);
    wick_surface glow = lambertian(ctx, BLACK, (wick_rgb){100, 100, 100});
    const wick_mat4 to_a_point = {{[13] = 2}};
    const float all = 1;
    taken.things[1].mesh = plain_mesh(ctx, spoilt.corners, CLOUD_CORNERS);
    taken.things[2] =
        (wick_instance){plain_mesh(ctx, lines.corners, CLOUD_CORNERS), .surface = glow};
    taken.things[3] = (wick_instance){wick_mesh_sphere(ctx, 1), glow, .matrix = &to_a_point};
    taken.things[4] = (wick_instance){morphing_mesh(ctx, &lines, &lines), glow, .weights = &all};
    assert_shadow(ctx, &taken, spoilt.corners, CLOUD_CORNERS);
}

static void a_morph_can_give_triangles_their_area(void **state) {
    wick_context *ctx = traced_context(state);
    const cloud point = {0};
    const cloud grown = random_cloud(10);
    shot taken = shadow_shot(ctx);
    taken.things[1].mesh = morphing_mesh(ctx, &point, &grown);
    taken.things[1].weights = &(float){1};
    assert_shadow(ctx, &taken, grown.corners, CLOUD_CORNERS);
}

/* Each takes the place of the last, in the buffers too, and one beside it stays. */
static void meshes_come_and_go_between_frames(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = shadow_shot(ctx);
    wick_vec3 corners[2 * CLOUD_CORNERS];
    memcpy(corners, random_cloud(11).corners, sizeof(cloud));
    taken.things[2] = taken.things[1];
    taken.things[2].mesh = plain_mesh(ctx, corners, CLOUD_CORNERS);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    const size_t counts[] = {90, 90, CLOUD_CORNERS, 3, 240, CLOUD_CORNERS};
    for (uint32_t frame = 0; frame < sizeof counts / sizeof *counts; frame++) {
        memcpy(corners + CLOUD_CORNERS, random_cloud(12 + frame).corners, sizeof(cloud));
        taken.things[1].mesh = plain_mesh(ctx, corners + CLOUD_CORNERS, counts[frame]);
        assert_shadow_on(ctx, canvas, &taken, corners, CLOUD_CORNERS + counts[frame]);
        wick_mesh_destroy(ctx, taken.things[1].mesh);
    }
    taken.things[1].mesh = (wick_mesh){0};
    assert_shadow_on(ctx, canvas, &taken, corners, CLOUD_CORNERS);
}

/* The mesh and its posed vertices fit the device. A tree for each pose does not. */
static void a_scene_past_the_devices_limit_is_refused(void **state) {
    enum {
        INDICES = 3 * 20000,
        POSES = 200
    };
    wick_context *ctx = traced_context(state);
    const cloud rest = random_cloud(20);
    uint32_t *indices = calloc(INDICES, sizeof *indices);
    for (uint32_t i = 0; i < INDICES; i++)
        indices[i] = i % CLOUD_CORNERS;
    wick_mesh heavy = wick_mesh_create(
        ctx, &(wick_mesh_desc){.vertex_count = CLOUD_CORNERS,
                               .positions = rest.corners,
                               .index_count = INDICES,
                               .indices = indices,
                               .target_count = 1,
                               .targets = &(wick_morph_target){.positions = rest.corners}});
    free(indices);

    shot taken = shadow_shot(ctx);
    taken.things[1].mesh = plain_mesh(ctx, rest.corners, CLOUD_CORNERS);
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    wick_begin_3d(ctx, canvas, &taken.frame);
    for (int i = 1; i <= POSES; i++)
        wick_add_mesh(ctx, &(wick_instance){heavy, .weights = &(float){(float)i / POSES}});
    wick_error err;
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_OVER_LIMIT, "rays are traced through");
    assert_says(&err, "this device allows 128");
    assert_shadow_on(ctx, canvas, &taken, rest.corners, CLOUD_CORNERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moved_mirrored_and_flattened_instances_cast_as_plain_meshes),
        cmocka_unit_test(a_skinned_instance_casts_as_a_plain_mesh),
        cmocka_unit_test(a_morphed_instance_casts_as_a_plain_mesh),
        cmocka_unit_test(instances_of_one_mesh_keep_their_own_poses),
        cmocka_unit_test(many_instances_all_cast),
        cmocka_unit_test(degenerate_triangles_neither_cast_nor_glow),
        cmocka_unit_test(a_morph_can_give_triangles_their_area),
        cmocka_unit_test(meshes_come_and_go_between_frames),
        cmocka_unit_test(a_scene_past_the_devices_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
