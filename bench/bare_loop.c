/* What the player adds to a frame: one shader, drawn by Wick and by a bare webgpu.h loop in turns.
 *
 *   wick-bare-loop [WIDTH HEIGHT]
 */
#include <SDL3/SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <wgpu.h>
#include <wick/wick.h>

#include "../app/timing.h"

enum {
    ROUNDS = 15,
    FRAMES_IN_FLIGHT = 8,
    ROUND_MS = 100
};

/* A gyroid, marched for so many steps. With none, it is a gradient. */
#define FRAGMENT                                                                                   \
    "struct Params { time: f32, steps: f32 }\n"                                                    \
    "@group(0) @binding(0) var<uniform> params: Params;\n"                                         \
    "@fragment fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {\n"                         \
    "    let direction = normalize(vec3f(uv - 0.5, 1.0));\n"                                       \
    "    var way = 0.0;\n"                                                                         \
    "    for (var i = 0.0; i < params.steps; i += 1.0) {\n"                                        \
    "        let point = direction * way + vec3f(1.0, 0.5, params.time);\n"                        \
    "        way += 0.4 * abs(dot(sin(point), cos(point.yzx)));\n"                                 \
    "    }\n"                                                                                      \
    "    return vec4f(uv, 1.0 / (1.0 + way), 1.0);\n"                                              \
    "}\n"

#define VERTEX                                                                                     \
    "struct Corner { @builtin(position) place: vec4f, @location(0) uv: vec2f }\n"                  \
    "@vertex fn cover(@builtin(vertex_index) i: u32) -> Corner {\n"                                \
    "    let uv = vec2f(f32(i & 1u), f32(i >> 1u)) * 2.0;\n"                                       \
    "    return Corner(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);\n"          \
    "}\n"

typedef struct contest {
    wick_context *ctx;
    wick_canvas canvas;
    wick_shader shader;

    WGPUDevice device;
    WGPUQueue queue;
    WGPURenderPipeline pipeline;
    WGPUBuffer uniforms;
    WGPUBindGroup bindings;
    WGPUTextureView target;
} contest;

typedef void draw_fn(const contest *both, double time, double steps);

static WGPURenderPipeline make_pipeline(WGPUDevice device) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                   .code = {FRAGMENT VERTEX, WGPU_STRLEN}};
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    WGPUColorTargetState target = {.format = WGPUTextureFormat_RGBA8Unorm,
                                   .writeMask = WGPUColorWriteMask_All};
    WGPUFragmentState fragment = {.module = module,
                                  .entryPoint = {"paint", WGPU_STRLEN},
                                  .targetCount = 1,
                                  .targets = &target};
    WGPURenderPipelineDescriptor descriptor = {
        .vertex = {.module = module, .entryPoint = {"cover", WGPU_STRLEN}},
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment = &fragment,
    };
    return wgpuDeviceCreateRenderPipeline(device, &descriptor);
}

/* What it makes lasts until the program ends. */
static void set_up_bare(contest *both, uint32_t width, uint32_t height) {
    WGPUDevice device = both->device = wick_device_describe(both->ctx).device;
    both->queue = wgpuDeviceGetQueue(device);
    both->pipeline = make_pipeline(device);
    both->uniforms = wgpuDeviceCreateBuffer(
        device, &(WGPUBufferDescriptor){.usage = WGPUBufferUsage_Uniform | WGPUBufferUsage_CopyDst,
                                        .size = 16});
    WGPUBindGroupDescriptor bindings = {
        .layout = wgpuRenderPipelineGetBindGroupLayout(both->pipeline, 0),
        .entryCount = 1,
        .entries = &(WGPUBindGroupEntry){.buffer = both->uniforms, .size = 16}};
    both->bindings = wgpuDeviceCreateBindGroup(device, &bindings);
    WGPUTextureDescriptor texture = {.usage = WGPUTextureUsage_RenderAttachment |
                                              WGPUTextureUsage_CopySrc,
                                     .dimension = WGPUTextureDimension_2D,
                                     .size = {width, height, 1},
                                     .format = WGPUTextureFormat_RGBA8Unorm,
                                     .mipLevelCount = 1,
                                     .sampleCount = 1};
    both->target = wgpuTextureCreateView(wgpuDeviceCreateTexture(device, &texture), NULL);
}

static void draw_bare(const contest *both, double time, double steps) {
    const float params[] = {(float)time, (float)steps};
    wgpuQueueWriteBuffer(both->queue, both->uniforms, 0, params, sizeof params);
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(both->device, NULL);
    WGPURenderPassColorAttachment attachment = {.view = both->target,
                                                .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                                .loadOp = WGPULoadOp_Clear,
                                                .storeOp = WGPUStoreOp_Store};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(
        encoder,
        &(WGPURenderPassDescriptor){.colorAttachmentCount = 1, .colorAttachments = &attachment});
    wgpuRenderPassEncoderSetPipeline(pass, both->pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, both->bindings, 0, NULL);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    wgpuQueueSubmit(both->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
}

static void draw_with_wick(const contest *both, double time, double steps) {
    const wick_uniform uniforms[] = {{"time", &time, 1}, {"steps", &steps, 1}};
    wick_begin_blank(both->ctx, both->canvas, WICK_TIMING_OFF);
    wick_add_pass(both->ctx,
                  &(wick_pass){.shader = both->shader, .uniforms = uniforms, .uniform_count = 2});
    wick_error err;
    if (wick_end(both->ctx, &err)) {
        fprintf(stderr, "%s\n", err.message);
        exit(EXIT_FAILURE);
    }
}

/* Milliseconds a frame, by the wall's clock, until the GPU has finished. */
static double time_round(const contest *both, draw_fn *draw, double steps) {
    uint64_t start = SDL_GetTicksNS();
    int frames = 0;
    while (SDL_GetTicksNS() - start < SDL_MS_TO_NS(ROUND_MS)) {
        for (int i = 0; i < FRAMES_IN_FLIGHT; i++, frames++)
            draw(both, i / 60.0, steps);
        wgpuDevicePoll(both->device, true, NULL);
    }
    return (double)(SDL_GetTicksNS() - start) / 1e6 / frames;
}

int main(int argc, char **argv) {
    uint32_t width = argc == 3 ? (uint32_t)strtoul(argv[1], NULL, 10) : 1920;
    uint32_t height = argc == 3 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1080;
    contest both = {0};
    wick_error err;
    if (wick_create(NULL, &both.ctx, &err))
        return fprintf(stderr, "%s\n", err.message), EXIT_FAILURE;
    both.canvas =
        wick_canvas_create(both.ctx, &(wick_canvas_desc){.width = width, .height = height});
    both.shader = wick_shader_create(both.ctx, &(wick_shader_desc){.wgsl.text = FRAGMENT});
    draw_with_wick(&both, 0, 0);
    set_up_bare(&both, width, height);

    printf("%s, %ux%u\n", wick_device_describe(both.ctx).adapter_info.name, width, height);
    const double step_counts[] = {0, 8, 64};
    for (size_t i = 0; i < SDL_arraysize(step_counts); i++) {
        double bare[ROUNDS];
        double wick[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            bare[round] = time_round(&both, draw_bare, step_counts[i]);
            wick[round] = time_round(&both, draw_with_wick, step_counts[i]);
        }
        printf("%2.0f steps: bare %.4f ms, Wick %.4f ms, %+.1f%%\n", step_counts[i],
               median(bare, ROUNDS), median(wick, ROUNDS),
               100 * (median(wick, ROUNDS) / median(bare, ROUNDS) - 1));
    }
    wick_destroy(both.ctx);
    return EXIT_SUCCESS;
}
