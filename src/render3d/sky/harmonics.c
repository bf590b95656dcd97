/* Plain harmonics ring behind a bright light: they dip below the truth, and rise again on the far
 * side. Here the shader clamps them to the least true irradiance, and they are fitted so that what
 * is left after the clamp has the right harmonics. That is exact for a smooth sky, and tends to
 * exact for a single light in an even one. */
#include "render3d/sky/harmonics.h"

#include "base/vectors.h"

enum {
    TERMS = WK_SKY_HARMONICS,
    NORMALS = 256,
    ROUNDS = 100
};

/* One over the mean square of each term, and how much of it a cosine lobe keeps. */
static const float NORMS[TERMS] = {1, 3, 3, 3, 15, 15, 15, 1.25f, 3.75f};
static const float KEPT[TERMS] = {1,     2 / 3.0f, 2 / 3.0f, 2 / 3.0f, 0.25f,
                                  0.25f, 0.25f,    0.25f,    0.25f};

typedef struct basis {
    float terms[TERMS];
} basis;

static basis basis_at(wick_vec3 n) {
    return (basis){{1, n.x, n.y, n.z, n.x * n.y, n.y * n.z, n.z * n.x, 3 * n.y * n.y - 1,
                    n.x * n.x - n.z * n.z}};
}

/* Evenly spread, along a spiral. */
static wick_vec3 normal_at(int i) {
    const float golden_angle = 2.39996323f;
    float y = 1 - (float)(2 * i + 1) / NORMALS;
    float radius = sqrtf(1 - y * y);
    float azimuth = golden_angle * (float)i;
    return (wick_vec3){radius * cosf(azimuth), y, radius * sinf(azimuth)};
}

static void project(const wk_panorama *sky, wick_rgb terms[TERMS]) {
    for (uint32_t y = 0; y < sky->height; y++) {
        wick_rgb sums[TERMS] = {0};
        for (uint32_t x = 0; x < sky->width; x++) {
            basis at = basis_at(wk_texel_direction(sky, x, y));
            for (int i = 0; i < TERMS; i++)
                wk_accumulate(&sums[i], wk_panorama_row(sky, y)[x], at.terms[i]);
        }
        float share = (float)(wk_solid_angle(sky, y) / (4 * WK_PI));
        for (int i = 0; i < TERMS; i++)
            wk_accumulate(&terms[i], sums[i], share * NORMS[i] * KEPT[i]);
    }
}

static wick_rgb least_irradiance(const wk_panorama *sky, const wick_vec3 normals[NORMALS]) {
    wick_rgb sums[NORMALS] = {0};
    float totals[NORMALS] = {0};
    for (uint32_t y = 0; y < sky->height; y++) {
        float area = (float)wk_solid_angle(sky, y);
        for (uint32_t x = 0; x < sky->width; x++) {
            wick_vec3 direction = wk_texel_direction(sky, x, y);
            for (int i = 0; i < NORMALS; i++) {
                float cosine = wk_dot(direction, normals[i]);
                float weight = area * (cosine + fabsf(cosine));
                wk_accumulate(&sums[i], wk_panorama_row(sky, y)[x], weight);
                totals[i] += weight;
            }
        }
    }
    wick_rgb least = {FLT_MAX, FLT_MAX, FLT_MAX};
    for (int i = 0; i < NORMALS; i++)
        least = wk_darker(
            least, (wick_rgb){sums[i].r / totals[i], sums[i].g / totals[i], sums[i].b / totals[i]});
    return least;
}

/* Takes from `wanted` what the clamp adds to `fit`. */
static wk_harmonics refit(const wk_harmonics *fit, wk_harmonics wanted,
                          const wick_vec3 normals[NORMALS]) {
    for (int n = 0; n < NORMALS; n++) {
        basis at = basis_at(normals[n]);
        wick_rgb above = {-fit->least.r, -fit->least.g, -fit->least.b};
        for (int i = 0; i < TERMS; i++)
            wk_accumulate(&above, fit->terms[i], at.terms[i]);
        wick_rgb dip = wk_darker(above, (wick_rgb){0});
        for (int i = 0; i < TERMS; i++)
            wk_accumulate(&wanted.terms[i], dip, at.terms[i] * NORMS[i] / NORMALS);
    }
    return wanted;
}

wk_harmonics wk_harmonics_fit(const wk_pyramid *sky) {
    wick_vec3 normals[NORMALS];
    for (int i = 0; i < NORMALS; i++)
        normals[i] = normal_at(i);
    wk_harmonics plain = {.least = least_irradiance(&sky->levels[0], normals)};
    project(&sky->levels[WK_MIN(sky->count - 1, 2)], plain.terms);
    plain.mean = plain.terms[0];

    wk_harmonics fit = plain;
    for (int round = 0; round < ROUNDS; round++)
        fit = refit(&fit, plain, normals);
    return fit;
}
