/* The reflection models, against numerical integration and the formulas of glTF. */
#include <wick/frame3d.h>

#include "probe.h"

enum {
    COUNT = 256
};

static const wick_shading GLOSSY_MODELS[] = {WICK_SHADING_PBR, WICK_SHADING_BLINN_PHONG};

static wk_surface_question questions[COUNT];
static wk_surface_answer answers[COUNT];

static void ask_surfaces(void **state, wick_shading shading, size_t count) {
    wk_pass pass = {.kernel = {.path = "probes/surface.wgsl",
                               .constants = {{"SHADING", shading}, {"HAS_COATS", true}}}};
    ask(*state, pass, count, questions, sizeof *questions, answers, sizeof *answers);
}

static void point(float direction[3], float cosine, float azimuth) {
    float sine = sqrtf(1 - cosine * cosine);
    direction[0] = sine * cosf(azimuth);
    direction[1] = sine * sinf(azimuth);
    direction[2] = cosine;
}

/* A third of them are 0, and a third 1. */
static float random_factor(uint32_t *seed) {
    return (float)wk_clamp(random_between(seed, -1, 2), 0, 1);
}

/* Surfaces of all kinds, seen and lit from all sides above them. */
static void draw_questions(float darkest) {
    uint32_t seed = 1;
    for (size_t i = 0; i < COUNT; i++) {
        wk_surface_question *q = &questions[i];
        float f0 = i % 2 ? 0.04f : random_between(&seed, 0, 0.5f);
        *q = (wk_surface_question){.f0 = {f0, f0, f0}};
        for (int channel = 0; channel < 3; channel++)
            q->color[channel] = random_between(&seed, darkest, 1);
        q->metallic = random_factor(&seed);
        q->specular = random_factor(&seed);
        q->coat = random_factor(&seed);
        q->roughness = (float)wk_clamp(random_between(&seed, -0.1f, 1.1f), 0, 1);
        q->coat_roughness = random_factor(&seed);
        point(q->toward_eye, random_between(&seed, 0.02f, 1), 0);
        float azimuth = random_between(&seed, 0, 6.28f);
        point(q->toward_light, random_between(&seed, 0, 1), azimuth);
    }
}

static void white_returns_all_light(void **state) {
    draw_questions(1);
    for (size_t model = 0; model < WK_COUNT(GLOSSY_MODELS); model++) {
        ask_surfaces(state, GLOSSY_MODELS[model], COUNT);
        double worst = 0;
        for (size_t i = 0; i < COUNT; i++) {
            assert_close(answers[i].shares[0], 1, 1e-5);
            assert_close(answers[i].integral[0], 1, 0.02);
            worst = fmax(worst, fabsf(answers[i].integral[0] - 1));
        }
        print_message("shading %d: the furnace is off by at most %.4f\n", GLOSSY_MODELS[model],
                      worst);
    }
}

