/* A post-process of the program's own: outlines, drawn wherever the depth bends sharply. */
#include <math.h>

#include "common/demo.h"

static const char OUTLINES[] =
    "import wick::frame::{color, depth, frame};\n"
    "var<uniform> ink: vec3f;\n"
    /* Across any plane, the inverse of the distance changes evenly. */
    "fn nearness(pixel: vec2i) -> f32 {\n"
    "    let last = vec2i(frame.size) - 1;\n"
    "    return 1.0 / textureLoad(depth, clamp(pixel, vec2i(0), last), 0).r;\n"
    "}\n"
    "fn bend(pixel: vec2i, way: vec2i) -> f32 {\n"
    "    return nearness(pixel - way) + nearness(pixel + way) - 2.0 * nearness(pixel);\n"
    "}\n"
    "@fragment fn outline(@builtin(position) place: vec4f) -> @location(0) vec4f {\n"
    "    let pixel = vec2i(place.xy);\n"
    "    let edge = abs(bend(pixel, vec2i(1, 0))) + abs(bend(pixel, vec2i(0, 1)));\n"
    "    let share = smoothstep(0.0006, 0.002, edge);\n"
    "    return mix(textureLoad(color, pixel, 0), vec4f(ink, 1.0), share);\n"
    "}\n";

static const wick_light_3d SUN = {WICK_LIGHT_SUN, .direction = {-2, -4, -1}, .intensity = 3};
static wick_instance ground = {.tint = {0.5f, 0.45f, 0.35f}};
static wick_instance block = {.tint = {0.9f, 0.5f, 0.1f}, .position = {-0.7f, 0.5f, 0}};
static wick_instance ball = {.tint = {0.2f, 0.6f, 0.9f}, .position = {0.7f, 0.6f, 0.3f}};
static wick_shader outlines;

static void load(wick_context *ctx) {
    ground.mesh = wick_mesh_plane(ctx, 5, 5);
    block.mesh = wick_mesh_box(ctx, (wick_vec3){1, 1, 1});
    ball.mesh = wick_mesh_sphere(ctx, 0.6f);
    outlines = wick_shader_create(ctx, &(wick_shader_desc){.wgsl = {"outlines.wgsl", OUTLINES}});
}

static void draw(wick_context *ctx, const demo_pane *pane) {
    wick_frame_3d frame = pane->frame;
    frame.sky = (wick_rgb){0.35f, 0.45f, 0.6f};
    frame.is_aliased = true; /* Otherwise the depth shifts within its pixel from frame to frame. */
    wick_begin_3d(ctx, pane->canvas, &frame);
    wick_add_light_3d(ctx, &SUN);
    wick_add_mesh(ctx, &ground);
    wick_add_mesh(ctx, &block);
    wick_add_mesh(ctx, &ball);

    const double ink[] = {0.25 - 0.25 * cosf(pane->seconds), 0, 0.05};
    wick_add_pass(ctx, &(wick_pass){.shader = outlines,
                                    .stage = WICK_STAGE_RADIANCE,
                                    .uniforms = &(wick_uniform){"ink", ink, 3},
                                    .uniform_count = 1});
}

int main(int argc, char **argv) {
    wick_camera_3d camera = {.eye = {1.5f, 2.6f, 4.2f}, .target = {0, 0.4f, 0}, .yfov = 36};
    return demo_main(&(demo_plan){"A custom pass", 1, "world", camera, load, draw}, argc, argv);
}
