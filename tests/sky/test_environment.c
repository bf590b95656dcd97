/* What the sky's shaders return, against brute force. */
#include "probe.h"
#include "render3d/sky/sky.h"
#include "skies.h"

enum {
    COUNT = 64
};

static wk_sky_question questions[COUNT];
static wk_sky_answer answers[COUNT];
static wick_light_3d sun;

static wick_vec3 vector(const float v[3]) {
    return (wick_vec3){v[0], v[1], v[2]};
}

static wk_sky_question question(wick_vec3 normal, wick_vec3 eye, float roughness) {
    return (wk_sky_question){.normal = {normal.x, normal.y, normal.z},
                             .toward_eye = {eye.x, eye.y, eye.z},
                             .roughness = roughness};
}

static wick_vec3 random_direction(uint32_t *seed) {
    float y = random_between(seed, -1, 1);
    float azimuth = random_between(seed, 0, 6.2832f);
    return (wick_vec3){sqrtf(1 - y * y) * cosf(azimuth), y, sqrtf(1 - y * y) * sinf(azimuth)};
}

/* Head on. The first lie on and beside the poles and the picture's seam. */
static void draw_questions(float roughness) {
    const wick_vec3 awkward[] = {{0, 1, 0},      {0, -1, 0},     {-1, 0, 0},      {0.05f, 1, 0},
                                 {-0.05f, 1, 0}, {0, -1, 0.08f}, {-1, 0, 0.001f}, {-1, 0, -0.001f}};
    uint32_t seed = 1;
    for (size_t i = 0; i < COUNT; i++) {
        wick_vec3 normal =
            i < WK_COUNT(awkward) ? wk_normalize(awkward[i], awkward[0]) : random_direction(&seed);
        questions[i] = question(normal, normal, roughness);
    }
}

static void ask_environment(prober *probe, const wk_environment *environment, wick_frame_3d frame) {
    wk_sky sky = wk_sky_describe(&frame, environment);
    sun = wk_sky_sun(&frame, environment);
    wk_pass pass = {.kernel = {.path = "probes/environment.wgsl",
                               .features = {WK_FEATURE("environment", environment)}},
                    WK_UNIFORMS(sky)};
    wk_sky_bind(probe->graph, environment, &pass);
    ask(probe, pass, COUNT, questions, sizeof *questions, answers, sizeof *answers);
}

static void ask_sky(void **state, const wick_environment_desc *desc, wick_frame_3d frame) {
    prober *probe = *state;
    wk_environment environment;
    wick_error err;
    assert_ok(wk_environment_init(&probe->gpu, desc, &environment, &err), &err);
    ask_environment(probe, &environment, frame);
    wk_environment_release(&probe->gpu, &environment);
}

static void assert_even(int channel, double radiance, double tolerance) {
    for (size_t i = 0; i < COUNT; i++) {
        assert_close(answers[i].background[channel], radiance, tolerance);
        assert_close(answers[i].diffuse[channel], radiance, tolerance);
        assert_close(answers[i].specular[channel], radiance, tolerance);
    }
    assert_true(sun.intensity == 0);
}

static void an_even_sky_is_the_same_everywhere(void **state) {
    draw_questions(0);
    for (size_t i = 0; i < COUNT; i++)
        questions[i].roughness = (float)(i % 16) / 15;
    ask_environment(*state, NULL, (wick_frame_3d){.sky = {1, 2, 3}});
    assert_even(2, 3, 0);

    const struct {
        uint32_t width, height;
        float radiance;
    } cases[] = {{1, 1, 1}, {7, 3, 1e-20f},   {2, 9, WICK_MAX_INTENSITY},
                 {4, 2, 0}, {16384, 1, 0.7f}, {1, 16384, 3e5f}};
    static wick_rgb pixels[16384];
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        float radiance = cases[i].radiance;
        for (size_t j = 0; j < WK_COUNT(pixels); j++)
            pixels[j] = (wick_rgb){radiance, radiance / 2, radiance};
        wick_environment_desc sky = {cases[i].width, cases[i].height, pixels};
        ask_sky(state, &sky, (wick_frame_3d){.sky = {1, 1, 0.25f}});
        assert_even(0, radiance, 0.003);
        assert_even(1, radiance / 2, 0.004);
        assert_even(2, radiance / 4, 0.003);
    }
}

