#include "io/level/sprites.h"

#include "io/keep.h"
#include "scene/draw.h"

#include <math.h>

wk_tile wk_whole_image(const wk_loader *loader, size_t image) {
    wk_tile tile = {.image = image, .emission_image = image, .normal_image = image};
    if (wk_ok(loader)) {
        wick_image_desc desc = loader->images.items[image].desc;
        tile.source = (wick_rect){0, 0, desc.width, desc.height};
    }
    return tile;
}

void wk_cut_tile(const wk_loader *loader, wk_tile *tile, wick_rect source) {
    if (!wk_ok(loader))
        return;
    wick_image_desc image = loader->images.items[tile->image].desc;
    const size_t steps = 8;
    size_t opaque = 0;
    for (size_t i = 0; i < steps * steps; i++) {
        size_t x = source.x + source.width * (i % steps * 2 + 1) / (steps * 2);
        size_t y = source.y + source.height * (i / steps * 2 + 1) / (steps * 2);
        opaque += image.pixels[(y * image.width + x) * 4 + 3] >= 128;
    }
    tile->source = source;
    tile->coverage = (float)opaque / (float)(steps * steps);
}

/* Its size is that before it is transposed. */
static wick_box box_of(const wk_placed_tile *placed) {
    const wk_tile *tile = placed->tile;
    wick_vec2 pixels = {(float)tile->source.width, (float)tile->source.height};
    wick_vec2 stretch = {placed->size.x / pixels.x, placed->size.y / pixels.y};
    if (tile->keeps_aspect)
        stretch.x = stretch.y = fminf(stretch.x, stretch.y);
    wick_vec2 size = {pixels.x * stretch.x, pixels.y * stretch.y};

    /* A transposed tile keeps its bottom left corner. */
    bool transposed = (placed->flips & WK_TRANSPOSED) != 0;
    float shift = transposed ? (placed->size.y - placed->size.x) / 2 : 0;
    wick_vec2 center = {placed->corner.x + placed->size.x / 2 + tile->offset.x * stretch.x + shift,
                        placed->corner.y + placed->size.y / 2 + tile->offset.y * stretch.y + shift};
    return (wick_box){.center = center, .size = size};
}

wk_bounds wk_tile_bounds(const wk_placed_tile *placed) {
    wick_box box = box_of(placed);
    return wk_box_about(
        box.center, placed->flips & WK_TRANSPOSED ? (wick_vec2){box.size.y, box.size.x} : box.size);
}

wick_scene_shape wk_make_sprite_shape(const wk_stage *stage, const wk_style *style,
                                      const wk_placed_tile *placed) {
    const wk_tile *tile = placed->tile;
    wick_box box = box_of(placed);
    /* Transposing is a vertical flip and then a quarter turn, which swaps the later flips. */
    bool transposed = (placed->flips & WK_TRANSPOSED) != 0;
    bool flip_x = (placed->flips & WK_FLIPPED_X) != 0;
    bool flip_y = (placed->flips & WK_FLIPPED_Y) != 0;
    wick_material material =
        wk_make_material(stage, style, wk_gray(1), tile->emission_image != tile->image);
    wick_scene_shape shape = {.type = WICK_SHAPE_SPRITE,
                              .image = tile->image,
                              .emission_image = tile->emission_image,
                              .normal_image = tile->normal_image,
                              .animation = tile->animation,
                              .sprite = {.source = tile->source,
                                         .center = wk_to_world(stage, placed->pose, box.center),
                                         .size = {wk_nonzero(box.size.x * stage->placement.scale),
                                                  wk_nonzero(box.size.y * stage->placement.scale)},
                                         .angle = placed->pose.angle + (transposed ? 90.0f : 0),
                                         .flip_x = transposed ? flip_y : flip_x,
                                         .flip_y = transposed ? !flip_x : flip_y,
                                         .transparency = 1 - style->opacity,
                                         .tint = wk_nonzero_rgb(material.albedo),
                                         .emission = material.emission,
                                         .layer = material.layer,
                                         .thickness = material.thickness,
                                         .height = material.height,
                                         .body = material.body}};
    wk_set_motion(stage, style, &shape);
    if (tile->animation > 0)
        wk_strike_pose(&stage->loader->animations.items[tile->animation - 1], &shape);
    return shape;
}

void wk_weigh_tiles(wk_stage *stage, const wk_style *style, const wk_placed_tile *placed,
                    size_t tile, size_t copies) {
    wk_sprite_place place = {stage->loader->shapes.count, tile};
    if (wk_is_solid_by_guess(style))
        wk_check_memory(stage->loader, WK_PUSH(NULL, &stage->guessed, place));
    /* Glass, a roof or a foreground may span the map without being its floor. */
    wick_layer role = wk_choose_role(style);
    wick_vec2 size = box_of(placed).size;
    if (role == WICK_LAYER_SOLID || role == WICK_LAYER_BACKDROP)
        stage->covered_area +=
            (double)copies * size.x * size.y * placed->tile->coverage * style->opacity;
}

void wk_stage_sprite(wk_stage *stage, wk_node origin, const wk_style *style,
                     const wk_placed_tile *placed) {
    if (stage->is_measuring) {
        wk_measure(stage, placed->pose, wk_tile_bounds(placed));
        return;
    }
    wick_scene_shape shape = wk_make_sprite_shape(stage, style, placed);
    wk_weigh_tiles(stage, style, placed, 0, 1);
    wk_keep_shape(origin, &shape);
}

void wk_stage_tile_light(wk_stage *stage, wk_node origin, const wk_style *style,
                         const wk_placed_tile *placed) {
    wk_stage_light(stage, origin, style, placed->pose, box_of(placed).center);
}

void wk_stage_tile(wk_stage *stage, wk_node origin, const wk_style *style,
                   const wk_placed_tile *placed) {
    wk_stage_tile_light(stage, origin, style, placed);
    wk_stage_sprite(stage, origin, style, placed);
}
