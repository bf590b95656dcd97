#include "skies.h"

#include <assert.h>

enum {
    MOST_HEIGHT = 640
};

static wick_rgb pixels[2 * MOST_HEIGHT * MOST_HEIGHT];
static wick_vec3 directions[2 * MOST_HEIGHT * MOST_HEIGHT];

float sloping_sky(wick_vec3 direction) {
    return 1 + 0.5f * direction.x + 0.3f * direction.y - 0.2f * direction.z +
           0.4f * direction.x * direction.z + 0.3f * direction.y * direction.y;
}

float sunny_sky(wick_vec3 direction) {
    return sloping_sky(direction) +
           (wk_dot(direction, TOWARD_SUN) > cosf(wk_radians(2)) ? 5000.0f : 0);
}

wick_environment_desc paint_sky(sky_fn *sky, uint32_t height) {
    assert(height <= MOST_HEIGHT);
    size_t i = 0;
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < 2 * height; x++, i++) {
            double latitude = WK_PI * (0.5 - (y + 0.5) / height);
            double longitude = WK_PI * ((x + 0.5) / height - 1);
            directions[i] =
                (wick_vec3){(float)(cos(latitude) * cos(longitude)), (float)sin(latitude),
                            (float)(cos(latitude) * sin(longitude))};
            float radiance = sky(directions[i]);
            pixels[i] = (wick_rgb){radiance, radiance, radiance};
        }
    return (wick_environment_desc){2 * height, height, pixels};
}

/* A roughness of 0 stands for Lambert's cosine. */
static double lobe(wick_vec3 normal, wick_vec3 toward_eye, double roughness, wick_vec3 light) {
    double l = wk_dot(normal, light);
    if (l <= 0 || roughness == 0)
        return fmax(l, 0);
    double v = wk_dot(normal, toward_eye);
    double a2 = roughness * roughness * roughness * roughness;
    double falloff = (v + l) * (v + l) / (2 + 2 * wk_dot(toward_eye, light)) * (a2 - 1) + 1;
    return l / (falloff * falloff *
                (l * sqrt(a2 + (1 - a2) * v * v) + v * sqrt(a2 + (1 - a2) * l * l)));
}

double true_specular(const wick_environment_desc *sky, wick_vec3 normal, wick_vec3 toward_eye,
                     double roughness) {
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < (size_t)sky->width * sky->height; i++) {
        double area = sqrtf(1 - directions[i].y * directions[i].y);
        double weight = lobe(normal, toward_eye, roughness, directions[i]) * area;
        sum += weight * sky->pixels[i].g;
        total += weight;
    }
    return sum / total;
}

double true_diffuse(const wick_environment_desc *sky, wick_vec3 normal) {
    return true_specular(sky, normal, normal, 0);
}
