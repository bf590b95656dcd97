#include "io/level/figures.h"

#include "io/keep.h"

#include <math.h>
#include <stdlib.h>

#define ELLIPSE_POINTS 64

static wick_vec2 place(wk_stage *stage, wk_pose pose, wick_vec2 center, wick_vec2 size) {
    if (stage->is_measuring)
        wk_measure(stage, pose, wk_box_about(center, size));
    return wk_to_world(stage, pose, center);
}

void wk_stage_body(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                   wick_scene_shape shape) {
    const wk_lighting *lighting = &style->lighting;
    wick_rgb color = wk_gray(wk_is_black(lighting->glow) ? 0.5f : 1);
    wick_material material = wk_make_material(
        stage, style, wk_says(lighting, WK_COLOR) ? lighting->color : color, false);
    wk_set_motion(stage, style, &shape);
    wick_vec2 *points = NULL;
    const wick_vec2 dot = {0, 0};
    switch (shape.type) {
    case WICK_SHAPE_BOX:
        shape.box = (wick_box){place(stage, pose, shape.box.center, shape.box.size),
                               wk_scaled(shape.box.size, stage->placement.scale), pose.angle,
                               shape.box.corner_radius * stage->placement.scale, material};
        break;
    case WICK_SHAPE_CIRCLE: {
        float radius = shape.circle.radius;
        shape.circle = (wick_circle){
            place(stage, pose, shape.circle.center, (wick_vec2){2 * radius, 2 * radius}),
            radius * stage->placement.scale, material};
        break;
    }
    case WICK_SHAPE_SEGMENT:
        shape.segment = (wick_segment){place(stage, pose, shape.segment.from, dot),
                                       place(stage, pose, shape.segment.to, dot),
                                       shape.segment.width * stage->placement.scale, material};
        break;
    case WICK_SHAPE_POLYGON:
        points = (wick_vec2 *)shape.polygon.points;
        for (size_t i = 0; i < shape.polygon.point_count; i++)
            points[i] = place(stage, pose, points[i], dot);
        shape.polygon.material = material;
        break;
    case WICK_SHAPE_SPRITE:
    case WICK_SHAPE_TILEMAP:
        break;
    }
    if (!stage->is_measuring) {
        wk_keep_shape(origin, &shape);
        return;
    }
    /* Templates can ask for far more than a file's size, so the limit holds while measuring too. */
    stage->loader->point_count += wk_has_room(origin, 1);
    free(points);
}

void wk_stage_box(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                  wick_vec2 size, float corner_radius) {
    wick_box box = {.center = wk_scaled(size, 0.5f), .size = size, .corner_radius = corner_radius};
    wk_stage_body(stage, origin, style, pose,
                  (wick_scene_shape){.type = WICK_SHAPE_BOX, .box = box});
}

void wk_stage_ellipse(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                      wick_vec2 size) {
    wick_vec2 half = wk_scaled(size, 0.5f);
    wick_scene_shape shape = {.type = WICK_SHAPE_CIRCLE,
                              .circle = {.center = half, .radius = half.x}};
    if (half.x != half.y) {
        wick_vec2 *points = wk_allocate_points(origin, ELLIPSE_POINTS);
        if (!points)
            return;
        for (int i = 0; i < ELLIPSE_POINTS; i++) {
            double angle = 2 * WK_PI * i / ELLIPSE_POINTS;
            points[i] =
                (wick_vec2){half.x * (float)(1 + cos(angle)), half.y * (float)(1 + sin(angle))};
        }
        shape = (wick_scene_shape){.type = WICK_SHAPE_POLYGON,
                                   .polygon = {.points = points, .point_count = ELLIPSE_POINTS}};
    }
    wk_stage_body(stage, origin, style, pose, shape);
}

bool wk_has_body(const wk_style *style) {
    const wk_lighting *lighting = &style->lighting;
    return wk_says(lighting, WK_ROLE) || wk_says(lighting, WK_COLOR) ||
           !wk_is_black(lighting->glow);
}
