#include "support.h"

shot from_above(uint32_t columns, uint32_t rows, float width) {
    return (shot){
        .canvas = {.width = columns, .height = rows, .format = WICK_FORMAT_LINEAR},
        .frame.camera = {.eye = {0, 10 * width, 0}, .height = width * (float)rows / (float)columns},
        .frame.gi = WICK_GI_OFF,
    };
}

wick_vec3 floor_point(const shot *taken, int x, int y) {
    const wick_camera_3d *camera = &taken->frame.camera;
    float width = (float)taken->canvas.width;
    float height = (float)taken->canvas.height;
    float seen = camera->height > 0 ? camera->height
                                    : 2 * camera->eye.y * tanf(camera->yfov * (float)PI / 360);
    return (wick_vec3){camera->eye.x + ((float)x + 0.5f - width / 2) * seen / height, 0,
                       camera->eye.z + ((float)y + 0.5f - height / 2) * seen / height};
}

void draw_shot(wick_context *ctx, wick_canvas canvas, const shot *taken) {
    for (int frame = 0; frame == 0 || frame < taken->frames; frame++) {
        wick_begin_3d(ctx, canvas, &taken->frame);
        for (int i = 0; i < MOST_THINGS; i++)
            if (taken->things[i].mesh.id)
                wick_add_mesh(ctx, &taken->things[i]);
        wick_add_light_3d(ctx, &taken->lights[0]);
        wick_add_light_3d(ctx, &taken->lights[1]);
        if (taken->add_more)
            taken->add_more(ctx, taken->user);
        wick_error err;
        assert_ok(wick_end(ctx, &err), &err);
    }
}

picture *take(wick_context *ctx, const shot *taken) {
    wick_canvas canvas = wick_canvas_create(ctx, &taken->canvas);
    draw_shot(ctx, canvas, taken);
    picture *result = read_picture(ctx, canvas, &taken->canvas);
    wick_canvas_destroy(ctx, canvas);
    return result;
}

void assert_same_shots(wick_context *ctx, const shot *a, const shot *b, double within) {
    picture *first = take(ctx, a);
    picture *second = take(ctx, b);
    assert_same_picture(first, second, within);
    double contrast = 0;
    for (int i = 0; i < first->width * first->height; i++)
        contrast = fmax(contrast, fabsf(first->pixels[i][0] - first->pixels[0][0]));
    assert_true(contrast > 4 * within);
    free(first);
    free(second);
}

double column_mean(const picture *from, int x) {
    double sum = 0;
    for (int y = 0; y < from->height; y++)
        sum += pixel_at(from, x, y)[0];
    return sum / from->height;
}
