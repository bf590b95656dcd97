/* The 3D calls, on a host's device with WebGPU's default limits. */
#include "core/host.h"
#include "support.h"

static const wick_vec3 TRIANGLE[] = {{-1, 0, 1}, {1, 0, 1}, {0, 0, -1}};
static const uint8_t TEXEL[] = {255, 128, 0, 255};

static wick_context *context_of(void **state) {
    return ((host *)*state)->ctx;
}

static void refuse_mesh(wick_context *ctx, wick_mesh_desc desc, wick_rule rule, const char *text) {
    desc.vertex_count = desc.vertex_count ? desc.vertex_count : 3;
    desc.positions = desc.positions ? desc.positions : TRIANGLE;
    assert_int_equal(wick_mesh_create(ctx, &desc).id, 0);
    assert_recorded(ctx, rule, text);
}

static void bad_meshes_are_named(void **state) {
    wick_context *ctx = context_of(state);
    const wick_vec3 broken[] = {{0, 0, 0}, {0, NAN, 0}, {0, 0, 0}};
    refuse_mesh(ctx, (wick_mesh_desc){.positions = broken}, WICK_RULE_NOT_FINITE, "positions[1]");
    refuse_mesh(ctx, (wick_mesh_desc){.normals = broken}, WICK_RULE_NOT_FINITE, "normals[1]");
    refuse_mesh(ctx, (wick_mesh_desc){.index_count = 3, .indices = (uint32_t[]){0, 1, 3}},
                WICK_RULE_OUT_OF_RANGE, "indices[2] is 3");
    refuse_mesh(ctx, (wick_mesh_desc){.index_count = 3}, WICK_RULE_NULL_ARGUMENT, "indices");
    refuse_mesh(ctx, (wick_mesh_desc){.topology = WICK_LINES}, WICK_RULE_OUT_OF_RANGE,
                "multiple of 2");
    refuse_mesh(ctx, (wick_mesh_desc){.vertex_count = SIZE_MAX}, WICK_RULE_OVER_LIMIT,
                "vertex_count");
    refuse_mesh(ctx, (wick_mesh_desc){.influences = 4}, WICK_RULE_NULL_ARGUMENT, "joints");
    refuse_mesh(ctx, (wick_mesh_desc){.target_count = 1}, WICK_RULE_NULL_ARGUMENT, "targets");
    assert_int_equal(wick_mesh_sphere(ctx, -1).id, 0);
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "wick_mesh_sphere: radius");
}

static void a_mesh_past_the_devices_limit_is_refused(void **state) {
    size_t count = (size_t)3 * 3000000;
    wick_vec3 *positions = calloc(count, sizeof *positions);
    refuse_mesh(context_of(state), (wick_mesh_desc){.vertex_count = count, .positions = positions},
                WICK_RULE_OVER_LIMIT, "vertices needs 138 MiB, and this device allows 128");
    free(positions);
}

static void frames_keep_their_kind_and_what_they_use(void **state) {
    wick_context *ctx = context_of(state);
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 8, .height = 8});
    wick_instance thing = {.mesh = wick_mesh_plane(ctx, 1, 1),
                           .surface =
                               wick_surface_create(ctx, &(wick_surface_desc){.roughness = 1})};
    wick_error err;
    wick_begin_3d(ctx, canvas, NULL);
    wick_add_mesh(ctx, &thing);
    wick_add_circle(ctx, &(wick_circle){.radius = 1});
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "the open frame is 3D");
    wick_mesh_destroy(ctx, thing.mesh);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "the mesh is in the open frame");
    wick_surface_update(ctx, thing.surface, &(wick_surface_desc){.roughness = 1});
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "the surface is in the open frame");
    wick_add_mesh(ctx, &(wick_instance){thing.mesh, .position.y = INFINITY});
    assert_recorded(ctx, WICK_RULE_NOT_FINITE, "position.y");
    wick_add_instances(ctx, &thing, &(wick_mat4){{0}}, WICK_MAX_INSTANCES);
    assert_recorded(ctx, WICK_RULE_OVER_LIMIT, "instances");
    wick_add_light_3d(ctx, &(wick_light_3d){.intensity = -1});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "intensity");
    assert_ok(wick_end(ctx, &err), &err);
    wick_read_light(ctx, canvas, &(wick_vec2){0, 0}, 1);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "last frame was not a lit 2D one");

    wick_mesh_destroy(ctx, thing.mesh);
    wick_begin_3d(ctx, canvas, NULL);
    wick_add_mesh(ctx, &thing);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_STALE_ID, "mesh");
    wick_begin_3d(ctx, canvas, &(wick_frame_3d){.camera.yfov = 180});
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_OUT_OF_RANGE, "camera.yfov");
}

