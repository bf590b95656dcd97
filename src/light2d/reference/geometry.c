#include "light2d/reference/geometry.h"

#include <float.h>
#include <stdlib.h>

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
    uint32_t number = (uint32_t)*count + 1;
    for (const wk_shape *edge = edges; edge < fill; edge++) {
        double along[2] = {(double)edge->half_size[0] - edge->center[0],
                           (double)edge->half_size[1] - edge->center[1]};
        double length = hypot(along[0], along[1]);
        if (length == 0)
            continue;
        wk_shape body = *fill;
        body.flags = edge->flags;
        body.image = number;
        for (int axis = 0; axis < 2; axis++) {
            body.center[axis] = edge->center[axis];
            body.half_size[axis] = edge->half_size[axis];
            body.axis[axis] = (float)(along[axis] / length);
        }
        put_body(geometry, count, body);
    }
}

static void gather_bodies(wk_geometry *geometry, const wk_scene2d *scene) {
    size_t count = 0;
    size_t first_edge = 0;
    for (size_t i = 0; i < geometry->shapes.count; i++) {
        const wk_shape *shape = &geometry->shapes.items[i];
        if (kind_of(shape) == WK_SHAPE_EDGE)
            continue;
        bool is_solid = (shape->flags & WK_SHAPE_SOLID) && shape->opacity >= 0.5f;
        if (is_solid && kind_of(shape) == WK_SHAPE_FILL)
            put_polygon(geometry, &count, &geometry->shapes.items[first_edge], shape);
        else if (is_solid)
            put_body(geometry, &count, *shape);
        first_edge = i + 1;
    }
    for (size_t i = 0; i < scene->sources.count; i++) {
        const wk_source *light = &scene->sources.items[i];
        wick_rgb glow = {light->emission[0], light->emission[1], light->emission[2]};
        wick_circle disc = {{light->center[0], light->center[1]},
                            light->radius,
                            {.emission = glow, .layer = WICK_LAYER_BACKDROP}};
        put_body(geometry, &count, wk_shape_from_circle(&disc));
    }
    if (count != geometry->bodies.count)
        geometry->is_arranged = false;
    geometry->bodies.count = count;
}

static wk_tree_node make_leaf(const wk_shape *body, size_t index) {
    wk_tree_node leaf = {.link = WK_LEAF + (uint32_t)index};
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
    return body->emission[0] > 0 || body->emission[1] > 0 || body->emission[2] > 0;
}

static bool is_obstacle(const wk_shape *body) {
    return body->flags & WK_SHAPE_SOLID;
}

static bool plant(const wick_allocator *allocator, const wk_geometry *geometry, wk_tree *tree,
                  bool (*belongs)(const wk_shape *)) {
    wk_tree_node *leaves = wk_allocate(allocator, (geometry->bodies.count + 1) * sizeof *leaves);
    if (!leaves)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < geometry->bodies.count; i++)
        if (belongs(&geometry->bodies.items[i]))
            leaves[count++] = make_leaf(&geometry->bodies.items[i], i);
    bool is_built = wk_tree_build(allocator, tree, leaves, count);
    wk_free(allocator, leaves);
    return is_built;
}

static bool find_trails(const wick_allocator *allocator, wk_geometry *geometry) {
    size_t count = geometry->emitters.count > 0 ? geometry->bodies.count : 0;
    geometry->trails.count = 0;
    if (!WK_RESERVE(allocator, &geometry->trails, count))
        return false;
    while (geometry->trails.count < count)
        geometry->trails.items[geometry->trails.count++] = 0;
    wk_tree_find_trails(&geometry->emitters, geometry->trails.items);
    return true;
}

static float find_leftmost_edge(const wk_geometry *geometry) {
    float leftmost = FLT_MAX / 2;
    for (size_t i = 0; i < geometry->bodies.count; i++)
        if (kind_of(&geometry->bodies.items[i]) == WK_SHAPE_EDGE)
            leftmost = WK_MIN(leftmost, geometry->bodies.items[i].center[0]);
    return leftmost;
}

bool wk_geometry_update(const wick_allocator *allocator, wk_geometry *geometry,
                        const wk_scene2d *scene) {
    if (!wk_scene2d_expand(allocator, scene, &geometry->shapes))
        return false;
    size_t most = geometry->shapes.count + scene->sources.count;
    if (most > geometry->bodies.count &&
        !WK_RESERVE(allocator, &geometry->bodies, most - geometry->bodies.count))
        return false;
    choose_anchor(geometry, &scene->view);
    gather_bodies(geometry, scene);
    if (geometry->is_arranged)
        return true;

    geometry->version++;
    geometry->leftmost_edge = find_leftmost_edge(geometry);
    geometry->is_arranged = plant(allocator, geometry, &geometry->solids, is_obstacle) &&
                            plant(allocator, geometry, &geometry->emitters, is_emitter) &&
                            find_trails(allocator, geometry);
    return geometry->is_arranged;
}

void wk_geometry_release(const wick_allocator *allocator, wk_geometry *geometry) {
    wk_free(allocator, geometry->shapes.items);
    wk_free(allocator, geometry->bodies.items);
    wk_free(allocator, geometry->solids.items);
    wk_free(allocator, geometry->emitters.items);
    wk_free(allocator, geometry->trails.items);
}
