/* The public WGSL modules, against closed forms and statistics. */
#include "modules/layout.h"
#include "sky/probe.h"

enum {
    COUNT = 4096
};

static wk_call calls[COUNT];
static float answers[COUNT][4];

static void ask_calls(void **state, size_t count) {
    wk_pass pass = {.kernel.path = "modules/calls.wgsl"};
    ask(*state, pass, count, calls, sizeof *calls, answers, sizeof *answers);
}

static void ask_all(void **state, wk_call call) {
    for (size_t i = 0; i < COUNT; i++)
        calls[i] = call;
    ask_calls(state, COUNT);
}

typedef struct known {
    wk_call call;
    float answer[4];
} known;

static void assert_known(void **state, const known *cases, size_t count, float within) {
    for (size_t i = 0; i < count; i++)
        calls[i] = cases[i].call;
    ask_calls(state, count);
    for (size_t i = 0; i < count; i++)
        for (int c = 0; c < 4; c++)
            if (!(fabsf(answers[i][c] - cases[i].answer[c]) <= within))
                fail_msg("case %zu gives %g, not %g", i, answers[i][c], cases[i].answer[c]);
}

static void distances_are_those_of_geometry(void **state) {
    const known cases[] = {
        {{{3, 4}, WK_ASK_CIRCLE}, {3}},
        {{{5, -5}, WK_ASK_BOX2}, {5}},
        {{{0.5f, 0.25f}, WK_ASK_BOX2}, {-0.75f}},
        {{{4, 6}, WK_ASK_SEGMENT2}, {5}},
        {{{-1, 1}, WK_ASK_SEGMENT2}, {2}},
        {{{1, 1}, WK_ASK_TRIANGLE}, {-1}},
        {{{4, 3}, WK_ASK_TRIANGLE}, {2.4f}},
        {{{7, 0}, WK_ASK_TRIANGLE}, {3}},
        {{{0, 0}, WK_ASK_STAR}, {-1}},
        {{{0, -5}, WK_ASK_STAR}, {2}},
        {{{2, 3, 6}, WK_ASK_SPHERE}, {5}},
        {{{9, 3, 4}, WK_ASK_PLANE}, {4}},
        {{{3, -5, 9}, WK_ASK_BOX3}, {7}},
        {{{0, 1.5f, 0}, WK_ASK_BOX3}, {-0.5f}},
        {{{2.5f, 4.5f, 8.5f}, WK_ASK_ROUNDED_BOX3}, {6.5f}},
        {{{3, 5, 6}, WK_ASK_SEGMENT3}, {7}},
        {{{3, 4, 4}, WK_ASK_TORUS}, {4.5f}},
        {{{3, 5, 4}, WK_ASK_CYLINDER}, {5}},
        {{{0, 3, 4}, WK_ASK_CONE}, {2.4f}},
        {{{0, 0.5f, 0}, WK_ASK_CONE}, {-0.5f}},
    };
    assert_known(state, cases, WK_COUNT(cases), 1e-4f);
}

/* Or a ray could step through the surface. A sign that is wrong somewhere breaks this too. */
static void distances_change_no_faster_than_the_point(void **state) {
    uint32_t seed = 1;
    for (uint32_t kind = WK_ASK_CIRCLE; kind <= WK_ASK_CONE; kind++) {
        for (size_t i = 0; i < COUNT; i += 2) {
            calls[i].kind = kind;
            for (int axis = 0; axis < 3; axis++)
                calls[i].point[axis] = random_between(&seed, -5, 5);
            calls[i + 1] = calls[i];
            calls[i + 1].point[i % 3] += 0.25f;
        }
        ask_calls(state, COUNT);
        for (size_t i = 0; i < COUNT; i += 2)
            assert_true(fabsf(answers[i][0] - answers[i + 1][0]) <= 0.251f);
    }
}

static void combinations_and_colors_follow_their_formulas(void **state) {
    const known cases[] = {
        {{{-1, -2, 1}, WK_ASK_HARD}, {-2, -1, 2, 0.5f}},
        {{{1, 1, 2}, WK_ASK_SMOOTH}, {0.5f, 1.5f, 1, 0.5f}},
        {{{3, -1, 2}, WK_ASK_SMOOTH}, {-1, 3, 3, 1}},
        {{{1, 2, 0}, WK_ASK_SMOOTH}, {1, 2, 1, 0}},
        {{{-3.5f, 1, 7}, WK_ASK_REPEAT}, {0.5f, 1, -1, 0.25f}},
        {{{1, 1, 1}, WK_ASK_COLOR}, {1, 0, 0, 1}},
        {{{1 / 3.0f, 1, 0.5f}, WK_ASK_COLOR}, {0, 0.5f, 0, 0.82217f}},
        {{{0.75f, 0.5f, 1}, WK_ASK_COLOR}, {0.75f, 0.5f, 1, 0.58925f}},
    };
    assert_known(state, cases, WK_COUNT(cases), 1e-4f);
}

static void rays_find_a_sphere_and_its_normal(void **state) {
    const known cases[] = {
        {{{0, 0, 10}, WK_ASK_MARCH}, {0, 0, 1, 8}},
        {{{1.2f, 0, 10}, WK_ASK_MARCH}, {0.6f, 0, 0.8f, 8.4f}},
        {{{0, -1, 0}, WK_ASK_MARCH}, {0, -1, 0, 0}},
    };
    assert_known(state, cases, WK_COUNT(cases), 2e-3f);
    ask_all(state, (wk_call){{2.01f, 0, 10}, WK_ASK_MARCH});
    assert_true(answers[0][3] == -1);
}

