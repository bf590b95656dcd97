#include "scene/free.h"

#include "scene/code.h"
#include "scene/model/data.h"

#include <stdlib.h>

void wk_free_strings(char **strings, size_t count) {
    for (size_t i = 0; i < count; i++)
        free(strings[i]);
    free((void *)strings);
}

void wk_free_shape(const wick_scene_shape *shape) {
    if (shape->type == WICK_SHAPE_POLYGON) {
        free((void *)shape->polygon.points);
    } else if (shape->type == WICK_SHAPE_TILEMAP) {
        free(shape->tilemap.cells);
        free(shape->tilemap.tiles);
    }
}

static void free_data(wick_model_data *data) {
    if (!data)
        return;
    for (size_t i = 0; i < data->blocks.count; i++)
        free(data->blocks.items[i]);
    void *const lists[] = {data->blocks.items,       data->textures.items, data->surfaces.items,
                           data->meshes.items,       data->skins.items,    data->parts.items,
                           data->moving_nodes.items, data->nodes.items,    data->camera_nodes.items,
                           data->light_nodes.items};
    for (size_t i = 0; i < WK_COUNT(lists); i++)
        free(lists[i]);
    free(data);
}

void wick_model_free(wick_model *model) {
    if (!model)
        return;
    free_data(model->data);
    wk_free_strings(model->files, model->file_count);
    wk_free_strings(model->warnings, model->warning_count);
    free(model);
}

static void free_3d(wick_scene_3d *scene) {
    if (!scene)
        return;
    wick_model_free(scene->model);
    free((void *)scene->sky.pixels);
    free(scene->outline);
    free(scene->lights);
    free(scene);
}

static void free_code(wk_scene_code *code) {
    if (!code)
        return;
    if (code->compiler)
        code->compiler->release(code);
    for (size_t i = 0; i < code->blocks.count; i++)
        free(code->blocks.items[i]);
    free((void *)code->blocks.items);
    free(code->modules.items);
    free(code->inputs.items);
    free(code->origins.items);
    free(code);
}

void wk_free_contents(const wick_scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        wk_free_shape(&scene->shapes[i]);
    for (size_t i = 0; i < scene->image_count; i++)
        free((void *)scene->images[i].desc.pixels);
    for (size_t i = 0; i < scene->animation_count; i++)
        free(scene->animations[i].poses);
    for (size_t i = 0; i < scene->pass_count; i++)
        free_code(scene->passes[i].code);
    for (size_t i = 0; i < scene->shader_count; i++)
        free_code(scene->shaders[i].code);
    free_3d(scene->in_3d);
    wick_board_destroy(scene->board);
    free(scene->shaders);
    free(scene->passes);
    free(scene->animations);
    free(scene->groups);
    free(scene->shapes);
    free(scene->lights);
    free(scene->images);
    wk_free_strings(scene->files, scene->file_count);
    wk_free_strings(scene->warnings, scene->warning_count);
}

void wick_scene_free(wick_scene *scene) {
    if (scene)
        wk_free_contents(scene);
    free(scene);
}
