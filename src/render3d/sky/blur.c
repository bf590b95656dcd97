/* The lobe is split into rings that fade into each other. The innermost is gathered from the finest
 * level of the pyramid, and each that is twice as wide from the next, so all are a few texels
 * across.
 */
#include "render3d/sky/blur.h"

enum {
    FIRST_WIDTH = 64,
    FIRST_HEIGHT = 30,
    MOST_WIDTH = FIRST_WIDTH << (WK_PYRAMID_LEVELS - 1),
    RING_TEXELS = 5, /* A ring's outer radius. */
    INTEGRAL_STEPS = 256
};

bool wk_pyramid_init(const wick_allocator *allocator, const wk_panorama *from, wk_pyramid *out) {
    *out = (wk_pyramid){.count = 2};
    while (out->count < WK_PYRAMID_LEVELS &&
           (uint32_t)FIRST_WIDTH << (out->count - 1) < WK_MAX(from->width, 2 * from->height))
        out->count++;
    for (uint32_t i = out->count; i-- > 0; from = &out->levels[i]) {
        out->levels[i] = wk_panorama_resize(allocator, from, FIRST_WIDTH << i, FIRST_HEIGHT << i);
        if (!out->levels[i].pixels)
            return false;
    }
    return true;
}

void wk_pyramid_release(const wick_allocator *allocator, wk_pyramid *pyramid) {
    for (uint32_t i = 0; i < pyramid->count; i++)
        wk_free(allocator, pyramid->levels[i].pixels);
}

/* Its radii are chords of the unit sphere. */
typedef struct ring {
    double alpha_squared;
    double inner, outer; /* Where the ring within it, and it, have faded to nothing. */
} ring;

static double fade(double chord, double end) {
    if (chord >= end)
        return 0;
    double t = fmin(2 - 2 * chord / end, 1);
    return WK_EASE(t);
}

/* The ring's part of the BRDF times the cosine, at any scale. */
static double ring_weight(const ring *part, double cosine) {
    if (cosine <= 0)
        return 0;
    double squared_half_sine = fmax((1 - cosine) / 2, 0);
    double falloff = part->alpha_squared + (1 - part->alpha_squared) * squared_half_sine;
    double masking = sqrt(part->alpha_squared + (1 - part->alpha_squared) * cosine * cosine);
    double chord = 2 * sqrt(squared_half_sine);
    return (fade(chord, part->outer) - fade(chord, part->inner)) * cosine /
           (falloff * falloff * (cosine + masking));
}

/* The steps are shortest at the peak. */
static double ring_integral(const ring *part) {
    double sum = 0;
    for (int i = 0; i < INTEGRAL_STEPS; i++) {
        double t = (i + 0.5) / INTEGRAL_STEPS;
        sum += ring_weight(part, 1 - t * t * t * t) * t * t * t;
    }
    return sum;
}

static double outer_radius(uint32_t level) {
    return level == 0 ? INFINITY : RING_TEXELS * 2 * WK_PI / (FIRST_WIDTH << level);
}

/* In blocks, which compilers turn into vector code at their usual settings. */
static void add_pair(wick_rgb *restrict sums, const wick_rgb *restrict left,
                     const wick_rgb *restrict right, float weight, uint32_t width) {
    for (uint32_t block = 0; block < width; block += FIRST_WIDTH)
        for (size_t i = 0; i < FIRST_WIDTH; i++) {
            size_t x = block + i;
            sums[x].r += weight * (left[x].r + right[x].r);
            sums[x].g += weight * (left[x].g + right[x].g);
            sums[x].b += weight * (left[x].b + right[x].b);
        }
}

/* Gathers one row into another, whose texels all share their weights. Returns the sum of those. */
static double gather_row(const wk_panorama *from, const ring *part, uint32_t from_y, uint32_t to_y,
                         wick_rgb *sums) {
    double from_polar = wk_polar_angle(from, from_y);
    double to_polar = wk_polar_angle(from, to_y);
    double along = cos(from_polar) * cos(to_polar);
    double across = sin(from_polar) * sin(to_polar);
    double least_cosine = fmax(1 - part->outer * part->outer / 2, 0);
    if (along + across <= least_cosine)
        return 0;

    uint32_t width = from->width;
    wick_rgb twice[2 * MOST_WIDTH];
    memcpy(twice, wk_panorama_row(from, from_y), width * sizeof *twice);
    memcpy(twice + width, twice, width * sizeof *twice);

    double area = wk_solid_angle(from, from_y);
    double total = 0;
    for (uint32_t shift = 0; shift <= width / 2; shift++) {
        double cosine = along + across * cos(2 * WK_PI * shift / width);
        if (cosine <= least_cosine)
            break;
        bool is_one_texel = shift == 0 || shift == width / 2;
        double weight = ring_weight(part, cosine) * area * (is_one_texel ? 0.5 : 1);
        if (weight > 0)
            add_pair(sums, twice + width - shift, twice + shift, (float)weight, width);
        total += 2 * weight;
    }
    return total;
}

/* Scaling each row to the ring's exact share keeps an even sky even. */
static void add_ring(const wk_panorama *from, const ring *part, double share, wk_panorama *to) {
    for (uint32_t y = 0; y < to->height; y++) {
        wick_rgb sums[MOST_WIDTH] = {0};
        double total = 0;
        for (uint32_t from_y = 0; from_y < from->height; from_y++)
            total += gather_row(from, part, from_y, y, sums);
        wick_rgb *row = wk_panorama_row(to, y);
        for (uint32_t x = 0; x < to->width; x++)
            wk_accumulate(&row[x], sums[x], (float)(share / total));
    }
}

wk_panorama wk_blur(const wick_allocator *allocator, const wk_pyramid *pyramid, double roughness,
                    uint32_t width) {
    double alpha_squared = pow(roughness, 4);
    double whole = ring_integral(&(ring){alpha_squared, 0, INFINITY});
    wk_panorama outside = {0};
    for (uint32_t i = 0;; i++) {
        const wk_panorama *level = &pyramid->levels[i];
        wk_panorama sum = wk_panorama_create(allocator, level->width, level->height);
        for (uint32_t y = 0; sum.pixels && outside.pixels && y < sum.height; y++)
            wk_panorama_add_samples(&outside, (y + 0.5) / sum.height, sum.width,
                                    wk_panorama_row(&sum, y));
        wk_free(allocator, outside.pixels);
        if (!sum.pixels)
            return sum;

        bool is_innermost = i + 1 == pyramid->count || 2 * level->width > width;
        ring part = {alpha_squared, is_innermost ? 0 : outer_radius(i + 1), outer_radius(i)};
        add_ring(level, &part, ring_integral(&part) / whole, &sum);
        if (is_innermost)
            return sum;
        outside = sum;
    }
}
