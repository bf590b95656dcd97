#include "light2d/scene.h"

#include "base/color.h"

static const float DEFAULT_REACH_VIEWS = 3;
static const float DEFAULT_CONE = 60;
static const float DEFAULT_SUN_DIAMETER = 1;
/* A light that is given by its intensity is never smaller than this many pixels. */
static const double LEAST_RADIUS_PIXELS = 0.25;
/* Room for the anti-aliasing of shapes just outside the view. */
static const double VISIBLE_MARGIN_PIXELS = 4;

void wk_traits_merge(wk_traits *traits, const wk_traits *more) {
    traits->flags |= more->flags;
    traits->bounds = wk_bounds_union(traits->bounds, more->bounds);
    traits->count += more->count;
    traits->glowing += more->glowing;
    traits->highest_albedo = WK_MAX(traits->highest_albedo, more->highest_albedo);
}

wk_grid wk_camera_view(const wick_camera *camera, uint32_t width, uint32_t height) {
    wk_grid view = {.scale = wk_or(camera->zoom, 1), .size = {width, height}};
    if (camera->zoom != 0 || camera->center.x != 0 || camera->center.y != 0) {
        view.corner[0] = camera->center.x * view.scale - width / 2.0;
        view.corner[1] = camera->center.y * view.scale - height / 2.0;
    }
    /* A camera that is meant to lie on whole pixels misses them by the rounding of its floats. */
    for (int axis = 0; axis < 2; axis++)
        view.corner[axis] = round(view.corner[axis] * 256) / 256;
    return view;
}

wk_scene2d_extent wk_scene2d_measure(const wk_scene2d *scene) {
    return (wk_scene2d_extent){scene->shapes.count,  scene->picks.shapes.count,
                               scene->sources.count, scene->glowers.count,
                               scene->traits,        scene->ambient};
}

void wk_scene2d_truncate(wk_scene2d *scene, const wk_scene2d_extent *to) {
    scene->shapes.count = to->shapes;
    wk_picks_truncate(&scene->picks, to->picks);
    scene->sources.count = to->sources;
    scene->glowers.count = to->glowers;
    scene->traits = to->traits;
    scene->ambient = to->ambient;
}

static void empty(wk_scene2d *scene) {
    wk_scene2d_truncate(scene, &(wk_scene2d_extent){.traits = WK_NO_TRAITS});
    scene->tilemaps.count = 0;
    wk_customs_empty(&scene->customs);
}

void wk_scene2d_begin_unbounded(wk_scene2d *scene) {
    scene->reach = scene->visible = wk_bounds_grown((wk_bounds){0}, 4 * WICK_MAX_COORDINATE);
    empty(scene);
}

void wk_scene2d_begin(wk_scene2d *scene, const wick_frame *frame, const wick_canvas_desc *canvas) {
    scene->view = wk_camera_view(&frame->camera, canvas->width, canvas->height);
    double pixel = 1 / scene->view.scale;
    scene->frame = *frame;
    if (frame->light_depth == 0)
        scene->frame.light_depth = WK_DEFAULT_LIGHT_DEPTH;
    if (frame->reach == 0)
        scene->frame.reach =
            (float)(DEFAULT_REACH_VIEWS * pixel * WK_MAX(canvas->width, canvas->height));

    scene->visible = wk_bounds_grown(wk_grid_bounds(&scene->view), VISIBLE_MARGIN_PIXELS * pixel);
    /* The path tracer is the judge of what a limited reach loses. */
    bool is_unlimited = canvas->quality == WICK_QUALITY_REFERENCE;
    scene->reach = wk_bounds_grown(scene->visible,
                                   is_unlimited ? 4 * WICK_MAX_COORDINATE : scene->frame.reach);
    scene->is_expanded = is_unlimited || frame->show == WICK_SHOW_DISTANCE;
    scene->is_cut = false;
    scene->paper = NULL;
    scene->background = (wick_rgb){1, 1, 1};
    empty(scene);
}

void wk_scene2d_release(const wick_allocator *allocator, wk_scene2d *scene) {
    wk_free(allocator, scene->shapes.items);
    wk_free(allocator, scene->tilemaps.items);
    wk_picks_release(allocator, &scene->picks);
    wk_customs_release(allocator, &scene->customs);
    wk_free(allocator, scene->sources.items);
    wk_free(allocator, scene->glowers.items);
}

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
