/* A 2D scene's frame, images, shapes, lights and board. */
#include "scene/materials.h"
#include "scene/pack/parts.h"

static void frame(wk_pack *pack, wick_frame *frame) {
    WK_PACK_FLOATS(pack, frame->camera.center);
    WK_PACK_FLOATS(pack, frame->camera.zoom);
    wk_pack_require(pack, frame->camera.zoom > 0, "the zoom");
    WK_PACK_FLOATS(pack, frame->sky);
    WK_PACK_FLOATS(pack, frame->light_depth);
    WK_PACK_FLOATS(pack, frame->exposure);
    wk_pack_up_to(pack, &frame->tone_map, WICK_TONE_MAP_FILMIC);
    WK_PACK_FLOATS(pack, frame->reach);
    WK_PACK_FLOATS(pack, frame->overhead_sky);
    WK_PACK_FLOATS(pack, frame->bloom);
    WK_PACK_FLOATS(pack, frame->art_pixel);
    wk_pack_bool(pack, &frame->is_unlit);
}

static void image(wk_pack *pack, void *item) {
    wick_image_desc *desc = &((wick_scene_image *)item)->desc;
    wk_pack_up_to(pack, &desc->filter, WICK_FILTER_SMOOTH);
    wk_pack_picture(pack, &desc->width, &desc->height, 1, &desc->pixels);
}

/* What a sprite or a pose shows. */
static void view(wk_pack *pack, size_t *image, size_t *emission, size_t *normal,
                 wick_rect *source) {
    wk_pack_index(pack, image, pack->scene->image_count);
    wk_pack_index(pack, emission, pack->scene->image_count);
    wk_pack_index(pack, normal, pack->scene->image_count);
    wk_pack_word(pack, &source->x);
    wk_pack_word(pack, &source->y);
    wk_pack_word(pack, &source->width);
    wk_pack_word(pack, &source->height);
}

static void pose(wk_pack *pack, void *item) {
    wick_scene_pose *pose = item;
    wk_pack_double(pack, &pose->until_ms);
    view(pack, &pose->image, &pose->emission_image, &pose->normal_image, &pose->source);
}

static void animation(wk_pack *pack, void *item) {
    wick_scene_animation *animation = item;
    WK_PACK_LIST(pack, animation->poses, animation->pose_count, pose);
    wk_pack_index(pack, &animation->shown, animation->pose_count);
}

static void sprite(wk_pack *pack, wick_scene_shape *shape) {
    wick_sprite *sprite = &shape->sprite;
    view(pack, &shape->image, &shape->emission_image, &shape->normal_image, &sprite->source);
    wk_pack_size(pack, &shape->animation, pack->scene->animation_count);
    WK_PACK_FLOATS(pack, sprite->center);
    WK_PACK_FLOATS(pack, sprite->size);
    WK_PACK_FLOATS(pack, sprite->angle);
    wk_pack_bool(pack, &sprite->flip_x);
    wk_pack_bool(pack, &sprite->flip_y);
    WK_PACK_FLOATS(pack, sprite->transparency);
    WK_PACK_FLOATS(pack, sprite->tint);
    WK_PACK_FLOATS(pack, sprite->emission);
    wk_pack_up_to(pack, &sprite->layer, WICK_LAYER_ROOF);
    WK_PACK_FLOATS(pack, sprite->thickness);
    WK_PACK_FLOATS(pack, sprite->height);
    wk_pack_word(pack, &sprite->body);
}

static void tile(wk_pack *pack, void *item) {
    wick_scene_shape *shape = item;
    if (!pack->writer)
        shape->type = WICK_SHAPE_SPRITE;
    sprite(pack, shape);
}

static void tilemap(wk_pack *pack, wick_scene_tilemap *map) {
    WK_PACK_FLOATS(pack, map->corner);
    WK_PACK_FLOATS(pack, map->cell_size);
    wk_pack_up_to(pack, &map->columns, WICK_MAX_TILEMAP_SIZE);
    wk_pack_up_to(pack, &map->rows, WICK_MAX_TILEMAP_SIZE);
    wk_pack_table(pack, (void *)&map->cells,
                  (wk_table){(uint64_t)map->columns * map->rows, 1, sizeof *map->cells, 0});
    WK_PACK_LIST(pack, map->tiles, map->tile_count, tile);
}

static void material(wk_pack *pack, wick_scene_shape *shape, wick_material *material) {
    WK_PACK_FLOATS(pack, material->albedo);
    WK_PACK_FLOATS(pack, material->emission);
    wk_pack_up_to(pack, &material->layer, WICK_LAYER_ROOF);
    WK_PACK_FLOATS(pack, material->thickness);
    WK_PACK_FLOATS(pack, material->height);
    wk_pack_word(pack, &material->body);
    wk_pack_size(pack, &shape->shader, pack->scene->shader_count);
    if (shape->shader > 0) {
        WK_PACK_FLOATS(pack, material->params);
        wk_pack_word(pack, &shape->timed_params);
    }
}

