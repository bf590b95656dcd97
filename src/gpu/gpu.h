/* The device, and the buffers and textures made on it. */
#ifndef WK_GPU_GPU_H
#define WK_GPU_GPU_H

#include <string.h>
#include <webgpu.h>

#include "base/error.h"
#include "base/memory.h"

/* A buffer or a texture. Zeroed, it is neither. */
typedef struct wk_storage {
    WGPUBuffer buffer;
    WGPUTexture texture;
    WGPUTextureView view;
    WGPUTextureFormat format;
    uint32_t width, height;
    uint32_t depth; /* Of a volume; otherwise 0. */
    bool is_cube;
    uint64_t bytes;
    uint64_t serial;  /* Unlike a handle, never used again. */
    bool is_target;   /* Raster passes can draw into it. */
    bool is_borrowed; /* The host's texture, of a format that may not be filterable. */
} wk_storage;

/* The host's encoder, while it takes Wick's commands. */
typedef struct wk_loan {
    WGPUCommandEncoder encoder;
    uint64_t number;    /* Counts loans from 1. */
    wk_storage staging; /* What the encoder's uploads copy from. */
    uint64_t staged_bytes;
} wk_loan;

/* Verdicts that come after the calls that they are about have returned, as a browser's do. */
typedef struct wk_late {
    struct wk_question *questions; /* Those that are still open. */
    wick_error error;
    uint64_t serial; /* Of the question that it answered. */
} wk_late;

typedef enum wk_sampler {
    WK_SAMPLER_LINEAR,   /* Of the first level, clamped to the edge. */
    WK_SAMPLER_PANORAMA, /* Between levels too, and repeating from left to right. */
    WK_SAMPLER_SHADOW,   /* Gives the share of depths that are no greater than a reference. */
    /* For users' shaders. */
    WK_SAMPLER_LINEAR_REPEATING,
    WK_SAMPLER_MIPMAP,
    WK_SAMPLER_MIPMAP_REPEATING,
    WK_SAMPLER_NEAREST, /* From here on, they filter nothing. */
    WK_SAMPLER_NEAREST_REPEATING,
    WK_SAMPLER_NEAREST_LEVEL, /* The nearest texel of the nearest level. */
    WK_SAMPLER_NEAREST_LEVEL_REPEATING,
    WK_SAMPLER_COUNT
} wk_sampler;

typedef struct wk_gpu {
    wick_allocator allocator;
    uint32_t threads;      /* For wk_in_parallel. */
    WGPUInstance instance; /* NULL with a host's device, as the adapter may be. */
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUSampler samplers[WK_SAMPLER_COUNT];
    WGPULimits limits;
    wick_adapter_info adapter_info;
    bool has_timestamps;
    bool filters_floats; /* Textures of 32 bits a channel. */
    bool cuts_loops;     /* It may be a driver that ends long loops early. */
    bool lost;
    bool was_starved; /* It was lost for lack of memory. */
    wk_loan loan;
    wk_late late;
    uint64_t allocated_bytes;
    uint64_t last_serial;
    WK_ARRAY(struct wk_pipeline *) pipelines;
    bool only_compiles;        /* A graph stops at its pipelines, with WICK_PENDING. */
    size_t pipelines_on_order; /* The last so many, which have yet to be compiled. */
} wk_gpu;

/* `gpu` starts zeroed, must not move afterwards, and needs closing even if opening fails. */
wick_status wk_gpu_open(wk_gpu *gpu, const wick_desc *desc, wick_error *err);
void wk_gpu_close(wk_gpu *gpu);

wick_status wk_gpu_check_alive(const wk_gpu *gpu, wick_error *err);

/* WebGPU's errors between these two calls come back from the second, or in a browser go to `late`.
 * They never reach the host's callbacks. Pairs may nest. */
void wk_gpu_watch(wk_gpu *gpu);
wick_status wk_gpu_verdict(wk_gpu *gpu, wick_error *err);

/* Starts watching. wk_gpu_submit ends that, and submits the commands only if they are valid. */
WGPUCommandEncoder wk_gpu_record(wk_gpu *gpu);
wick_status wk_gpu_submit(wk_gpu *gpu, WGPUCommandEncoder encoder, wick_error *err);

