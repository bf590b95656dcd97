/* A globe with a WGSL function for its material. Its glowing bands are the only light. */
#include <math.h>

#include "common/demo.h"

static const char BANDS[] =
    "import wick::color::hsv_to_rgb;\n"
    "import wick::hash::noise3;\n"
    "import wick::material::{Surface, SurfacePoint};\n"
    "\n"
    "fn paint_surface(at: SurfacePoint) -> Surface {\n"
    "    let time = at.params[0];\n"
    "    let wave = sin(14.0 * at.position.y + 7.0 * noise3(2.0 * at.position) - time);\n"
    "    var surface = at.surface;\n"
    "    let hue = hsv_to_rgb(at.uv.x + 0.05 * time, 0.9, 1.0);\n"
    "    surface.emission *= 3.0 * smoothstep(0.4, 0.7, wave) * hue;\n"
    "    return surface;\n"
    "}\n";

static wick_instance ground, globe, pillar;

static void load(wick_context *ctx) {
    ground.mesh = wick_mesh_plane(ctx, 30, 30);
    pillar.mesh = wick_mesh_box(ctx, (wick_vec3){0.3f, 1.6f, 0.3f});

    wick_shader bands = wick_shader_create(ctx, &(wick_shader_desc){.wgsl = {"bands.wgsl", BANDS}});
    wick_surface_desc surface = {
        .color = {0.03f, 0.03f, 0.03f}, .roughness = 0.3f, .emission = {2, 2, 2}, .shader = bands};
    globe.mesh = wick_mesh_sphere(ctx, 0.7f);
    globe.surface = wick_surface_create(ctx, &surface);
    globe.position.y = 0.9f;
}

static void draw(wick_context *ctx, const demo_pane *pane) {
    wick_surface_set_params(ctx, globe.surface, &pane->seconds, 1);
    wick_begin_3d(ctx, pane->canvas, &pane->frame);
    wick_add_mesh(ctx, &ground);
    wick_add_mesh(ctx, &globe);
    for (int i = 0; i < 5; i++) {
        float angle = 0.8f * (float)(i - 2);
        pillar.position = (wick_vec3){1.7f * sinf(angle), 0.8f, -1.7f * cosf(angle)};
        wick_add_mesh(ctx, &pillar);
    }
}

int main(int argc, char **argv) {
    wick_camera_3d camera = {.eye = {0, 2.6f, 5}, .target = {0, 0.7f, 0}, .yfov = 36};
    return demo_main(&(demo_plan){"Glowing pattern", 1, "world", camera, load, draw}, argc, argv);
}
