/* Skies given by formulas, and what they give by brute force. All are grey. */
#ifndef WICK_TESTS_SKY_SKIES_H
#define WICK_TESTS_SKY_SKIES_H

#include <wick/meshes.h>

#include "base/vectors.h"

#define TOWARD_SUN ((wick_vec3){0.48f, 0.6f, 0.64f})

typedef float sky_fn(wick_vec3 direction);

/* Smooth, and different along each axis. */
float sloping_sky(wick_vec3 direction);

/* The sloping sky, with a sun 4 degrees wide that outshines it. */
float sunny_sky(wick_vec3 direction);

/* Twice as wide as it is high. It lives until the next call. */
wick_environment_desc paint_sky(sky_fn *sky, uint32_t height);

/* Irradiance / pi. */
double true_diffuse(const wick_environment_desc *sky, wick_vec3 normal);

/* The mean radiance over a white GGX lobe. */
double true_specular(const wick_environment_desc *sky, wick_vec3 normal, wick_vec3 toward_eye,
                     double roughness);

#endif