/* Between these two, wk_gpu_record hands out the host's encoder, and the host submits it. */
void wk_gpu_borrow_encoder(wk_gpu *gpu, WGPUCommandEncoder encoder);
void wk_gpu_return_encoder(wk_gpu *gpu);

/* One bad command spoils a whole encoder, and shows only when that is finished. So commands that
 * may be bad are tried on an encoder that is thrown away, before they go into the host's. */
WGPUCommandEncoder wk_gpu_rehearse(wk_gpu *gpu);
wick_status wk_gpu_end_rehearsal(wk_gpu *gpu, WGPUCommandEncoder encoder, wick_error *err);

/* Writes after all commands so far. Use it in place of wgpuQueueWriteBuffer. */
wick_status wk_gpu_write(wk_gpu *gpu, const wk_storage *buffer, uint64_t offset, const void *data,
                         size_t bytes, wick_error *err);

/* Sends what has been written, so that the queue need not hold a copy of all of a long upload. */
wick_status wk_gpu_flush(wk_gpu *gpu, wick_error *err);

#ifndef WK_STRING_VIEW
#define WK_STRING_VIEW(text) ((WGPUStringView){text, WGPU_STRLEN})
#endif

static inline WGPUStringView wk_string(const char *text) {
    return WK_STRING_VIEW(text);
}

#define WK_SHADER_BUFFER                                                                           \
    (WGPUBufferUsage_Storage | WGPUBufferUsage_Index | WGPUBufferUsage_CopySrc |                   \
     WGPUBufferUsage_CopyDst)

/* `name` is for messages. New storage is zeroed. */
wick_status wk_buffer_create(wk_gpu *gpu, const char *name, uint64_t bytes, WGPUBufferUsage usage,
                             wk_storage *out, wick_error *err);
wick_status wk_texture_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                              uint32_t width, uint32_t height, wk_storage *out, wick_error *err);
wick_status wk_target_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                             uint32_t width, uint32_t height, wk_storage *out, wick_error *err);

/* A texture of so many levels, which shaders only read. Fill it before any command uses it. */
wick_status wk_mipmaps_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                              uint32_t width, uint32_t height, uint32_t levels, wk_storage *out,
                              wick_error *err);
/* `out` has its format and shape, and gets the rest. */
wick_status wk_texture_create_as(wk_gpu *gpu, const char *name, uint32_t levels,
                                 WGPUTextureUsage usage, wk_storage *out, wick_error *err);

/* One level of one face, as a 2D texture of its own. */
wick_status wk_texture_part(wk_gpu *gpu, const wk_storage *texture, uint32_t face, uint32_t level,
                            wk_storage *out, wick_error *err);

/* `texels` is the whole level, with unpadded rows. */
wick_status wk_texture_write(wk_gpu *gpu, const wk_storage *texture, uint32_t level,
                             const void *texels, wick_error *err);

/* Makes `storage` stand for the host's texture, unless it does already. */
wick_status wk_texture_borrow(wk_gpu *gpu, WGPUTexture texture, wk_storage *storage,
                              wick_error *err);
void wk_storage_release(wk_gpu *gpu, wk_storage *storage);

uint32_t wk_texel_bytes(WGPUTextureFormat format);

#define WK_DEPTH_FORMAT WGPUTextureFormat_Depth32Float

static inline uint32_t wk_level_size(uint32_t size, uint32_t level) {
    return size >> level ? size >> level : 1;
}

static inline uint32_t wk_level_count(uint32_t width, uint32_t height) {
    uint32_t levels = 1;
    while ((width | height) >> levels)
        levels++;
    return levels;
}

static inline uint32_t wk_face_count(const wk_storage *texture) {
    return texture->is_cube ? 6 : 1;
}

static inline WGPUTextureViewDimension wk_view_dimension(const wk_storage *texture) {
    if (texture->is_cube)
        return WGPUTextureViewDimension_Cube;
    return texture->depth > 0 ? WGPUTextureViewDimension_3D : WGPUTextureViewDimension_2D;
}

/* The largest buffer that a shader can bind. */
uint64_t wk_gpu_buffer_limit(const wk_gpu *gpu);

#endif
