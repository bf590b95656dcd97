#include "light2d/scene.h"

static const float DEFAULT_REACH_VIEWS = 3;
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
