#include "games/common/game.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "games/common/hud.h"

static const float VIEW_HEIGHT = 270; /* In world units, at a zoom of 1. */
static const char *const QUALITIES[] = {"DEFAULT", "LOW", "HIGH", "REFERENCE"};

bool game_open(game_state *game, const game_rules *rules) {
    *game = (game_state){
        .rules = rules, .world = world_start(rules->level), .zoom = 1, .has_bloom = true};
    wick_error err;
    if (!example_check(wick_create(NULL, &game->ctx, &err), &err))
        return false;
    game->font = hud_load_font(game->ctx);
    game->props = props_load(game->ctx);
    rules->load(game->ctx);
    return example_check(wick_take_error(game->ctx, &err), &err);
}

void game_step(game_state *game, game_keys *keys) {
    game->quality = (game->quality + keys->is_pressed[KEY_QUALITY]) % SDL_arraysize(QUALITIES);
    game->has_bloom ^= keys->is_pressed[KEY_BLOOM];
    game->has_art_pixels ^= keys->is_pressed[KEY_ART_PIXELS];
    game->is_frozen ^= keys->is_pressed[KEY_FREEZE];
    game->zoom *= exp2f(keys_axis(keys, KEY_ZOOM_OUT, KEY_ZOOM_IN) * STEP);
    game->zoom = SDL_clamp(game->zoom, 0.75f, 4);
    if (keys->is_pressed[KEY_RESTART])
        game->world = world_start(game->rules->level);
    if (!game->is_frozen) {
        game->rules->steer(&game->world, keys);
        world_advance(&game->world);
    }
    memset(keys->is_pressed, 0, sizeof keys->is_pressed);
}

static void fit_canvas(game_state *game, uint32_t width, uint32_t height) {
    wick_canvas_desc wanted = {width, height, .quality = game->quality};
    if (!game->canvas.id || game->canvas_desc.quality != wanted.quality) {
        if (game->canvas.id)
            wick_canvas_destroy(game->ctx, game->canvas);
        game->canvas = wick_canvas_create(game->ctx, &wanted);
        game->world.is_cut = true;
    } else if (game->canvas_desc.width != width || game->canvas_desc.height != height) {
        wick_canvas_resize(game->ctx, game->canvas, width, height);
    }
    game->canvas_desc = wanted;
}

static void add_hud(const game_state *game, wick_camera camera) {
    game_hud hud = {game->font, camera, game->canvas_desc.width, game->canvas_desc.height};
    const game_world *world = &game->world;
    char text[128];
    snprintf(text, sizeof text, "GEMS %d OF %d", world->gems_taken, world->gem_count);
    hud_write(game->ctx, &hud, 0, text);
    if (world->gems_taken == world->gem_count)
        hud_write(game->ctx, &hud, 1, "ALL FOUND   R PLAYS AGAIN");
    snprintf(text, sizeof text,
             "WASD MOVE   Z X ZOOM   Q QUALITY %s   B BLOOM %s   P ART PIXELS %s",
             QUALITIES[game->quality], game->has_bloom ? "ON" : "OFF",
             game->has_art_pixels ? "ON" : "OFF");
    hud_write(game->ctx, &hud, -1, text);
}

bool game_draw(game_state *game, uint32_t width, uint32_t height) {
    fit_canvas(game, width, height);
    game_world *world = &game->world;
    float zoom = game->zoom * (float)height / VIEW_HEIGHT;
    world->view = (wick_vec2){(float)width / zoom, (float)height / zoom};

    wick_frame frame = game->rules->look;
    frame.camera = (wick_camera){world_view_center(world), zoom};
    frame.bloom = game->has_bloom ? 0.15f : 0;
    frame.art_pixel = game->has_art_pixels ? 1 : 0;
    wick_begin(game->ctx, game->canvas, &frame);
    if (world->is_cut)
        wick_settle(game->ctx);
    world->is_cut = false;
    game->rules->draw(game->ctx, &game->props, world);
    add_hud(game, frame.camera);
    wick_error err;
    return example_check(wick_end(game->ctx, &err), &err);
}
