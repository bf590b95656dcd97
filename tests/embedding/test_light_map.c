/* The light alone: as a canvas, at points, and as bytes that SDL's renderer blends. */
#include <SDL3/SDL.h>

#include "core/support.h"

enum {
    WIDTH = 96,
    HEIGHT = 64,
    PADDING = 16,
    MAP_WIDTH = WIDTH / 2 + PADDING,
    MAP_HEIGHT = HEIGHT / 2 + PADDING
};

static const wick_canvas_desc MAP = {MAP_WIDTH, MAP_HEIGHT, .format = WICK_FORMAT_LIGHT};

typedef struct screen {
    uint8_t pixels[HEIGHT][WIDTH][4];
} screen;

/* Draws plain art under the light that a read brings, with the world's `corner` at the top left. */
static screen blend(wick_context *ctx, wick_read read, wick_light_map map, uint8_t art,
                    wick_vec2 corner) {
    uint8_t bytes[MAP_HEIGHT][MAP_WIDTH][4];
    wick_error err;
    assert_ok(wick_read_wait(ctx, read, bytes, sizeof bytes, &err), &err);

    screen result;
    SDL_Surface *surface =
        SDL_CreateSurfaceFrom(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGBA32, result.pixels, WIDTH * 4);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                          (int)map.width, (int)map.height);
    SDL_FRect place = {map.corner.x - corner.x, map.corner.y - corner.y, map.size.x, map.size.y};
    assert_true(SDL_UpdateTexture(texture, NULL, bytes, sizeof bytes[0]) &&
                SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_MUL) &&
                SDL_SetRenderDrawColor(renderer, art, art, art, 255) && SDL_RenderClear(renderer) &&
                SDL_RenderTexture(renderer, texture, NULL, &place) && SDL_RenderPresent(renderer));
    SDL_DestroyRenderer(renderer);
    SDL_DestroySurface(surface);
    return result;
}

static void blended_bytes_multiply_art_by_the_light(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &MAP);
    const wick_rgb skies[] = {{1, 1, 1}, {0.9f, 0.5f, 0.2f}, {4.5f, 2, 1}, {1.5f, 1, 0.25f}};
    for (size_t i = 0; i < WK_COUNT(skies); i++) {
        wick_rgb sky = skies[i];
        wick_frame frame = {
            .camera.zoom = 0.5f, .sky = {2 * sky.r, 2 * sky.g, 2 * sky.b}, .exposure = -1};
        render_frames(ctx, canvas, &frame, 1, add_nothing, NULL);
        wick_light_map map;
        wick_read read = wick_read_light_map(ctx, canvas, &map);
        screen lit = blend(ctx, read, map, 120, map.corner);
        const float lights[] = {sky.r, sky.g, sky.b};
        for (int channel = 0; channel < 3; channel++)
            assert_close(lit.pixels[20][20][channel],
                         encode_srgb(decode_srgb(120) * lights[channel]), 0.06);
    }
    wick_canvas_destroy(ctx, canvas);
}

/* The shadow's left edge runs straight down x = 1000. */
static void add_lamp_over_ledge(wick_context *ctx, const void *user) {
    (void)user;
    wick_add_light(ctx, &(wick_light){{1000, -520}, .radius = 1, .emission = {60, 60, 60}});
    wick_add_box(ctx, &(wick_box){.center = {1020, -500}, .size = {40, 6}});
}

static double find_shadow(const screen *in, int y) {
    int x = 0;
    while (in->pixels[y][x][1] >= 128)
        assert_true(++x < WIDTH);
    assert_true(x > 0);
    double before = in->pixels[y][x - 1][1], after = in->pixels[y][x][1];
    return x - 0.5 + (before - 128) / (before - after);
}

