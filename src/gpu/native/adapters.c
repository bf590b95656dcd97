#include "gpu/native/adapters.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <wgpu.h>

enum {
    MAX_ADAPTERS = 64,
    RELEASES = 1000
};

typedef struct adapter_list {
    WGPUAdapter items[MAX_ADAPTERS];
    size_t count;
} adapter_list;

static WGPUInstance create_instance(void) {
    /* OpenGL cannot run Wick's shaders, and is slow to probe. */
    WGPUInstanceExtras extras = {
        .chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
        .backends = WGPUInstanceBackend_Primary,
        .flags = WGPUInstanceFlag_DiscardHalLabels,
    };
    return wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
}

static adapter_list list_adapters(WGPUInstance instance) {
    adapter_list list = {0};
    if (instance && wgpuInstanceEnumerateAdapters(instance, NULL, NULL) <= MAX_ADAPTERS)
        list.count = wgpuInstanceEnumerateAdapters(instance, NULL, list.items);
    return list;
}

static const char *backend_name(WGPUBackendType backend) {
    switch (backend) {
    case WGPUBackendType_Vulkan:
        return "Vulkan";
    case WGPUBackendType_Metal:
        return "Metal";
    case WGPUBackendType_D3D12:
        return "Direct3D 12";
    default:
        return "unknown";
    }
}

/* Best first. The last stands for any other kind too, which may well be a GPU. */
static const struct {
    WGPUAdapterType type;
    const char *name;
    int preference;
} KINDS[] = {
    {WGPUAdapterType_DiscreteGPU, "discrete", 4},
    {WGPUAdapterType_IntegratedGPU, "integrated", 3},
    {WGPUAdapterType_CPU, "software", 1},
    {WGPUAdapterType_Unknown, "unknown", 2},
};

/* A system often has a lavapipe of its own, and an old one cuts long loops short. */
static int mesa_release(const wick_adapter_info *info) {
    const char *mesa = strstr(info->driver, "Mesa ");
    long year = mesa ? strtol(mesa + strlen("Mesa "), NULL, 10) : 0;
    return year > 0 && year < RELEASES ? (int)year : 0;
}

int wk_describe_adapter(WGPUAdapter adapter, wick_adapter_info *out) {
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(adapter, &info);
    size_t kind = 0;
    while (kind + 1 < WK_COUNT(KINDS) && KINDS[kind].type != info.adapterType)
        kind++;

    snprintf(out->name, sizeof out->name, "%.*s", (int)info.device.length, info.device.data);
    snprintf(out->driver, sizeof out->driver, "%.*s", (int)info.description.length,
             info.description.data);
    out->backend = backend_name(info.backendType);
    out->kind = KINDS[kind].name;
    wgpuAdapterInfoFreeMembers(info);
    out->is_software = KINDS[kind].type == WGPUAdapterType_CPU;
    return KINDS[kind].preference * RELEASES + (out->is_software ? mesa_release(out) : 0);
}

size_t wick_list_adapters(wick_adapter_info *out, size_t capacity) {
    WGPUInstance instance = create_instance();
    adapter_list list = list_adapters(instance);
    for (size_t i = 0; i < list.count; i++) {
        if (out && i < capacity)
            wk_describe_adapter(list.items[i], &out[i]);
        wgpuAdapterRelease(list.items[i]);
    }
    if (instance)
        wgpuInstanceRelease(instance);
    return list.count;
}

static bool contains_in_any_case(const char *text, const char *part) {
    for (;; text++) {
        size_t i = 0;
        while (part[i] && tolower((unsigned char)text[i]) == tolower((unsigned char)part[i]))
            i++;
        if (!part[i] || !*text)
            return !part[i];
    }
}

wick_status wk_choose_adapter(wk_gpu *gpu, const char *name, wick_error *err) {
    gpu->instance = create_instance();
    adapter_list list = list_adapters(gpu->instance);
    int best = 0;
    for (size_t i = 0; i < list.count; i++) {
        wick_adapter_info info;
        int preference = wk_describe_adapter(list.items[i], &info);
        if (preference > best && contains_in_any_case(info.name, name)) {
            best = preference;
            gpu->adapter = list.items[i];
            gpu->adapter_info = info;
        }
    }
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i] != gpu->adapter)
            wgpuAdapterRelease(list.items[i]);

    if (list.count == 0)
        return wk_fail(err, WICK_NO_ADAPTER,
                       "no GPU adapter: install a GPU's driver, or Mesa's lavapipe");
    if (!gpu->adapter)
        return wk_fail(err, WICK_NO_ADAPTER, "no GPU adapter has \"%s\" in its name", name);
    return WICK_OK;
}
