/* Bakes a corridor that is too long for one texture, into light_0.pfm, light_1.pfm and so on. */
#include <stdio.h>
#include <wick/io.h>

enum {
    LENGTH = 9000,
    HEIGHT = 64,
    TILE = 2048,
    LAMP_SPACING = 330
};

static void add_corridor(wick_context *ctx, void *user) {
    (void)user;
    wick_material stone = {.albedo = {0.6f, 0.5f, 0.4f}};
    wick_add_box(ctx, &(wick_box){{LENGTH / 2.0f, 4}, {LENGTH, 8}, .material = stone});
    wick_add_box(ctx, &(wick_box){{LENGTH / 2.0f, HEIGHT - 4}, {LENGTH, 8}, .material = stone});
    for (int x = 150; x < LENGTH; x += LAMP_SPACING) {
        wick_add_light(ctx, &(wick_light){{(float)x, 18}, .radius = 4, .emission = {24, 18, 10}});
        wick_add_box(ctx, &(wick_box){{(float)x + 40, 46}, {20, 20}, .material = stone});
    }
}

static wick_status save_tile(void *user, wick_rect place, const float *light, wick_error *err) {
    (void)user;
    char path[32];
    snprintf(path, sizeof path, "light_%u.pfm", place.x / TILE);
    return wick_picture_save(path, place.width, place.height, light, err);
}

int main(void) {
    wick_bake_desc bake = {LENGTH, HEIGHT, .tile_size = TILE, .add_level = add_corridor,
                           .take_tile = save_tile};
    wick_context *ctx;
    wick_error err;
    bool ok = !wick_create(NULL, &ctx, &err) && !wick_bake(ctx, &bake, &err);
    if (!ok)
        fprintf(stderr, "%s\n", err.message);
    wick_destroy(ctx);
    return !ok;
}