static void backgrounds_and_mirrors_follow_the_angle(void **state) {
    const uint32_t heights[] = {32, 201, 640};
    draw_questions(0);
    for (size_t size = 0; size < WK_COUNT(heights); size++) {
        wick_environment_desc sky = paint_sky(sloping_sky, heights[size]);
        float angle = 50.0f * (float)size;
        ask_sky(state, &sky, (wick_frame_3d){.environment_angle = angle});
        wick_mat4 back = wick_transform((wick_vec3){0}, wick_turn((wick_vec3){0, 1, 0}, -angle),
                                        (wick_vec3){1, 1, 1});
        for (size_t i = 0; i < COUNT; i += size + 1) {
            wick_vec3 direction = wk_transform_vector(&back, vector(questions[i].normal));
            assert_float_equal(answers[i].background[1], sloping_sky(direction), 0.007);
            assert_float_equal(answers[i].specular[1], sloping_sky(direction), 0.007);
            assert_close(answers[i].diffuse[1], true_diffuse(&sky, direction), 0.005);
        }
    }
}

static float upper_half(wick_vec3 direction) {
    return direction.y > 0 ? 1 : 0;
}

/* Too wide to be a sun. */
static float softbox(wick_vec3 direction) {
    return wk_dot(direction, TOWARD_SUN) > cosf(wk_radians(25)) ? 6 : 0.02f;
}

/* Only one of them can become a light. */
static float two_suns(wick_vec3 direction) {
    return sunny_sky(direction) + (-direction.x > cosf(wk_radians(2)) ? 2000.0f : 0);
}

static double sun_diffuse(wick_vec3 normal) {
    return sun.intensity * sun.color.g * fmaxf(-wk_dot(sun.direction, normal), 0) / WK_PI;
}

static void diffuse_light_does_not_ring(void **state) {
    const struct {
        sky_fn *sky;
        double tolerance;
    } cases[] = {{upper_half, 0.005}, {softbox, 0.03}, {two_suns, 0.15}};
    draw_questions(0);
    for (size_t c = 0; c < WK_COUNT(cases); c++) {
        wick_environment_desc sky = paint_sky(cases[c].sky, 128);
        ask_sky(state, &sky, (wick_frame_3d){0});
        double worst = 0;
        for (size_t i = 0; i < COUNT; i++) {
            wick_vec3 normal = vector(questions[i].normal);
            worst = fmax(worst, fabs(answers[i].diffuse[1] + sun_diffuse(normal) -
                                     true_diffuse(&sky, normal)));
            assert_true(answers[i].diffuse[1] >= 0);
        }
        assert_true(worst <= cases[c].tolerance);
    }
}

/* The root mean square error of the specular answers, over their mean. */
static double specular_error(const wick_environment_desc *sky) {
    double squares = 0;
    double sum = 0;
    for (size_t i = 0; i < COUNT; i++) {
        const wk_sky_question *q = &questions[i];
        double truth = true_specular(sky, vector(q->normal), vector(q->toward_eye), q->roughness);
        squares += pow(answers[i].specular[1] - truth, 2);
        sum += truth;
    }
    return sqrt(squares * COUNT) / sum;
}

static float windows(wick_vec3 direction) {
    return softbox(direction) + upper_half(direction) +
           (direction.x * direction.z > 0.3f ? 2.0f : 0);
}