static void a_late_small_map_stays_on_the_world_while_it_scrolls(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &MAP);
    wick_read late = {0};
    wick_light_map late_map = {0};
    double first = 0;
    for (int step = 0; step < 7; step++) {
        wick_vec2 corner = {(float)(910 + 13 * step), (float)(-530 + 3 * step)};
        wick_frame frame = {.camera = {{corner.x + WIDTH / 2.0f, corner.y + HEIGHT / 2.0f}, 0.5f}};
        render_frames(ctx, canvas, &frame, 1, add_lamp_over_ledge, NULL);
        wick_light_map map;
        wick_read read = wick_read_light_map(ctx, canvas, &map);
        if (late.id) {
            screen lit = blend(ctx, late, late_map, 255, corner);
            double shadow = corner.x + find_shadow(&lit, (int)(-480 - corner.y));
            first = step == 1 ? shadow : first;
            /* Right to within a pixel of the map, and still to within a fraction of the screen's.
             */
            if (fabs(shadow - 1000) > 2 || fabs(shadow - first) > 0.5)
                fail_msg("in step %d the shadow starts at %g, and at first %g", step, shadow,
                         first);
        }
        late = read;
        late_map = map;
    }
    wick_canvas_destroy(ctx, canvas);
}

static void a_canvas_of_light_holds_no_picture(void **state) {
    wick_context *ctx = *state;
    picture *lights[2];
    uint64_t bytes[2];
    for (int i = 0; i < 2; i++) {
        wick_canvas_desc desc = {40, 32, .format = i ? WICK_FORMAT_LIGHT : WICK_FORMAT_LINEAR};
        uint64_t before = wick_device_describe(ctx).allocated_bytes;
        wick_canvas canvas = wick_canvas_create(ctx, &desc);
        render_frames(ctx, canvas, &(wick_frame){.show = WICK_SHOW_LIGHT}, 2, add_room, NULL);
        bytes[i] = wick_device_describe(ctx).allocated_bytes - before;
        assert_int_equal(wick_canvas_view(ctx, canvas) == wick_canvas_light_view(ctx, canvas), i);
        lights[i] = read_picture(ctx, canvas, &desc);
        wick_canvas_destroy(ctx, canvas);
    }
    assert_same_picture(lights[0], lights[1], 0);
    assert_true(bytes[1] + sizeof(uint16_t[40][32][4]) <= bytes[0]);
    free(lights[0]);
    free(lights[1]);
}

static void the_light_is_known_exactly_as_far_as_the_map_goes(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &MAP);
    assert_int_equal(wick_canvas_light_map(ctx, canvas).width, 0);
    wick_read_light_map(ctx, canvas, &(wick_light_map){0});
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_read_light_map: the canvas has no frame yet");
    render_frames(ctx, canvas, &(wick_frame){{{-100, 50}, 4}, .sky = WHITE}, 1, add_nothing, NULL);
    wick_read_light_map(ctx, canvas, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "map is NULL");

    wick_canvas_resize(ctx, canvas, 500, 500);
    wick_light_map map = wick_canvas_light_map(ctx, canvas);
    assert_memory_equal(&map, (&(wick_light_map){64, 48, {-108, 44}, {16, 12}}), sizeof map);
    const wick_vec2 points[] = {
        {-108, 44}, {-92, 56}, {-108.01f, 50}, {-100, 56.01f}, {1e7f, -1e7f}};
    wick_rgb lights[5];
    wick_error err;
    assert_ok(
        wick_read_wait(ctx, wick_read_light(ctx, canvas, points, 5), lights, sizeof lights, &err),
        &err);
    for (int i = 0; i < 5; i++) {
        float expected = i < 2 ? 1 : WICK_UNKNOWN_LIGHT;
        assert_close(lights[i].r, expected, i < 2 ? 0.01 : 0);
        assert_close(lights[i].b, expected, i < 2 ? 0.01 : 0);
    }
    wick_canvas_destroy(ctx, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blended_bytes_multiply_art_by_the_light),
        cmocka_unit_test(a_late_small_map_stays_on_the_world_while_it_scrolls),
        cmocka_unit_test(a_canvas_of_light_holds_no_picture),
        cmocka_unit_test(the_light_is_known_exactly_as_far_as_the_map_goes),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
