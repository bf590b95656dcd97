/* Drawing a canvas into a texture of the host's. */
#include <wgpu.h>

#include "host.h"

enum {
    SIDE = 64, /* A row is then 256 bytes, as a copy needs. */
    BYTES = SIDE * SIDE * 4
};

typedef struct target {
    WGPUTexture texture;
    WGPUTextureView view;
} target;

static target create_target(const host *program, WGPUTextureFormat format) {
    WGPUTextureDescriptor descriptor = {
        .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc,
        .dimension = WGPUTextureDimension_2D,
        .size = {SIDE, SIDE, 1},
        .format = format,
        .mipLevelCount = 1,
        .sampleCount = 1,
    };
    WGPUTexture texture = wgpuDeviceCreateTexture(program->device, &descriptor);
    return (target){texture, wgpuTextureCreateView(texture, NULL)};
}

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, void *first,
                      void *second) {
    (void)status, (void)message, (void)first, (void)second;
}

static void read_and_release(const host *program, target from, uint8_t out[SIDE][SIDE][4]) {
    WGPUBufferDescriptor descriptor = {.usage = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst,
                                       .size = BYTES};
    WGPUBuffer buffer = wgpuDeviceCreateBuffer(program->device, &descriptor);
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(program->device, NULL);
    wgpuCommandEncoderCopyTextureToBuffer(
        encoder,
        &(WGPUTexelCopyTextureInfo){.texture = from.texture, .aspect = WGPUTextureAspect_All},
        &(WGPUTexelCopyBufferInfo){{0, 4 * SIDE, SIDE}, buffer}, &(WGPUExtent3D){SIDE, SIDE, 1});
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    WGPUQueue queue = wgpuDeviceGetQueue(program->device);
    wgpuQueueSubmit(queue, 1, &commands);
    wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, BYTES,
                       (WGPUBufferMapCallbackInfo){.callback = on_mapped});
    wgpuDevicePoll(program->device, true, NULL);
    memcpy(out, wgpuBufferGetConstMappedRange(buffer, 0, BYTES), BYTES);

    wgpuQueueRelease(queue);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
    wgpuBufferRelease(buffer);
    wgpuTextureViewRelease(from.view);
    wgpuTextureRelease(from.texture);
}

static const uint8_t ORANGE[] = {230, 120, 30, 255};
static const uint8_t OPAQUE_BLACK[] = {0, 0, 0, 255};

static void add_orange_corner(wick_context *ctx, const void *user) {
    (void)user;
    wick_rgb orange = {(float)decode_srgb(ORANGE[0]), (float)decode_srgb(ORANGE[1]),
                       (float)decode_srgb(ORANGE[2])};
    wick_add_box(ctx, &(wick_box){.size = {32, 16}, .material.emission = orange});
}

static wick_canvas draw_corner(wick_context *ctx, wick_format format) {
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){32, 16, .format = format});
    render_frames(ctx, canvas, &(wick_frame){.show = WICK_SHOW_EMISSION}, 1, add_orange_corner,
                  NULL);
    return canvas;
}

static void assert_stretched_corner(const host *program, target drawn, bool is_bgra) {
    uint8_t pixels[SIDE][SIDE][4];
    read_and_release(program, drawn, pixels);
    for (int channel = 0; channel < 3; channel++)
        assert_true(abs(pixels[28][28][is_bgra ? 2 - channel : channel] - ORANGE[channel]) <= 1);
    assert_memory_equal(pixels[28][36], OPAQUE_BLACK, 4);
    assert_memory_equal(pixels[36][28], OPAQUE_BLACK, 4);
}

static void every_format_gets_the_same_colours(void **state) {
    const host *program = *state;
    const WGPUTextureFormat formats[] = {
        WGPUTextureFormat_RGBA8Unorm, WGPUTextureFormat_RGBA8UnormSrgb,
        WGPUTextureFormat_BGRA8Unorm, WGPUTextureFormat_BGRA8UnormSrgb};
    for (wick_format format = 0; format <= WICK_FORMAT_LINEAR; format++) {
        wick_canvas canvas = draw_corner(program->ctx, format);
        for (size_t i = 0; i < WK_COUNT(formats); i++) {
            wick_error err;
            target window = create_target(program, formats[i]);
            assert_ok(wick_canvas_blit(program->ctx, canvas, window.view, formats[i], &err), &err);
            assert_stretched_corner(program, window, i >= 2);
        }
        wick_canvas_destroy(program->ctx, canvas);
    }
}

static void a_wrong_target_is_an_error_and_the_next_blit_works(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    const WGPUTextureFormat format = WGPUTextureFormat_RGBA8Unorm;
    target window = create_target(program, format);
    wick_error err;
    wick_canvas blank = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 8, .height = 8});
    assert_broke(wick_canvas_blit(ctx, blank, window.view, format, &err), &err,
                 WICK_RULE_CALL_ORDER, "no frame yet");

    wick_canvas canvas = draw_corner(ctx, WICK_FORMAT_SRGB);
    assert_broke(wick_canvas_blit(ctx, canvas, NULL, format, &err), &err, WICK_RULE_NULL_ARGUMENT,
                 "target is NULL");
    assert_broke(wick_canvas_blit(ctx, canvas, window.view, 12345, &err), &err,
                 WICK_RULE_OUT_OF_RANGE, "format is 12345");
    assert_int_equal(wick_canvas_blit(ctx, canvas, window.view, WGPUTextureFormat_BGRA8Unorm, &err),
                     WICK_GPU_ERROR);
    assert_int_equal(wick_canvas_blit(ctx, canvas, wick_canvas_view(ctx, canvas), format, &err),
                     WICK_GPU_ERROR);

    assert_ok(wick_canvas_blit(ctx, canvas, window.view, format, &err), &err);
    assert_stretched_corner(program, window, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gets_the_same_colours),
        cmocka_unit_test(a_wrong_target_is_an_error_and_the_next_blit_works),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
