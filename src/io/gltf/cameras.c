/* Cameras' lenses. pose.c puts them in their places. */
#include "io/gltf/reader.h"

#define DISTANCES ((wk_range){0, WICK_MAX_EXTENT})

static wick_camera_3d read_camera(wk_node item, float *aspect) {
    static const char *const types[] = {"perspective", "orthographic", NULL};
    int type = wk_choice(wk_required(wk_member(item, "type")), types, 0);
    wk_node lens = wk_required(wk_member(item, types[type]));
    wick_camera_3d camera = {0};
    if (type == 0) {
        float radians = wk_gltf_factor(wk_required(wk_member(lens, "yfov")), DISTANCES, 0);
        camera.yfov = radians > 0 ? (float)wk_clamp(radians * 180 / WK_PI, 0.01, 179) : 0;
        *aspect = wk_gltf_factor(wk_member(lens, "aspectRatio"), DISTANCES, 0);
    } else {
        float half = wk_float(wk_required(wk_member(lens, "ymag")), WK_GLTF_EXTENTS, 1);
        camera.height = wk_gltf_limit(wk_nonzero(2 * fabsf(half)));
        *aspect = 2 * fabsf(wk_float(wk_member(lens, "xmag"), WK_GLTF_EXTENTS, 0)) / camera.height;
    }
    camera.clip_near = wk_gltf_factor(wk_member(lens, "znear"), DISTANCES, 0);
    camera.clip_far = wk_gltf_factor(wk_member(lens, "zfar"), DISTANCES, 0);
    if (camera.clip_far <= camera.clip_near)
        camera.clip_far = 0;
    return camera;
}

static void list_camera(wk_gltf *gltf, wk_node item, wk_gltf_node *node) {
    if (wk_member(item, "camera").value)
        WK_GLTF_PUSH(gltf, &gltf->data->camera_nodes, node);
}

void wk_gltf_read_cameras(wk_gltf *gltf) {
    wick_model *model = gltf->model;
    const wk_gltf_nodes *nodes = &gltf->data->camera_nodes;
    wk_gltf_visit(gltf, list_camera);
    model->cameras = wk_gltf_allocate(gltf, gltf->root, nodes->count, sizeof *model->cameras);
    model->lenses = wk_gltf_allocate(gltf, gltf->root, nodes->count, sizeof *model->lenses);
    for (size_t i = 0; model->cameras && model->lenses && i < nodes->count; i++) {
        wk_node node = wk_gltf_item(gltf, nodes->items[i]);
        wk_node item = wk_gltf_follow(gltf, WK_GLTF_CAMERAS, wk_member(node, "camera"));
        wick_model_lens *lens = &model->lenses[i];
        model->cameras[model->camera_count++] = read_camera(item, &lens->aspect);
        lens->name = wk_gltf_name(gltf, item);
        lens->node_name = wk_gltf_name(gltf, node);
    }
}
