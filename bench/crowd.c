/* wick-crowd: times a scrolling tile map that is full of moving sprites and lights. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wick/io.h>

#include "../app/options.h"
#include "../app/report.h"
#include "../app/timing.h"
#include "cave.h"
#include "picture.h"

static const char USAGE[] =
    "wick-crowd [--sprites=10000] [--lights=1000] [--map=1000] [--width=1920] [--height=1080]\n"
    "           [--quality=default|low|high|reference] [--layer=actor|solid|backdrop]\n"
    "           [--margin=250] [--frames=N] [--output=LAST_FRAME.png] [--json]\n";

/* As wick_layer numbers them. */
static const char *const LAYER_NAMES[] = {"solid", "backdrop", "actor", NULL};

static const float SCROLL_SPEED = 3.3f; /* Pixels a frame. */

typedef struct settings {
    uint32_t sprites, lights, map, width, height, frames, quality, layer;
    uint32_t margin; /* Pixels around the view, where the crowd goes on. */
    const char *output;
    bool json;
} settings;

typedef struct walker {
    wick_vec2 center, velocity;
    wick_rgb color;
    float size; /* From 0 to 1. */
} walker;

typedef struct crowd {
    settings given;
    wick_context *ctx;
    wick_canvas canvas;
    wick_tilemap map;
    wick_image creature;
    walker *walkers; /* The sprites, and then the lights. */
    wick_vec2 camera;
    uint32_t frame;
    Uint64 seed;
} crowd;

static bool read_number(const char *text, uint32_t least, uint32_t most, uint32_t *out) {
    char *end = NULL;
    unsigned long long value = strtoull(text, &end, 10);
    *out = (uint32_t)value;
    return end != text && !*end && value >= least && value <= most;
}

static bool read_name(const char *text, const char *const *names, uint32_t *out) {
    for (*out = 0; names[*out]; ++*out)
        if (strcmp(text, names[*out]) == 0)
            return true;
    return false;
}

/* What follows the prefix, or nothing if the word does not start with it. */
static const char *after(const char *prefix, const char *word) {
    return strncmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : "";
}

static bool read_option(const char *word, settings *out) {
    const struct {
        const char *prefix;
        uint32_t *value, least, most;
        const char *const *names;
    } options[] = {
        {"--sprites=", &out->sprites, 0, WICK_MAX_SHAPES, NULL},
        {"--lights=", &out->lights, 0, WICK_MAX_SHAPES, NULL},
        {"--map=", &out->map, 1, WICK_MAX_TILEMAP_SIZE, NULL},
        {"--width=", &out->width, 1, WICK_MAX_CANVAS_SIZE, NULL},
        {"--height=", &out->height, 1, WICK_MAX_CANVAS_SIZE, NULL},
        {"--margin=", &out->margin, 0, WICK_MAX_TILEMAP_SIZE * CAVE_CELL, NULL},
        {"--frames=", &out->frames, 1, MAX_FRAMES, NULL},
        {"--quality=", &out->quality, .names = QUALITY_NAMES},
        {"--layer=", &out->layer, .names = LAYER_NAMES},
    };
    for (size_t i = 0; i < SDL_arraysize(options); i++) {
        const char *text = after(options[i].prefix, word);
        if (*text)
            return options[i].names
                       ? read_name(text, options[i].names, options[i].value)
                       : read_number(text, options[i].least, options[i].most, options[i].value);
    }
    if (*after("--output=", word))
        out->output = after("--output=", word);
    else if (strcmp(word, "--json") == 0)
        out->json = true;
    else
        return false;
    return true;
}

static float random_between(crowd *all, float low, float high) {
    return low + (high - low) * SDL_randf_r(&all->seed);
}

/* From the camera to the far side of the margin. */
static wick_vec2 extent_of(const crowd *all) {
    float margin = (float)all->given.margin;
    return (wick_vec2){(float)all->given.width / 2 + margin, (float)all->given.height / 2 + margin};
}

static void put_on_floor(crowd *all, walker *one) {
    wick_vec2 extent = extent_of(all);
    for (int tries = 0; tries < 100; tries++) {
        one->center.x = all->camera.x + random_between(all, -extent.x, extent.x);
        one->center.y = all->camera.y + random_between(all, -extent.y, extent.y);
        if (!cave_is_rock(one->center))
            return;
    }
}