static void geometry(wk_pack *pack, wick_scene_shape *shape) {
    switch (shape->type) {
    case WICK_SHAPE_CIRCLE:
        WK_PACK_FLOATS(pack, shape->circle.center);
        WK_PACK_FLOATS(pack, shape->circle.radius);
        break;
    case WICK_SHAPE_BOX:
        WK_PACK_FLOATS(pack, shape->box.center);
        WK_PACK_FLOATS(pack, shape->box.size);
        WK_PACK_FLOATS(pack, shape->box.angle);
        WK_PACK_FLOATS(pack, shape->box.corner_radius);
        break;
    case WICK_SHAPE_SEGMENT:
        WK_PACK_FLOATS(pack, shape->segment.from);
        WK_PACK_FLOATS(pack, shape->segment.to);
        WK_PACK_FLOATS(pack, shape->segment.width);
        break;
    case WICK_SHAPE_POLYGON:
        wk_pack_size(pack, &shape->polygon.point_count, WICK_MAX_POLYGON_POINTS);
        wk_pack_table(pack, (void *)&shape->polygon.points,
                      wk_float_table(shape->polygon.point_count, 2));
        break;
    case WICK_SHAPE_SPRITE:
        sprite(pack, shape);
        break;
    case WICK_SHAPE_TILEMAP:
        tilemap(pack, &shape->tilemap);
        break;
    }
}

static void shape(wk_pack *pack, void *item) {
    wick_scene_shape *shape = item;
    wk_pack_up_to(pack, &shape->type, WICK_SHAPE_TILEMAP);
    WK_PACK_FLOATS(pack, shape->parallax.drift);
    WK_PACK_FLOATS(pack, shape->parallax.origin);
    wk_pack_bool(pack, &shape->is_fixed);
    geometry(pack, shape);
    if (wk_material_of(shape))
        material(pack, shape, wk_material_of(shape));
}

static void light(wk_pack *pack, void *item) {
    wick_light *light = item;
    wk_pack_up_to(pack, &light->type, WICK_LIGHT_AMBIENT);
    WK_PACK_FLOATS(pack, light->center);
    WK_PACK_FLOATS(pack, light->radius);
    WK_PACK_FLOATS(pack, light->emission);
    WK_PACK_FLOATS(pack, light->intensity);
    WK_PACK_FLOATS(pack, light->color);
    WK_PACK_FLOATS(pack, light->range);
    WK_PACK_FLOATS(pack, light->angle);
    WK_PACK_FLOATS(pack, light->spread);
    WK_PACK_FLOATS(pack, light->softness);
    WK_PACK_FLOATS(pack, light->height);
    WK_PACK_FLOATS(pack, light->elevation);
    wk_pack_word(pack, &light->body);
}

static void read_board(wk_pack *pack, wick_board **board) {
    size_t size = wk_pack_value(pack, 0, UINT32_MAX);
    const uint8_t *log = wk_pack_take(pack, size);
    size_t whole_size = 0;
    if (log &&
        wick_board_read(NULL, (wick_bytes){log, size}, board, &whole_size, &pack->error) == WICK_OK)
        wk_pack_require(pack, whole_size == size, "the board's size");
}

static void board(wk_pack *pack, wick_scene *scene) {
    wick_sheet_view *view = &scene->sheet;
    wk_pack_bool(pack, &scene->is_drawing);
    wk_pack_double(pack, &view->origin.x);
    wk_pack_double(pack, &view->origin.y);
    wk_pack_double(pack, &view->scale);
    wk_pack_require(pack, view->scale > 0, "the board's scale");
    WK_PACK_FLOATS(pack, view->glow);
    wk_pack_bool(pack, &view->ink_is_wall);
    WK_PACK_FLOATS(pack, view->dimming);
    if (pack->writer)
        pack->writer->put_board(pack, scene->board);
    else
        read_board(pack, &scene->board);
}

void wk_pack_2d(wk_pack *pack, wick_scene *scene) {
    wk_pack_bool(pack, &scene->is_blank);
    frame(pack, &scene->frame);
    WK_PACK_FLOATS(pack, scene->background);
    WK_PACK_LIST(pack, scene->images, scene->image_count, image);
    WK_PACK_LIST(pack, scene->animations, scene->animation_count, animation);
    WK_PACK_LIST(pack, scene->shapes, scene->shape_count, shape);
    WK_PACK_LIST(pack, scene->lights, scene->light_count, light);
    wick_scene_group *fixed = &scene->fixed_lights;
    wk_pack_size(pack, &fixed->first, scene->light_count);
    wk_pack_size(pack, &fixed->count, scene->light_count - fixed->first);
    if (wk_pack_has(pack, (void *)&scene->board))
        board(pack, scene);
}
