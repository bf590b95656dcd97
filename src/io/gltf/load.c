/* The steps of loading a model. */
#include "base/check.h"
#include "io/gltf/reader.h"

#include <stdlib.h>

static void number_objects(const wick_model_data *data) {
    for (size_t i = 0; i < data->textures.count; i++)
        data->textures.items[i]->index = i;
    for (size_t i = 0; i < data->surfaces.count; i++)
        data->surfaces.items[i]->index = i;
    for (size_t i = 0; i < data->meshes.count; i++)
        data->meshes.items[i]->index = i;
    for (size_t i = 0; i < data->nodes.count; i++)
        data->nodes.items[i]->index = i;
    for (size_t i = 0; i < data->skins.count; i++)
        data->skins.items[i]->index = i;
}

static void read_model(wk_gltf *gltf, const char *path, size_t scene) {
    wk_gltf_open(gltf, path);
    if (!wk_ok(&gltf->loader))
        return;
    wk_gltf_read_nodes(gltf, scene);
    wk_gltf_read_parts(gltf);
    wk_gltf_read_cameras(gltf);
    wk_gltf_read_lights(gltf);
    wk_gltf_read_clips(gltf);
    if (!wk_ok(&gltf->loader))
        return;
    wk_gltf_place_all(gltf->model);
    wk_gltf_find_bounds(gltf);
    wk_gltf_decode_images(gltf);
    number_objects(gltf->data);

    /* The cameras' targets depend on the bounds. */
    wick_model_animate(gltf->model, 0);
    wk_gltf_place_all(gltf->model);
}

static void stop_reading(wk_gltf *gltf) {
    wk_loader *loader = &gltf->loader;
    wk_close_documents(loader);
    json_decref(gltf->source_indices);
    json_decref(gltf->file_indices);
    free(gltf->images.items);
    free(gltf->sources.items);
    free(gltf->new_numbers);
    gltf->model->files = loader->files.items;
    gltf->model->file_count = loader->files.count;
    gltf->model->warnings = loader->warnings.items;
    gltf->model->warning_count = loader->warnings.count;
}

wick_status wick_model_load(const char *path, size_t scene, wick_model **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    WK_REQUIRE(path, err);
    wick_model *model = calloc(1, sizeof *model);
    wick_model_data *data = calloc(1, sizeof *data);
    if (!model || !data) {
        free(model);
        free(data);
        return wk_out_of_memory(err);
    }
    model->data = data;

    wk_gltf gltf = {.model = model,
                    .data = data,
                    .source_indices = json_object(),
                    .file_indices = json_object()};
    wk_start_loading(&gltf.loader);
    if (wk_check_memory(&gltf.loader, gltf.source_indices && gltf.file_indices))
        read_model(&gltf, path, scene);
    stop_reading(&gltf);
    if (!wk_ok(&gltf.loader)) {
        wick_model_free(model);
        return wk_report_loading(&gltf.loader, path, err);
    }
    *out = model;
    return WICK_OK;
}
