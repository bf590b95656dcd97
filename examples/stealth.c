/* Game logic asks how much light falls on a thief, at each step past a lamp and a pillar. */
#include <stdio.h>
#include <wick/wick.h>

enum {
    STEPS = 6
};

static const float ENOUGH_TO_SEE = 0.1f;

static const char *judge(wick_rgb light) {
    if (light.r == WICK_UNKNOWN_LIGHT)
        return "out of view";
    float luminance = 0.2126f * light.r + 0.7152f * light.g + 0.0722f * light.b;
    return luminance > ENOUGH_TO_SEE ? "seen" : "hidden";
}

int main(void) {
    wick_context *ctx;
    wick_error err;
    if (wick_create(NULL, &ctx, &err))
        return fprintf(stderr, "%s\n", err.message), 1;

    /* Logic needs no picture, and few pixels: these cover 800x400 units of the world. */
    wick_canvas canvas =
        wick_canvas_create(ctx, &(wick_canvas_desc){200, 100, .format = WICK_FORMAT_LIGHT});
    wick_begin(ctx, canvas, &(wick_frame){.camera = {{400, 200}, 0.25f}});
    wick_add_light(ctx, &(wick_light){{300, 60}, .radius = 8, .emission = {20, 16, 10}});
    wick_add_circle(ctx, &(wick_circle){.center = {300, 140}, .radius = 24});

    wick_vec2 path[STEPS] = {{200, 200}, {300, 200}, {400, 200},
                             {600, 200}, {780, 200}, {900, 200}};
    wick_rgb lights[STEPS];
    /* A game would keep the read, and call wick_read_poll in its next frame. */
    bool ok =
        !wick_end(ctx, &err) && !wick_read_wait(ctx, wick_read_light(ctx, canvas, path, STEPS),
                                                lights, sizeof lights, &err);
    for (int i = 0; ok && i < STEPS; i++)
        printf("%g: %s\n", path[i].x, judge(lights[i]));
    if (!ok)
        fprintf(stderr, "%s\n", err.message);
    wick_destroy(ctx);
    return !ok;
}
