#include "light2d/reference/geometry.h"

#include <float.h>
#include <stdlib.h>

#include "base/color.h"
#include "base/numbers.h"
#include "light2d/statics.h"

/* The anchor moves in steps of at least this many pixels, so that panning seldom moves it. */
static const double ANCHOR_PIXELS = 16384;

static uint32_t kind_of(const wk_shape *shape) {
    return shape->flags & WK_SHAPE_KIND;
}

static void choose_anchor(wk_geometry *geometry, const wk_grid *view) {
    double step = exp2(ceil(log2(ANCHOR_PIXELS / view->scale)));
    for (int axis = 0; axis < 2; axis++)
        geometry->anchor[axis] = round(view->corner[axis] / view->scale / step) * step;
}

/* Writes over the last frame's body, noting whether that changed it. */
static void put_body(wk_geometry *geometry, size_t *count, wk_shape body) {
    for (int axis = 0; axis < 2; axis++) {
        body.center[axis] = (float)(body.center[axis] - geometry->anchor[axis]);
        if (kind_of(&body) == WK_SHAPE_EDGE)
            body.half_size[axis] = (float)(body.half_size[axis] - geometry->anchor[axis]);
    }
    body.flags &= ~WK_SHAPE_LAMP;
    wk_shape *place = &geometry->bodies.items[(*count)++];
    /* A shape has no padding. */
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
    if (*count > geometry->bodies.count || memcmp(place, &body, sizeof body) != 0)
        geometry->is_arranged = false;
    *place = body;
}

static void put_polygon(wk_geometry *geometry, size_t *count, const wk_shape *edges,
                        const wk_shape *fill) {
    wk_shape whole = *fill;
    whole.image = (uint32_t)*count;
    whole.image_size = (uint32_t)(fill - edges);
    bool is_solid = fill->flags & WK_SHAPE_SOLID;
    for (const wk_shape *edge = edges; edge < fill; edge++) {
        double along[2] = {(double)edge->half_size[0] - edge->center[0],
                           (double)edge->half_size[1] - edge->center[1]};
        double length = hypot(along[0], along[1]);
        wk_shape body = whole;
        body.flags = is_solid && length > 0 ? edge->flags : WK_SHAPE_EDGE;
        for (int axis = 0; axis < 2; axis++) {
            body.center[axis] = edge->center[axis];
            body.half_size[axis] = edge->half_size[axis];
            if (length > 0)
                body.axis[axis] = (float)(along[axis] / length);
        }
        put_body(geometry, count, body);
    }
    if (!is_solid)
        put_body(geometry, count, whole);
}

static bool affects_light(const wk_shape *shape) {
    if (shape->flags & WK_SHAPE_SOLID)
        return shape->opacity >= 0.5f;
    return shape->flags & WK_SHAPE_AFFECTS_LIGHT;
}

/* As put_body. */
static void put_source(wk_geometry *geometry, size_t *count, wk_source source) {
    for (int axis = 0; axis < 2; axis++)
        source.center[axis] = (float)(source.center[axis] - geometry->anchor[axis]);
    wk_source *place = &geometry->sources.items[(*count)++];
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
    if (*count > geometry->sources.count || memcmp(place, &source, sizeof source) != 0)
        geometry->is_arranged = false;
    *place = source;
}

static void put_lights(wk_geometry *geometry, size_t *body_count, const wk_scene2d *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene->sources.count; i++)
        if (scene->sources.items[i].is_sun)
            put_source(geometry, &count, scene->sources.items[i]);
    geometry->sun_count = (uint32_t)count;
    for (size_t i = 0; i < scene->sources.count; i++) {
        const wk_source *light = &scene->sources.items[i];
        if (light->is_sun)
            continue;
        wick_rgb glow = wk_rgb_of(light->emission);
        wk_shape disc = wk_shape_from_circle(&(wick_circle){
            {light->center[0], light->center[1]}, light->radius, {.emission = glow}});
        disc.flags = WK_SHAPE_BOX;
        disc.image = (uint32_t)count;
        put_body(geometry, body_count, disc);
        put_source(geometry, &count, *light);
    }
    if (count != geometry->sources.count)
        geometry->is_arranged = false;
    geometry->sources.count = count;
}

static void gather_bodies(wk_geometry *geometry, const wk_scene2d *scene) {
    size_t count = 0;
    size_t first_edge = 0;
    for (size_t i = 0; i < geometry->shapes.count; i++) {
        const wk_shape *shape = &geometry->shapes.items[i];
        if (kind_of(shape) == WK_SHAPE_EDGE)
            continue;
        if (affects_light(shape) && kind_of(shape) == WK_SHAPE_FILL)
            put_polygon(geometry, &count, &geometry->shapes.items[first_edge], shape);
        else if (affects_light(shape))
            put_body(geometry, &count, *shape);
        first_edge = i + 1;
    }
    put_lights(geometry, &count, scene);
    if (count != geometry->bodies.count)
        geometry->is_arranged = false;
    geometry->bodies.count = count;
}