static void prefiltered_light_is_the_mean_over_the_lobe(void **state) {
    prober *probe = *state;
    wick_environment_desc sky = paint_sky(windows, 200);
    wk_environment environment;
    wick_error err;
    assert_ok(wk_environment_init(&probe->gpu, &sky, &environment, &err), &err);
    for (int tenths = 2; tenths <= 10; tenths++) {
        draw_questions((float)tenths / 10);
        ask_environment(probe, &environment, (wick_frame_3d){0});
        double head_on = specular_error(&sky);

        uint32_t seed = 2;
        for (size_t i = 0; i < COUNT; i++) {
            wick_vec3 normal = vector(questions[i].normal);
            wick_vec3 aside = wk_normalize(wk_cross(normal, random_direction(&seed)), normal);
            questions[i] = question(normal, wk_scale(wk_add(normal, aside), sqrtf(0.5f)),
                                    questions[i].roughness);
        }
        ask_environment(probe, &environment, (wick_frame_3d){0});
        double oblique = specular_error(&sky);
        print_message("roughness %.1f: off by %.3f head on, and %.3f at 45 degrees\n",
                      tenths / 10.0, head_on, oblique);
        assert_true(head_on < 0.05 && oblique < 0.15);
    }
    wk_environment_release(&probe->gpu, &environment);
}

static void a_sun_becomes_a_light_and_keeps_its_energy(void **state) {
    const uint32_t heights[] = {128, 256, 640};
    draw_questions(0);
    wick_vec3 turned = {TOWARD_SUN.z, TOWARD_SUN.y, -TOWARD_SUN.x};
    questions[0] = question(turned, turned, 0);
    for (size_t size = 0; size < WK_COUNT(heights); size++) {
        wick_environment_desc sky = paint_sky(sunny_sky, heights[size]);
        ask_sky(state, &sky, (wick_frame_3d){.sky = {2, 2, 2}, .environment_angle = 90});
        assert_int_equal(sun.type, WICK_LIGHT_SUN);
        double painted_radius = sqrt(sun.intensity / (10000 * WK_PI));
        assert_close(wk_radians(sun.angle / 2), painted_radius, 0.01);
        assert_true(wk_dot(sun.direction, turned) < -cosf(wk_radians(0.3f)));
        assert_close(answers[0].background[1], 10000, 0.01);
        assert_true(answers[0].specular[1] < 10);
        for (size_t i = 0; i < COUNT; i += 4) {
            wick_vec3 n = vector(questions[i].normal);
            assert_close(answers[i].diffuse[1] + sun_diffuse(n),
                         2 * true_diffuse(&sky, (wick_vec3){-n.z, n.y, n.x}), 0.02);
        }
    }
}

static float zenith_sun(wick_vec3 direction) {
    return direction.y > cosf(wk_radians(2)) ? 1e12f : 1;
}

static float seam_sun(wick_vec3 direction) {
    return zenith_sun((wick_vec3){0, -direction.x, 0});
}

static void a_blinding_sun_is_found_at_a_pole_and_on_the_seam(void **state) {
    sky_fn *const skies[] = {zenith_sun, seam_sun};
    const wick_vec3 directions[] = {{0, -1, 0}, {1, 0, 0}};
    draw_questions(0.5f);
    for (size_t i = 0; i < WK_COUNT(skies); i++) {
        wick_environment_desc sky = paint_sky(skies[i], 180);
        ask_sky(state, &sky, (wick_frame_3d){0});
        assert_close(wk_dot(sun.direction, directions[i]), 1, 1e-5);
        assert_close(sun.intensity / WK_PI, true_diffuse(&sky, wk_scale(directions[i], -1)), 0.01);
        assert_close(answers[1].background[1], 1, 0.003);
        assert_close(answers[1].diffuse[1], 1, 0.003);
        assert_close(answers[1].specular[1], 1, 0.003);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_even_sky_is_the_same_everywhere),
        cmocka_unit_test(backgrounds_and_mirrors_follow_the_angle),
        cmocka_unit_test(diffuse_light_does_not_ring),
        cmocka_unit_test(prefiltered_light_is_the_mean_over_the_lobe),
        cmocka_unit_test(a_sun_becomes_a_light_and_keeps_its_energy),
        cmocka_unit_test(a_blinding_sun_is_found_at_a_pole_and_on_the_seam),
    };
    return cmocka_run_group_tests(tests, open_prober, close_prober);
}
