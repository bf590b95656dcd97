#include "support.h"

void add_world(wick_context *ctx, const void *user) {
    const world *scene = user;
    for (size_t i = 0; i < WK_COUNT(scene->boxes) && scene->boxes[i].size.x > 0; i++)
        wick_add_box(ctx, &scene->boxes[i]);
    for (size_t i = 0; i < WK_COUNT(scene->polygons) && scene->polygons[i].points; i++)
        wick_add_polygon(ctx, &scene->polygons[i]);
    for (size_t i = 0; i < WK_COUNT(scene->circles) && scene->circles[i].radius > 0; i++)
        wick_add_circle(ctx, &scene->circles[i]);
    for (size_t i = 0; i < WK_COUNT(scene->segments) && scene->segments[i].width > 0; i++)
        wick_add_segment(ctx, &scene->segments[i]);
    for (size_t i = 0; i < WK_COUNT(scene->sprites) && scene->sprites[i].image.id; i++)
        wick_add_sprite(ctx, &scene->sprites[i]);
    for (size_t i = 0;
         i < WK_COUNT(scene->lights) && scene->lights[i].radius + scene->lights[i].intensity > 0;
         i++)
        wick_add_light(ctx, &scene->lights[i]);
}

double disc_share(double radius, double distance) {
    return asin(radius / distance) / PI;
}

wick_canvas_desc traced_canvas(uint32_t width, uint32_t height) {
    return (wick_canvas_desc){width, height, WICK_QUALITY_REFERENCE, WICK_FORMAT_LINEAR};
}

wick_rgb trace_point(wick_context *ctx, wick_frame frame, wick_vec2 point, int frames,
                     scene_fn *scene, const void *user) {
    wick_canvas_desc desc = traced_canvas(1, 1);
    frame.camera = (wick_camera){point, 1};
    frame.show = WICK_SHOW_LIGHT;
    picture *result = render_picture(ctx, &desc, &frame, frames, scene, user);
    const float *pixel = pixel_at(result, 0, 0);
    wick_rgb light = {pixel[0], pixel[1], pixel[2]};
    free(result);
    return light;
}

wick_rgb light_at(wick_context *ctx, const world *scene, float x, float y, int frames) {
    return trace_point(ctx, (wick_frame){.sky = scene->sky, .overhead_sky = scene->overhead_sky},
                       (wick_vec2){x, y}, frames, add_world, scene);
}

world room(float half_side, float thickness, float angle, wick_material material) {
    world scene = {0};
    float reach = half_side + thickness / 2;
    for (int side = 0; side < 4; side++) {
        float turn = angle + 90.0f * (float)side;
        scene.boxes[side] = (wick_box){
            .center = {reach * (float)cos(turn * PI / 180), reach * (float)sin(turn * PI / 180)},
            .size = {thickness, 2 * (half_side + (side % 2 ? 0 : thickness))},
            .angle = turn,
            .material = material,
        };
    }
    return scene;
}