static void shares_are_the_integrals_of_any_color(void **state) {
    draw_questions(0);
    ask_surfaces(state, WICK_SHADING_PBR, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        for (int channel = 0; channel < 3; channel++)
            assert_float_equal(answers[i].shares[channel], answers[i].integral[channel], 0.02);
}

static void assert_lambert(void) {
    for (size_t i = 0; i < COUNT; i++) {
        const wk_surface_question *q = &questions[i];
        assert_close(answers[i].shares[1], q->color[1], 1e-6);
        assert_close(answers[i].reflected[1], q->color[1] * q->toward_light[2] / WK_PI, 1e-5);
        assert_close(answers[i].emission_share, 1, 0);
    }
}

static void matte_surfaces_are_lambertian(void **state) {
    draw_questions(0);
    ask_surfaces(state, WICK_SHADING_DIFFUSE, COUNT);
    assert_lambert();

    for (size_t i = 0; i < COUNT; i++)
        questions[i].metallic = questions[i].specular = questions[i].coat = 0;
    for (size_t model = 0; model < WK_COUNT(GLOSSY_MODELS); model++) {
        ask_surfaces(state, GLOSSY_MODELS[model], COUNT);
        assert_lambert();
    }
}

/* Appendix B of the glTF specification, for a black metal: one that light meets only once. */
static double black_metal(const wk_surface_question *q) {
    double v = q->toward_eye[2];
    double l = q->toward_light[2];
    double v_dot_h = sqrt((1 + (double)q->toward_eye[0] * q->toward_light[0] + v * l) / 2);
    double h = (v + l) / (2 * v_dot_h);
    double a2 = pow(q->roughness, 4);
    double distribution = a2 / (WK_PI * pow(h * h * (a2 - 1) + 1, 2));
    double visibility = 0.5 / (l * sqrt(a2 + (1 - a2) * v * v) + v * sqrt(a2 + (1 - a2) * l * l));
    return pow(1 - v_dot_h, 5) * distribution * visibility * l;
}

static void the_lobe_is_that_of_gltf(void **state) {
    draw_questions(0);
    for (size_t i = 0; i < COUNT; i++) {
        wk_surface_question *q = &questions[i];
        q->metallic = 1;
        q->color[0] = q->coat = 0;
        q->roughness = fmaxf(q->roughness, 0.2f);
    }
    ask_surfaces(state, WICK_SHADING_PBR, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        assert_close(answers[i].reflected[0] + 1e-7, black_metal(&questions[i]) + 1e-7, 0.002);
}

static void a_smooth_coat_takes_four_percent_head_on(void **state) {
    questions[0] = (wk_surface_question){.coat = 1, .toward_eye = {0, 0, 1}};
    ask_surfaces(state, WICK_SHADING_PBR, 1);
    assert_close(answers[0].integral[0], 0.04, 0.01);
    assert_close(answers[0].emission_share, 0.96, 0.001);
}

static void a_mirror_shows_a_light_at_its_radiance(void **state) {
    const float spreads[] = {0.01f, 0.03f, 0.1f, 0.2f};
    const float cosines[] = {1, 0.8f, 0.6f};
    size_t count = WK_COUNT(spreads) * WK_COUNT(cosines);
    for (size_t i = 0; i < count; i++) {
        questions[i] = (wk_surface_question){
            .color = {1, 1, 1}, .metallic = 1, .spread = spreads[i % WK_COUNT(spreads)]};
        point(questions[i].toward_eye, cosines[i / WK_COUNT(spreads)], 0);
        point(questions[i].toward_light, cosines[i / WK_COUNT(spreads)], (float)WK_PI);
    }
    ask_surfaces(state, WICK_SHADING_PBR, count);
    for (size_t i = 0; i < count; i++) {
        double spread = questions[i].spread;
        assert_close(answers[i].reflected[0], 1 / (WK_PI * spread * spread), 0.04);
        assert_close(answers[i].integral[0], 1, 0.06);
    }
}

static void every_direction_gives_a_finite_answer(void **state) {
    const float cosines[] = {-1, -0.5f, 0, 1e-8f, 1};
    draw_questions(0);
    for (size_t i = 0; i < COUNT; i++) {
        wk_surface_question *q = &questions[i];
        point(q->toward_eye, cosines[i % 5], 0);
        point(q->toward_light, cosines[i / 5 % 5], i / 25 % 2 ? (float)WK_PI : 0);
        q->roughness = (float)(i / 50 % 2);
        q->spread = i < 100 ? 0 : 1e20f;
    }
    for (size_t model = 0; model < WK_COUNT(GLOSSY_MODELS); model++) {
        ask_surfaces(state, GLOSSY_MODELS[model], COUNT);
        for (size_t i = 0; i < COUNT; i++) {
            assert_true(answers[i].shares[0] >= 0 && answers[i].shares[0] <= 1.0001f);
            assert_true(answers[i].reflected[0] >= 0 && isfinite(answers[i].reflected[0]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_returns_all_light),
        cmocka_unit_test(shares_are_the_integrals_of_any_color),
        cmocka_unit_test(matte_surfaces_are_lambertian),
        cmocka_unit_test(the_lobe_is_that_of_gltf),
        cmocka_unit_test(a_smooth_coat_takes_four_percent_head_on),
        cmocka_unit_test(a_mirror_shows_a_light_at_its_radiance),
        cmocka_unit_test(every_direction_gives_a_finite_answer),
    };
    return cmocka_run_group_tests(tests, open_prober, close_prober);
}
