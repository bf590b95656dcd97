/* The table behind ids. */
#include "base/ids.h"
#include "support.h"

static void an_id_belongs_to_one_table(void **state) {
    (void)state;
    wk_ids tables[2] = {0};
    int objects[2];
    uint64_t first = wk_ids_add(&tables[0], NULL, &objects[0]);
    uint64_t second = wk_ids_add(&tables[1], NULL, &objects[1]);
    assert_ptr_equal(wk_ids_find(&tables[0], first), &objects[0]);
    assert_null(wk_ids_find(&tables[0], second));
    assert_null(wk_ids_find(&tables[1], first));
    assert_null(wk_ids_find(&tables[0], 0));
    assert_null(wk_ids_find(&tables[0], UINT64_MAX));
    free(tables[0].slots.items);
    free(tables[1].slots.items);
}

static void slots_are_used_again_and_ids_are_not(void **state) {
    (void)state;
    enum {
        OBJECTS = 32,
        STEPS = 1000
    };
    wk_ids ids = {0};
    uint64_t live[OBJECTS] = {0};
    uint64_t removed[STEPS];
    size_t removed_count = 0;
    uint32_t seed = 1;
    for (int step = 0; step < STEPS; step++) {
        uint64_t *id = &live[(int)random_between(&seed, 0, OBJECTS)];
        if (*id == 0) {
            *id = wk_ids_add(&ids, NULL, id);
            assert_int_not_equal(*id, 0);
        } else {
            wk_ids_remove(&ids, *id);
            removed[removed_count++] = *id;
            *id = 0;
        }
        for (size_t i = 0; i < OBJECTS; i++)
            assert_ptr_equal(wk_ids_find(&ids, live[i]), live[i] ? &live[i] : NULL);
        for (size_t i = 0; i < removed_count; i++)
            assert_null(wk_ids_find(&ids, removed[i]));
    }
    assert_true(ids.slots.count <= OBJECTS);
    free(ids.slots.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_belongs_to_one_table),
        cmocka_unit_test(slots_are_used_again_and_ids_are_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
