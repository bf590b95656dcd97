#include "view/window.h"

#include <SDL3/SDL.h>
#include <math.h>

#include "report.h"

enum {
    LEAST_INITIAL_SIZE = 240,
    MINUTE_MS = 60000
};

bool window_connect(const app_stage *stage) {
    SDL_SetAppMetadata("Wick", wick_version(), NULL);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    int saved = mute_drivers();
    bool connected = surface_connect();
    unmute_drivers(saved);
    if (!connected)
        return FAIL("%s: cannot open a window: there is no display; 'wick render' needs none",
                    stage->options.input);
    return true;
}

/* Without --size, the window has the scene's shape and fills much of the screen. */
static void set_initial_size(SDL_Window *handle, const app_stage *stage) {
    float width = (float)stage->width;
    float height = (float)stage->height;
    float scale = 1 / SDL_GetWindowPixelDensity(handle);
    float least = 1;
    SDL_Rect screen;
    if (!stage->options.width &&
        SDL_GetDisplayUsableBounds(SDL_GetDisplayForWindow(handle), &screen)) {
        float share = wick_device_describe(stage->ctx).adapter_info.is_software ? 0.4f : 0.8f;
        scale = share * fminf((float)screen.w / width, (float)screen.h / height);
        least = LEAST_INITIAL_SIZE;
    }
    SDL_SetWindowSize(handle, (int)fmaxf(roundf(width * scale), least),
                      (int)fmaxf(roundf(height * scale), least));
    SDL_SetWindowPosition(handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

static bool open_surface(view_window *window, const app_stage *stage) {
    wick_device_info device = wick_device_describe(stage->ctx);
    int saved = mute_drivers();
    bool usable = surface_open(&window->surface, stage->ctx, window->handle);
    unmute_drivers(saved);
    if (!usable)
        return FAIL("%s: %s cannot draw on this %s display; see 'wick info' for other adapters",
                    stage->options.input, device.adapter_info.name, SDL_GetCurrentVideoDriver());
    return true;
}

bool window_open(view_window *window, const app_stage *stage) {
    SDL_WindowFlags resizable = stage->options.record ? 0 : SDL_WINDOW_RESIZABLE;
    window->handle =
        SDL_CreateWindow("Wick", LEAST_INITIAL_SIZE, LEAST_INITIAL_SIZE,
                         SDL_WINDOW_HIDDEN | resizable | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (!window->handle)
        return FAIL("%s: cannot open a window: %s", stage->options.input, SDL_GetError());
    set_initial_size(window->handle, stage);
    if (!open_surface(window, stage))
        return false;
    SDL_ShowWindow(window->handle);
    return true;
}

bool window_is_lost(const view_window *window, const app_stage *stage) {
    return window->surface.is_lost || stage_is_lost(stage);
}

bool window_recover(view_window *window, app_stage *stage) {
    uint64_t now = SDL_GetTicks();
    uint64_t *oldest = &window->loss_ms[window->loss_count % MOST_LOSSES_A_MINUTE];
    if (window->loss_count++ >= MOST_LOSSES_A_MINUTE && now - *oldest < MINUTE_MS)
        return FAIL("%s: giving up, since the GPU device keeps being lost", stage->options.input);
    *oldest = now;
    surface_close(&window->surface);
    if (!stage_reopen(stage) || !open_surface(window, stage))
        return false;
    report("%s: going on with a new GPU device", stage->options.input);
    return true;
}

void window_close(view_window *window) {
    surface_close(&window->surface);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

/* SDL wants UTF-8, which a file's name need not be. */
bool window_set_title(const view_window *window, const char *text) {
    char title[3 * WINDOW_TITLE_SIZE];
    char *end = title;
    for (Uint32 code = SDL_StepUTF8(&text, NULL); code != 0; code = SDL_StepUTF8(&text, NULL))
        end = SDL_UCS4ToUTF8(code, end);
    *end = '\0';
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->handle)) == 0)
        return false;
    SDL_SetWindowTitle(window->handle, title);
    return true;
}

bool window_size(const view_window *window, uint32_t *width, uint32_t *height) {
    SDL_WindowFlags unseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN | SDL_WINDOW_OCCLUDED;
    int across = 0;
    int down = 0;
    SDL_GetWindowSizeInPixels(window->handle, &across, &down);
    *width = (uint32_t)SDL_min(across, WICK_MAX_CANVAS_SIZE);
    *height = (uint32_t)SDL_min(down, WICK_MAX_CANVAS_SIZE);
    return across > 0 && down > 0 && (SDL_GetWindowFlags(window->handle) & unseen) == 0;
}

bool window_present(view_window *window, const app_stage *stage, uint32_t width, uint32_t height) {
    /* wgpu-native aborts when it is to draw on a lost device's surface, or finds no memory for one.
     */
    wick_error err;
    if (wick_take_error(stage->ctx, &err) == WICK_DEVICE_LOST)
        return stage_check(stage, err.status, &err);
    window_surface *surface = &window->surface;
    bool is_resized =
        width != surface->configuration.width || height != surface->configuration.height;
    if (!wick_canvas_view(stage->ctx, stage->canvas) || (window->is_starved && is_resized)) {
        surface->needs_picture = false;
        return true;
    }
    return surface_present(surface, stage->ctx, stage->canvas, width, height) ||
           FAIL("%s: %s", stage->options.input, SDL_GetError());
}
