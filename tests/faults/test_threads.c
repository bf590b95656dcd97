/* Two contexts on two threads. `make test-threads` runs this under ThreadSanitizer. */
#include <pthread.h>

#include "core/support.h"
#include "journeys.h"

static const journey *const PLANS[] = {&SOLVER_2D, &PROBES_3D, &BOARD, &PLAYER};

typedef struct traveller {
    pthread_t thread;
    session runs[WK_COUNT(PLANS)];
    wick_error err;
} traveller;

static void *take_every_journey(void *user) {
    traveller *self = user;
    for (size_t i = 0; i < WK_COUNT(PLANS) && self->err.status == WICK_OK; i++) {
        self->runs[i].plan = PLANS[i];
        travel(&self->runs[i], &self->err);
    }
    return NULL;
}

static void two_threads_draw_the_same_pictures_at_once(void **state) {
    (void)state;
    static traveller both[2];
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&both[i].thread, NULL, take_every_journey, &both[i]), 0);
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(pthread_join(both[i].thread, NULL), 0);
    for (size_t i = 0; i < 2; i++)
        assert_ok(both[i].err.status, &both[i].err);
    for (size_t i = 0; i < WK_COUNT(PLANS); i++)
        assert_memory_equal(both[0].runs[i].pixels, both[1].runs[i].pixels,
                            sizeof both->runs->pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_draw_the_same_pictures_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
