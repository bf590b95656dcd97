/* A pack that was changed and sealed again is either refused, or is safe to upload and draw. */
#include "samples.h"
#include "support/rig.h"

#include <string.h>

#define ROUNDS 5000
#define DRAWN 80 /* Of those that load. */

static uint32_t next(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

static void mutate(wk_bytes pack, uint32_t *seed) {
    /* Counts at their edges, and floats: 1, -1, 1e12, the largest, and not a number. */
    static const uint32_t words[] = {0,          1,          2,          3,          5,
                                     4096,       65536,      INT32_MAX,  UINT32_MAX, 0x3F800000,
                                     0xBF800000, 0x5368D4A5, 0x7F7FFFFF, 0x7FC00000};
    for (uint32_t count = 1 + next(seed) % 3; count > 0; count--) {
        size_t at = 16 + next(seed) % (pack.size - 20);
        if (next(seed) % 2)
            set_word(pack, at, words[next(seed) % WK_COUNT(words)]);
        else
            pack.data[at] += (uint8_t)(next(seed) % 5 - 2);
    }
    reseal(pack);
}

/* Tells whether all of it was drawn. */
static bool draw(wick_context *ctx, wick_canvas canvas, wick_scene *scene) {
    wick_error err;
    wick_status status = wick_scene_upload(ctx, scene, &err);
    if (status == WICK_OK) {
        wick_scene_animate(ctx, scene, 1.3);
        wick_frame frame = wick_scene_frame(scene, 16, 12);
        wick_frame_3d frame_3d = wick_scene_frame_3d(scene, 16, 12);
        if (scene->in_3d)
            wick_begin_3d(ctx, canvas, &frame_3d);
        else if (scene->is_blank)
            wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
        else
            wick_begin(ctx, canvas, &frame);
        wick_add_scene(ctx, scene);
        status = wick_end(ctx, &err);
        wick_scene_unload(ctx, scene);
    }
    if (status != WICK_OK && status != WICK_INVALID && status != WICK_BAD_FILE)
        fail_msg("%s", err.message);
    return status == WICK_OK;
}

static void survive(wick_context *ctx, const wick_scene *sample) {
    wk_bytes whole = pack_of(sample);
    wk_bytes pack = pack_of(sample);
    wick_canvas_desc desc = {.width = 16, .height = 12};
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    uint32_t seed = 1;
    int loaded = 0;
    int drawn = 0;
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(pack.data, whole.data, whole.size);
        mutate(pack, &seed);
        wick_scene *scene = NULL;
        wick_status status = read_pack(pack, &scene, NULL);
        if (status != WICK_OK) {
            assert_int_equal(status, WICK_BAD_FILE);
            continue;
        }
        assert_true(exercise(scene));
        if (loaded++ < DRAWN)
            drawn += draw(ctx, canvas, scene);
        wick_scene_free(scene);
    }
    free(read_picture(ctx, canvas, &desc));
    wick_canvas_destroy(ctx, canvas);
    free(whole.data);
    free(pack.data);
    assert_int_in_range(loaded, DRAWN, ROUNDS - ROUNDS / 10);
    assert_int_in_range(drawn, DRAWN / 10, DRAWN - 1);
}

static void level(void **state) {
    survive(*state, load_level());
}

static void drawing(void **state) {
    survive(*state, load_drawing());
}

static void model(void **state) {
    survive(*state, load_rigged_model());
}

static int start(void **state) {
    return enter_scratch(state) || open_context(state);
}

static int finish(void **state) {
    return close_context(state) || leave_models(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level),
        cmocka_unit_test(drawing),
        cmocka_unit_test(model),
    };
    return cmocka_run_group_tests(tests, start, finish);
}
