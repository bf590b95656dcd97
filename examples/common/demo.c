/* Panes are read back and put together in memory, which serves the window and the file alike. A
 * program with one canvas would blit it to its window instead, as the games do. */
#include "common/demo.h"

#include <SDL3/SDL.h>
#include <stdio.h>
#include <wick/io.h>

#include "../../app/view/surface.h"
#include "common/command.h"

typedef struct demo {
    const demo_plan *plan;
    wick_context *ctx;
    wick_canvas canvases[DEMO_MAX_PANES];
    wick_orbit orbit;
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
    for (int i = 0; i < run->plan->pane_count; i++) {
        demo_pane pane = {i, run->canvases[i], wick_orbit_camera(&run->orbit), seconds};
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
    for (int i = 0; ok && i < options->frames; i++)
        ok = draw(run, 0);
    wick_error err;
    return ok && example_check(wick_picture_save(options->picture, options->width, options->height,
                                                 run->picture->pixels, &err),
                               &err);
}

/* False once the user wants to leave. */
static bool read_events(wick_orbit *orbit, float height) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_QUIT ||
            (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_ESCAPE))
            return false;
        if (event.type == SDL_EVENT_MOUSE_WHEEL)
            wick_orbit_zoom(orbit, SDL_powf(1.2f, event.wheel.y));
        if (event.type == SDL_EVENT_MOUSE_MOTION && event.motion.state)
            wick_orbit_turn(orbit, -240 * event.motion.xrel / height,
                            240 * event.motion.yrel / height);
    }
    return true;
}

static bool play(demo *run, const example_options *options) {
    if (!surface_connect())
        return SDL_SetError("there is no display; --save needs none");
    SDL_Window *window =
        SDL_CreateWindow(run->plan->title, options->width, options->height, SDL_WINDOW_RESIZABLE);
    bool ok = window != NULL;
    for (int height = options->height; ok && read_events(&run->orbit, (float)height);) {
        SDL_Surface *screen = SDL_GetWindowSurface(window);
        ok = screen && resize(run, screen->w, screen->h) &&
             draw(run, (float)SDL_GetTicks() / 1000) &&
             SDL_BlitSurface(run->picture, NULL, screen, NULL) && SDL_UpdateWindowSurface(window);
        height = ok ? screen->h : height;
        SDL_Delay(8);
    }
    if (window)
        SDL_DestroyWindow(window);
    return ok;
}

int demo_main(const demo_plan *plan, int argc, char **argv) {
    example_options options = {.width = 960, .height = 540, .frames = 16};
    for (int i = 1; i < argc; i += 2) {
        if (!example_read_option(&options, argv[i], i + 1 < argc ? argv[i + 1] : "")) {
            fprintf(stderr, "usage: %s [--size WxH] [--save PICTURE.png] [--frames N]\n", argv[0]);
            return 2;
        }
    }

    const wick_bounds room = {{-5, -5, -5}, {5, 5, 5}};
    demo run = {.plan = plan, .orbit = wick_orbit_from(plan->camera, room)};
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
