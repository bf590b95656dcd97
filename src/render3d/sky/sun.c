/* A sun is a small cone that is much brighter than the sky around it, and gives a fair part of all
 * the light. What it has above that surrounding sky is taken out. */
#include "render3d/sky/sun.h"

#include "base/vectors.h"

/* The sun is looked for in a picture this high, where a stray bright texel counts for little. */
enum {
    OVERVIEW_ROWS = 128
};

static const float CONE_RADII[] = {3, 6, 12}; /* In degrees. The first that fits is used. */
static const float SURROUND = 1.5f;           /* How far out the surrounding sky is measured. */
static const float LEAST_CONTRAST = 5;
static const float LEAST_SHARE = 0.05f;

/* The glow at the cone's edge is brighter than further out. Cutting lower would leave a dark disc.
 */
static const float HEADROOM = 2;

typedef struct cone {
    wick_vec3 axis;
    float radius;
    wick_rgb ceiling; /* Light above this is the sun's. */
} cone;

/* Sums over solid angle. The scalars are of the greatest channel. */
typedef struct tally {
    double area, surround_area;
    wick_rgb surround, excess;
    double power, squared_power;
    wick_vec3 moment;
} tally;

static void count_excess(tally *sums, wick_rgb excess, wick_vec3 direction, float area) {
    float power = wk_max_channel(excess);
    wk_accumulate(&sums->excess, excess, area);
    sums->area += area;
    sums->power += (double)power * area;
    sums->squared_power += (double)power * power * area;
    sums->moment = wk_add(sums->moment, wk_scale(direction, power * area));
}

static tally survey(wk_panorama *sky, const cone *within, bool removes_excess) {
    tally sums = {0};
    float reach = within->radius * SURROUND;
    float cos_radius = cosf(within->radius);
    float cos_reach = cosf(reach);
    double polar = acos(wk_clamp(within->axis.y, -1, 1));
    for (uint32_t y = 0; y < sky->height; y++) {
        if (fabs(wk_polar_angle(sky, y) - polar) > reach)
            continue;
        float area = (float)wk_solid_angle(sky, y);
        for (uint32_t x = 0; x < sky->width; x++) {
            wick_rgb *texel = &wk_panorama_row(sky, y)[x];
            wick_vec3 direction = wk_texel_direction(sky, x, y);
            float cosine = wk_dot(direction, within->axis);
            if (cosine >= cos_radius) {
                wick_rgb kept = wk_darker(*texel, within->ceiling);
                wick_rgb excess = *texel;
                wk_accumulate(&excess, kept, -1);
                count_excess(&sums, excess, direction, area);
                *texel = removes_excess ? kept : *texel;
            } else if (cosine >= cos_reach) {
                wk_accumulate(&sums.surround, *texel, area);
                sums.surround_area += area;
            }
        }
    }
    return sums;
}

/* Returns the power of the whole sky. */
static double find_brightest(const wk_panorama *sky, wick_vec3 *direction) {
    double total = 0;
    float peak = -1;
    for (uint32_t y = 0; y < sky->height; y++) {
        double area = wk_solid_angle(sky, y);
        for (uint32_t x = 0; x < sky->width; x++) {
            float power = wk_max_channel(wk_panorama_row(sky, y)[x]);
            total += power * area;
            if (power > peak) {
                peak = power;
                *direction = wk_texel_direction(sky, x, y);
            }
        }
    }
    return total;
}

/* Centres the cone on its light, sets its ceiling, and tells whether it holds a sun. */
static bool fit_cone(wk_panorama *sky, double total_power, cone *around) {
    tally sums = survey(sky, around, false);
    if (sums.power <= LEAST_SHARE * total_power)
        return false;
    for (int round = 0; round < 2; round++) {
        around->axis = wk_normalize(sums.moment, around->axis);
        sums = survey(sky, around, false);
    }
    if (sums.area == 0 || sums.surround_area == 0)
        return false;
    wk_accumulate(&around->ceiling, sums.surround, (float)(HEADROOM / sums.surround_area));
    return sums.power / sums.area >
           LEAST_CONTRAST * wk_max_channel(sums.surround) / sums.surround_area;
}

static wk_sky_sun_disc take_sun(wk_panorama *sky, const wk_panorama *overview) {
    wick_vec3 brightest = {0};
    double total_power = find_brightest(overview, &brightest);
    for (size_t i = 0; i < WK_COUNT(CONE_RADII); i++) {
        cone around = {.axis = brightest, .radius = wk_radians(CONE_RADII[i])};
        if (!fit_cone(sky, total_power, &around))
            continue;
        tally sun = survey(sky, &around, true);

        /* The area of an even disc that is as concentrated, which a faint glow hardly changes. */
        double area = sun.power * sun.power / sun.squared_power;
        return (wk_sky_sun_disc){
            .toward = wk_normalize(sun.moment, around.axis),
            .irradiance = sun.excess,
            .angle = (float)(2 * sqrt(area / WK_PI) * 180 / WK_PI),
        };
    }
    return (wk_sky_sun_disc){0};
}

bool wk_take_sun(const wick_allocator *allocator, wk_panorama *sky, wk_sky_sun_disc *out) {
    wk_panorama overview = wk_panorama_resize(allocator, sky, WK_MIN(sky->width, 2 * OVERVIEW_ROWS),
                                              WK_MIN(sky->height, OVERVIEW_ROWS));
    if (!overview.pixels)
        return false;
    *out = take_sun(sky, &overview);
    wk_free(allocator, overview.pixels);
    return true;
}
