/* Images that are copied from the host's textures. */
#include "api/context.h"
#include "gpu/readback.h"
#include "raster2d/layout.h"
#include "support.h"

static WGPUTexture upload(const host *program, WGPUTextureFormat format, uint32_t width,
                          uint32_t height, const void *texels, uint32_t texel_bytes) {
    WGPUTexture texture = create_texture(
        program, format, width, height, WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst);
    WGPUTexelCopyBufferLayout layout = {.bytesPerRow = width * texel_bytes, .rowsPerImage = height};
    wgpuQueueWriteTexture(program->ctx->gpu.queue,
                          &(WGPUTexelCopyTextureInfo){texture, .aspect = WGPUTextureAspect_All},
                          texels, (size_t)width * height * texel_bytes, &layout,
                          &(WGPUExtent3D){width, height, 1});
    return texture;
}

/* Takes over the textures. */
static wick_image copy(wick_context *ctx, wick_textures textures) {
    wick_image image = wick_image_from_textures(ctx, &textures);
    wick_error err;
    assert_ok(wick_take_error(ctx, &err), &err);
    WGPUTexture all[] = {textures.occluder, textures.albedo, textures.emission};
    for (size_t i = 0; i < WK_COUNT(all); i++)
        if (all[i])
            wgpuTextureRelease(all[i]);
    return image;
}

static void add_sprite(wick_context *ctx, const void *sprite) {
    wick_set_background(ctx, (wick_rgb){0, 0, 1});
    wick_add_sprite(ctx, sprite);
}

static picture *show(wick_context *ctx, wick_image image, wick_show what, uint32_t width,
                     uint32_t height) {
    wick_sprite sprite = {image, .center = {(float)width / 2, (float)height / 2},
                          .size = {(float)width, (float)height}, .emission = WHITE};
    return render_picture(ctx, &(wick_canvas_desc){width, height, .format = WICK_FORMAT_LINEAR},
                          &(wick_frame){.show = what}, 1, add_sprite, &sprite);
}

/* Blocks of several sizes, solid or open, with specks among them. */
static uint8_t *make_blocks(uint32_t width, uint32_t height, uint32_t seed) {
    uint8_t (*texels)[4] = test_malloc((size_t)width * height * 4);
    for (uint32_t i = 0; i < width * height; i++) {
        for (int channel = 0; channel < 3; channel++)
            texels[i][channel] = (uint8_t)random_between(&seed, 0, 256);
        bool is_solid = (i % width / 70 + i / width / 36) % 2 == 0;
        texels[i][3] = is_solid != (random_between(&seed, 0, 1) < 0.001f) ? 255 : 0;
    }
    return texels[0];
}

static void assert_same_texels(wick_context *ctx, const wk_image *image, const wk_image *expected) {
    wk_readback store = {0};
    const void *data = NULL;
    wick_error err;
    const wk_storage *texels = &ctx->image_store.texels.buffer;
    assert_ok(wk_readback_start(&ctx->gpu, &store, texels, texels->bytes, &err), &err);
    assert_ok(wk_readback_poll(&ctx->gpu, &store, true, &data, &err), &err);
    const uint32_t *is = (const uint32_t *)data + image->first_texel;
    const uint32_t *should = (const uint32_t *)data + expected->first_texel;

    uint32_t count = image->first_radiance - image->first_texel;
    uint32_t words = wk_divide_up(count - image->width * image->height, WK_MARKS_PER_WORD);
    assert_memory_equal(is - words, should - words, words * sizeof *is);
    for (uint32_t i = 0; i < count; i++)
        /* Where little is solid, rounding the alpha shifts the weights of the colours. */
        for (int shift = should[i] >> 24 < 64 ? 24 : 0; shift < 32; shift += 8)
            assert_true(abs((int)(is[i] >> shift & 255) - (int)(should[i] >> shift & 255)) <= 2);
    wk_readback_finish(&ctx->gpu, &store);
    wk_storage_release(&ctx->gpu, &store.staging);
}

static void halvings_and_marks_are_those_that_the_cpu_makes(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    const uint32_t sizes[][2] = {{1, 1},   {2, 1},     {1, 67},    {32, 32},
                                 {33, 31}, {257, 130}, {1100, 211}};
    for (uint32_t i = 0; i < WK_COUNT(sizes); i++) {
        uint32_t width = sizes[i][0], height = sizes[i][1];
        uint8_t *texels = make_blocks(width, height, i);
        wick_image copied =
            copy(ctx, (wick_textures){.albedo = upload(program, WGPUTextureFormat_RGBA8UnormSrgb,
                                                       width, height, texels, 4)});
        wick_image made =
            wick_image_create(ctx, &(wick_image_desc){width, height, .pixels = texels});
        assert_same_texels(ctx, wk_ids_find(&ctx->images, copied.id),
                           wk_ids_find(&ctx->images, made.id));
        wick_image_destroy(ctx, copied);
        wick_image_destroy(ctx, made);
        test_free(texels);
    }
}

