/* Journeys through 2D scenes. */
#include <webgpu.h>

#include "core/support.h"
#include "journeys.h"

static wick_status create_image(session *run, wick_error *err) {
    const uint8_t texels[] = {200, 90, 0, 255, 0, 90, 200, 255};
    run->image = wick_image_create(run->ctx, &(wick_image_desc){2, 1, .pixels = texels});
    return wick_take_error(run->ctx, err);
}

static wick_status create_map(session *run, wick_error *err) {
    wick_sprite tile = {.image = run->image};
    const uint16_t cells[] = {1, 0, 1};
    run->map = wick_tilemap_create(run->ctx, &(wick_tilemap_desc){3, 1, {4, 2}, &tile, 1, cells});
    return wick_take_error(run->ctx, err);
}

static wick_status create_group(session *run, wick_error *err) {
    wick_group_begin(run->ctx);
    add_room(run->ctx, NULL);
    wick_add_sprite(run->ctx, &(wick_sprite){run->image, .center = {16, 12}, .size = {8, 4}});
    run->group = wick_group_end(run->ctx);
    wick_status status = wick_take_error(run->ctx, err);
    if (status != WICK_OK)
        wick_group_destroy(run->ctx, run->group);
    return status;
}

static wick_status create_material(session *run, wick_error *err) {
    return create_shader(run,
                         "import wick::material::{Paint, ShapePoint};"
                         "fn paint_shape(at: ShapePoint) -> Paint {"
                         "    var out = at.paint; out.emission = package::lib::TINT; return out; }",
                         &run->material, err);
}

static void add_level(wick_context *ctx, void *user) {
    const session *run = user;
    wick_add_group(ctx, run->group, (wick_vec2){0, 0});
    wick_add_tilemap(ctx, run->map, (wick_vec2){18, 28});
    wick_add_sprite(ctx, &(wick_sprite){run->image, .center = {4, 16}, .size = {4, 2}});
    wick_add_circle(ctx, &(wick_circle){{16, 4}, 2, {.shader = run->material}});
}

static void add_frame(session *run) {
    wick_begin(run->ctx, run->canvas, &(wick_frame){.timing = WICK_TIMING_PASSES});
    add_level(run->ctx, run);
}

static wick_status change_map(session *run, wick_error *err) {
    wick_tilemap_set_cells(run->ctx, run->map, (wick_rect){1, 0, 1, 1}, (uint16_t[]){1});
    wick_tilemap_set_tile(run->ctx, run->map, 0, &(wick_sprite){run->image, .flip_x = true});
    return wick_take_error(run->ctx, err);
}

static wick_status read_light(session *run, wick_error *err) {
    wick_rgb light;
    wick_read read = wick_read_light(run->ctx, run->canvas, &(wick_vec2){8, 14}, 1);
    return wick_read_wait(run->ctx, read, &light, sizeof light, err);
}

static wick_status open_host(session *run, wick_error *err) {
    wick_status status = create_context(run, err);
    if (status != WICK_OK)
        return status;
    WGPUTextureDescriptor descriptor = {.usage = WGPUTextureUsage_TextureBinding,
                                        .dimension = WGPUTextureDimension_2D,
                                        .size = {40, 3, 1},
                                        .format = WGPUTextureFormat_R8Unorm,
                                        .mipLevelCount = 1,
                                        .sampleCount = 1};
    run->host_texture = wgpuDeviceCreateTexture(wick_device_describe(run->ctx).device, &descriptor);
    return WICK_OK;
}

static wick_status copy_texture(session *run, wick_error *err) {
    wick_image_from_textures(run->ctx, &(wick_textures){.occluder = run->host_texture});
    return wick_take_error(run->ctx, err);
}

static wick_status ignore_tile(void *user, wick_rect place, const float *light, wick_error *err) {
    (void)user, (void)place, (void)light, (void)err;
    return WICK_OK;
}

static wick_status bake(session *run, wick_error *err) {
    wick_bake_desc desc = {
        8,          8, .frame.light_depth = 1, .add_level = add_level, .take_tile = ignore_tile,
        .user = run};
    return wick_bake(run->ctx, &desc, err);
}

const journey SOLVER_2D = {"2D", .add_frame = add_frame,
                           .steps = {open_host, create_canvas, create_image, copy_texture,
                                     create_map, create_group, create_material, draw, change_map,
                                     read_light, bake, draw_settled, take_picture}};

const journey TRACER_2D = {"2D, path-traced", WICK_QUALITY_REFERENCE, .add_frame = add_frame,
                           .steps = {create_context, create_canvas, create_image, create_map,
                                     create_group, draw, read_light, draw_settled, take_picture}};
