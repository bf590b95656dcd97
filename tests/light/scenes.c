#include "light/scenes.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

void add_scene(wick_context *ctx, const void *user) {
    const scene *lit = user;
    for (size_t i = 0; i < COUNT(lit->boxes); i++)
        wick_add_box(ctx, &lit->boxes[i]);
    for (size_t i = 0; i < COUNT(lit->circles); i++)
        wick_add_circle(ctx, &lit->circles[i]);
    for (size_t i = 0; i < COUNT(lit->lights); i++)
        wick_add_light(ctx, &lit->lights[i]);
}

wick_rgb grey(float level) {
    return (wick_rgb){level, level, level};
}

void make_room(wick_box *walls, wick_vec2 center, float side, float thickness, float degrees,
               wick_material material) {
    for (int i = 0; i < 4; i++) {
        float angle = degrees + 90 * (float)i;
        float radians = angle * (float)(PI / 180);
        walls[i] = (wick_box){
            .center = {center.x + cosf(radians) * side / 2, center.y + sinf(radians) * side / 2},
            .size = {thickness, side + thickness},
            .angle = angle,
            .material = material,
        };
    }
}

picture *light_of(void **state, const scene *lit, wick_quality quality, uint32_t width,
                  uint32_t height, int frames) {
    wick_canvas_desc desc = {
        .width = width, .height = height, .quality = quality, .format = WICK_FORMAT_LINEAR};
    wick_frame frame = lit->frame;
    frame.show = WICK_SHOW_LIGHT;
    return render_picture(*state, &desc, &frame, frames, add_scene, lit);
}

double mean_around(const picture *light, int x, int y, int radius) {
    double sum = 0;
    for (int j = -radius; j <= radius; j++)
        for (int i = -radius; i <= radius; i++)
            sum += pixel_at(light, x + i, y + j)[1];
    return sum / ((2 * radius + 1) * (2 * radius + 1));
}

double largest_difference(const picture *a, const picture *b) {
    double largest = 0;
    for (int i = 0; i < a->width * a->height; i++)
        for (int channel = 0; channel < 3; channel++)
            largest = fmax(largest, fabsf(a->pixels[i][channel] - b->pixels[i][channel]));
    return largest;
}

float next_random(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return (float)(*seed >> 8) / 0x1p24f;
}
