#include "io/tiled/stage.h"

#include "io/keep.h"

#include <math.h>
#include <stdlib.h>

#define FLOOR_COVERAGE 0.85 /* A layer that hides this much of the map is not an obstacle. */

static wick_vec2 to_map(wk_pose pose, wick_vec2 local) {
    double radians = pose.angle * WK_PI / 180;
    double x = local.x * cos(radians) - local.y * sin(radians);
    double y = local.x * sin(radians) + local.y * cos(radians);
    return (wick_vec2){(float)(pose.origin.x + x), (float)(pose.origin.y + y)};
}

static wick_vec2 scaled(wick_vec2 vector, float scale) {
    return (wick_vec2){vector.x * scale, vector.y * scale};
}

static wick_vec2 to_world(const wk_stage *stage, wk_pose pose, wick_vec2 local) {
    wick_vec2 point = scaled(to_map(pose, local), stage->scale);
    return (wick_vec2){stage->position.x + point.x, stage->position.y + point.y};
}

static void measure(wk_stage *stage, wk_pose pose, wick_vec2 center, wick_vec2 size) {
    wk_bounds *bounds = &stage->bounds;
    for (int i = 0; i < 4; i++) {
        wick_vec2 corner = to_map(pose, (wick_vec2){center.x + (i & 1 ? size.x : -size.x) / 2,
                                                    center.y + (i & 2 ? size.y : -size.y) / 2});
        bounds->min = (wick_vec2){fminf(bounds->min.x, corner.x), fminf(bounds->min.y, corner.y)};
        bounds->max = (wick_vec2){fmaxf(bounds->max.x, corner.x), fmaxf(bounds->max.y, corner.y)};
    }
}

void wk_stage_light(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                    wick_vec2 center) {
    const wk_lighting *lighting = &style->lighting;
    if (stage->is_measuring || wk_is_black(lighting->light))
        return;
    float tile = fminf(stage->cell.x, stage->cell.y);
    float reach = lighting->has_reach ? lighting->reach : 2 * tile;
    float radius = lighting->has_radius ? lighting->radius : fminf(tile, reach) / 4;
    if (reach == 0)
        return;

    /* A disc gives light of L asin(radius / distance) / pi, which is to be 1 at the reach. */
    double strength = WK_PI / asin(fmin((double)radius / reach, 1));
    if (strength > WICK_MAX_EMISSION)
        wk_reject(origin, "a light of radius %g cannot reach %g pixels; raise its wick.radius",
                  (double)radius, (double)reach);
    wk_keep_light(
        origin, &(wick_light){.center = to_world(stage, pose, center),
                              .radius = radius * stage->scale,
                              .emission = wk_multiply(lighting->light, wk_gray((float)strength))});
}

/* Sets *role, and tells whether it is only a guess that a later layer may overturn. */
static bool choose_role(const wk_style *style, wick_layer *role) {
    const wk_lighting *lighting = &style->lighting;
    *role = WICK_LAYER_SOLID;
    if (lighting->has_role) {
        *role = lighting->role;
        return false;
    }
    /* A solid would shut in its own light, and only a solid's glow lights its surroundings. */
    if (!wk_is_black(lighting->light) || (style->seems_backdrop && wk_is_black(lighting->glow)))
        *role = WICK_LAYER_BACKDROP;
    return *role == WICK_LAYER_SOLID && wk_is_black(lighting->glow);
}

/* Ambient glow comes out of the albedo. So light of 1 still shows art's own colours, and a closed
 * white room cannot grow brighter than that. */
static wick_material material_for(const wk_stage *stage, const wk_style *style, wick_rgb color) {
    wick_rgb glow = style->lighting.glow;
    float ambient = stage->ambient;
    glow = (wick_rgb){fmaxf(glow.r, ambient), fmaxf(glow.g, ambient), fmaxf(glow.b, ambient)};
    color = wk_multiply(color, style->tint);
    return (wick_material){.albedo = wk_multiply(color, wk_gray(1 - ambient)),
                           .emission = wk_multiply(color, glow)};
}

