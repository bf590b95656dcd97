/* A scrolling game that draws with SDL's renderer, and takes its light from Wick as pixels, late
 * and without waiting. Given the name of a BMP file, it saves an early frame there and quits. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <wick/wick.h>

enum {
    WIDTH = 640,
    HEIGHT = 360,
    PADDING = 64, /* Over how far the camera can move before a newer map arrives. */
    SHRINK = 2,
    MAP_WIDTH = (WIDTH + 2 * PADDING) / SHRINK,
    MAP_HEIGHT = (HEIGHT + 2 * PADDING) / SHRINK,
    MAPS_BEFORE_SAVING = 8,
    CRATE_COUNT = 3
};

static const SDL_FRect CRATES[CRATE_COUNT] = {
    {280, 160, 80, 40}, {60, 220, 60, 60}, {500, 90, 40, 120}};

typedef struct lighting {
    wick_context *ctx;
    wick_canvas canvas;
    wick_read read; /* The map on its way, if any. */
    wick_light_map coming, shown;
    SDL_Texture *texture;
    int map_count;
    uint8_t pixels[MAP_HEIGHT][MAP_WIDTH][4];
} lighting;

/* `camera` is the point of the world at the window's top left corner. */
static wick_status request_light(lighting *light, SDL_FPoint camera, wick_error *err) {
    /* On whole pixels of the map, so that each stays on one spot of the world. */
    wick_vec2 center = {SDL_roundf((camera.x + WIDTH / 2.0f) / SHRINK) * SHRINK,
                        SDL_roundf((camera.y + HEIGHT / 2.0f) / SHRINK) * SHRINK};
    wick_begin(light->ctx, light->canvas,
               &(wick_frame){.camera = {center, 1.0f / SHRINK}, .sky = {0.01f, 0.015f, 0.04f}});
    wick_add_light(light->ctx, &(wick_light){{280, 60}, .radius = 4, .emission = {80, 60, 36}});
    for (const SDL_FRect *crate = CRATES; crate < CRATES + CRATE_COUNT; crate++)
        wick_add_box(light->ctx, &(wick_box){{crate->x + crate->w / 2, crate->y + crate->h / 2},
                                             {crate->w, crate->h},
                                             .material.albedo = {0.7f, 0.3f, 0}});
    wick_status status = wick_end(light->ctx, err);
    if (status == WICK_OK)
        light->read = wick_read_light_map(light->ctx, light->canvas, &light->coming);
    return status;
}

/* One map is on its way at a time, so a slow GPU delays the light and never the game. */
static wick_status update_light(lighting *light, SDL_FPoint camera, wick_error *err) {
    if (light->read.id) {
        wick_status status =
            wick_read_poll(light->ctx, light->read, light->pixels, sizeof light->pixels, err);
        if (status != WICK_OK)
            return status == WICK_PENDING ? WICK_OK : status;
        SDL_UpdateTexture(light->texture, NULL, light->pixels, sizeof light->pixels[0]);
        light->shown = light->coming;
        light->map_count++;
    }
    return request_light(light, camera, err);
}

static void draw(SDL_Renderer *renderer, const lighting *light, SDL_FPoint camera) {
    SDL_SetRenderDrawColor(renderer, 170, 170, 170, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 218, 150, 0, 255);
    for (const SDL_FRect *crate = CRATES; crate < CRATES + CRATE_COUNT; crate++)
        SDL_RenderFillRect(
            renderer, &(SDL_FRect){crate->x - camera.x, crate->y - camera.y, crate->w, crate->h});

    /* The map goes where it was lit, wherever the camera is by now. */
    const wick_light_map *map = &light->shown;
    SDL_RenderTexture(
        renderer, light->texture, NULL,
        &(SDL_FRect){map->corner.x - camera.x, map->corner.y - camera.y, map->size.x, map->size.y});
}

static bool save(SDL_Renderer *renderer, const char *path) {
    SDL_Surface *picture = SDL_RenderReadPixels(renderer, NULL);
    bool is_saved = picture && SDL_SaveBMP(picture, path);
    SDL_DestroySurface(picture);
    return is_saved;
}

/* Leaves the cause of a failure to SDL_GetError. */
static bool play(SDL_Renderer *renderer, lighting *light, const char *save_as) {
    light->canvas = wick_canvas_create(
        light->ctx, &(wick_canvas_desc){MAP_WIDTH, MAP_HEIGHT, .format = WICK_FORMAT_LIGHT});
    light->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                       SDL_TEXTUREACCESS_STREAMING, MAP_WIDTH, MAP_HEIGHT);
    if (!light->texture || !SDL_SetTextureBlendMode(light->texture, SDL_BLENDMODE_MUL))
        return false;

    for (float time = 0;; time += 1.0f / 60) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_EVENT_QUIT)
                return true;
        SDL_FPoint camera = {SDL_roundf(160 * SDL_sinf(2 * time)), 0};
        wick_error err;
        if (update_light(light, camera, &err))
            return SDL_SetError("%s", err.message);
        draw(renderer, light, camera);
        if (save_as && light->map_count == MAPS_BEFORE_SAVING)
            return save(renderer, save_as);
        SDL_RenderPresent(renderer);
    }
}

int main(int argc, char **argv) {
    static lighting light;
    /* Before the window, whose OpenGL may load older system libraries than Wick's driver needs. */
    wick_error err;
    if (wick_create(NULL, &light.ctx, &err))
        return fprintf(stderr, "%s\n", err.message), 1;

    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    bool ok = SDL_CreateWindowAndRenderer("Wick", WIDTH, HEIGHT, 0, &window, &renderer) &&
              play(renderer, &light, argc > 1 ? argv[1] : NULL);
    if (!ok)
        fprintf(stderr, "%s\n", SDL_GetError());
    wick_destroy(light.ctx);
    SDL_Quit();
    return !ok;
}
