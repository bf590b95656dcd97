#include "raster2d/customs.h"

#include <assert.h>

#include "base/color.h"
#include "base/numbers.h"
#include "raster2d/copier.h"

static_assert(sizeof((wk_custom){0}.params) == WICK_MAX_PARAMS * sizeof(float),
              "the shaders have room for the parameters");

void wk_customs_empty(wk_customs *customs) {
    customs->list.count = customs->originals.count = customs->sprites.count = 0;
    customs->fingerprint = 0;
}

void wk_customs_release(const wick_allocator *allocator, wk_customs *customs) {
    WK_FREE_ALL(allocator, customs->list.items, customs->originals.items, customs->sprites.items,
                customs->order.items, customs->owners.items);
}

/* Its emission is a guess, for ranking it among lights. The texels make up the difference. */
static wk_shape make_sprite(const wk_shape *original, uint32_t index) {
    wk_shape sprite = *original;
    sprite.flags = (original->flags & ~WK_SHAPE_KIND) | WK_SHAPE_SPRITE | WK_SHAPE_CUSTOM |
                   WK_SHAPE_SMOOTH | WK_SHAPE_RADIANCE;
    sprite.radius = 0;
    sprite.image = 0;
    sprite.normal_image = index;
    float guess = fmaxf(wk_brightest(wk_rgb_of(original->emission)), 1);
    for (int channel = 0; channel < 3; channel++) {
        sprite.albedo[channel] = 1;
        sprite.emission[channel] = guess;
    }
    return sprite;
}

bool wk_customs_adopt(const wick_allocator *allocator, wk_customs *customs, wk_shape_list *shapes,
                      const wick_material *material, uint32_t function) {
    const wk_shape *last = &shapes->items[shapes->count - 1];
    size_t count = 1 + ((last->flags & WK_SHAPE_KIND) == WK_SHAPE_FILL ? last->image : 0);
    shapes->count -= count;
    if (!WK_RESERVE(allocator, &customs->list, 1) || !WK_RESERVE(allocator, &customs->sprites, 1) ||
        !WK_RESERVE(allocator, &customs->originals, count))
        return false;
    const wk_shape *first = &shapes->items[shapes->count];
    memcpy(&customs->originals.items[customs->originals.count], first, count * sizeof *first);
    customs->originals.count += count;
    if (last->flags & WK_SHAPE_AFFECTS_LIGHT) {
        uint64_t hash = customs->fingerprint + material->shader.id;
        hash = wk_mixed_in(hash, material->params, sizeof material->params);
        customs->fingerprint = wk_mixed_in(hash, first, count * sizeof *first);
    }

    wk_shape sprite = make_sprite(last, (uint32_t)customs->list.count);
    wk_custom custom = {.function = function,
                        .original = (uint32_t)customs->originals.count - 1,
                        .emission_scale = sprite.emission[0]};
    memcpy(custom.params, material->params, sizeof custom.params);
    customs->list.items[customs->list.count++] = custom;
    customs->sprites.items[customs->sprites.count++] = shapes->count;
    shapes->items[shapes->count++] = sprite;
    return true;
}

void wk_bind_customs(const wk_drawing *drawing, wk_pass *pass) {
    pass->kernel.code = drawing->code;
    pass->bindings[WK_BIND_CUSTOMS] = WK_READ(drawing->customs);
    pass->bindings[WK_BIND_ORIGINALS] = WK_READ(drawing->originals);
}

static void add_painting(wk_graph *graph, wk_drawing *drawing, const wk_customs *customs) {
    wk_copy copy = wk_copy_into(&customs->atlas);
    wk_resource painted = wk_graph_revise(graph, drawing->texels);
    wk_resource owners = WK_UPLOAD(graph, "owners", customs->owners);
    wk_pass pass = {
        .name = "materials",
        .kernel = {.path = "raster2d/stand_ins.wgsl", .entry = "paint_atlas"},
        WK_UNIFORMS(copy),
        .bindings = {[1] = WK_WRITE(painted), WK_READ(owners)},
        .groups = {copy.size[0] / WK_ATLAS_BLOCK, copy.size[1] / WK_ATLAS_BLOCK},
    };
    wk_bind_customs(drawing, &pass);
    wk_graph_add(graph, &pass);
    drawing->texels = wk_add_halvings_and_marks(graph, copy, painted);
}

void wk_drawing_add_customs(wk_graph *graph, wk_drawing *drawing, const wk_customs *customs) {
    if (customs->list.count == 0)
        return;
    drawing->code = customs->code;
    drawing->customs = WK_UPLOAD(graph, "custom shapes", customs->list);
    drawing->originals = WK_UPLOAD(graph, "their outlines", customs->originals);
    if (customs->atlas.width > 0)
        add_painting(graph, drawing, customs);
}
