/* Scenes as plain data, and the path tracer's light at single points. */
#ifndef WICK_TESTS_REFERENCE_SUPPORT_H
#define WICK_TESTS_REFERENCE_SUPPORT_H

#include "base/memory.h"
#include "support/rig.h"

#define PI 3.14159265358979323846

/* Drawn in this order. Each list ends at its first zeroed entry. */
typedef struct world {
    wick_box boxes[6];
    wick_polygon polygons[3];
    wick_circle circles[3];
    wick_segment segments[2];
    wick_sprite sprites[4];
    wick_light lights[4];
    wick_rgb sky, overhead_sky;
} world;

/* A scene_fn for a world. */
void add_world(wick_context *ctx, const void *user);

/* Of all directions, from outside it. */
double disc_share(double radius, double distance);

wick_canvas_desc traced_canvas(uint32_t width, uint32_t height);

/* The light of a canvas whose one pixel is centred on the point. */
wick_rgb trace_point(wick_context *ctx, wick_frame frame, wick_vec2 point, int frames,
                     scene_fn *scene, const void *user);
wick_rgb light_at(wick_context *ctx, const world *scene, float x, float y, int frames);

/* Four boxes around the origin. Their ends abut and do not overlap. */
world room(float half_side, float thickness, float angle, wick_material material);

#endif
