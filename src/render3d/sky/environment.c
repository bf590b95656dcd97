/* Makes an environment's textures from its picture. All the work is done in C, which takes less
 * time than compiling a pipeline would. */
#include "render3d/sky/sky.h"

enum {
    MOST_BACKGROUND_WIDTH = 8192,
    LAST_WIDTH = 2 * WK_SKY_LAST_ROWS,
    LEAST_MIRROR_WIDTH = 1024, /* A smaller map would have too few levels. */
    MOST_MIRROR_WIDTH = 2048
};

/* Texels are RGB9E5, which keeps its precision from 2^-15 to this. */
static const float MOST_TEXEL = 65408;

/* A background's peak is clipped past so many times the mean of the rest, which it would blacken.
 */
static const float MOST_CONTRAST = 0x1p26f;

static uint32_t bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t pack_texel(wick_rgb color, float per_scale) {
    wick_rgb scaled = {color.r * per_scale, color.g * per_scale, color.b * per_scale};
    if (wk_max_channel(scaled) > MOST_TEXEL)
        scaled = wk_darker(scaled, (wick_rgb){MOST_TEXEL, MOST_TEXEL, MOST_TEXEL});

    /* The exponent is that of the greatest channel once it has been rounded to nine bits. */
    float greatest = wk_max_channel(scaled);
    uint32_t power = (bits_of(WK_MAX(greatest, 0x1p-16f)) + 0x4000) >> 23;

    /* Adding a float whose last bit is worth one step rounds each channel into its lowest bits. */
    uint32_t carrier_bits = (power + 15) << 23;
    float carrier = 0;
    memcpy(&carrier, &carrier_bits, sizeof carrier);
    return (power - (bits_of(0x1p-16f) >> 23)) << 27 | bits_of(scaled.b + carrier) << 18 |
           bits_of(scaled.g + carrier) << 9 | (bits_of(scaled.r + carrier) & 0x1FF);
}

/* A power of two, so that round numbers stay exact. */
static float scale_for(float peak) {
    int exponent = 0;
    (void)frexpf(WK_MAX(peak, 0x1p-100f), &exponent);
    return ldexpf(1, exponent - 15);
}

/* `span` is the share of the level's rows that lies between the poles. */
static wick_status write_level(wk_gpu *gpu, const wk_sky_map *map, uint32_t level,
                               const wk_panorama *from, double span, wick_error *err) {
    uint32_t width = wk_level_size(map->texture.width, level);
    uint32_t height = wk_level_size(map->texture.height, level);
    uint32_t *texels = wk_allocate(&gpu->allocator, sizeof *texels * width * height);
    wick_rgb *row = wk_allocate(&gpu->allocator, sizeof *row * width);
    bool has_memory = from->pixels && texels && row;
    float per_scale = 1 / map->scale;
    for (uint32_t y = 0; has_memory && y < height; y++) {
        memset(row, 0, sizeof *row * width);
        wk_panorama_add_samples(from, 0.5 + ((y + 0.5) / height - 0.5) / span, width, row);
        for (uint32_t x = 0; x < width; x++)
            texels[(size_t)y * width + x] = pack_texel(row[x], per_scale);
    }
    wick_status status = has_memory ? wk_texture_write(gpu, &map->texture, level, texels, err)
                                    : wk_out_of_memory(err);
    wk_free(&gpu->allocator, row);
    wk_free(&gpu->allocator, texels);
    return status;
}

/* It has a row more past each pole. */
static wick_status write_background(wk_gpu *gpu, const wk_panorama *picture, wk_environment *out,
                                    wick_error *err) {
    if (!picture->pixels)
        return wk_out_of_memory(err);
    float peak = wk_panorama_peak(picture);
    float mean = wk_max_channel(out->harmonics.mean);
    out->background.scale = scale_for(mean > 0 ? fminf(peak, mean * MOST_CONTRAST) : peak);

    uint32_t height = picture->height + 2;
    WK_TRY(wk_mipmaps_create(gpu, "the sky", WGPUTextureFormat_RGB9E5Ufloat, picture->width, height,
                             1, &out->background.texture, err));
    return write_level(gpu, &out->background, 0, picture, (double)picture->height / height, err);
}

