/* Handing out room: in atlases and in heaps. */
#include "core/support.h"
#include "gpu/heap.h"
#include "render3d/atlas.h"

enum {
    BUDGET_SIDE = 2048,
    CELLS = BUDGET_SIDE / WK_SMALLEST_MAP,
    MOST_CLAIMS = 400,
    BLOCKS = 40
};

static void check_apart(const wk_claim *claims, size_t count, const uint32_t size[2]) {
    bool is_taken[CELLS][CELLS] = {0};
    assert_true(size[0] <= BUDGET_SIDE && size[1] <= BUDGET_SIDE);
    for (size_t i = 0; i < count; i++) {
        uint32_t cells = claims[i].size / WK_SMALLEST_MAP;
        for (uint32_t cell = 0; cell < claims[i].map_count * cells * cells; cell++) {
            uint16_t place[4];
            wk_claim_viewport(&claims[i], cell / (cells * cells), place);
            assert_true(place[0] + claims[i].size <= size[0] &&
                        place[1] + claims[i].size <= size[1]);
            bool *taken = &is_taken[place[1] / WK_SMALLEST_MAP + cell / cells % cells]
                                   [place[0] / WK_SMALLEST_MAP + cell % cells];
            assert_false(*taken);
            *taken = true;
        }
    }
}

static void the_least_important_lose_resolution_first_and_maps_last(void **state) {
    (void)state;
    uint32_t seed = 3;
    for (size_t count = 1; count <= MOST_CLAIMS; count += 1 + count / 4) {
        wk_claim claims[MOST_CLAIMS];
        for (uint32_t i = 0; i < count; i++)
            claims[i] = (wk_claim){i, 6, 512, .importance = expf(random_between(&seed, -9, 9))};
        uint32_t size[2];
        wk_share_atlas(claims, count, BUDGET_SIDE * BUDGET_SIDE, 1024, size);
        check_apart(claims, count, size);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(claims[i].size > 0, 6 * (i + 1) <= (size_t)CELLS * CELLS);
            assert_true(count > 2 || claims[i].size == 512);
            assert_true(i == 0 || claims[i].importance <= claims[i - 1].importance);
            assert_true(i == 0 || claims[i].size <= claims[i - 1].size);
        }
    }
}

static void a_heap_reuses_what_is_given_back(void **state) {
    (void)state;
    wk_gpu gpu = {0};
    wick_error err;
    assert_ok(wk_gpu_open(&gpu, &(wick_desc){0}, &err), &err);
    wk_heap heap = {0};
    wk_block blocks[BLOCKS] = {0};
    uint32_t seed = 5;
    for (int step = 0; step < 4000; step++) {
        wk_block *block = &blocks[(size_t)random_between(&seed, 0, BLOCKS - 0.01f)];
        wk_heap_give_back(&heap, *block);
        uint64_t count = 4 * (uint64_t)random_between(&seed, 0, 25);
        assert_ok(wk_heap_take(&gpu, &heap, "blocks", count, block, &err), &err);
        assert_int_equal(block->first % 4, 0);
        assert_true(heap.end <= BLOCKS * 100 && (uint64_t)4 * heap.end <= heap.buffer.bytes);
        for (const wk_block *other = blocks; other < blocks + BLOCKS; other++)
            assert_true(other == block || other->first >= block->first + block->count ||
                        block->first >= other->first + other->count);
    }
    for (size_t i = 0; i < BLOCKS; i++)
        wk_heap_give_back(&heap, blocks[i]);
    assert_int_equal(heap.end + heap.gaps.count, 0);
    wk_heap_release(&gpu, &heap);
    wk_gpu_close(&gpu);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_important_lose_resolution_first_and_maps_last),
        cmocka_unit_test(a_heap_reuses_what_is_given_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
