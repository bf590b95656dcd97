#include "render3d/sky/panorama.h"

wk_panorama wk_panorama_create(const wick_allocator *allocator, uint32_t width, uint32_t height) {
    return (wk_panorama){width, height, wk_allocate(allocator, sizeof(wick_rgb) * width * height)};
}

double wk_polar_angle(const wk_panorama *panorama, uint32_t y) {
    return WK_PI * (y + 0.5) / panorama->height;
}

/* The share of the sphere between two circles of latitude, which count from 0 at the top to 1. */
static double zone(double top, double bottom) {
    return (cos(WK_PI * top) - cos(WK_PI * bottom)) / 2;
}

double wk_solid_angle(const wk_panorama *panorama, uint32_t y) {
    double height = panorama->height;
    return 4 * WK_PI * zone(y / height, (y + 1) / height) / panorama->width;
}

wick_vec3 wk_texel_direction(const wk_panorama *panorama, uint32_t x, uint32_t y) {
    float polar = (float)wk_polar_angle(panorama, y);
    float azimuth = (float)(2 * WK_PI * ((x + 0.5) / panorama->width - 0.5));
    return (wick_vec3){sinf(polar) * cosf(azimuth), cosf(polar), sinf(polar) * sinf(azimuth)};
}

/* Steps through both rows in units of which a texel of one has as many as the other has texels. */
static void add_resized_row(const wick_rgb *from, uint32_t from_width, float weight, wick_rgb *to,
                            uint32_t to_width) {
    float unit = weight / (float)from_width;
    uint32_t left = to_width;
    for (uint32_t x = 0; x < to_width; x++) {
        wick_rgb sum = to[x];
        for (uint32_t wanted = from_width; wanted > 0;) {
            uint32_t overlap = WK_MIN(wanted, left);
            wk_accumulate(&sum, *from, unit * (float)overlap);
            wanted -= overlap;
            left -= overlap;
            if (left == 0) {
                from++;
                left = to_width;
            }
        }
        to[x] = sum;
    }
}

wk_panorama wk_panorama_resize(const wick_allocator *allocator, const wk_panorama *from,
                               uint32_t width, uint32_t height) {
    wk_panorama to = wk_panorama_create(allocator, width, height);
    for (uint32_t y = 0; to.pixels && y < height; y++) {
        double top = (double)y / height;
        double bottom = (y + 1.0) / height;
        for (uint32_t row = y * from->height / height; row * height < (y + 1) * from->height;
             row++) {
            double overlap = zone(fmax(top, (double)row / from->height),
                                  fmin(bottom, (row + 1.0) / from->height));
            add_resized_row(wk_panorama_row(from, row), from->width,
                            (float)(overlap / zone(top, bottom)), wk_panorama_row(&to, y), width);
        }
    }
    return to;
}

/* A row past a pole is the one as far before it, half a turn round. */
static void add_row_samples(const wk_panorama *from, int y, float weight, uint32_t width,
                            wick_rgb *sums) {
    int height = (int)from->height;
    int mirrored = y < 0 ? -1 - y : y >= height ? 2 * height - 1 - y : y;
    const wick_rgb *row = wk_panorama_row(from, (uint32_t)wk_clamp(mirrored, 0, height - 1));
    if (from->width == width && mirrored == y) {
        for (uint32_t x = 0; x < width; x++)
            wk_accumulate(&sums[x], row[x], weight);
        return;
    }

    double step = (double)from->width / width;
    double start = from->width * (mirrored == y ? 1 : 1.5) + step / 2 - 0.5;
    for (uint32_t x = 0; x < width; x++) {
        double place = start + step * x;
        uint32_t left = (uint32_t)place;
        float right_weight = weight * (float)(place - left);
        while (left >= from->width)
            left -= from->width;
        wk_accumulate(&sums[x], row[left], weight - right_weight);
        wk_accumulate(&sums[x], row[left + 1 < from->width ? left + 1 : 0], right_weight);
    }
}

void wk_panorama_add_samples(const wk_panorama *from, double down, uint32_t width, wick_rgb *sums) {
    const double rounding = 1e-9;
    double place = down * from->height - 0.5;
    double above = floor(place + rounding);
    float below_weight = place - above > rounding ? (float)(place - above) : 0;
    add_row_samples(from, (int)above, 1 - below_weight, width, sums);
    if (below_weight > 0)
        add_row_samples(from, (int)above + 1, below_weight, width, sums);
}

float wk_panorama_peak(const wk_panorama *panorama) {
    float peak = 0;
    for (size_t i = 0; i < (size_t)panorama->width * panorama->height; i++) {
        float value = wk_max_channel(panorama->pixels[i]);
        peak = WK_MAX(peak, value);
    }
    return peak;
}
