/* One scene with three shadow filters. Only PCSS keeps a shadow sharp where it meets its caster,
 * and blurs it farther away. */
#include <math.h>

#include "common/demo.h"

static const wick_shadows FILTERS[] = {WICK_SHADOWS_PCSS, WICK_SHADOWS_PCF, WICK_SHADOWS_HARD};
static const wick_rgb SKY = {0.12f, 0.15f, 0.22f};
static const wick_light_3d SUN = {WICK_LIGHT_SUN, .direction = {1, -4, 5}, .intensity = 4,
                                  .angle = 6};

static wick_instance ground = {.tint = {0.8f, 0.8f, 0.8f}};
static wick_instance pole = {.tint = {0.9f, 0.25f, 0.1f}, .position = {-0.7f, 1, -1}};
static wick_instance ball = {.tint = {0.1f, 0.5f, 0.9f}, .position = {0.4f, 1, -0.4f}};

static void load(wick_context *ctx) {
    ground.mesh = wick_mesh_plane(ctx, 16, 16);
    pole.mesh = wick_mesh_box(ctx, (wick_vec3){0.16f, 2, 0.16f});
    ball.mesh = wick_mesh_sphere(ctx, 0.3f);
}

static void draw(wick_context *ctx, const demo_pane *pane) {
    ball.position.y = 1 + 0.7f * sinf(pane->seconds);

    wick_frame_3d frame = pane->frame;
    frame.sky = SKY;
    frame.shadows = FILTERS[pane->index];
    wick_begin_3d(ctx, pane->canvas, &frame);
    wick_add_light_3d(ctx, &SUN);
    wick_add_mesh(ctx, &ground);
    wick_add_mesh(ctx, &pole);
    wick_add_mesh(ctx, &ball);
}

int main(int argc, char **argv) {
    wick_camera_3d camera = {.eye = {0.6f, 6.5f, 4.5f}, .target = {0, 0.4f, -0.2f}, .yfov = 36};
    return demo_main(&(demo_plan){"PCSS, PCF and hard shadows", 3, "off", camera, load, draw}, argc,
                     argv);
}
