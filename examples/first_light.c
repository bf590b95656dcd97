/* Lights a few shapes, and saves the picture as first_light.png. */
#include <stdio.h>
#include <wick/io.h>

int main(void) {
    static uint8_t pixels[540][960][4];
    wick_material red = {.albedo = {0.9f, 0.1f, 0.05f}}, blue = {.albedo = {0.1f, 0.6f, 0.95f}};
    wick_context *ctx;
    wick_error err = {0};
    if (wick_create(NULL, &ctx, &err))
        return fprintf(stderr, "%s\n", err.message), 1;
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 960, .height = 540});

    for (int frame = 0; frame < 8; frame++) { /* Each frame adds a bounce. */
        wick_begin(ctx, canvas, &(wick_frame){.sky = {0.01f, 0.02f, 0.06f}});
        wick_add_light(ctx, &(wick_light){{390, 250}, .radius = 16, .emission = {9, 6, 3}});
        wick_add_segment(ctx, &(wick_segment){{160, 390}, {270, 110}, 28, red});
        wick_add_box(ctx, &(wick_box){{470, 430}, {360, 36}, .angle = -12, .material = blue});
        for (int y = 100; y < 300; y += 64)
            wick_add_circle(ctx, &(wick_circle){{414 + 0.66f * (float)y, (float)y}, 20, red});
        wick_end(ctx, &err);
    }

    if (err.status ||
        wick_read_wait(ctx, wick_read_pixels(ctx, canvas), pixels, sizeof pixels, &err) ||
        wick_picture_save("first_light.png", 960, 540, pixels, &err))
        fprintf(stderr, "%s\n", err.message);
    wick_destroy(ctx);
    return err.status != WICK_OK;
}
