#include "swarm.h"

#include <SDL3/SDL_stdinc.h>
#include <math.h>

static const wick_vec3 SPIN_AXIS = {0.6f, 0.8f, 0};
static const float LAMP_HEIGHT = 2.2f;
static const float GOLDEN_FRACTION = 0.618034f;

static wick_surface create_paint(wick_context *ctx, wick_rgb color, float roughness) {
    return wick_surface_create(ctx, &(wick_surface_desc){.color = color, .roughness = roughness});
}

swarm swarm_create(wick_context *ctx, const swarm_desc *desc) {
    swarm all = {.desc = *desc, .side = (int)ceil(sqrt(desc->count))};
    for (size_t i = 0; i < desc->size_count; i++)
        all.boxes[i] = wick_mesh_box(ctx, desc->sizes[i]);
    for (size_t i = 0; i < desc->color_count; i++)
        all.paints[i] = create_paint(ctx, desc->colors[i], desc->roughness);
    all.floor.mesh = wick_mesh_plane(ctx, (float)all.side + 4, (float)all.side + 4);
    all.floor.surface = create_paint(ctx, desc->floor_color, desc->roughness);
    return all;
}

static float phase_of(int index, uint32_t frame) {
    return (float)index + 0.05f * (float)frame;
}

static void add_object(wick_context *ctx, const swarm *all, int index, uint32_t frame) {
    float phase = phase_of(index, frame);
    float middle = (float)all->side / 2;
    int column = index % all->side;
    int row = index / all->side;
    wick_instance object = {
        .mesh = all->boxes[(size_t)index % all->desc.size_count],
        .surface = all->paints[(size_t)index % all->desc.color_count],
        .position = {(float)column - middle + 0.2f * cosf(phase), 1 + 0.5f * sinf(phase),
                     (float)row - middle},
        .rotation = wick_turn(SPIN_AXIS, phase * 180 / SDL_PI_F),
    };
    wick_add_mesh(ctx, &object);
}

/* They are spread evenly, on a Fibonacci lattice. */
static void add_lamp(wick_context *ctx, const swarm *all, int index, uint32_t frame) {
    float phase = phase_of(index, frame);
    float across = fmodf((float)index * GOLDEN_FRACTION, 1) - 0.5f;
    float along = (float)index / (float)all->desc.lamp_count - 0.5f;
    wick_light_3d lamp = all->desc.lamp;
    lamp.position = (wick_vec3){across * (float)all->side + 0.5f * cosf(phase), LAMP_HEIGHT,
                                along * (float)all->side + 0.5f * sinf(phase)};
    lamp.color = all->desc.colors[(size_t)index % all->desc.color_count];
    wick_add_light_3d(ctx, &lamp);
}

void swarm_add(wick_context *ctx, const swarm *all, uint32_t frame) {
    wick_add_mesh(ctx, &all->floor);
    for (int i = 0; i < all->desc.count; i++)
        add_object(ctx, all, i, frame);
    for (int i = 0; i < all->desc.lamp_count; i++)
        add_lamp(ctx, all, i, frame);
}
