/* Work that is shared between threads comes out as it does on one. */
#include <string.h>

#include "base/parallel.h"
#include "gi3d/bvh/tree.h"
#include "raster2d/halvings.h"
#include "support/rig.h"

enum {
    THREADS = 5
};

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

static void count_visit(void *visits, size_t index) {
    ((int *)visits)[index]++;
}

static void each_job_runs_once(void **state) {
    (void)state;
    for (uint32_t threads = 0; threads <= 2 * WK_MAX_THREADS; threads += 4) {
        for (size_t count = 0; count < 100; count += 33) {
            int visits[101] = {0};
            wk_in_parallel(threads, count, count_visit, visits);
            for (size_t i = 0; i < WK_COUNT(visits); i++)
                assert_int_equal(visits[i], i < count);
        }
    }
}

static wk_box_tree build_tree(uint32_t threads) {
    const wick_allocator heap = {0};
    wk_box_tree tree = {0};
    uint32_t seed = 1;
    for (uint32_t i = 0; i < 20000; i++) {
        wk_piece piece = {WK_NO_BOUNDS, .index = i};
        piece.bounds.low.x = (float)(next_random(&seed) % 1000);
        piece.bounds.low.y = (float)(next_random(&seed) % 30);
        piece.bounds.low.z = (float)(next_random(&seed) % 3);
        piece.bounds.high = wk_add(piece.bounds.low, (wick_vec3){1, (float)(i % 7), 1});
        assert_true(WK_PUSH(&heap, &tree.pieces, piece));
    }
    assert_true(wk_box_tree_build(&heap, threads, &tree, 2, WK_MESH_LEVELS));
    return tree;
}

static void a_tree_is_the_same_and_its_boxes_are_tight(void **state) {
    (void)state;
    wk_box_tree alone = build_tree(1);
    wk_box_tree shared = build_tree(THREADS);
    assert_memory_equal(alone.pieces.items, shared.pieces.items,
                        alone.pieces.count * sizeof(wk_piece));
    assert_int_equal(alone.forks.count, shared.forks.count);
    /* A refit works each box out afresh from its pieces. */
    assert_true(wk_box_tree_refit(&alone));
    for (size_t i = 0; i < alone.forks.count; i++) {
        const wk_bough *children = alone.forks.items[i].children;
        for (int child = 0; child < 4 && children[child].count > 0; child++)
            assert_memory_equal(&children[child], &shared.forks.items[i].children[child],
                                sizeof *children);
    }
    wk_box_tree_release(&(wick_allocator){0}, &alone);
    wk_box_tree_release(&(wick_allocator){0}, &shared);
}

static void halvings_are_the_same(void **state) {
    (void)state;
    wk_image_level image = {.width = 1001, .height = 403};
    size_t bytes = (size_t)image.width * image.height * 4;
    uint8_t *pixels = malloc(bytes);
    uint32_t seed = 2;
    for (size_t i = 0; i < bytes; i++)
        pixels[i] = (uint8_t)next_random(&seed);
    image.pixels = pixels;

    size_t marks = wk_count_mark_words(image);
    size_t words = marks + wk_count_halved_texels(image);
    uint32_t *made = calloc(2 * words, sizeof *made);
    for (size_t way = 0; way < 2; way++) {
        wk_gpu gpu = {.threads = way ? THREADS : 1};
        wk_make_marks(&gpu, image, made + way * words + marks);
        wk_make_halvings(&gpu, image, (uint8_t *)(made + way * words + marks));
    }
    assert_memory_equal(made, made + words, words * sizeof *made);
    /* The last texel is the mean of all. */
    assert_close(((uint8_t *)&made[words - 1])[3], 128, 0.05);
    free(made);
    free(pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_runs_once),
        cmocka_unit_test(a_tree_is_the_same_and_its_boxes_are_tight),
        cmocka_unit_test(halvings_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