/* A chord halfway from a disc's centre cuts off 19.55% of it. */
static void a_penumbra_is_that_of_a_disc_behind_an_edge(void **state) {
    const known cases[] = {
        {{{-0.1f, 0, 0.05f}, WK_ASK_SHADOW}, {0}},
        {{{0.25f, 0, 0.05f}, WK_ASK_SHADOW}, {0.1955f}},
        {{{0.5f, 0, 0.05f}, WK_ASK_SHADOW}, {0.5f}},
        {{{0.75f, 0, 0.05f}, WK_ASK_SHADOW}, {0.8045f}},
        {{{1.1f, 0, 0.05f}, WK_ASK_SHADOW}, {1}},
        {{{0.25f, 5, 0.05f}, WK_ASK_SHADOW}, {0.5f}},
        {{{0.01f, 0, 0}, WK_ASK_SHADOW}, {1}},
    };
    assert_known(state, cases, WK_COUNT(cases), 0.03f);
}

/* The mean of a power of the answers' parts along an axis. */
static double moment(const float axis[3], int power) {
    double sum = 0;
    for (size_t i = 0; i < COUNT; i++)
        sum +=
            pow(answers[i][0] * axis[0] + answers[i][1] * axis[1] + answers[i][2] * axis[2], power);
    return sum / COUNT;
}

static void directions_have_the_moments_of_their_densities(void **state) {
    const float axis[] = {0.36f, 0.48f, -0.8f}, across[] = {0.8f, -0.6f, 0};
    const struct {
        uint32_t kind;
        double mean, square;
    } lobes[] = {{WK_ASK_COSINE_LOBE, 2.0 / 3, 0.5},
                 {WK_ASK_HEMISPHERE, 0.5, 1.0 / 3},
                 {WK_ASK_NARROW_CONE, 0.9, 2.44 / 3},
                 {WK_ASK_WHOLE_SPHERE, 0, 1.0 / 3}};
    for (size_t i = 0; i < WK_COUNT(lobes); i++) {
        ask_all(state, (wk_call){{axis[0], axis[1], axis[2]}, lobes[i].kind});
        assert_float_equal(moment(axis, 1), lobes[i].mean, 1e-3);
        assert_float_equal(moment(axis, 2), lobes[i].square, 1e-3);
        assert_float_equal(moment(across, 1), 0, 1e-3);
        assert_float_equal(moment(across, 2), (1 - lobes[i].square) / 2, 1e-3);
    }
    ask_all(state, (wk_call){.kind = WK_ASK_DISC});
    assert_float_equal(moment(across, 2), 0.25, 1e-3);
}

/* Chi-square with 63 degrees of freedom passes 104 once in a thousand tries. */
static void random_numbers_are_even_and_independent(void **state) {
    ask_all(state, (wk_call){.kind = WK_ASK_RANDOM});
    double bins[4][4][4] = {0}, chi_square = 0;
    for (size_t i = 0; i < COUNT; i++)
        bins[(int)(4 * answers[i][0])][(int)(4 * answers[i][1])][(int)(4 * answers[i][2])]++;
    for (int i = 0; i < 64; i++)
        chi_square += pow(bins[i / 16][i / 4 % 4][i % 4] - COUNT / 64.0, 2) / (COUNT / 64.0);
    assert_true(chi_square < 104);
}

static void noise_is_smooth_across_cells(void **state) {
    uint32_t seed = 2;
    for (size_t i = 0; i < COUNT; i++) {
        calls[i].kind = WK_ASK_NOISE;
        for (int axis = 0; axis < 3; axis++)
            calls[i].point[axis] = random_between(&seed, -50, 50);
        calls[i].point[i % 3] = floorf(calls[i].point[i % 3]) - 0.0005f;
    }
    ask_calls(state, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        assert_float_equal(answers[i][1], answers[i][2], 0.005);
    assert_float_equal(moment((float[]){1, 0, 0}, 1), 0.5, 0.02);
    assert_true(moment((float[]){0, 1, 0}, 2) > 0.27);
}

/* A long run of ones is what a float would round up. */
static void every_run_of_bits_has_its_ends_found(void **state) {
    known runs[31 * 32 / 2];
    size_t count = 0;
    for (uint32_t high = 0; high < 31; high++) {
        for (uint32_t low = 0; low <= high; low++) {
            uint32_t word = (2u << high) - (1u << low);
            runs[count++] = (known){{{(float)(word >> 16), (float)(word & 0xFFFF)}, WK_ASK_BITS},
                                    {(float)low, (float)high}};
        }
    }
    assert_known(state, runs, count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_are_those_of_geometry),
        cmocka_unit_test(distances_change_no_faster_than_the_point),
        cmocka_unit_test(combinations_and_colors_follow_their_formulas),
        cmocka_unit_test(rays_find_a_sphere_and_its_normal),
        cmocka_unit_test(a_penumbra_is_that_of_a_disc_behind_an_edge),
        cmocka_unit_test(directions_have_the_moments_of_their_densities),
        cmocka_unit_test(random_numbers_are_even_and_independent),
        cmocka_unit_test(noise_is_smooth_across_cells),
        cmocka_unit_test(every_run_of_bits_has_its_ends_found),
    };
    return cmocka_run_group_tests(tests, open_prober, close_prober);
}
