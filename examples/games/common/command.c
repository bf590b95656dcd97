/* The games' command line, and playing from a script. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <string.h>
#include <wick/io.h>

#include "games/common/window.h"

static const char USAGE[] = "[--size WxH] [--save PICTURE.png] [--script '30d 10dw'] [--frames N]";

typedef struct game_options {
    example_options common; /* Its frames are the script's last steps. */
    const char *script;
} game_options;

/* Returns -1 if the script has a fault. */
static long count_steps(const char *script) {
    game_keys keys;
    long total = 0;
    for (int steps; (steps = keys_read_word(&keys, &script));)
        total += steps;
    return *script ? -1 : total;
}

static bool read_option(game_options *options, const char *name, const char *value) {
    if (strcmp(name, "--script") != 0)
        return example_read_option(&options->common, name, value);
    options->script = value;
    return count_steps(value) > 0;
}

static bool play_script(game_state *game, const game_options *options) {
    const char *script = options->script;
    long left = count_steps(script);
    game_keys keys;
    for (int steps; (steps = keys_read_word(&keys, &script));) {
        for (; steps > 0; steps--, left--) {
            game_step(game, &keys);
            if (options->common.picture && left <= options->common.frames &&
                !game_draw(game, options->common.width, options->common.height))
                return false;
        }
    }
    return true;
}

static bool save(const game_state *game, const example_options *options) {
    size_t size = (size_t)options->width * options->height * 4;
    void *pixels = SDL_malloc(size);
    if (!pixels)
        return false;
    wick_error err;
    wick_read read = wick_read_pixels(game->ctx, game->canvas);
    wick_status status = wick_read_wait(game->ctx, read, pixels, size, &err);
    if (status == WICK_OK)
        status = wick_picture_save(options->picture, options->width, options->height, pixels, &err);
    SDL_free(pixels);
    return example_check(status, &err);
}

int game_main(const game_rules *rules, int argc, char **argv) {
    game_options options = {.common = {.width = 960, .height = 540, .frames = 4}, .script = "1"};
    for (int i = 1; i < argc; i += 2) {
        const char *value = i + 1 < argc ? argv[i + 1] : "";
        if (!read_option(&options, argv[i], value)) {
            fprintf(stderr, "%s: cannot use %s '%s'\nusage: %s %s\n", rules->name, argv[i], value,
                    rules->name, USAGE);
            return 2;
        }
    }

    game_state game;
    bool ok =
        game_open(&game, rules) && play_script(&game, &options) &&
        (options.common.picture ? save(&game, &options.common)
                                : window_play(&game, options.common.width, options.common.height));
    if (ok)
        printf("%d of %d gems\n", game.world.gems_taken, game.world.gem_count);
    else
        fprintf(stderr, "%s: %s\n", rules->name, SDL_GetError());
    wick_destroy(game.ctx);
    return !ok;
}
