/* Where the lattice cuts a surface into patches. */
#include "sky/probe.h"

/* The core's middle lies 0.371 past a point, so that point's patch runs from -0.871 to 0.129. */
static void a_patch_lies_evenly_about_its_point(void **state) {
    const float spacings[] = {-0.9f, -0.85f, 0.1f, 0.15f};
    uint32_t keys[WK_COUNT(spacings)];
    ask(*state, (wk_pass){.kernel.path = "probes/keys.wgsl"}, WK_COUNT(spacings), spacings,
        sizeof *spacings, keys, sizeof *keys);
    assert_int_not_equal(keys[0], keys[1]);
    assert_int_equal(keys[1], keys[2]);
    assert_int_not_equal(keys[2], keys[3]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_patch_lies_evenly_about_its_point)};
    return cmocka_run_group_tests(tests, open_prober, close_prober);
}
