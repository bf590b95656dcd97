/* A host with its own device and encoder paints its level into textures, and has Wick light them in
 * the same encoder. It saves the light as host_textures.pfm. */
#include <stdio.h>
#include <wgpu.h>
#include <wick/io.h>

enum {
    WIDTH = 320,
    HEIGHT = 180
};

/* Stands for the host's own rendering: a red wall, and a lamp much brighter than white. */
static const char SHADER[] =
    "@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {"
    "    return vec4f(f32(i & 1u) * 4.0 - 1.0, f32(i >> 1u) * 4.0 - 1.0, 0.0, 1.0);"
    "}"
    "struct Level {"
    "    @location(0) occluder: f32, @location(1) albedo: vec4f, @location(2) emission: vec4f,"
    "}"
    "@fragment fn paint(@builtin(position) at: vec4f) -> Level {"
    "    let wall = f32(all(abs(at.xy - vec2f(200.0, 90.0)) < vec2f(6.0, 45.0)));"
    "    let lamp = f32(all(abs(at.xy - vec2f(100.0, 90.0)) < vec2f(10.0)));"
    "    return Level(wall, wall * vec4f(0.9, 0.1, 0.1, 1.0), lamp * vec4f(12.0, 10.0, 8.0, 1.0));"
    "}";

static const WGPUTextureFormat FORMATS[3] = {
    WGPUTextureFormat_R8Unorm, WGPUTextureFormat_RGBA8UnormSrgb, WGPUTextureFormat_RGBA16Float};

typedef struct host {
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPURenderPipeline pipeline;
    WGPUTexture textures[3];
    WGPURenderPassColorAttachment targets[3];
} host;

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                      void *game, void *unused) {
    (void)status, (void)message, (void)unused;
    ((host *)game)->device = device;
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message,
                       void *game, void *unused) {
    (void)message, (void)unused;
    if (status != WGPURequestAdapterStatus_Success)
        return;
    ((host *)game)->adapter = adapter;
    wgpuAdapterRequestDevice(
        adapter, NULL, (WGPURequestDeviceCallbackInfo){.callback = on_device, .userdata1 = game});
}

static WGPURenderPipeline create_pipeline(WGPUDevice device) {
    WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, {SHADER, WGPU_STRLEN}};
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    WGPUColorTargetState targets[3];
    for (int i = 0; i < 3; i++)
        targets[i] =
            (WGPUColorTargetState){.format = FORMATS[i], .writeMask = WGPUColorWriteMask_All};
    WGPUFragmentState fragment = {
        .module = module, .entryPoint = {"paint", WGPU_STRLEN}, .targetCount = 3, targets};
    WGPURenderPipelineDescriptor descriptor = {
        .vertex = {.module = module, .entryPoint = {"cover", WGPU_STRLEN}},
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .multisample = {.count = 1, .mask = ~0u},
        .fragment = &fragment,
    };
    WGPURenderPipeline pipeline = wgpuDeviceCreateRenderPipeline(device, &descriptor);
    wgpuShaderModuleRelease(module);
    return pipeline;
}

static bool open_host(host *game) {
    /* Any backend but OpenGL, which cannot run Wick's shaders. */
    WGPUInstanceExtras extras = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                 .backends = WGPUInstanceBackend_Primary};
    game->instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    wgpuInstanceRequestAdapter(
        game->instance, NULL,
        (WGPURequestAdapterCallbackInfo){.callback = on_adapter, .userdata1 = game});
    if (!game->device)
        return false;
    game->queue = wgpuDeviceGetQueue(game->device);
    game->pipeline = create_pipeline(game->device);
    for (int i = 0; i < 3; i++) {
        WGPUTextureDescriptor descriptor = {
            .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding,
            .dimension = WGPUTextureDimension_2D,
            .size = {WIDTH, HEIGHT, 1},
            .format = FORMATS[i],
            .mipLevelCount = 1,
            .sampleCount = 1,
        };
        game->textures[i] = wgpuDeviceCreateTexture(game->device, &descriptor);
        game->targets[i] = (WGPURenderPassColorAttachment){
            .view = wgpuTextureCreateView(game->textures[i], NULL),
            .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
            .loadOp = WGPULoadOp_Clear,
            .storeOp = WGPUStoreOp_Store,
        };
    }
    return true;
}

static void close_host(host *game) {
    for (int i = 0; i < 3; i++) {
        wgpuTextureViewRelease(game->targets[i].view);
        wgpuTextureRelease(game->textures[i]);
    }
    wgpuRenderPipelineRelease(game->pipeline);
    wgpuQueueRelease(game->queue);
    wgpuDeviceRelease(game->device);
    wgpuAdapterRelease(game->adapter);
    wgpuInstanceRelease(game->instance);
}

static void paint_level(const host *game, WGPUCommandEncoder encoder) {
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = 3, game->targets};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
    wgpuRenderPassEncoderSetPipeline(pass, game->pipeline);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
}

static void submit(const host *game, WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    wgpuQueueSubmit(game->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
}

static void run(const host *game, wick_context *ctx, wick_error *err) {
    wick_canvas canvas =
        wick_canvas_create(ctx, &(wick_canvas_desc){WIDTH, HEIGHT, .format = WICK_FORMAT_LIGHT});
    wick_textures textures = {game->textures[0], game->textures[1], game->textures[2]};
    wick_sprite level = {.image = wick_image_from_textures(ctx, &textures),
                         .center = {WIDTH / 2.0f, HEIGHT / 2.0f},
                         .emission = {1, 1, 1}};

    for (int frame = 0; frame < 4 && !err->status; frame++) {
        WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(game->device, NULL);
        paint_level(game, encoder);

        wick_use_encoder(ctx, encoder);
        wick_image_update(ctx, level.image, &textures);
        wick_begin(ctx, canvas, NULL);
        wick_add_sprite(ctx, &level);
        wick_end(ctx, err);
        /* From here on, the host's passes can sample wick_canvas_light_view(ctx, canvas). */

        submit(game, encoder);
        wick_notify_submitted(ctx);
    }

    static float light[HEIGHT][WIDTH][4];
    if (!err->status &&
        !wick_read_wait(ctx, wick_read_pixels(ctx, canvas), light, sizeof light, err))
        wick_picture_save("host_textures.pfm", WIDTH, HEIGHT, light, err);
}

int main(void) {
    host game = {0};
    if (!open_host(&game))
        return fprintf(stderr, "no GPU device\n"), 1;
    wick_context *ctx;
    wick_error err = {0};
    if (!wick_create(&(wick_desc){.device = game.device, .device_adapter = game.adapter}, &ctx,
                     &err))
        run(&game, ctx, &err);
    if (err.status)
        fprintf(stderr, "%s\n", err.message);
    wick_destroy(ctx);
    close_host(&game);
    return err.status != WICK_OK;
}
