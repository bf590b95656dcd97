#include "games/common/window.h"

#include <SDL3/SDL.h>

#include "../../../app/view/surface.h"

static const Uint64 STEP_NS = SDL_NS_PER_SECOND / STEPS_PER_SECOND;
/* On a machine slower than this, the game slows down rather than leap ahead. */
static const Uint64 LONGEST_FRAME_NS = SDL_NS_PER_SECOND / 4;

typedef struct game_window {
    SDL_Window *handle;
    window_surface surface;
} game_window;

static bool open_window(game_window *window, const game_state *game, int width, int height) {
    if (!surface_connect())
        return SDL_SetError("there is no display; --save needs none");
    window->handle = SDL_CreateWindow(game->rules->name, width, height, SDL_WINDOW_RESIZABLE);
    if (!window->handle)
        return false;
    return surface_open(&window->surface, game->ctx, window->handle) ||
           SDL_SetError("%s cannot draw on this display",
                        wick_device_describe(game->ctx).adapter_info.name);
}

static bool show_frame(game_window *window, game_state *game) {
    int width = 0, height = 0;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    if (!width || !height ||
        SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) {
        SDL_DelayNS(STEP_NS);
        return true;
    }
    return game_draw(game, width, height) &&
           surface_present(&window->surface, game->ctx, game->canvas, width, height);
}

/* False once the player wants to leave. */
static bool read_events(game_keys *keys) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool is_key = event.type == SDL_EVENT_KEY_DOWN || event.type == SDL_EVENT_KEY_UP;
        if (event.type == SDL_EVENT_QUIT || (is_key && event.key.key == SDLK_ESCAPE))
            return false;
        if (is_key)
            keys_handle(keys, &event.key);
    }
    return true;
}

bool window_play(game_state *game, int width, int height) {
    game_window window = {0};
    game_keys keys = {0};
    bool ok = open_window(&window, game, width, height);
    for (Uint64 played = SDL_GetTicksNS(); ok && read_events(&keys);) {
        Uint64 now = SDL_GetTicksNS();
        if (now - played > LONGEST_FRAME_NS)
            played = now - LONGEST_FRAME_NS;
        for (; played + STEP_NS <= now; played += STEP_NS)
            game_step(game, &keys);
        ok = show_frame(&window, game);
    }
    surface_close(&window.surface);
    if (window.handle)
        SDL_DestroyWindow(window.handle);
    return ok;
}
