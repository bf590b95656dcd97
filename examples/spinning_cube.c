/* A cube spins above a floor, under ambient light, a sun and a lamp that circles it. */
#include <math.h>

#include "common/demo.h"

static const wick_light_3d AMBIENT = {WICK_LIGHT_AMBIENT, .intensity = 0.15f};
static const wick_light_3d SUN = {WICK_LIGHT_SUN, .direction = {5, -7, -3}, .intensity = 1};

static wick_light_3d lamp = {.intensity = 7, .color = {1, 0.45f, 0.12f}, .radius = 0.08f};
static wick_instance ground, cube, bulb;

static void load(wick_context *ctx) {
    ground.mesh = wick_mesh_plane(ctx, 30, 30);
    ground.tint = (wick_rgb){0.5f, 0.5f, 0.5f};

    cube.mesh = wick_mesh_box(ctx, (wick_vec3){1, 1, 1});
    cube.surface = wick_surface_create(
        ctx, &(wick_surface_desc){.color = {0.5f, 0.65f, 0.9f}, .roughness = 0.35f});
    cube.position.y = 1;

    bulb.mesh = wick_mesh_sphere(ctx, 0.05f);
    bulb.surface = wick_surface_create(ctx, &(wick_surface_desc){.emission = {40, 18, 5}});
}

static void draw(wick_context *ctx, const demo_pane *pane) {
    float time = pane->seconds;
    cube.rotation = wick_turn((wick_vec3){0.3f, 1, 0.2f}, 35 + 40 * time);
    lamp.position = (wick_vec3){1.5f * cosf(0.6f - time), 1.3f, 1.5f * sinf(0.6f - time)};
    bulb.position = lamp.position;

    wick_frame_3d frame = pane->frame;
    frame.bloom = 0.1f;
    wick_begin_3d(ctx, pane->canvas, &frame);
    wick_add_mesh(ctx, &ground);
    wick_add_mesh(ctx, &cube);
    wick_add_mesh(ctx, &bulb);
    wick_add_light_3d(ctx, &AMBIENT);
    wick_add_light_3d(ctx, &SUN);
    wick_add_light_3d(ctx, &lamp);
}

int main(int argc, char **argv) {
    wick_camera_3d camera = {.eye = {0, 3.2f, 5}, .target = {0, 0.6f, 0}, .yfov = 36};
    return demo_main(&(demo_plan){"Spinning cube", 1, "world", camera, load, draw}, argc, argv);
}