/* Every binding that a frame can have, at once. */
static shot full_shot(wick_context *ctx, const float *weight) {
    wick_texture texture = wick_texture_create(ctx, &(wick_texture_desc){1, 1, .pixels = TEXEL});
    wick_surface_desc desc = {.coat = 1, .alpha = WICK_ALPHA_MASK, .maps[0].texture = texture};
    wick_mesh mesh = wick_mesh_create(
        ctx, &(wick_mesh_desc){.vertex_count = 3,
                               .positions = TRIANGLE,
                               .target_count = 1,
                               .targets = &(wick_morph_target){.positions = TRIANGLE}});
    shot taken = from_above(16, 16, 4);
    taken.canvas = (wick_canvas_desc){16, 16, WICK_QUALITY_LOW, WICK_FORMAT_SRGB};
    taken.frame.environment = wick_environment_create(ctx, &(wick_environment_desc){1, 1, &WHITE});
    taken.frame.auto_exposure = true;
    taken.frame.shadows = WICK_SHADOWS_VARIANCE;
    taken.lights[0] = (wick_light_3d){.position = {0, 2, 0}, .intensity = 1};
    taken.things[0] = (wick_instance){mesh, wick_surface_create(ctx, &desc), .weights = weight};
    desc.alpha = WICK_ALPHA_BLEND;
    taken.things[1] = (wick_instance){mesh, wick_surface_create(ctx, &desc), .position = {1, 1, 0}};
    wick_texture_destroy(ctx, texture);
    return taken;
}

static void all_features_fit_the_default_limits_and_a_lent_encoder(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    float weight = 0;
    shot taken = full_shot(ctx, &weight);
    wick_canvas own = wick_canvas_create(ctx, &taken.canvas);
    wick_canvas lent = wick_canvas_create(ctx, &taken.canvas);
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(program->device, NULL);
    for (int frame = 0; frame < 8; frame++) {
        weight = 0.1f * (float)(frame % 4);
        if (frame == 4)
            wick_use_encoder(ctx, encoder);
        draw_shot(ctx, frame < 4 ? own : lent, &taken);
    }
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    WGPUQueue queue = wgpuDeviceGetQueue(program->device);
    wgpuQueueSubmit(queue, 1, &commands);
    wick_notify_submitted(ctx);
    wgpuQueueRelease(queue);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);

    picture *first = read_picture(ctx, own, &taken.canvas);
    picture *second = read_picture(ctx, lent, &taken.canvas);
    assert_same_picture(first, second, 0);
    assert_true(pixel_at(first, 6, 10)[0] > pixel_at(first, 6, 10)[2] + 50);
    free(first);
    free(second);

    uint64_t warm = wick_device_describe(ctx).allocated_bytes;
    for (int frame = 0; frame < 4; frame++) {
        weight = 0.1f * (float)frame;
        draw_shot(ctx, own, &taken);
    }
    assert_int_equal(wick_device_describe(ctx).allocated_bytes, warm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_meshes_are_named),
        cmocka_unit_test(a_mesh_past_the_devices_limit_is_refused),
        cmocka_unit_test(frames_keep_their_kind_and_what_they_use),
        cmocka_unit_test(all_features_fit_the_default_limits_and_a_lent_encoder),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
