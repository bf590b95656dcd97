/* Five spheres bob above a white floor, and a low lamp circles them. All the colour on the floor
 * is light that has bounced off a sphere. */
#include <math.h>

#include "common/demo.h"

static const wick_rgb COLORS[] = {{0.95f, 0.03f, 0.02f},
                                  {0.95f, 0.7f, 0.02f},
                                  {0.03f, 0.9f, 0.05f},
                                  {0.02f, 0.2f, 0.95f},
                                  {0.8f, 0.03f, 0.9f}};
static const wick_rgb SKY = {0.01f, 0.01f, 0.01f};

static wick_light_3d lamp = {.intensity = 400, .radius = 0.3f};
static wick_instance ground = {.tint = {0.9f, 0.9f, 0.9f}};
static wick_instance ball;

static void load(wick_context *ctx) {
    ground.mesh = wick_mesh_plane(ctx, 16, 12);
    ball.mesh = wick_mesh_sphere(ctx, 0.6f);
}

static void draw(wick_context *ctx, const demo_pane *pane) {
    float time = pane->seconds;
    lamp.position = (wick_vec3){10 * sinf(0.5f * time), 0.8f, 10 * cosf(0.5f * time)};

    wick_frame_3d frame = pane->frame;
    frame.sky = SKY;
    wick_begin_3d(ctx, pane->canvas, &frame);
    wick_add_light_3d(ctx, &lamp);
    wick_add_mesh(ctx, &ground);
    for (int i = 0; i < 5; i++) {
        float place = (float)i - 2;
        float height = 0.8f + 0.2f * sinf(1.5f * time + 2 * place);
        ball.position = (wick_vec3){1.5f * place, height, 0};
        ball.tint = COLORS[i];
        wick_add_mesh(ctx, &ball);
    }
}

int main(int argc, char **argv) {
    wick_camera_3d camera = {.eye = {0, 5, 6}, .target = {0, 0.3f, 0.3f}, .yfov = 36};
    return demo_main(&(demo_plan){"Bleeding spheres", 1, "world", camera, load, draw}, argc, argv);
}
