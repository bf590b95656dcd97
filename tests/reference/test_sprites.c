/* To the path tracer, each solid texel of a sprite is a box. */
#include "support.h"

enum {
    WIDTH = 13,
    HEIGHT = 9
};

typedef struct art {
    uint8_t texels[HEIGHT][WIDTH][4];
} art;

static wick_image upload(wick_context *ctx, const art *from) {
    return wick_image_create(
        ctx, &(wick_image_desc){.width = WIDTH, .height = HEIGHT, .pixels = from->texels[0][0]});
}

static void paint(art *on, int x, int y, bool is_red, uint8_t alpha) {
    on->texels[y][x][is_red ? 0 : 1] = 255;
    on->texels[y][x][3] = alpha;
}

static uint32_t next_random(uint32_t *seed, uint32_t count) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 16) % count;
}

typedef struct mosaic {
    art texels;
    wick_sprite sprite;
} mosaic;

static void add_as_sprite(wick_context *ctx, const void *user) {
    wick_add_sprite(ctx, &((const mosaic *)user)->sprite);
}

static void add_as_boxes(wick_context *ctx, const void *user) {
    const mosaic *scene = user;
    const wick_sprite *sprite = &scene->sprite;
    wick_rect source = sprite->source;
    wick_vec2 size = {sprite->size.x / (float)source.width, sprite->size.y / (float)source.height};
    wick_vec2 flip = {sprite->flip_x ? -1.0f : 1.0f, sprite->flip_y ? -1.0f : 1.0f};
    float cosine = (float)cos(sprite->angle * PI / 180);
    float sine = (float)sin(sprite->angle * PI / 180);
    for (uint32_t y = 0; y < source.height; y++) {
        for (uint32_t x = 0; x < source.width; x++) {
            const uint8_t *texel = scene->texels.texels[source.y + y][source.x + x];
            if (texel[3] < 128)
                continue;
            float u = (((float)x + 0.5f) * size.x - sprite->size.x / 2) * flip.x;
            float v = (((float)y + 0.5f) * size.y - sprite->size.y / 2) * flip.y;
            wick_box box = {
                .center = {u * cosine - v * sine, u * sine + v * cosine},
                .size = size,
                .angle = sprite->angle,
                .material.albedo = {texel[0] ? sprite->tint.r : 0, texel[1] ? sprite->tint.g : 0,
                                    0},
            };
            wick_add_box(ctx, &box);
        }
    }
}

static mosaic random_mosaic(wick_context *ctx, uint32_t seed) {
    mosaic scene = {.sprite = {.source = {seed % 4, seed % 3, 9, 6},
                               .size = {45, 24},
                               .angle = 37.0f * (float)seed,
                               .flip_x = seed & 1,
                               .flip_y = seed & 2,
                               .tint = {0.8f, 0.6f, 1}}};
    static const uint8_t alphas[] = {0, 0, 0, 127, 128, 255};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool is_red = next_random(&seed, 2);
            paint(&scene.texels, x, y, is_red, alphas[next_random(&seed, WK_COUNT(alphas))]);
        }
    }
    scene.sprite.image = upload(ctx, &scene.texels);
    return scene;
}

/* Both renders draw the same random numbers, so they agree pixel by pixel despite their noise. */
static void assert_sprite_equals_boxes(wick_context *ctx, wick_show show, double tolerance) {
    wick_canvas_desc desc = traced_canvas(24, 24);
    wick_frame frame = {.camera = {{0.37f, 0.21f}, 0.43f}, .sky = {1, 1, 1}, .show = show};
    for (uint32_t seed = 0; seed < 6; seed++) {
        mosaic scene = random_mosaic(ctx, seed);
        picture *sprite = render_picture(ctx, &desc, &frame, 4, add_as_sprite, &scene);
        picture *boxes = render_picture(ctx, &desc, &frame, 4, add_as_boxes, &scene);
        for (int i = 0; i < sprite->width * sprite->height; i++) {
            const float *expected = boxes->pixels[i];
            /* Within a solid, the distance to the seams between boxes counts too. */
            if (show == WICK_SHOW_DISTANCE && expected[0] > expected[2])
                assert_true(sprite->pixels[i][0] > sprite->pixels[i][2]);
            else
                for (int channel = 0; channel < 3; channel++)
                    assert_float_equal(sprite->pixels[i][channel], expected[channel], tolerance);
        }
        free(sprite);
        free(boxes);
    }
}

static void texels_block_and_bounce_like_boxes(void **state) {
    assert_sprite_equals_boxes(*state, WICK_SHOW_LIGHT, 0.02);
}

static void texels_are_as_far_away_as_boxes(void **state) {
    assert_sprite_equals_boxes(*state, WICK_SHOW_DISTANCE, 0.003);
}

static void a_texel_glows_in_its_own_colour_or_its_emission_image(void **state) {
    art red = {0};
    art green = {0};
    paint(&red, 10, 4, true, 255);
    paint(&green, 10, 4, false, 255);
    world scene = {.sprites = {{.image = upload(*state, &red), .emission = {2, 2, 2}}}};
    double expected = 2 * atan2(0.5, 3.5) / PI;
    wick_rgb light = light_at(*state, &scene, 0, 0, 128);
    assert_close(light.r, expected, 0.01);
    assert_true(light.g == 0);

    scene.sprites[0].emission_image = upload(*state, &green);
    light = light_at(*state, &scene, 0, 0, 128);
    assert_true(light.r == 0);
    assert_close(light.g, expected, 0.01);
}

static void texels_that_touch_at_corners_seal_a_room(void **state) {
    art diamond = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (abs(x - 6) + abs(y - 4) == 4)
                paint(&diamond, x, y, true, 255);
    world scene = {.sprites = {{.image = upload(*state, &diamond),
                                .size = {130, 90},
                                .angle = 20,
                                .tint = {0.9f, 1, 1}}},
                   .sky = {1000, 1000, 1000}};
    assert_true(light_at(*state, &scene, 0, 0, 128).r == 0);

    scene.sprites[0].transparency = 0.6f;
    assert_close(light_at(*state, &scene, 0, 0, 1).r, 1000, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texels_block_and_bounce_like_boxes),
        cmocka_unit_test(texels_are_as_far_away_as_boxes),
        cmocka_unit_test(a_texel_glows_in_its_own_colour_or_its_emission_image),
        cmocka_unit_test(texels_that_touch_at_corners_seal_a_room),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