/* It turns at rock, and one that the camera leaves behind comes in again on the other side. */
static void walk(crowd *all, walker *one) {
    wick_vec2 next = {one->center.x + one->velocity.x, one->center.y + one->velocity.y};
    if (cave_is_rock(next)) {
        one->velocity = (wick_vec2){-one->velocity.y, one->velocity.x};
        next = one->center;
    }
    wick_vec2 extent = extent_of(all);
    one->center.x = all->camera.x + remainderf(next.x - all->camera.x, 2 * extent.x);
    one->center.y = all->camera.y + remainderf(next.y - all->camera.y, 2 * extent.y);
    if (cave_is_rock(one->center))
        put_on_floor(all, one);
}

/* The camera circles the middle of the map. */
static void move_camera(crowd *all) {
    float middle = (float)all->given.map * CAVE_CELL / 2;
    float radius = middle / 2;
    float angle = 1 + (float)all->frame++ * SCROLL_SPEED / radius;
    all->camera = (wick_vec2){middle + radius * cosf(angle), middle + radius * sinf(angle)};
}

static size_t count_walkers(const crowd *all) {
    return (size_t)all->given.sprites + all->given.lights;
}

static void advance(void *user) {
    crowd *all = user;
    move_camera(all);
    for (size_t i = 0; i < count_walkers(all); i++)
        walk(all, &all->walkers[i]);
}

static void populate(crowd *all) {
    move_camera(all);
    for (walker *one = all->walkers; one < all->walkers + count_walkers(all); one++) {
        put_on_floor(all, one);
        one->velocity.x = random_between(all, -1.5f, 1.5f);
        one->velocity.y = random_between(all, -1.5f, 1.5f);
        one->color.r = random_between(all, 0.3f, 1);
        one->color.g = random_between(all, 0.3f, 1);
        one->color.b = random_between(all, 0.3f, 1);
        one->size = random_between(all, 0, 1);
    }
}

static wick_status draw(void *user, wick_timing timing, wick_error *err) {
    const crowd *all = user;
    wick_begin(all->ctx, all->canvas, &(wick_frame){.camera = {all->camera, 1}, .timing = timing});
    wick_add_tilemap(all->ctx, all->map, (wick_vec2){0, 0});
    const walker *one = all->walkers;
    wick_sprite sprite = {.image = all->creature, .layer = (wick_layer)all->given.layer};
    for (uint32_t i = 0; i < all->given.sprites; i++, one++) {
        sprite.center = one->center;
        sprite.size.x = sprite.size.y = 12 + 4 * one->size;
        sprite.flip_x = one->velocity.x < 0;
        sprite.tint = one->color;
        wick_add_sprite(all->ctx, &sprite);
    }
    wick_light light = {.radius = 3, .intensity = 12};
    for (uint32_t i = 0; i < all->given.lights; i++, one++) {
        light.center = one->center;
        light.color = one->color;
        light.range = 100 + 150 * one->size;
        wick_add_light(all->ctx, &light);
    }
    return wick_end(all->ctx, err);
}

static bool run(crowd *all) {
    const settings *given = &all->given;
    wick_canvas_desc desc = {
        .width = given->width, .height = given->height, .quality = (wick_quality)given->quality};
    wick_error err;
    if ((given->output && wick_picture_format(given->output, &desc.format, &err)) ||
        wick_create(NULL, &all->ctx, &err))
        return FAIL("%s", err.message);
    all->canvas = wick_canvas_create(all->ctx, &desc);
    all->creature = cave_create_creature(all->ctx);
    all->map = cave_create(all->ctx, given->map);
    all->walkers = calloc(count_walkers(all) + 1, sizeof *all->walkers);
    if (wick_take_error(all->ctx, &err))
        return FAIL("%s", err.message);
    if (!all->map.id || !all->walkers)
        return FAIL("out of memory");

    populate(all);
    timed_scene scene = {"crowd", all->ctx, all->canvas, desc, advance, draw, all};
    return time_scene(&scene, given->frames, given->json) && flush_stdout() &&
           (!given->output || save_canvas(all->ctx, all->canvas, &desc, given->output));
}

int main(int count, char **words) {
    crowd all = {.given = {.sprites = 10000,
                           .lights = 1000,
                           .map = 1000,
                           .width = 1920,
                           .height = 1080,
                           .margin = 250,
                           .layer = WICK_LAYER_ACTOR}};
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return STATUS_DONE;
        }
        if (!read_option(words[i], &all.given)) {
            report("cannot use '%s'; see 'wick-crowd --help'", words[i]);
            return STATUS_BAD_USAGE;
        }
    }
    bool ok = run(&all);
    wick_destroy(all.ctx);
    free(all.walkers);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
