/* Panes are read back and put together in memory, which serves the window and the file alike. A
 * program with one canvas would blit it to its window instead, as the games do. */
#include "common/demo.h"

#include <SDL3/SDL.h>
#include <stdio.h>
#include <string.h>
#include <wick/io.h>

#include "../../app/view/surface.h"
#include "common/command.h"
#include "common/modes.h"

static const char USAGE[] = "[--size WxH] [--save PICTURE.png] [--frames N] [--time SECONDS]\n"
                            "    [--mode world|sdf|screen|prt|off|probes|distance]";

/* Of the frames that lead up to a saved one. */
static const float FRAME_SECONDS = 1.0f / 60;

typedef struct demo {
    const demo_plan *plan;
    wick_context *ctx;
    wick_canvas canvases[DEMO_MAX_PANES];
    wick_orbit orbit;
    const demo_mode *mode;
    float seconds;
    SDL_Surface *pane, *picture;
} demo;

static bool resize(demo *run, int width, int height) {
    if (run->picture && run->picture->w == width && run->picture->h == height)
        return true;
    int count = run->plan->pane_count;
    int pane_width = (width + count - 1) / count;
    for (int i = 0; i < count; i++)
        wick_canvas_resize(run->ctx, run->canvases[i], pane_width, height);
    SDL_DestroySurface(run->pane);
    SDL_DestroySurface(run->picture);
    run->pane = SDL_CreateSurface(pane_width, height, SDL_PIXELFORMAT_RGBA32);
    run->picture = SDL_CreateSurface(width, height, SDL_PIXELFORMAT_RGBA32);
    return run->pane && run->picture;
}

static bool draw(demo *run, float seconds) {
    wick_frame_3d frame = {wick_orbit_camera(&run->orbit), .gi = run->mode->gi,
                           .tracer = run->mode->tracer, .show = run->mode->show};
    for (int i = 0; i < run->plan->pane_count; i++) {
        demo_pane pane = {i, run->canvases[i], frame, seconds};
        run->plan->draw(run->ctx, &pane);
        wick_error err;
        size_t size = (size_t)run->pane->pitch * run->pane->h;
        if (!example_check(wick_end(run->ctx, &err), &err) ||
            !example_check(wick_read_wait(run->ctx, wick_read_pixels(run->ctx, pane.canvas),
                                          run->pane->pixels, size, &err),
                           &err) ||
            !SDL_BlitSurface(run->pane, NULL, run->picture, &(SDL_Rect){.x = i * run->pane->w}))
            return false;
    }
    return true;
}

static bool save(demo *run, const example_options *options) {
    bool ok = resize(run, options->width, options->height);
    float step = demo_mode_is_still(run->mode) ? 0 : FRAME_SECONDS;
    for (int left = options->frames - 1; ok && left >= 0; left--)
        ok = draw(run, SDL_max(run->seconds - (float)left * step, 0));
    wick_error err;
    return ok && example_check(wick_picture_save(options->picture, options->width, options->height,
                                                 run->picture->pixels, &err),
                               &err);
}

/* False once the user wants to leave. */
static bool read_events(demo *run, float height) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_QUIT ||
            (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_ESCAPE))
            return false;
        if (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_G && !event.key.repeat)
            run->mode = demo_next_mode(run->mode);
        if (event.type == SDL_EVENT_MOUSE_WHEEL)
            wick_orbit_zoom(&run->orbit, SDL_powf(1.2f, event.wheel.y));
        if (event.type == SDL_EVENT_MOUSE_MOTION && event.motion.state)
            wick_orbit_turn(&run->orbit, -240 * event.motion.xrel / height,
                            240 * event.motion.yrel / height);
    }
    return true;
}

static bool show(demo *run, SDL_Window *window) {
    char title[160];
    SDL_snprintf(title, sizeof title, "%s | %s | G for the next mode", run->plan->title,
                 run->mode->description);
    SDL_Surface *screen = SDL_GetWindowSurface(window);
    return screen && resize(run, screen->w, screen->h) && draw(run, run->seconds) &&
           SDL_BlitSurface(run->picture, NULL, screen, NULL) && SDL_UpdateWindowSurface(window) &&
           SDL_SetWindowTitle(window, title);
}

static bool play(demo *run, const example_options *options) {
    if (!surface_connect())
        return SDL_SetError("there is no display; --save needs none");
    SDL_Window *window =
        SDL_CreateWindow(run->plan->title, options->width, options->height, SDL_WINDOW_RESIZABLE);
    bool ok = window && show(run, window);
    for (Uint64 start = SDL_GetTicks(); ok && read_events(run, (float)run->picture->h);) {
        Uint64 now = SDL_GetTicks();
        if (!demo_mode_is_still(run->mode))
            run->seconds += (float)(now - start) / 1000;
        start = now;
        ok = show(run, window);
        SDL_Delay(8);
    }
    if (window)
        SDL_DestroyWindow(window);
    return ok;
}

static bool read_option(demo *run, example_options *options, const char *name, const char *value) {
    if (strcmp(name, "--mode") == 0) {
        run->mode = demo_find_mode(value);
        return run->mode != NULL;
    }
    if (strcmp(name, "--time") == 0) {
        char *rest;
        run->seconds = (float)SDL_strtod(value, &rest);
        return rest != value && *rest == '\0' && run->seconds >= 0 && !SDL_isinff(run->seconds);
    }
    return example_read_option(options, name, value);
}

int demo_main(const demo_plan *plan, int argc, char **argv) {
    const wick_bounds room = {{-5, -5, -5}, {5, 5, 5}};
    demo run = {.plan = plan,
                .orbit = wick_orbit_from(plan->camera, room),
                .mode = demo_find_mode(plan->mode)};
    example_options options = {.width = 960, .height = 540, .frames = 16};
    for (int i = 1; i < argc; i += 2) {
        if (!read_option(&run, &options, argv[i], i + 1 < argc ? argv[i + 1] : "")) {
            fprintf(stderr, "usage: %s %s\n", argv[0], USAGE);
            return 2;
        }
    }

    wick_error err;
    bool ok = example_check(wick_create(NULL, &run.ctx, &err), &err);
    if (ok) {
        for (int i = 0; i < plan->pane_count; i++)
            run.canvases[i] =
                wick_canvas_create(run.ctx, &(wick_canvas_desc){.width = 1, .height = 1});
        plan->load(run.ctx);
        ok = options.picture ? save(&run, &options) : play(&run, &options);
    }
    if (!ok)
        fprintf(stderr, "%s: %s\n", argv[0], SDL_GetError());
    SDL_DestroySurface(run.pane);
    SDL_DestroySurface(run.picture);
    wick_destroy(run.ctx);
    return !ok;
}
