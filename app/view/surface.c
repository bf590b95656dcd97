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

WGPUSurface surface_create(WGPUInstance instance, SDL_Window *window) {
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
