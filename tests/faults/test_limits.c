/* Past a limit, a call is refused before it reads its data or asks for much memory. */
#include "core/heap.h"
#include "core/support.h"

enum {
    MOST_BYTES = 2 * WICK_MAX_SHADER_BYTES
};

/* Every size below is far more than this holds. */
static const union {
    uint8_t bytes[64];
    float floats[16];
    uint32_t indices[16];
    wick_vec2 points[8];
    wick_vec3 positions[5];
    wick_rgb colors[5];
    wick_mat4 matrix;
    wick_sprite sprite;
    wick_morph_target target;
} FEW;

static void *reallocate_little(void *user, void *block, size_t size) {
    assert_true(size <= MOST_BYTES);
    return reallocate(user, block, size);
}

static int open_frugal_context(void **state) {
    static heap memory = {.until_failure = -1};
    wick_context *ctx = NULL;
    wick_status status =
        wick_create(&(wick_desc){.allocator = {reallocate_little, &memory}}, &ctx, NULL);
    *state = ctx;
    return (int)status;
}

#define assert_over(call, field) ((call), assert_recorded(ctx, WICK_RULE_OVER_LIMIT, field))

static void sizes_are_limited(void **state) {
    wick_context *ctx = *state;
    const uint32_t wide = WICK_MAX_IMAGE_SIZE;
    assert_over(wick_canvas_create(ctx, &(wick_canvas_desc){1, .height = WICK_MAX_CANVAS_SIZE + 1}),
                "height");
    assert_over(wick_image_create(ctx, &(wick_image_desc){wide, wide + 1, .pixels = FEW.bytes}),
                "height");
    assert_over(wick_texture_create(ctx, &(wick_texture_desc){wide, wide + 1, .pixels = FEW.bytes}),
                "height");
    assert_over(wick_environment_create(ctx, &(wick_environment_desc){wide, wide + 1, FEW.colors}),
                "height");
    assert_over(wick_tilemap_create(ctx, &(wick_tilemap_desc){WICK_MAX_TILEMAP_SIZE,
                                                              WICK_MAX_TILEMAP_SIZE + 1,
                                                              {1, 1},
                                                              .tiles = &FEW.sprite,
                                                              .tile_count = 1}),
                "rows");

    wick_input input = {"v", WICK_INPUT_VOLUME,        1,
                        1,   WICK_MAX_VOLUME_SIZE + 1, .pixels = FEW.bytes};
    assert_over(wick_shader_create(
                    ctx, &(wick_shader_desc){{.text = ""}, .inputs = &input, .input_count = 1}),
                "depth");
}

static void a_mesh_is_refused_before_its_vertices_are_read(void **state) {
    wick_context *ctx = *state;
    const wick_mesh_desc largest = {WICK_POINTS, WICK_MAX_VERTICES, .positions = FEW.positions};
    wick_mesh_desc desc = largest;
    desc.vertex_count++;
    assert_over(wick_mesh_create(ctx, &desc), "vertex_count");
    desc = largest;
    desc.indices = FEW.indices;
    desc.index_count = 3 * (size_t)WICK_MAX_VERTICES + 1;
    assert_over(wick_mesh_create(ctx, &desc), "index_count");
    desc = largest;
    desc.influences = WICK_MAX_INFLUENCES + 1;
    assert_over(wick_mesh_create(ctx, &desc), "influences");
    desc = largest;
    desc.targets = &FEW.target;
    desc.target_count = WICK_MAX_MORPH_TARGETS + 1;
    assert_over(wick_mesh_create(ctx, &desc), "target_count");
}

static void a_shaders_text_is_not_copied_whole(void **state) {
    wick_context *ctx = *state;
    size_t length = (size_t)4 * WICK_MAX_SHADER_BYTES;
    char *text = test_calloc(length + 1, 1);
    memset(text, ' ', length);
    wick_shader_create(ctx, &(wick_shader_desc){.wgsl.text = text});
    assert_recorded(ctx, WICK_RULE_SHADER, "MiB");
    test_free(text);
}

static void textures_are_counted(void **state) {
    wick_context *ctx = *state;
    wick_texture_desc desc = {1, 1, .pixels = FEW.bytes};
    wick_texture last = {0};
    for (int i = 0; i < WICK_MAX_TEXTURES; i++)
        last = wick_texture_create(ctx, &desc);
    assert_over(wick_texture_create(ctx, &desc), "4096 textures");
    wick_texture_destroy(ctx, last);
    assert_int_not_equal(wick_texture_create(ctx, &desc).id, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_limited),
        cmocka_unit_test(a_mesh_is_refused_before_its_vertices_are_read),
        cmocka_unit_test(a_shaders_text_is_not_copied_whole),
        cmocka_unit_test(textures_are_counted),
    };
    return cmocka_run_group_tests(tests, open_frugal_context, close_context);
}
