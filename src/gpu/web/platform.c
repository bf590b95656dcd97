/* The platform layer for browsers, which answer only after control has gone back to them. */
#include "gpu/platform.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>

#include "gpu/pipeline.h"

/* clang-format off */
EM_JS(bool, wk_is_fallback_device, (WGPUDevice device), {
    return WebGPU.mgrDevice.get(device).adapterInfo?.isFallbackAdapter;
})
/* clang-format on */

size_t wick_list_adapters(wick_adapter_info *out, size_t capacity) {
    (void)out, (void)capacity;
    return 0;
}

wick_status wk_platform_open(wk_gpu *gpu, const char *adapter_name, wick_error *err) {
    (void)gpu, (void)adapter_name;
    return wk_fail(err, WICK_NO_ADAPTER,
                   "wick_create: in a browser, request a device and pass it in desc.device");
}

void wk_platform_inspect(wk_gpu *gpu, WGPUAdapter hosts_adapter) {
    (void)hosts_adapter;
    WGPUSupportedLimits supported = {0};
    wgpuDeviceGetLimits(gpu->device, &supported);
    gpu->limits = supported.limits;
    gpu->cuts_loops = gpu->adapter_info.is_software = wk_is_fallback_device(gpu->device);
    if (gpu->adapter_info.is_software)
        gpu->adapter_info.kind = "software";
}

/* An error scope or a pipeline that the browser has yet to answer for. It may outlive its device.
 */
typedef struct wk_question {
    struct wk_question *older, *newer;
    wk_gpu *gpu; /* NULL once that is closed. */
    wick_allocator allocator;
    uint64_t serial;
    wk_suspect suspect;
} wk_question;

/* NULL if there is no memory. */
static wk_question *open_question(wk_gpu *gpu, uint64_t serial) {
    wk_question *question = wk_allocate(&gpu->allocator, sizeof *question);
    if (!question)
        return NULL;
    *question = (wk_question){
        .older = gpu->late.questions, .gpu = gpu, .allocator = gpu->allocator, .serial = serial};
    if (question->older)
        question->older->newer = question;
    return gpu->late.questions = question;
}

static void close_question(wk_question *question) {
    if (question->older)
        question->older->newer = question->newer;
    if (question->newer)
        question->newer->older = question->older;
    else if (question->gpu)
        question->gpu->late.questions = question->older;
    wick_allocator allocator = question->allocator;
    wk_wgsl_free(&allocator, question->suspect.linked);
    wk_free(&allocator, question);
}

static void on_answer(WGPUErrorType type, const char *message, void *user) {
    wk_question *question = user;
    if (!question)
        return;
    /* A scope of a lost device may answer with an unknown error. */
    if (question->gpu && type != WGPUErrorType_NoError && type != WGPUErrorType_Unknown) {
        wick_error refusal;
        wk_word_refusal(type, message, message ? strlen(message) : 0, &refusal);
        wk_gpu_hear_late(question->gpu, question->serial, &question->suspect, &refusal);
    }
    close_question(question);
}

void wk_platform_pop_scope(wk_gpu *gpu, const wk_suspect *suspect, wick_error *refusal) {
    wk_question *question = open_question(gpu, ++gpu->last_serial);
    if (question) {
        question->suspect = *suspect;
        wk_wgsl_share(suspect->linked);
    } else {
        wk_out_of_memory(refusal);
    }
    wgpuDevicePopErrorScope(gpu->device, on_answer, question);
}

/* After a failure, the first frame that needs the pipeline builds it, and hears why. */
static void on_compiled(WGPUCreatePipelineAsyncStatus status, WGPUComputePipeline compute,
                        const char *message, void *user) {
    (void)status, (void)message;
    wk_question *question = user;
    wk_pipeline *pipeline =
        question->gpu ? wk_pipeline_numbered(question->gpu, question->serial) : NULL;
    if (pipeline && compute) {
        pipeline->compute = compute;
        pipeline->is_coming = false;
    } else if (compute) {
        wgpuComputePipelineRelease(compute);
    }
    close_question(question);
}

bool wk_platform_compile_later(wk_gpu *gpu, const WGPUComputePipelineDescriptor *descriptor,
                               uint64_t serial) {
    wk_question *question = open_question(gpu, serial);
    if (question)
        wgpuDeviceCreateComputePipelineAsync(gpu->device, descriptor, on_compiled, question);
    return question != NULL;
}

void wk_platform_close(wk_gpu *gpu) {
    for (wk_question *question = gpu->late.questions; question; question = question->older)
        question->gpu = NULL;
}

void wk_platform_poll(wk_gpu *gpu) {
    (void)gpu;
}

/* It may come after the read has gone, so the buffer itself is asked instead. */
static void on_mapped(WGPUBufferMapAsyncStatus status, void *unused) {
    (void)status, (void)unused;
}

void wk_platform_map(wk_readback *readback) {
    wgpuBufferMapAsync(readback->staging.buffer, WGPUMapMode_Read, 0, (size_t)readback->bytes,
                       on_mapped, NULL);
}

wick_status wk_platform_follow_map(wk_gpu *gpu, wk_readback *readback, bool wait, wick_error *err) {
    (void)gpu;
    WGPUBufferMapState state = wgpuBufferGetMapState(readback->staging.buffer);
    if (state != WGPUBufferMapState_Pending)
        readback->state =
            state == WGPUBufferMapState_Mapped ? WK_READBACK_READY : WK_READBACK_FAILED;
    else if (wait)
        return wk_break_rule(err, WICK_RULE_CALL_ORDER,
                             "a browser cannot wait for the GPU: use wick_read_poll");
    return WICK_OK;
}

static void destroy_buffer(void *buffer) {
    wgpuBufferDestroy(buffer);
    wgpuBufferRelease(buffer);
}

static void destroy_texture(void *texture) {
    wgpuTextureDestroy(texture);
    wgpuTextureRelease(texture);
}

static void destroy_queries(void *queries) {
    wgpuQuerySetDestroy(queries);
    wgpuQuerySetRelease(queries);
}

/* Releasing would leave the memory to the garbage collector, which does not know its size. The
 * delay lets commands that are being recorded be submitted first; the host's may take longer. */
void wk_platform_give_back(wk_gpu *gpu, wk_memory memory) {
    if (gpu->loan.encoder) {
        wk_release_memory(memory);
        return;
    }
    if (memory.buffer)
        emscripten_set_timeout(destroy_buffer, 0, memory.buffer);
    if (memory.texture)
        emscripten_set_timeout(destroy_texture, 0, memory.texture);
    if (memory.queries)
        emscripten_set_timeout(destroy_queries, 0, memory.queries);
}

wick_status wk_platform_takes_spirv(wick_error *err) {
    return wk_break_rule(err, WICK_RULE_SHADER, "a browser runs no GLSL shaders");
}

WGPUShaderModule wk_platform_spirv_module(wk_gpu *gpu, const uint32_t *words, size_t count) {
    (void)gpu, (void)words, (void)count;
    return NULL;
}

bool wk_platform_finds_loss(wk_gpu *gpu) {
    (void)gpu;
    return false;
}

double wk_platform_tick_nanoseconds(const wk_gpu *gpu) {
    (void)gpu;
    return 1;
}
