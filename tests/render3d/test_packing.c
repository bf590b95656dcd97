/* One compute pass can read every surface, maps included. */
#include "render3d/assets.h"
#include "sky/probe.h"

enum {
    SURFACES = 48,
    LARGE = 4096
};

static uint8_t level_of(size_t surface, bool is_right) {
    return (uint8_t)(5 * surface + (is_right ? 20 : 0));
}

/* Its left half has one level of red and its right another. The first is too large to be whole. */
static void make_surface(wk_gpu *gpu, wk_assets *assets, size_t number, wk_surface *out) {
    wick_texture_desc desc = {.width = number == 0 ? LARGE : 4 * (uint32_t)number,
                              .height = 1 + (uint32_t)number % 7,
                              .is_data = number % 2};
    uint8_t (*pixels)[4] = calloc((size_t)desc.width * desc.height, 4);
    for (size_t i = 0; i < (size_t)desc.width * desc.height; i++) {
        pixels[i][0] = level_of(number, i % desc.width >= desc.width / 2);
        pixels[i][3] = 255;
    }
    desc.pixels = pixels[0];
    wick_error err;
    wk_texture *textures[WICK_MAP_COUNT] = {0};
    assert_ok(wk_texture_make(gpu, assets, &desc, &textures[WICK_MAP_COLOR], &err), &err);
    wick_surface_desc surface = {.color = {0.5f, 1, 1}, .maps[0].sampling.wrap_u = number % 3};
    assert_ok(wk_surface_init(gpu, assets, &surface, textures, 0, out, &err), &err);
    wk_texture_drop(gpu, assets, textures[WICK_MAP_COLOR]);
    free(pixels);
}

static void every_map_can_be_read(void **state) {
    prober *probe = *state;
    wk_assets assets = {0};
    wk_surface surfaces[SURFACES];
    float questions[SURFACES][2][4];
    for (size_t i = 0; i < SURFACES; i++) {
        make_surface(&probe->gpu, &assets, i, &surfaces[i]);
        const float places[2][4] = {{0.25f, 0.5f, (float)i}, {1.25f, -3, (float)i}};
        memcpy(questions[i], places, sizeof places);
    }
    wick_error err;
    assert_ok(wk_assets_pack_textures(&probe->gpu, &assets, &err), &err);

    wk_graph *graph = probe->graph;
    wk_pass pass = {
        .kernel = {.path = "probes/color.wgsl", .features = {"packed"}},
        .bindings = {
            [WK_AT_SURFACES] = WK_READ(wk_graph_import(graph, "surfaces", &assets.surfaces.buffer)),
            [WK_AT_PACKED_TEXTURES] =
                WK_READ(wk_graph_import(graph, "maps", &assets.packed_textures)),
            [WK_AT_PACKED_TABLE] = WK_READ(wk_graph_import(graph, "table", &assets.packed_table))}};
    float answers[SURFACES][2][4];
    ask(probe, pass, (size_t)2 * SURFACES, questions, sizeof(float[4]), answers, sizeof(float[4]));

    for (size_t i = 0; i < SURFACES; i++) {
        for (int is_beyond = 0; is_beyond < 2; is_beyond++) {
            double level = level_of(i, is_beyond && i % 3 != WICK_WRAP_REPEAT);
            double red = i % 2 ? level / 255 : decode_srgb(level);
            assert_float_equal(answers[i][is_beyond][0], 0.5 * red, 1e-3);
        }
        wk_surface_release(&probe->gpu, &assets, &surfaces[i]);
    }
    wk_assets_release(&probe->gpu, &assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_map_can_be_read)};
    return cmocka_run_group_tests(tests, open_prober, close_prober);
}
