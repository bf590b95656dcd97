/* Journeys through one 3D scene, with each way to light it. */
#include "journeys.h"

static wick_status create_texture(session *run, wick_error *err) {
    const uint8_t texels[] = {200, 90, 0, 255, 0, 90, 200, 255};
    run->texture = wick_texture_create(run->ctx, &(wick_texture_desc){2, 1, .pixels = texels});
    return wick_take_error(run->ctx, err);
}

static wick_status create_sky(session *run, wick_error *err) {
    const wick_rgb pixels[] = {{0.1f, 0.2f, 0.5f}, {0.3f, 0.2f, 0.1f}};
    run->sky = wick_environment_create(run->ctx, &(wick_environment_desc){2, 1, pixels});
    return wick_take_error(run->ctx, err);
}

static wick_status create_ball(session *run, wick_error *err) {
    wick_surface_desc desc = {.roughness = 1, .maps[WICK_MAP_COLOR].texture = run->texture};
    if (!run->ball.surface.id)
        run->ball.surface = wick_surface_create(run->ctx, &desc);
    if (!run->ball.mesh.id)
        run->ball.mesh = wick_mesh_sphere(run->ctx, 1);
    return wick_take_error(run->ctx, err);
}

/* It glows, and has a joint and a morph target. */
static wick_status create_flag(session *run, wick_error *err) {
    const wick_vec3 corners[] = {{-1, 1, 1}, {0, 1, 1}, {-1, 2, 1}};
    const wick_vec3 bend[] = {{0, -1, 0}, {0, 0, 0}, {0, 0, 0}};
    wick_mesh_desc desc = {.vertex_count = 3,
                           .positions = corners,
                           .influences = 1,
                           .joints = (uint16_t[]){0, 0, 0},
                           .weights = (float[]){1, 1, 1},
                           .target_count = 1,
                           .targets = &(wick_morph_target){.positions = bend}};
    if (!run->flag.surface.id)
        run->flag.surface =
            wick_surface_create(run->ctx, &(wick_surface_desc){.emission = {0, 1, 0}});
    if (!run->flag.mesh.id)
        run->flag.mesh = wick_mesh_create(run->ctx, &desc);
    return wick_take_error(run->ctx, err);
}

static wick_status create_material(session *run, wick_error *err) {
    return create_shader(
        run,
        "import wick::material::{Surface, SurfacePoint};"
        "fn paint_surface(at: SurfacePoint) -> Surface {"
        "    var out = at.surface; out.emission = package::lib::TINT; return out; }",
        &run->material, err);
}

static wick_status repaint_flag(session *run, wick_error *err) {
    wick_surface_update(run->ctx, run->flag.surface, &(wick_surface_desc){.shader = run->material});
    return wick_take_error(run->ctx, err);
}

static void add_frame(session *run) {
    wick_context *ctx = run->ctx;
    wick_begin_3d(ctx, run->canvas,
                  &(wick_frame_3d){.camera.eye = {0, 0, 4},
                                   .environment = run->sky,
                                   .gi = run->plan->gi,
                                   .tracer = run->plan->tracer});
    const wick_mat4 still = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    wick_instance flag = run->flag;
    flag.weights = (float[]){0.5f};
    flag.joints = &still;
    flag.joint_count = 1;
    wick_add_mesh(ctx, &flag);
    wick_add_instances(ctx, &run->ball, &still, 1);
    wick_add_light_3d(ctx, &(wick_light_3d){WICK_LIGHT_SUN, .intensity = 1});
    wick_add_light_3d(ctx, &(wick_light_3d){.position = {0, 0, 2}, .intensity = 2});
}

#define TO_FIRST_FRAME                                                                             \
    create_context, create_canvas, create_texture, create_sky, create_ball, create_flag, draw

const journey PROBES_3D = {
    "3D", WICK_QUALITY_LOW, .add_frame = add_frame,
    .steps = {TO_FIRST_FRAME, create_material, repaint_flag, draw_settled, take_picture}};
const journey FIELD_3D = {"3D, by a distance field", WICK_QUALITY_LOW, .tracer = WICK_TRACER_SDF,
                          .add_frame = add_frame,
                          .steps = {TO_FIRST_FRAME, draw_settled, take_picture}};
const journey SCREEN_3D = {"3D, by the screen", WICK_QUALITY_LOW, WICK_GI_SCREEN,
                           .add_frame = add_frame,
                           .steps = {TO_FIRST_FRAME, draw_settled, take_picture}};
const journey TRANSFER_3D = {"3D, by transfer", WICK_QUALITY_LOW, WICK_GI_PRT,
                             .add_frame = add_frame,
                             .steps = {TO_FIRST_FRAME, draw_settled, take_picture}};
const journey TRACER_3D = {"3D, path-traced", WICK_QUALITY_REFERENCE, .add_frame = add_frame,
                           .steps = {TO_FIRST_FRAME, draw_settled, take_picture}};
