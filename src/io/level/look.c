#include "io/level/look.h"

#include "base/color.h"
#include "io/art.h"
#include "io/keep.h"

#include <math.h>

#define DEPTH_IN_TILES 3
#define SKY_BESIDE_SUN 0.5f
#define SUN_ANGLE 60.0f

/* Tells whether either of two properties, a colour and then its brightness, is there. */
static bool read_radiance(const wk_properties *level, wk_property property, wick_rgb *out) {
    wk_property brightness = property + 1;
    wick_rgb color = wk_gray(1);
    if (!wk_property_color(level, property, &color) && !level->values[brightness].value)
        return false;
    *out = wk_multiply(color, wk_gray(wk_property_number(level, brightness, WK_EMISSIONS, 1)));
    return true;
}

/* Keeps a sun or an ambient light that gives this much light, unless that is none. */
static void keep_endless(const wk_stage *stage, wick_light light, wick_rgb given) {
    float brightest = fmaxf(given.r, fmaxf(given.g, given.b));
    if (brightest == 0)
        return;
    light.intensity = brightest;
    light.color =
        (wick_rgb){wk_linear_to_srgb(given.r / brightest), wk_linear_to_srgb(given.g / brightest),
                   wk_linear_to_srgb(given.b / brightest)};
    wk_keep_light(stage->map, &light);
}

static bool read_sun(const wk_stage *stage, const wk_properties *level) {
    wick_light sun = {.type = WICK_LIGHT_SUN};
    sun.angle = wk_property_number(level, WK_SUN_ANGLE, WK_POSITIONS, SUN_ANGLE);
    sun.spread = wk_nonzero(wk_property_number(level, WK_SUN_SPREAD, WK_SUN_SPREADS, 1));
    sun.elevation = wk_property_number(level, WK_SUN_ELEVATION, WK_ELEVATIONS, 0);
    wick_rgb light = {0};
    read_radiance(level, WK_SUN, &light);
    keep_endless(stage, sun, light);
    return !wk_is_black(light);
}

/* Returns its brightness. */
static float read_ambient(const wk_stage *stage, const wk_properties *level, float fallback) {
    wick_rgb color = wk_gray(1);
    if (wk_property_color(level, WK_AMBIENT_COLOR, &color))
        fallback = 1;
    float ambient = wk_float(wk_member(stage->placement.settings, "ambient"), WK_FRACTIONS,
                             wk_property_number(level, WK_AMBIENT, WK_FRACTIONS, fallback));
    keep_endless(stage, (wick_light){.type = WICK_LIGHT_AMBIENT},
                 wk_multiply(color, wk_gray(ambient)));
    return ambient;
}

void wk_read_look(const wk_stage *stage, const wk_properties *level, wk_node behind,
                  float daylight_ambient) {
    wick_scene *scene = &stage->loader->scene;
    wk_color color;
    wk_set_daylight(scene, wk_read_color(behind, &color) && color.alpha > 0 ? &color.linear : NULL);

    wick_frame *frame = &scene->frame;
    bool has_sun = read_sun(stage, level);
    bool is_overhead = read_radiance(level, WK_OVERHEAD_SKY, &frame->overhead_sky) &&
                       !wk_is_black(frame->overhead_sky);
    frame->sky = wk_gray(0);
    bool has_sky =
        read_radiance(level, WK_SKY, &frame->sky) || is_overhead || stage->placement.has_sky;
    float ambient = read_ambient(stage, level, has_sky ? 0 : daylight_ambient);
    /* The default sky makes up what daylight lacks. */
    if (!has_sky)
        frame->sky = wk_gray(has_sun ? SKY_BESIDE_SUN : WK_DAYLIGHT - ambient);

    float depth = wk_property_number(level, WK_LIGHT_DEPTH, WK_LENGTHS,
                                     DEPTH_IN_TILES * fmaxf(stage->cell.x, stage->cell.y));
    frame->light_depth = wk_world_length(stage, depth);
    frame->exposure = wk_property_number(level, WK_EXPOSURE, WK_EXPOSURES, 0);
}

wick_vec2 wk_frame_stage(const wk_stage *stage) {
    wick_scene *scene = &stage->loader->scene;
    const wk_placement *place = &stage->placement;
    wk_bounds bounds = stage->bounds;
    wick_vec2 pixels = {bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y};
    wick_vec2 extent = wk_scaled(pixels, place->scale);
    wick_vec2 center = {place->position.x + bounds.min.x * place->scale + extent.x / 2,
                        place->position.y + bounds.min.y * place->scale + extent.y / 2};
    if (fmaxf(fabsf(center.x) + extent.x / 2, fabsf(center.y) + extent.y / 2) > WICK_MAX_COORDINATE)
        wk_reject(stage->map, "the map is %.0fx%.0f pixels, and reaches past the limit of %.0f",
                  (double)extent.x, (double)extent.y, (double)WICK_MAX_COORDINATE);
    if (!wk_ok(stage->loader))
        return extent;

    /* Pixel art stays crisp when it is enlarged by a whole factor. */
    float zoom = wk_zoom_to_fit(pixels, WK_DEFAULT_WIDTH, WK_DEFAULT_HEIGHT);
    wk_set_size(scene, pixels, zoom > 1 ? floorf(zoom) : zoom);
    scene->frame.camera =
        (wick_camera){center, wk_zoom_to_fit(extent, scene->width, scene->height)};
    return extent;
}
