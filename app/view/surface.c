#include "view/surface.h"

#include <SDL3/SDL.h>
#include <SDL3/SDL_vulkan.h>
#include <string.h>

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

/* wgpu-native aborts when Vulkan has no extension for the window system. SDL looks for it. */
static bool vulkan_can_present(void) {
    if (!SDL_Vulkan_LoadLibrary(NULL))
        return false;
    SDL_Vulkan_UnloadLibrary();
    return true;
}

bool surface_connect(void) {
    if (!SDL_Init(SDL_INIT_VIDEO))
        return false;
    /* Some builds of lavapipe know only X11, which most Wayland desktops offer too. */
    if (driver_is("wayland") && !vulkan_can_present()) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "x11,wayland", SDL_HINT_OVERRIDE);
        return SDL_Init(SDL_INIT_VIDEO);
    }
    return driver_is("x11") || driver_is("wayland") || driver_is("windows") || driver_is("cocoa");
}

static void *handle(SDL_Window *window, const char *name) {
    return SDL_GetPointerProperty(SDL_GetWindowProperties(window), name, NULL);
}

static WGPUSurface create_from(WGPUInstance instance, const WGPUChainedStruct *source) {
    return wgpuInstanceCreateSurface(instance, &(WGPUSurfaceDescriptor){.nextInChain = source});
}

static void destroy_metal_view(void *unused, void *view) {
    (void)unused;
    SDL_Metal_DestroyView(view);
}

/* NULL if no graphics driver can draw there. */
static WGPUSurface create_surface(WGPUInstance instance, SDL_Window *window) {
    if ((driver_is("x11") || driver_is("wayland")) && !vulkan_can_present())
        return NULL;
    SDL_PropertiesID properties = SDL_GetWindowProperties(window);
    if (driver_is("x11")) {
        WGPUSurfaceSourceXlibWindow source = {
            .chain.sType = WGPUSType_SurfaceSourceXlibWindow,
            .display = handle(window, SDL_PROP_WINDOW_X11_DISPLAY_POINTER),
            .window =
                (uint64_t)SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0)};
        return create_from(instance, &source.chain);
    }
    if (driver_is("wayland")) {
        WGPUSurfaceSourceWaylandSurface source = {
            .chain.sType = WGPUSType_SurfaceSourceWaylandSurface,
            .display = handle(window, SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER),
            .surface = handle(window, SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER)};
        return create_from(instance, &source.chain);
    }
    if (driver_is("windows")) {
        WGPUSurfaceSourceWindowsHWND source = {
            .chain.sType = WGPUSType_SurfaceSourceWindowsHWND,
            .hinstance = handle(window, SDL_PROP_WINDOW_WIN32_INSTANCE_POINTER),
            .hwnd = handle(window, SDL_PROP_WINDOW_WIN32_HWND_POINTER)};
        return create_from(instance, &source.chain);
    }
    SDL_MetalView view = SDL_Metal_CreateView(window);
    if (!view ||
        !SDL_SetPointerPropertyWithCleanup(properties, "wick.view", view, destroy_metal_view, NULL))
        return NULL;
    WGPUSurfaceSourceMetalLayer source = {.chain.sType = WGPUSType_SurfaceSourceMetalLayer,
                                          .layer = SDL_Metal_GetLayer(view)};
    return create_from(instance, &source.chain);
}

/* wgpu-native aborts on a configuration that the surface did not offer. */
static bool choose_configuration(window_surface *surface, const wick_device_info *device) {
    /* The picture is sRGB already, so the plain formats take its bytes as they are. */
    static const WGPUTextureFormat preferred[] = {
        WGPUTextureFormat_BGRA8Unorm, WGPUTextureFormat_RGBA8Unorm,
        WGPUTextureFormat_BGRA8UnormSrgb, WGPUTextureFormat_RGBA8UnormSrgb};
    WGPUSurfaceCapabilities offered = {0};
    if (wgpuSurfaceGetCapabilities(surface->handle, device->adapter, &offered) !=
        WGPUStatus_Success)
        return false;

    WGPUTextureFormat format = WGPUTextureFormat_Undefined;
    for (size_t i = 0; i < SDL_arraysize(preferred) && format == WGPUTextureFormat_Undefined; i++)
        for (size_t j = 0; j < offered.formatCount; j++)
            if (offered.formats[j] == preferred[i])
                format = preferred[i];
    bool usable = format != WGPUTextureFormat_Undefined && offered.presentModeCount > 0 &&
                  offered.alphaModeCount > 0 &&
                  (offered.usages & WGPUTextureUsage_RenderAttachment) != 0;
    wgpuSurfaceCapabilitiesFreeMembers(offered);

    /* A surface that can present at all offers these two modes. */
    surface->configuration = (WGPUSurfaceConfiguration){.device = device->device,
                                                        .format = format,
                                                        .usage = WGPUTextureUsage_RenderAttachment,
                                                        .alphaMode = WGPUCompositeAlphaMode_Auto,
                                                        .presentMode = WGPUPresentMode_Fifo};
    return usable;
}

bool surface_open(window_surface *surface, wick_context *ctx, SDL_Window *window) {
    wick_device_info device = wick_device_describe(ctx);
    surface->handle = create_surface(device.instance, window);
    return surface->handle && choose_configuration(surface, &device);
}

void surface_close(window_surface *surface) {
    if (surface->handle)
        wgpuSurfaceRelease(surface->handle);
    *surface = (window_surface){0};
}

static bool lose(window_surface *surface) {
    surface->is_lost = true;
    return SDL_SetError("the window's surface was lost");
}

bool surface_present(window_surface *surface, wick_context *ctx, wick_canvas canvas, uint32_t width,
                     uint32_t height) {
    WGPUSurfaceConfiguration *configuration = &surface->configuration;
    uint32_t limit = wick_device_describe(ctx).max_texture_size;
    width = SDL_min(width, limit);
    height = SDL_min(height, limit);
    if (configuration->width != width || configuration->height != height) {
        configuration->width = width;
        configuration->height = height;
        wgpuSurfaceConfigure(surface->handle, configuration);
    }

    WGPUSurfaceTexture target = {0};
    wgpuSurfaceGetCurrentTexture(surface->handle, &target);
    switch (target.status) {
    case WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal:
    case WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal:
        break;
    case WGPUSurfaceGetCurrentTextureStatus_Timeout:
        return true;
    case WGPUSurfaceGetCurrentTextureStatus_Outdated:
        configuration->width = 0;
        return true;
    default:
        return lose(surface);
    }

    WGPUTextureView view = wgpuTextureCreateView(target.texture, NULL);
    wick_error err;
    wick_status status = wick_canvas_blit(ctx, canvas, view, (uint32_t)configuration->format, &err);
    wgpuTextureViewRelease(view);
    surface->needs_picture = false;
    /* wgpu-native aborts if a texture that could not be shown is released, and so if its surface is
     * while it holds that. */
    if (status == WICK_DEVICE_LOST)
        surface->handle = NULL;
    else if (status == WICK_OK && wgpuSurfacePresent(surface->handle) != WGPUStatus_Success)
        return lose(surface);
    else
        wgpuTextureRelease(target.texture);
    return status == WICK_OK || SDL_SetError("%s", err.message);
}