static void any_texture_may_be_absent(void **state) {
    const host *program = *state;
    /* Each texture makes one texel solid. */
    const uint8_t occluder[] = {128, 127, 0};
    const uint8_t albedo[][4] = {{0, 255, 0, 0}, {0, 255, 0, 255}, {0, 255, 0, 0}};
    const float emission[][4] = {{0}, {0}, {300, 20, 0, 0}};
    for (int given = 1; given < 8; given++) {
        wick_textures textures = {0};
        if (given & 1)
            textures.occluder = upload(program, WGPUTextureFormat_R8Unorm, 3, 1, occluder, 1);
        if (given & 2)
            textures.albedo = upload(program, WGPUTextureFormat_BGRA8Unorm, 3, 1, albedo, 4);
        if (given & 4)
            textures.emission = upload(program, WGPUTextureFormat_RGBA32Float, 3, 1, emission, 16);
        wick_image image = copy(program->ctx, textures);

        picture *albedos = show(program->ctx, image, WICK_SHOW_ALBEDO, 3, 1);
        picture *glows = show(program->ctx, image, WICK_SHOW_EMISSION, 3, 1);
        const bool is_solid[] = {given & 1, (given & 3) == 2, given & 4};
        for (int x = 0; x < 3; x++) {
            wick_rgb solid = {0, textures.albedo ? 1 : 0, 0};
            assert_pixel(albedos, x, 0, is_solid[x] ? solid : (wick_rgb){0, 0, 1}, 0.002);
            assert_pixel(glows, x, 0, x == 2 && is_solid[x] ? (wick_rgb){300, 20, 0} : BLACK, 0.5);
        }
        free(albedos);
        free(glows);
        wick_image_destroy(program->ctx, image);
    }
}

static void emission_keeps_its_mean_when_shrunk_and_holds_only_numbers(void **state) {
    const host *program = *state;
    float emission[8][8][4] = {
        [1][2] = {640, 64, NAN}, [5][5] = {-9, 128, -INFINITY}, [6][0] = {NAN, -NAN, NAN}};
    wick_image image = copy(
        program->ctx, (wick_textures){.emission = upload(program, WGPUTextureFormat_RGBA32Float, 8,
                                                         8, emission, 16)});
    picture *mean = show(program->ctx, image, WICK_SHOW_EMISSION, 1, 1);
    assert_pixel(mean, 0, 0, (wick_rgb){10, 3, 0}, 0.1);
    free(mean);

    emission[0][0][2] = INFINITY;
    WGPUTexture texture = upload(program, WGPUTextureFormat_RGBA32Float, 8, 8, emission, 16);
    wick_image_update(program->ctx, image, &(wick_textures){.emission = texture});
    wgpuTextureRelease(texture);
    picture *whole = show(program->ctx, image, WICK_SHOW_EMISSION, 8, 8);
    assert_close(pixel_at(whole, 0, 0)[2], 65000, 0.01);
    free(whole);
    wick_image_destroy(program->ctx, image);
}

enum {
    SIDE = 64
};

/* A square of side 8 about (20, 32), and a wall at x = 40 from y = 32 down. */
static wick_textures upload_lamp_and_wall(const host *program, float radiance) {
    static uint8_t occluder[SIDE][SIDE];
    static float emission[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            occluder[y][x] = x >= 40 && x < 44 && y >= 32 ? 255 : 0;
            emission[y][x][1] = x >= 16 && x < 24 && y >= 28 && y < 36 ? radiance : 0;
        }
    return (wick_textures){
        .occluder = upload(program, WGPUTextureFormat_R8Unorm, SIDE, SIDE, occluder, 1),
        .emission = upload(program, WGPUTextureFormat_RGBA32Float, SIDE, SIDE, emission, 16)};
}

static void add_lamp_and_wall(wick_context *ctx, const void *user) {
    (void)user;
    /* As a box it would be a lamp, and take another path than texels do. */
    const wick_vec2 square[] = {{16, 28}, {24, 28}, {24, 36}, {16, 36}};
    wick_add_polygon(ctx, &(wick_polygon){square, 4, {.emission = {0, 500, 0}}});
    wick_add_box(ctx, &(wick_box){.center = {42, 48}, .size = {4, 32}});
}

/* The lamp is dim for a frame, and then updated to 500 in the host's encoder. */
static picture *light_textures(const host *program, const wick_canvas_desc *desc, int frames) {
    wick_context *ctx = program->ctx;
    wick_canvas canvas = wick_canvas_create(ctx, desc);
    wick_sprite sprite = {copy(ctx, upload_lamp_and_wall(program, 3)), .center = {32, 32},
                          .emission = WHITE};
    render_frames(ctx, canvas, NULL, 1, add_sprite, &sprite);

    wick_textures brighter = upload_lamp_and_wall(program, 500);
    WGPUCommandEncoder encoder = lend_encoder(program);
    wick_image_update(ctx, sprite.image, &brighter);
    render_frames(ctx, canvas, NULL, frames, add_sprite, &sprite);
    submit(program, encoder);
    wgpuTextureRelease(brighter.occluder);
    wgpuTextureRelease(brighter.emission);

    picture *light = read_picture(ctx, canvas, desc);
    wick_image_destroy(ctx, sprite.image);
    wick_canvas_destroy(ctx, canvas);
    return light;
}

