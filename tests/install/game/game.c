/* The least that a game does: light a frame and look at it. It needs libwick alone. */
#include <stdio.h>
#include <wick/wick.h>

enum {
    SIDE = 64
};

int main(void) {
    static uint8_t pixels[SIDE][SIDE][4];
    wick_context *ctx = NULL;
    wick_error err = {0};
    if (wick_create(NULL, &ctx, &err)) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    wick_canvas canvas =
        wick_canvas_create(ctx, &(wick_canvas_desc){.width = SIDE, .height = SIDE});
    wick_begin(ctx, canvas, &(wick_frame){0});
    wick_add_light(ctx, &(wick_light){.center = {32, 32}, .radius = 4, .emission = {9, 9, 9}});
    wick_add_box(ctx, &(wick_box){.center = {44, 32}, .size = {4, 40}});
    if (wick_end(ctx, &err) ||
        wick_read_wait(ctx, wick_read_pixels(ctx, canvas), pixels, sizeof pixels, &err))
        fprintf(stderr, "%s\n", err.message);
    else
        printf("%s %d %d\n", wick_version(), pixels[32][8][0], pixels[32][56][0]);
    wick_destroy(ctx);
    return err.status != WICK_OK;
}
