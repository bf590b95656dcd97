/* The context: a GPU device, everything made on it, and how failures are reported.
 * A context belongs to one thread at a time, and so do all that share a host's device. */
#ifndef WICK_CONTEXT_H
#define WICK_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The types behind webgpu.h's handles, so that a program with no WebGPU of its own needs no
 * webgpu.h: a WGPUDevice is a struct WGPUDeviceImpl *. */
struct WGPUAdapterImpl;
struct WGPUDeviceImpl;
struct WGPUInstanceImpl;
struct WGPUTextureViewImpl;

typedef enum wick_status {
    WICK_OK,
    WICK_PENDING,       /* Not a failure: ask again later. */
    WICK_INVALID,       /* The call broke the rule named in wick_error.rule. */
    WICK_BAD_FILE,      /* A file could not be read, understood or written. */
    WICK_NO_ADAPTER,    /* There is neither a GPU nor a software driver. */
    WICK_OUT_OF_MEMORY, /* On the CPU or the GPU. */
    WICK_GPU_ERROR,     /* WebGPU refused something. */
    WICK_DEVICE_LOST,   /* Permanent: destroy the context and create another. */
    WICK_BUSY           /* Another program is writing the file. */
} wick_status;

typedef enum wick_rule {
    WICK_RULE_NONE,
    WICK_RULE_NULL_ARGUMENT,
    WICK_RULE_STALE_ID, /* Null, destroyed, or from another context. */
    WICK_RULE_CALL_ORDER,
    WICK_RULE_NOT_FINITE,
    WICK_RULE_OUT_OF_RANGE, /* A negative size, an albedo over 1, an unknown enum value. */
    WICK_RULE_OVER_LIMIT,   /* Past a WICK_MAX_ constant or a limit of the device. */
    WICK_RULE_GRAPH,        /* Passes form a cycle, or read what nothing writes. */
    WICK_RULE_SHADER
} wick_rule;

/* Any function that takes a wick_error * accepts NULL, and fills it only when it fails. */
typedef struct wick_error {
    wick_status status;
    wick_rule rule;
    char message[1024];
} wick_error;

typedef struct wick_allocator {
    /* As realloc, except that size 0 frees. */
    void *(*reallocate)(void *user, void *block, size_t size);
    void *user;
} wick_allocator;

typedef struct wick_desc {
    struct WGPUDeviceImpl *device; /* The host's device. Default: Wick opens its own. */
    const char *adapter;           /* Part of the name of the adapter to open. Default: the best. */
    wick_allocator allocator;      /* Default: realloc and free. */
    /* A call that compiles shaders or takes in a large mesh or image uses up to so many threads,
     * which end before it returns and never call the allocator. Default: one a core, up to 16. */
    uint32_t threads;
    /* The one that the host's device came from, so that Wick can suit its work to it. Optional. */
    struct WGPUAdapterImpl *device_adapter;
} wick_desc;

typedef struct wick_context wick_context;

const char *wick_version(void);

/* Blocks while it opens a device, so in a browser it needs the host's. desc may be NULL. */
wick_status wick_create(const wick_desc *desc, wick_context **out, wick_error *err);

/* Frees everything that was made with the context. Accepts NULL. */
void wick_destroy(wick_context *ctx);

/* Calls that return an id or nothing record their first failure in the context. This reports and
 * clears it, as wick_end does. */
wick_status wick_take_error(wick_context *ctx, wick_error *err);

/* A browser tells what WebGPU refused, such as a shader that does not compile, only after the call
 * has returned. This is wick_take_error, but WICK_PENDING until all calls so far are answered. */
wick_status wick_poll_error(wick_context *ctx, wick_error *err);

/* Tells Wick that the host's device was lost. Otherwise it finds out when it next uses it. */
void wick_notify_lost(wick_context *ctx);

typedef struct wick_adapter_info {
    char name[128];
    char driver[128];
    const char *backend; /* "Vulkan", "Metal", ... */
    const char *kind;    /* "discrete", "integrated", "software" or "unknown" */
    bool is_software;
} wick_adapter_info;

/* Describes up to `capacity` of this machine's adapters, and returns how many there are. */
size_t wick_list_adapters(wick_adapter_info *out, size_t capacity);

typedef struct wick_device_info {
    /* Borrowed. With a host's device, there is no instance, and only the adapter that was given. */
    struct WGPUInstanceImpl *instance;
    struct WGPUAdapterImpl *adapter;
    struct WGPUDeviceImpl *device;
    wick_adapter_info adapter_info;
    bool has_timestamps;
    uint32_t max_texture_size;
    uint64_t max_buffer_bytes;
    uint64_t allocated_bytes; /* Every buffer and texture that Wick holds now. */
} wick_device_info;

wick_device_info wick_device_describe(const wick_context *ctx);

#ifdef __cplusplus
}
#endif

#endif