static wick_status make_background(wk_gpu *gpu, const wk_panorama *picture, wk_environment *out,
                                   wick_error *err) {
    uint32_t limit = WK_MIN(gpu->limits.maxTextureDimension2D, MOST_BACKGROUND_WIDTH);
    if (picture->width <= limit && picture->height <= limit / 2)
        return write_background(gpu, picture, out, err);
    wk_panorama shrunk = wk_panorama_resize(&gpu->allocator, picture, WK_MIN(picture->width, limit),
                                            WK_MIN(picture->height, limit / 2));
    wick_status status = write_background(gpu, &shrunk, out, err);
    wk_free(&gpu->allocator, shrunk.pixels);
    return status;
}

/* The inverse of sky_specular's curve. */
static double roughness_at(double share_of_levels) {
    double slope = 1 + WK_SKY_BEND;
    double x =
        (slope - sqrt(slope * slope - 4 * WK_SKY_BEND * share_of_levels)) / (2 * WK_SKY_BEND);
    return WK_SKY_MIRROR + (1 - WK_SKY_MIRROR) * x;
}

static wick_status make_prefiltered(wk_gpu *gpu, const wk_panorama *mirror,
                                    const wk_pyramid *pyramid, wk_environment *out,
                                    wick_error *err) {
    const double span = 1 - 1.0 / WK_SKY_LAST_ROWS;
    uint32_t width = mirror->width > LEAST_MIRROR_WIDTH ? MOST_MIRROR_WIDTH : LEAST_MIRROR_WIDTH;
    while ((uint32_t)LAST_WIDTH << out->last_level < width)
        out->last_level++;
    out->prefiltered.scale = scale_for(wk_panorama_peak(mirror));
    WK_TRY(wk_mipmaps_create(gpu, "the prefiltered sky", WGPUTextureFormat_RGB9E5Ufloat, width,
                             width / 2, out->last_level + 1, &out->prefiltered.texture, err));

    wick_status status = write_level(gpu, &out->prefiltered, 0, mirror, span, err);
    for (uint32_t level = 1; status == WICK_OK && level <= out->last_level; level++) {
        double roughness = roughness_at((double)level / out->last_level);
        wk_panorama blurred = wk_blur(&gpu->allocator, pyramid, roughness, width >> level);
        status = write_level(gpu, &out->prefiltered, level, &blurred, span, err);
        wk_free(&gpu->allocator, blurred.pixels);
    }
    return status;
}

/* `mirror` is the picture at no more than the size of the prefiltered map. It loses its sun. */
static wick_status make_light(wk_gpu *gpu, wk_panorama *mirror, wk_environment *out,
                              wick_error *err) {
    if (!mirror->pixels || !wk_take_sun(&gpu->allocator, mirror, &out->sun))
        return wk_out_of_memory(err);
    wk_pyramid pyramid;
    wick_status status = WICK_OK;
    if (wk_pyramid_init(&gpu->allocator, mirror, &pyramid)) {
        out->harmonics = wk_harmonics_fit(&pyramid);
        status = make_prefiltered(gpu, mirror, &pyramid, out, err);
    } else {
        status = wk_out_of_memory(err);
    }
    wk_pyramid_release(&gpu->allocator, &pyramid);
    return status;
}

wick_status wk_environment_init(wk_gpu *gpu, const wick_environment_desc *desc, wk_environment *out,
                                wick_error *err) {
    *out = (wk_environment){0};
    const wk_panorama picture = {desc->width, desc->height, (wick_rgb *)desc->pixels};
    uint32_t most_rows = MOST_MIRROR_WIDTH / LAST_WIDTH * (WK_SKY_LAST_ROWS - 1);
    wk_panorama mirror =
        wk_panorama_resize(&gpu->allocator, &picture, WK_MIN(picture.width, MOST_MIRROR_WIDTH),
                           WK_MIN(picture.height, most_rows));
    wick_status status = make_light(gpu, &mirror, out, err);
    wk_free(&gpu->allocator, mirror.pixels);
    if (status == WICK_OK)
        status = make_background(gpu, &picture, out, err);
    if (status != WICK_OK)
        wk_environment_release(gpu, out);
    return status;
}

void wk_environment_release(wk_gpu *gpu, wk_environment *environment) {
    wk_storage_release(gpu, &environment->background.texture);
    wk_storage_release(gpu, &environment->prefiltered.texture);
}
