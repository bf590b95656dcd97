/* Lights a few shapes, and saves the picture as first_light.png. */
#include <stdio.h>
#include <wick/io.h>

int main(void) {
    static uint8_t pixels[540][960][4];
    wick_context *ctx;
    wick_error err = {0};
    if (wick_create(NULL, &ctx, &err))
        return fprintf(stderr, "%s\n", err.message), 1;
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 960, .height = 540});
    wick_begin(ctx, canvas, &(wick_frame){.sky = {0.01f, 0.02f, 0.06f}});
    wick_add_light(ctx, &(wick_light){.center = {390, 250}, .radius = 16, .emission = {9, 6, 3}});
    wick_add_box(ctx, &(wick_box){{215, 250}, {28, 340}, .material.albedo = {0.9f, 0.1f, 0.05f}});
    wick_add_box(ctx, &(wick_box){{520, 430}, {440, 28}, .material.albedo = {0.1f, 0.6f, 0.95f}});
    wick_add_circle(ctx, &(wick_circle){{530, 200}, 28, .material.albedo = {0.9f, 0.5f, 0.05f}});
    wick_settle(ctx); /* Many bounces at once. A game gets one more in each frame. */
    if (wick_end(ctx, &err) ||
        wick_read_wait(ctx, wick_read_pixels(ctx, canvas), pixels, sizeof pixels, &err) ||
        wick_picture_save("first_light.png", 960, 540, pixels, &err))
        fprintf(stderr, "%s\n", err.message);
    wick_destroy(ctx);
    return err.status != WICK_OK;
}
