/* Packs the sprites of custom shapes into one image, on shelves of whole blocks. */
#include "base/numbers.h"
#include "base/sort.h"
#include "raster2d/customs.h"

enum {
    /* In texels, and the second for the whole atlas. */
    LONGEST_SIDE = 4096,
    MOST_TEXELS = 4096 * 2048,
    MOST_BLOCKS = MOST_TEXELS / (WK_ATLAS_BLOCK * WK_ATLAS_BLOCK)
};

/* So that one huge shape does not take the others' detail. */
static const double MOST_SHAPE_TEXELS = 1024 * 1024;

static uint32_t blocks_for(uint32_t texels) {
    return wk_divide_up(texels, WK_ATLAS_BLOCK);
}

/* A small shape fills its block, which keeps its outline true. */
static void choose_size(wk_custom *custom, const wk_shape *sprite, double pixels, double detail) {
    double width = 2.0 * sprite->half_size[0], height = 2.0 * sprite->half_size[1];
    double density = detail * fmin(pixels, sqrt(MOST_SHAPE_TEXELS / (width * height)));
    density = fmax(density, WK_ATLAS_BLOCK / fmax(width, height));
    custom->size[0] = (uint32_t)wk_clamp(round(width * density), 1, LONGEST_SIDE);
    custom->size[1] = (uint32_t)wk_clamp(round(height * density), 1, LONGEST_SIDE);
}

/* Lists those that affect light, the tallest first. Returns a width, in blocks, to pack them in. */
static uint32_t choose_sizes(wk_customs *customs, const wk_shape_list *shapes, double pixels,
                             double detail) {
    double area = 0;
    uint32_t widest = 0;
    customs->order.count = 0;
    for (uint32_t i = 0; i < customs->list.count; i++) {
        wk_custom *custom = &customs->list.items[i];
        const wk_shape *sprite = &shapes->items[customs->sprites.items[i]];
        if (!(sprite->flags & WK_SHAPE_AFFECTS_LIGHT))
            continue;
        choose_size(custom, sprite, pixels, detail);
        area += blocks_for(custom->size[0]) * blocks_for(custom->size[1]);
        widest = WK_MAX(widest, blocks_for(custom->size[0]));
        customs->order.items[customs->order.count++] = wk_key(LONGEST_SIDE - custom->size[1], i);
    }
    wk_sort_keys(customs->order.items, customs->order.count);
    return WK_MAX(widest, (uint32_t)sqrt(area));
}

/* Returns how many rows of blocks they take. */
static uint32_t shelve(wk_customs *customs, uint32_t columns) {
    uint32_t column = columns, top = 0, bottom = 0;
    for (size_t i = 0; i < customs->order.count; i++) {
        wk_custom *custom = &customs->list.items[wk_key_index(customs->order.items[i])];
        if (column + blocks_for(custom->size[0]) > columns) {
            column = 0;
            top = bottom;
            bottom += blocks_for(custom->size[1]);
        }
        custom->corner[0] = column * WK_ATLAS_BLOCK;
        custom->corner[1] = top * WK_ATLAS_BLOCK;
        column += blocks_for(custom->size[0]);
    }
    return bottom;
}

static void give_place(wk_customs *customs, uint32_t index, wk_shape *sprite) {
    const wk_custom *custom = &customs->list.items[index];
    const wk_image *atlas = &customs->atlas;
    sprite->image = atlas->first_texel;
    sprite->emission_image = atlas->first_radiance;
    sprite->image_size = wk_pack_pair(atlas->width, atlas->height);
    sprite->source_corner = wk_pack_pair(custom->corner[0], custom->corner[1]);
    sprite->source_size = wk_pack_pair(custom->size[0], custom->size[1]);

    size_t columns = blocks_for(atlas->width);
    uint32_t *owners = customs->owners.items + blocks_for(custom->corner[1]) * columns +
                       blocks_for(custom->corner[0]);
    for (uint32_t row = 0; row < blocks_for(custom->size[1]); row++)
        for (uint32_t column = 0; column < blocks_for(custom->size[0]); column++)
            owners[row * columns + column] = index;
}

/* All lose detail until they fit. Tells whether they do. */
static bool pack(wk_customs *customs, const wk_shape_list *shapes, double pixels) {
    for (int halvings = 0; (LONGEST_SIDE >> halvings) > 0; halvings++) {
        uint32_t columns = choose_sizes(customs, shapes, pixels, exp2(-halvings));
        uint32_t rows = shelve(customs, columns);
        customs->atlas =
            (wk_image){.width = columns * WK_ATLAS_BLOCK, .height = rows * WK_ATLAS_BLOCK};
        if ((uint64_t)columns * rows <= MOST_BLOCKS && customs->atlas.height <= UINT16_MAX)
            return true;
    }
    return false;
}

wick_status wk_customs_lay_out(wk_gpu *gpu, wk_customs *customs, wk_shape_list *shapes,
                               wk_images *images, const wk_grid *view, wick_error *err) {
    customs->order.count = customs->owners.count = 0;
    if (!WK_RESERVE(&gpu->allocator, &customs->order, 2 * customs->list.count))
        return wk_out_of_memory(err);
    if (!pack(customs, shapes, view->scale))
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "the frame has %zu shapes with shaders that affect light, and room "
                             "for %d at most",
                             customs->order.count, MOST_BLOCKS);
    if (customs->order.count == 0)
        return WICK_OK;

    size_t blocks = (size_t)blocks_for(customs->atlas.width) * blocks_for(customs->atlas.height);
    if (!WK_RESERVE(&gpu->allocator, &customs->owners, blocks))
        return wk_out_of_memory(err);
    WK_TRY(wk_images_place_scratch(gpu, images, &customs->atlas, err));
    while (customs->owners.count < blocks)
        customs->owners.items[customs->owners.count++] = WK_NO_CUSTOM;
    for (size_t i = 0; i < customs->order.count; i++) {
        uint32_t index = wk_key_index(customs->order.items[i]);
        give_place(customs, index, &shapes->items[customs->sprites.items[index]]);
    }
    return WICK_OK;
}
