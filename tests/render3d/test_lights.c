/* Lights on a Lambert floor, against their closed forms. Shadows are on, so acne would fail too. */
#include "support.h"

enum {
    CROWD = 1500
};

static const double ALBEDO = 0.6;

/* Every test runs in metres, millimetres and kilometres. */
static const float UNITS[] = {1, 1000, 0.001f};

static double irradiance_from(const wick_light_3d *light, wick_vec3 point) {
    const wick_vec3 *aim = &light->direction;
    double aim_length = hypotf(hypotf(aim->x, aim->y), aim->z);
    if (light->type == WICK_LIGHT_AMBIENT)
        return light->intensity;
    if (light->type == WICK_LIGHT_SUN)
        return light->intensity * -aim->y / aim_length;

    double x = point.x - light->position.x;
    double y = point.y - light->position.y;
    double z = point.z - light->position.z;
    double distance = sqrt(x * x + y * y + z * z);
    double share = light->range > 0 ? fmax(1 - pow(distance / light->range, 4), 0) : 1;
    if (light->type == WICK_LIGHT_SPOT) {
        double cosine = (x * aim->x + y * aim->y + z * aim->z) / (distance * aim_length);
        double outer = cos(light->outer_angle * PI / 180);
        double inner = cos(light->inner_angle * PI / 180);
        share *= pow(fmin(fmax((cosine - outer) / (inner - outer), 0), 1), 2);
    }
    return share * light->intensity * -y / (distance * distance * distance);
}

typedef struct light_list {
    const wick_light_3d *items;
    size_t count;
} light_list;

static void add_lights(wick_context *ctx, const void *user) {
    const light_list *lights = user;
    for (size_t i = 0; i < lights->count; i++)
        wick_add_light_3d(ctx, &lights->items[i]);
}

/* Every pixel must be within 2%, or where a light fades out, within 0.0005. */
static void check_floor(wick_context *ctx, light_list lights, float unit, wick_shading shading) {
    shot taken = from_above(48, 32, 6 * unit);
    taken.frame.shading = shading;
    taken.add_more = add_lights;
    taken.user = &lights;
    wick_surface_desc lambert = {.color = {(float)ALBEDO, 0, 0}, .roughness = 0.3f, .matte = 1};
    taken.things[0] = (wick_instance){.mesh = wick_mesh_plane(ctx, 20 * unit, 20 * unit),
                                      .surface = wick_surface_create(ctx, &lambert)};
    for (int has_perspective = 0; has_perspective < 2; has_perspective++) {
        if (has_perspective)
            taken.frame.camera = (wick_camera_3d){.eye = {0, 4 * unit, 0}, .yfov = 60};
        picture *got = take(ctx, &taken);
        for (int i = 0; i < got->width * got->height; i++) {
            wick_vec3 point = floor_point(&taken, i % got->width, i / got->width);
            double expected = 0;
            for (size_t light = 0; light < lights.count; light++)
                expected += ALBEDO / PI * irradiance_from(&lights.items[light], point);
            assert_float_equal(got->pixels[i][0], expected, fmax(0.02 * expected, 0.0005));
        }
        free(got);
    }
}

/* `light` is given in metres. */
static void check_light(wick_context *ctx, wick_light_3d light) {
    for (size_t i = 0; i < sizeof UNITS / sizeof *UNITS; i++) {
        float unit = UNITS[i];
        wick_light_3d scaled = light;
        scaled.position =
            (wick_vec3){light.position.x * unit, light.position.y * unit, light.position.z * unit};
        scaled.range *= unit;
        if (light.type == WICK_LIGHT_POINT || light.type == WICK_LIGHT_SPOT)
            scaled.intensity *= unit * unit;
        check_floor(ctx, (light_list){&scaled, 1}, unit, WICK_SHADING_PBR);
        check_floor(ctx, (light_list){&scaled, 1}, unit, WICK_SHADING_DIFFUSE);
    }
}

static void a_sun_follows_the_cosine(void **state) {
    check_light(*state, (wick_light_3d){WICK_LIGHT_SUN, .direction = {1, -2, 3}, .intensity = 5});
    check_light(*state,
                (wick_light_3d){WICK_LIGHT_SUN, .direction = {-9, -1, 4}, .intensity = 1e5f});
}

static void a_point_follows_the_inverse_square(void **state) {
    check_light(*state, (wick_light_3d){.position = {0.4f, 0.7f, -0.3f}, .intensity = 10});
}

static void a_range_fades_a_point_out(void **state) {
    check_light(*state, (wick_light_3d){.position = {-1, 1, 0.5f}, .intensity = 10, .range = 2.5f});
}

static void a_spot_fades_between_its_angles(void **state) {
    wick_light_3d spot = {WICK_LIGHT_SPOT, {-1, 2, 0},        {1, -2, 0.3f},
                          .intensity = 20, .inner_angle = 15, .outer_angle = 40};
    check_light(*state, spot);
    spot.outer_angle = 85;
    check_light(*state, spot);
}

static void ambient_light_is_irradiance(void **state) {
    check_light(*state, (wick_light_3d){WICK_LIGHT_AMBIENT, .intensity = 2});
}

/* More than can have shadows, more than fit a word of the masks with no range, and a pile on one
 * spot. */
static void every_light_of_a_crowd_counts(void **state) {
    static wick_light_3d crowd[CROWD];
    uint32_t seed = 7;
    for (size_t i = 0; i < CROWD; i++) {
        float spread = i % 4 == 0 ? 0.01f : 4;
        crowd[i] = (wick_light_3d){
            .position = {random_between(&seed, -spread, spread), random_between(&seed, 0.2f, 3),
                         random_between(&seed, -spread, spread)},
            .intensity = 0.05f,
            .range = i % 37 == 0 ? 0 : random_between(&seed, 0.3f, 3),
        };
    }
    check_floor(*state, (light_list){crowd, CROWD}, 1, WICK_SHADING_DIFFUSE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sun_follows_the_cosine),
        cmocka_unit_test(a_point_follows_the_inverse_square),
        cmocka_unit_test(a_range_fades_a_point_out),
        cmocka_unit_test(a_spot_fades_between_its_angles),
        cmocka_unit_test(ambient_light_is_irradiance),
        cmocka_unit_test(every_light_of_a_crowd_counts),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
