/* Turns a frame's lights and glowing shapes into the sources that its scene lists. */
#include "light2d/scene.h"

static const float DEFAULT_CONE = 60;
static const float DEFAULT_SUN_DIAMETER = 1;
/* A light that is given by its intensity is never smaller than this many pixels. */
static const double LEAST_RADIUS_PIXELS = 0.25;

bool wk_scene2d_offer_lamp(const wick_allocator *allocator, wk_scene2d *scene) {
    const wk_shape *shape = &scene->shapes.items[scene->shapes.count - 1];
    const float *half = shape->half_size;
    wk_glower glower = {
        .source = {.emission = {shape->emission[0], shape->emission[1], shape->emission[2]},
                   .radius = shape->radius,
                   .center = {shape->center[0], shape->center[1]},
                   .direction = {shape->axis[0], shape->axis[1]},
                   .shape = (uint32_t)(scene->shapes.count + scene->picks.shapes.count)},
        .shape = scene->shapes.count - 1,
    };
    if (half[0] != shape->radius || half[1] != shape->radius) {
        glower.source.radius = sqrtf(half[0] * half[0] + half[1] * half[1]);
        glower.source.shape |= WK_IS_FITTED;
    }
    return WK_PUSH(allocator, &scene->glowers, glower);
}

static void add_scaled(wick_rgb *sum, wick_rgb color, double gain) {
    sum->r += (float)(color.r * gain);
    sum->g += (float)(color.g * gain);
    sum->b += (float)(color.b * gain);
}

static wick_rgb brightness_of(const wick_light *light, double per_emission, double per_intensity) {
    wick_rgb color = wk_is_black(light->color) ? wk_gray(1) : wk_decode_srgb(light->color);
    wick_rgb sum = {0};
    add_scaled(&sum, light->emission, per_emission);
    add_scaled(&sum, color, light->intensity * per_intensity);
    return sum;
}

static double to_radians(float degrees) {
    return fmod(degrees, 360) * (WK_PI / 180);
}

static wk_source make_source(const wick_light *light, wick_rgb emission) {
    wk_source source = {.emission = WK_RGB(emission), .direction = {1, 0}, .body = light->body};
    if (light->type != WICK_LIGHT_POINT) {
        source.direction[0] = (float)cos(to_radians(light->angle));
        source.direction[1] = (float)sin(to_radians(light->angle));
    }
    return source;
}

static wk_source make_sun(const wick_light *light) {
    float diameter = wk_or(light->spread, DEFAULT_SUN_DIAMETER);
    wk_source sun = make_source(light, brightness_of(light, diameter / 360, 1));
    sun.is_sun = true;
    sun.radius = (float)fmax(tan(to_radians(diameter / 2)), 1e-5);
    sun.height = (float)fmin(tan(to_radians(light->elevation)), 1e4);
    return sun;
}

static wk_source make_disc(const wick_light *light, double pixel) {
    double radius = light->radius;
    if (light->intensity > 0)
        radius = fmax(radius, LEAST_RADIUS_PIXELS * pixel);
    radius = fmax(radius, 1e-12);
    wk_source disc =
        make_source(light, brightness_of(light, light->radius / radius, WK_PI / radius));
    disc.center[0] = light->center.x;
    disc.center[1] = light->center.y;
    disc.radius = (float)radius;
    disc.range = light->range;
    disc.height = light->height;
    if (light->type == WICK_LIGHT_SPOT && light->spread < 360) {
        disc.half_cone = (float)to_radians(wk_or(light->spread, DEFAULT_CONE) / 2);
        disc.softness = light->softness;
    }
    return disc;
}

wk_bounds wk_light_bounds(const wick_light *light) {
    bool is_endless = light->type == WICK_LIGHT_SUN || light->type == WICK_LIGHT_AMBIENT;
    wk_bounds center = {light->center.x, light->center.y, light->center.x, light->center.y};
    return wk_bounds_grown(center, is_endless ? INFINITY : light->radius);
}

bool wk_scene2d_add_light(const wick_allocator *allocator, wk_scene2d *scene,
                          const wick_light *light) {
    if (light->type == WICK_LIGHT_AMBIENT) {
        add_scaled(&scene->ambient, brightness_of(light, 1, 1), 1);
        return true;
    }
    if (!wk_bounds_touch(wk_light_bounds(light), scene->reach))
        return true;
    bool is_sun = light->type == WICK_LIGHT_SUN;
    wk_source source = is_sun ? make_sun(light) : make_disc(light, 1 / scene->view.scale);
    return wk_brightest(wk_rgb_of(source.emission)) == 0 ||
           WK_PUSH(allocator, &scene->sources, source);
}

wick_rgb wk_scene2d_distant_light(const wk_scene2d *scene) {
    wick_rgb light = scene->ambient;
    add_scaled(&light, scene->frame.sky, 1);
    add_scaled(&light, scene->frame.overhead_sky, 1);
    for (size_t i = 0; i < scene->sources.count; i++) {
        const wk_source *source = &scene->sources.items[i];
        add_scaled(&light, wk_rgb_of(source->emission), source->is_sun);
    }
    return light;
}
