/* The games' command line, and playing from a script. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <string.h>
#include <wick/io.h>

#include "games/common/window.h"

static const char USAGE[] = "[--size WxH] [--save PICTURE.png] [--script '30d 10dw'] [--frames N]";

typedef struct game_options {
    int width, height;
    const char *picture; /* If there is one, no window opens. */
    const char *script;
    int frames; /* How many of the script's last steps are drawn. */
} game_options;

/* Returns -1 if the script has a fault. */
static long count_steps(const char *script) {
    game_keys keys;
    long total = 0;
    for (int steps; (steps = keys_read_word(&keys, &script));)
        total += steps;
    return *script ? -1 : total;
}

/* Reads a number from 1 to `most` that `end` follows, and returns the text after that, or NULL. */
static const char *read_number(const char *text, char end, int most, int *number) {
    char *rest;
    long value = SDL_strtol(text, &rest, 10);
    *number = (int)value;
    return value >= 1 && value <= most && *rest == end ? rest + 1 : NULL;
}

static bool read_option(game_options *options, const char *name, const char *value) {
    if (strcmp(name, "--size") == 0) {
        const char *height = read_number(value, 'x', WICK_MAX_CANVAS_SIZE, &options->width);
        return height && read_number(height, '\0', WICK_MAX_CANVAS_SIZE, &options->height);
    }
    if (strcmp(name, "--frames") == 0)
        return read_number(value, '\0', SDL_MAX_SINT32, &options->frames);
    if (strcmp(name, "--script") == 0) {
        options->script = value;
        return count_steps(value) > 0;
    }
    wick_format format;
    options->picture = value;
    return strcmp(name, "--save") == 0 && wick_picture_format(value, &format, NULL) == WICK_OK &&
           format == WICK_FORMAT_SRGB;
}

static bool play_script(game_state *game, const game_options *options) {
    const char *script = options->script;
    long left = count_steps(script);
    game_keys keys;
    for (int steps; (steps = keys_read_word(&keys, &script));) {
        for (; steps > 0; steps--, left--) {
            game_step(game, &keys);
            if (options->picture && left <= options->frames &&
                !game_draw(game, options->width, options->height))
                return false;
        }
    }
    return true;
}

static bool save(const game_state *game, const game_options *options) {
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
    return game_check(status, &err);
}

int game_main(const game_rules *rules, int argc, char **argv) {
    game_options options = {.width = 960, .height = 540, .script = "1", .frames = 4};
    for (int i = 1; i < argc; i += 2) {
        const char *value = i + 1 < argc ? argv[i + 1] : "";
        if (!read_option(&options, argv[i], value)) {
            fprintf(stderr, "%s: cannot use %s '%s'\nusage: %s %s\n", rules->name, argv[i], value,
                    rules->name, USAGE);
            return 2;
        }
    }

    game_state game;
    bool ok = game_open(&game, rules) && play_script(&game, &options) &&
              (options.picture ? save(&game, &options)
                               : window_play(&game, options.width, options.height));
    if (ok)
        printf("%d of %d gems\n", game.world.gems_taken, game.world.gem_count);
    else
        fprintf(stderr, "%s: %s\n", rules->name, SDL_GetError());
    wick_destroy(game.ctx);
    return !ok;
}