static bool is_light(const wk_shape *body) {
    return body->flags == WK_SHAPE_BOX;
}

static wk_tree_node make_leaf(const wk_geometry *geometry, size_t index) {
    const wk_shape *body = &geometry->bodies.items[index];
    float range = is_light(body) ? geometry->sources.items[body->image].range : 0;
    wk_tree_node leaf = {.link = WK_LEAF + (uint32_t)index,
                         .range = range > 0 ? range : FLT_MAX,
                         .flags = body->flags};
    double perimeter = 0;
    for (int axis = 0; axis < 2; axis++) {
        double center = body->center[axis];
        double extent = body->radius +
                        fabs(body->axis[axis] * ((double)body->half_size[0] - body->radius)) +
                        fabs(body->axis[1 - axis] * ((double)body->half_size[1] - body->radius));
        if (kind_of(body) == WK_SHAPE_EDGE) {
            center = (center + body->half_size[axis]) / 2;
            extent = fabs(center - body->center[axis]);
        }
        extent += 2 * WK_SLACK * (fabs(center) + extent); /* For the skin. */
        leaf.bounds[axis] = (float)(center - extent);
        leaf.bounds[axis + 2] = (float)(center + extent);
        perimeter += 4 * extent;
    }
    const float *emission = body->emission;
    leaf.power = (float)(perimeter * (emission[0] + emission[1] + emission[2]));
    return leaf;
}

static bool is_emitter(const wk_shape *body) {
    bool glows = !wk_is_black(wk_rgb_of(body->emission));
    return glows && (is_light(body) || (body->flags & WK_SHAPE_SOLID));
}

static bool is_in_a_layer(const wk_shape *body) {
    return body->flags & WK_SHAPE_AFFECTS_LIGHT;
}

static bool plant(const wick_allocator *allocator, const wk_geometry *geometry, wk_tree *tree,
                  bool (*belongs)(const wk_shape *)) {
    wk_tree_node *leaves = wk_allocate(allocator, (geometry->bodies.count + 1) * sizeof *leaves);
    if (!leaves)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < geometry->bodies.count; i++)
        if (belongs(&geometry->bodies.items[i]))
            leaves[count++] = make_leaf(geometry, i);
    bool is_built = wk_tree_build(allocator, tree, leaves, count);
    wk_free(allocator, leaves);
    return is_built;
}

static bool find_trails(const wick_allocator *allocator, wk_geometry *geometry) {
    size_t count = geometry->emitter_tree.count > 0 ? geometry->bodies.count : 0;
    geometry->trails.count = 0;
    if (!WK_RESERVE(allocator, &geometry->trails, count))
        return false;
    while (geometry->trails.count < count)
        geometry->trails.items[geometry->trails.count++] = 0;
    wk_tree_find_trails(&geometry->emitter_tree, geometry->trails.items);
    return true;
}

static void find_extremes(wk_geometry *geometry) {
    geometry->leftmost_edge = FLT_MAX / 2;
    geometry->highest_roof = 0;
    for (size_t i = 0; i < geometry->bodies.count; i++) {
        const wk_shape *body = &geometry->bodies.items[i];
        if (kind_of(body) == WK_SHAPE_EDGE)
            geometry->leftmost_edge = WK_MIN(geometry->leftmost_edge, body->center[0]);
        if (body->flags & WK_SHAPE_ROOF)
            geometry->highest_roof = WK_MAX(geometry->highest_roof, body->height);
    }
}

bool wk_geometry_update(const wick_allocator *allocator, wk_geometry *geometry,
                        const wk_scene2d *scene) {
    if (!wk_scene2d_expand(allocator, scene, &geometry->shapes))
        return false;
    size_t most = geometry->shapes.count + scene->sources.count;
    if (most > geometry->bodies.count &&
        !WK_RESERVE(allocator, &geometry->bodies, most - geometry->bodies.count))
        return false;
    if (scene->sources.count > geometry->sources.count &&
        !WK_RESERVE(allocator, &geometry->sources, scene->sources.count - geometry->sources.count))
        return false;
    choose_anchor(geometry, &scene->view);
    gather_bodies(geometry, scene);
    if (geometry->is_arranged)
        return true;

    geometry->version++;
    find_extremes(geometry);
    geometry->is_arranged = plant(allocator, geometry, &geometry->shape_tree, is_in_a_layer) &&
                            plant(allocator, geometry, &geometry->emitter_tree, is_emitter) &&
                            find_trails(allocator, geometry);
    return geometry->is_arranged;
}

void wk_geometry_release(const wick_allocator *allocator, wk_geometry *geometry) {
    wk_free(allocator, geometry->shapes.items);
    wk_free(allocator, geometry->bodies.items);
    wk_free(allocator, geometry->sources.items);
    wk_free(allocator, geometry->shape_tree.items);
    wk_free(allocator, geometry->emitter_tree.items);
    wk_free(allocator, geometry->trails.items);
}
