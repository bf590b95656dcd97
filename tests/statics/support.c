#include "support.h"

enum {
    WIDTH = 64,
    HEIGHT = 48
};

wick_image make_atlas(wick_context *ctx, uint32_t seed) {
    uint8_t pixels[ART_SIZE][ART_SIZE * ART_COUNT][4];
    for (int y = 0; y < ART_SIZE; y++) {
        for (int x = 0; x < ART_SIZE * ART_COUNT; x++) {
            for (int channel = 0; channel < 3; channel++)
                pixels[y][x][channel] = (uint8_t)random_between(&seed, 60, 240);
            pixels[y][x][3] = x % ART_SIZE < 4 && y < 2 ? 0 : 255;
        }
    }
    return wick_image_create(ctx, &(wick_image_desc){.width = ART_SIZE * ART_COUNT,
                                                     .height = ART_SIZE,
                                                     .pixels = (const uint8_t *)pixels});
}

wick_rect art(uint32_t index) {
    return (wick_rect){index % ART_COUNT * ART_SIZE, 0, ART_SIZE, ART_SIZE};
}

/* The difference between the scenes' pictures, as a share of their brightness. */
static double difference(wick_context *ctx, twins scenes, const wick_frame *frame,
                         wick_quality quality, int frames) {
    wick_canvas_desc desc = {WIDTH, HEIGHT, quality, WICK_FORMAT_LINEAR};
    picture *kept = render_picture(ctx, &desc, frame, frames, scenes.kept, scenes.user);
    picture *loose = render_picture(ctx, &desc, frame, frames, scenes.loose, scenes.user);
    double apart = 0;
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        for (int channel = 0; channel < 3; channel++) {
            apart += fabsf(kept->pixels[i][channel] - loose->pixels[i][channel]);
            sum += loose->pixels[i][channel];
        }
    }
    free(kept);
    free(loose);
    assert_true(sum > 0.01 * WIDTH * HEIGHT);
    return apart / sum;
}

void assert_same_albedo(wick_context *ctx, twins scenes, wick_vec2 center) {
    const wick_camera cameras[] = {
        {{0, 0}, 1},       {{37, -21}, 1},       {{-20.3f, 9.6f}, 1},
        {{5.1f, 3}, 3.7f}, {{11, -7.2f}, 0.31f}, {{-3, 2}, 10},
    };
    for (size_t i = 0; i < WK_COUNT(cameras); i++) {
        wick_frame frame = {.camera = cameras[i], .show = WICK_SHOW_ALBEDO, .reach = 20};
        frame.camera.center.x += center.x;
        frame.camera.center.y += center.y;
        double apart = difference(ctx, scenes, &frame, WICK_QUALITY_DEFAULT, 1);
        if (!(apart < 1e-4))
            fail_msg("through camera %zu the albedos are %g apart", i, apart);
    }
}

void assert_same_color(wick_context *ctx, twins scenes, wick_camera camera, wick_quality quality) {
    double apart = difference(ctx, scenes, &(wick_frame){.camera = camera}, quality, 3);
    if (!(apart < 0.002))
        fail_msg("the pictures are %g apart", apart);
}
