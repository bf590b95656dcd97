#include "io/shader/materials.h"

#include "io/shader/formats.h"
#include "io/text.h"
#include "scene/materials.h"

#include <stdlib.h>
#include <string.h>

static void load(wk_loader *loader, const char *path) {
    wk_shader_reader reader = {.loader = loader,
                               .code = wk_allocate(NULL, sizeof *reader.code),
                               .file_indices = json_object()};
    wick_scene_shader shader = {.code = reader.code};
    if (wk_check_memory(loader, reader.code && reader.file_indices &&
                                    WK_PUSH(NULL, &loader->shaders, shader)))
        reader.code->path = wk_own(&reader, wk_format("%s", path));
    else
        free(reader.code);
    if (wk_ok(loader))
        wk_read_wgsl_file(&reader);
    loader->is_shaders_fault = !wk_ok(loader) && wk_file_exists(path);
    if (wk_ok(loader))
        loader->shaders.items[loader->shaders.count - 1].fingerprint = wk_fingerprint(reader.code);
    json_decref(reader.file_indices);
}

/* Returns its place among the scene's, from 1. Each file is read once. */
static size_t follow(wk_node file) {
    wk_loader *loader = file.document->loader;
    if (!wk_ends_with(wk_string(file, ""), ".wgsl"))
        wk_reject(file, "a shape's shader is a file whose name ends in .wgsl");
    char *path = wk_start_following(file.document, file);
    if (!path)
        return 0;
    size_t index = 0;
    while (index < loader->shaders.count &&
           strcmp(loader->shaders.items[index].code->path, path) != 0)
        index++;
    if (index == WICK_MAX_MATERIAL_SHADERS)
        wk_fail(&loader->error, WICK_BAD_FILE, "shapes may have %d shaders, and this is one more",
                WICK_MAX_MATERIAL_SHADERS);
    else if (index == loader->shaders.count)
        load(loader, path);
    wk_finish_following(file, path);
    return index + 1;
}

static void read_params(wk_node list, wick_scene_shape *shape, wick_material *material) {
    size_t count = wk_length(list);
    if (count > WICK_MAX_PARAMS)
        wk_reject(list, "there are %zu; the limit is %d", count, WICK_MAX_PARAMS);
    for (size_t i = 0; i < count && wk_reading(list); i++) {
        wk_node item = wk_item(list, i);
        if (!json_is_string(item.value))
            material->params[i] = wk_float(item, WK_PLACES, 0);
        else if (wk_choice(item, WK_NAMES("time"), 0) == 0)
            shape->timed_params |= 1U << i;
    }
}

void wk_read_shape_shader(wk_node node, wick_scene_shape *shape) {
    wick_material *material = wk_material_of(shape);
    if (!material || !wk_reading(node))
        return;
    wk_node file = wk_member(node, "shader");
    wk_node params = wk_member(node, "params");
    if (file.value)
        shape->shader = follow(file);
    else if (params.value)
        wk_reject(params, "these are for a shader, and there is none");
    read_params(params, shape, material);
}