void wk_stage_tile(wk_stage *stage, wk_node origin, const wk_style *style,
                   const wk_placed_tile *placed) {
    const wk_tile *tile = placed->tile;
    wick_vec2 pixels = {(float)tile->source.width, (float)tile->source.height};
    wick_vec2 stretch = {placed->size.x / pixels.x, placed->size.y / pixels.y};
    if (tile->keeps_aspect)
        stretch.x = stretch.y = fminf(stretch.x, stretch.y);
    wick_vec2 size = {pixels.x * stretch.x, pixels.y * stretch.y};

    /* A transposed tile keeps its bottom left corner. */
    bool transposed = (placed->flips & WK_GID_TRANSPOSE) != 0;
    float shift = transposed ? (placed->size.y - placed->size.x) / 2 : 0;
    wick_vec2 center = {placed->corner.x + placed->size.x / 2 + tile->offset.x * stretch.x + shift,
                        placed->corner.y + placed->size.y / 2 + tile->offset.y * stretch.y + shift};
    if (stage->is_measuring) {
        measure(stage, placed->pose, center, transposed ? (wick_vec2){size.y, size.x} : size);
        return;
    }

    /* Transposing is a vertical flip and then a quarter turn, which swaps the later flips. */
    bool flip_x = (placed->flips & WK_GID_FLIP_X) != 0;
    bool flip_y = (placed->flips & WK_GID_FLIP_Y) != 0;
    wick_material material = material_for(stage, style, wk_gray(1));
    wick_scene_shape shape = {
        .type = WICK_SHAPE_SPRITE,
        .image = tile->image,
        .emission_image = tile->image,
        .normal_image = tile->image,
        .sprite = {.source = tile->source,
                   .center = to_world(stage, placed->pose, center),
                   .size = {wk_nonzero(size.x * stage->scale), wk_nonzero(size.y * stage->scale)},
                   .angle = placed->pose.angle + (transposed ? 90.0f : 0),
                   .flip_x = transposed ? flip_y : flip_x,
                   .flip_y = transposed ? !flip_x : flip_y,
                   .transparency = 1 - style->opacity,
                   .tint = wk_nonzero_rgb(material.albedo),
                   .emission = material.emission}};
    size_t index = stage->loader->shapes.count;
    if (choose_role(style, &shape.sprite.layer))
        wk_check_memory(stage->loader, WK_PUSH(NULL, &stage->guessed, index));
    wk_keep_shape(origin, &shape);
    wk_stage_light(stage, origin, style, placed->pose, center);
    stage->covered_area += (double)size.x * size.y * tile->coverage * style->opacity;
}

static wick_vec2 place(wk_stage *stage, wk_pose pose, wick_vec2 center, wick_vec2 size) {
    if (stage->is_measuring)
        measure(stage, pose, center, size);
    return to_world(stage, pose, center);
}

void wk_stage_body(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                   wick_scene_shape shape) {
    const wk_lighting *lighting = &style->lighting;
    wick_rgb color = wk_gray(wk_is_black(lighting->glow) ? 0.5f : 1);
    wick_material material =
        material_for(stage, style, lighting->has_color ? lighting->color : color);
    choose_role(style, &material.layer);
    wick_vec2 *points = NULL;
    const wick_vec2 dot = {0, 0};
    switch (shape.type) {
    case WICK_SHAPE_BOX:
        shape.box = (wick_box){place(stage, pose, shape.box.center, shape.box.size),
                               scaled(shape.box.size, stage->scale), pose.angle,
                               shape.box.corner_radius * stage->scale, material};
        break;
    case WICK_SHAPE_CIRCLE: {
        float radius = shape.circle.radius;
        shape.circle = (wick_circle){
            place(stage, pose, shape.circle.center, (wick_vec2){2 * radius, 2 * radius}),
            radius * stage->scale, material};
        break;
    }
    case WICK_SHAPE_SEGMENT:
        shape.segment = (wick_segment){place(stage, pose, shape.segment.from, dot),
                                       place(stage, pose, shape.segment.to, dot),
                                       shape.segment.width * stage->scale, material};
        break;
    case WICK_SHAPE_POLYGON:
        points = (wick_vec2 *)shape.polygon.points;
        for (size_t i = 0; i < shape.polygon.point_count; i++)
            points[i] = place(stage, pose, points[i], dot);
        shape.polygon.material = material;
        break;
    case WICK_SHAPE_SPRITE:
        break;
    }
    if (stage->is_measuring)
        free(points);
    else
        wk_keep_shape(origin, &shape);
}

void wk_stage_end_layer(wk_stage *stage) {
    wk_bounds bounds = stage->bounds;
    double area = (double)(bounds.max.x - bounds.min.x) * (bounds.max.y - bounds.min.y);
    if (wk_ok(stage->loader) && stage->covered_area >= FLOOR_COVERAGE * area) {
        /* What lies under a floor is no obstacle either. */
        for (size_t i = 0; i < stage->guessed.count; i++)
            stage->loader->shapes.items[stage->guessed.items[i]].sprite.layer = WICK_LAYER_BACKDROP;
        stage->guessed.count = 0;
    }
    stage->covered_area = 0;
}
