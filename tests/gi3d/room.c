#include "room.h"

static const float WALL = 0.02f;

wick_surface lambert(wick_context *ctx, float albedo, float emission) {
    return wick_surface_create(ctx,
                               &(wick_surface_desc){.color = {albedo, albedo, albedo},
                                                    .roughness = 1,
                                                    .matte = 1,
                                                    .emission = {emission, emission, emission}});
}

room make_room(wick_context *ctx, float unit, float albedo, float emission) {
    return (room){unit, wick_mesh_box(ctx, (wick_vec3){1, 1, 1}),
                  .surface = lambert(ctx, albedo, emission)};
}

static wick_vec3 in_units(const room *in, wick_vec3 metres) {
    return (wick_vec3){metres.x * in->unit, metres.y * in->unit, metres.z * in->unit};
}

wick_instance block(const room *in, wick_vec3 center, wick_vec3 size) {
    return (wick_instance){.mesh = in->cube,
                           .surface = in->surface,
                           .position = in_units(in, center),
                           .scale = in_units(in, size)};
}

static void add_walls(wick_context *ctx, const void *user) {
    const room *in = user;
    float out = 2 + WALL / 2;
    float across = 4 + 2 * WALL;
    const wick_instance walls[] = {
        block(in, (wick_vec3){0, -WALL / 2, 0}, (wick_vec3){12, WALL, 12}),
        block(in, (wick_vec3){-out, 1.25f, 0}, (wick_vec3){WALL, 2.5f, across}),
        block(in, (wick_vec3){out, 1.25f, in->door}, (wick_vec3){WALL, 2.5f, across}),
        block(in, (wick_vec3){0, 1.25f, -out}, (wick_vec3){across, 2.5f, WALL}),
        block(in, (wick_vec3){0, 1.25f, out}, (wick_vec3){across, 2.5f, WALL}),
    };
    for (size_t i = 0; i < WK_COUNT(walls); i++)
        wick_add_mesh(ctx, &walls[i]);
    wick_instance ceiling =
        block(in, (wick_vec3){0, 2.5f + WALL / 2, 0}, (wick_vec3){across, WALL, across});
    wick_instance parting = block(in, (wick_vec3){0, 1.25f, 0}, (wick_vec3){WALL, 2.5f, across});
    if (!in->is_open_above)
        wick_add_mesh(ctx, &ceiling);
    if (in->is_parted)
        wick_add_mesh(ctx, &parting);
}

shot inside(const room *in, int frames) {
    return (shot){
        .canvas = {.width = 96, .height = 64, .format = WICK_FORMAT_LINEAR},
        .frame = {.camera = {.eye = in_units(in, (wick_vec3){1.2f, 1.5f, 1.7f}),
                             .target = in_units(in, (wick_vec3){-1.5f, 0.9f, -1.5f}),
                             .yfov = 60},
                  .shading = WICK_SHADING_DIFFUSE},
        .frames = frames,
        .add_more = add_walls,
        .user = in,
    };
}

double band_mean(const picture *from, int channel, double left, double right) {
    int first = (int)(left * from->width);
    int end = (int)(right * from->width);
    double sum = 0;
    for (int y = 0; y < from->height; y++)
        for (int x = first; x < end; x++)
            sum += pixel_at(from, x, y)[channel];
    return sum / ((end - first) * from->height);
}

double mean_red(const picture *from) {
    return band_mean(from, 0, 0, 1);
}

double rms_between(const picture *a, const picture *b) {
    double sum = 0;
    for (int i = 0; i < a->width * a->height; i++)
        for (int channel = 0; channel < 3; channel++)
            sum += pow(a->pixels[i][channel] - b->pixels[i][channel], 2);
    return sqrt(sum / (3 * a->width * a->height));
}

double mean_of_shot(wick_context *ctx, const shot *taken) {
    picture *result = take(ctx, taken);
    double mean = mean_red(result);
    free(result);
    return mean;
}

shot as_reference(shot taken, int frames) {
    taken.canvas.quality = WICK_QUALITY_REFERENCE;
    taken.frames = frames;
    return taken;
}