static void the_path_tracer_lights_textures_as_physics_says(void **state) {
    wick_canvas_desc desc = {SIDE, SIDE, WICK_QUALITY_REFERENCE, WICK_FORMAT_LIGHT};
    picture *light = light_textures(*state, &desc, 12);
    double sum = 0, expected = 0;
    for (int y = 4; y < 16; y++)
        for (int x = 16; x < 24; x++) {
            double away = 27.5 - y;
            sum += pixel_at(light, x, y)[1];
            expected += 500 * (atan((x - 15.5) / away) + atan((23.5 - x) / away)) / (2 * WK_PI);
        }
    assert_close(sum, expected, 0.02);
    assert_true(pixel_at(light, 54, 52)[1] == 0 && pixel_at(light, 54, 12)[1] > 10);
    free(light);
}

static void textures_give_the_light_of_the_same_shapes(void **state) {
    const host *program = *state;
    wick_canvas_desc desc = {SIDE, SIDE, .format = WICK_FORMAT_LIGHT};
    picture *light = light_textures(program, &desc, 1);
    picture *expected = render_picture(program->ctx, &desc, NULL, 1, add_lamp_and_wall, NULL);
    assert_true(pixel_at(light, 54, 12)[1] > 10);
    assert_same_picture(light, expected, 0.5);
    free(light);
    free(expected);
}

static void every_listed_format_is_taken(void **state) {
    const host *program = *state;
    const WGPUTextureFormat formats[] = {
        WGPUTextureFormat_R8Unorm,        WGPUTextureFormat_R16Float,
        WGPUTextureFormat_R32Float,       WGPUTextureFormat_RGBA8Unorm,
        WGPUTextureFormat_RGBA8UnormSrgb, WGPUTextureFormat_BGRA8Unorm,
        WGPUTextureFormat_BGRA8UnormSrgb, WGPUTextureFormat_RGB10A2Unorm,
        WGPUTextureFormat_RG11B10Ufloat,  WGPUTextureFormat_RGB9E5Ufloat,
        WGPUTextureFormat_RGBA16Float,    WGPUTextureFormat_RGBA32Float};
    for (size_t i = 0; i < WK_COUNT(formats); i++) {
        WGPUTexture empty =
            create_texture(program, formats[i], 2, 2, WGPUTextureUsage_TextureBinding);
        wick_image image = copy(program->ctx, (wick_textures){.occluder = empty});
        picture *albedos = show(program->ctx, image, WICK_SHOW_ALBEDO, 2, 2);
        assert_pixel(albedos, 1, 1, (wick_rgb){0, 0, 1}, 0);
        free(albedos);
        wick_image_destroy(program->ctx, image);
    }
}

static void textures_that_cannot_serve_are_named(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    const WGPUTextureUsage readable = WGPUTextureUsage_TextureBinding;
    WGPUTexture good = create_texture(program, WGPUTextureFormat_R8Unorm, 4, 4, readable);
    wick_image image = wick_image_from_textures(ctx, &(wick_textures){.occluder = good});
    const struct {
        WGPUTexture texture;
        const char *text;
    } cases[] = {
        {create_texture(program, WGPUTextureFormat_R8Unorm, 4, 5, readable),
         "emission's height is 5"},
        {create_texture(program, WGPUTextureFormat_R8Uint, 4, 4, readable),
         "emission has a format"},
        {create_texture(program, WGPUTextureFormat_R8Unorm, 4, 4, WGPUTextureUsage_CopyDst),
         "emission lacks the usage TextureBinding"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        wick_textures textures = {.occluder = good, .emission = cases[i].texture};
        assert_int_equal(wick_image_from_textures(ctx, &textures).id, 0);
        assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, cases[i].text);
        wick_image_update(ctx, image, &textures);
        assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, cases[i].text);
        wgpuTextureRelease(cases[i].texture);
    }
    assert_int_equal(wick_image_from_textures(NULL, NULL).id, 0);
    wick_image_from_textures(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "textures is NULL");
    wick_image_update(ctx, image, &(wick_textures){0});
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "occluder, albedo and emission is NULL");

    wick_image plain = wick_image_create(ctx, &(wick_image_desc){4, 4, .pixels = (uint8_t[64]){0}});
    wick_image_update(ctx, plain, &(wick_textures){.occluder = good});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "not from wick_image_from_textures");
    wick_image_destroy(ctx, plain);
    wick_image_update(ctx, plain, &(wick_textures){.occluder = good});
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_image_update: image");
    /* The image is left for wick_destroy. */
    wgpuTextureRelease(good);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halvings_and_marks_are_those_that_the_cpu_makes),
        cmocka_unit_test(any_texture_may_be_absent),
        cmocka_unit_test(emission_keeps_its_mean_when_shrunk_and_holds_only_numbers),
        cmocka_unit_test(the_path_tracer_lights_textures_as_physics_says),
        cmocka_unit_test(textures_give_the_light_of_the_same_shapes),
        cmocka_unit_test(every_listed_format_is_taken),
        cmocka_unit_test(textures_that_cannot_serve_are_named),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
