/* A damaged model is either refused by name, or is one that libwick would accept. */
#include "builder.h"
#include "glb.h"
#include "sound.h"

#include <stdlib.h>

#define ROUNDS 3000

static void survives_damage(void **state) {
    (void)state;
    static uint8_t bytes[8192];
    wk_bytes whole = {bytes, get_bytes(save_sample(), bytes, sizeof bytes)};
    assert_int_equal(load_model("whole.glb")->triangle_count, 6);
    uint32_t seed = 1;
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        wk_bytes mutant = mutate_glb(whole, &seed);
        put_bytes("a.glb", mutant.data, mutant.size);
        free(mutant.data);
        wick_model *model = NULL;
        wick_error err;
        if (wick_model_load("a.glb", 0, &model, &err) == WICK_OK) {
            wick_model_animate(model, round / 7.0);
            const char *fault = find_fault(model);
            if (fault)
                fail_msg("round %d: %s", round, fault);
        } else {
            assert_int_equal(err.status, WICK_BAD_FILE);
            assert_memory_equal(err.message, "a.glb: ", 7);
            refused++;
        }
        wick_model_free(model);
    }
    assert_int_in_range(refused, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_damage),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
