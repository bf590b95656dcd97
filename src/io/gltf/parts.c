/* What each node draws: its mesh, with any skin, morph weights and instances. */
#include "io/gltf/reader.h"

static void read_weights(wk_gltf *gltf, wk_node item, const wk_gltf_shape *shape,
                         wk_gltf_node *node) {
    size_t count = shape->target_count;
    float *weights = count > 0 ? wk_gltf_allocate(gltf, item, 2 * count, sizeof *weights) : NULL;
    if (!weights)
        return;
    wk_node list = wk_member(item, "weights");
    if (!list.value)
        list = wk_member(shape->item, "weights");
    for (size_t i = 0; i < count && i < wk_length(list); i++)
        weights[i] = weights[count + i] = wk_float(wk_item(list, i), WK_GLTF_EXTENTS, 0);
    node->weights = weights;
    node->rest_weights = weights + count;
    node->weight_count = count;
}

static void read_copies(wk_gltf *gltf, wk_node attributes, wk_gltf_node *node) {
    static const char *const names[] = {"TRANSLATION", "ROTATION", "SCALE"};
    static const wk_gltf_use uses[] = {WK_GLTF_VECTORS, WK_GLTF_ROTATIONS, WK_GLTF_VECTORS};
    const float *values[3] = {NULL};
    size_t count = SIZE_MAX;
    for (int i = 0; i < 3; i++) {
        wk_node index = wk_member(attributes, names[i]);
        if (!index.value)
            continue;
        wk_gltf_array array = wk_gltf_read(gltf, index, uses[i]);
        if (count != SIZE_MAX && array.count != count)
            wk_reject(index, "it has %zu elements, but there are %zu instances", array.count,
                      count);
        values[i] = array.items;
        count = array.count;
    }
    if (count == SIZE_MAX)
        return;
    if (count > WICK_MAX_INSTANCES)
        wk_reject(attributes, "there are %zu instances; the limit is %d", count,
                  WICK_MAX_INSTANCES);
    node->copies = wk_gltf_allocate(gltf, attributes, count, 2 * sizeof *node->copies);
    if (!node->copies)
        return;
    node->placed_copies = node->copies + count;
    node->copy_count = count;
    for (size_t copy = 0; copy < count; copy++) {
        wk_gltf_pose pose = {.scale = {1, 1, 1}};
        float *const fields[] = {pose.translation, pose.rotation, pose.scale};
        for (int i = 0; i < 3; i++) {
            size_t width = wk_gltf_width(uses[i]);
            if (values[i])
                memcpy(fields[i], values[i] + copy * width, width * sizeof(float));
        }
        node->copies[copy] = wk_gltf_pose_matrix(&pose);
    }
}

static void count_part(wk_gltf *gltf, wk_node item, const wk_gltf_part *part) {
    wk_gltf_load *load = &gltf->load;
    uint64_t bytes_before = load->bytes;
    wk_gltf_add_load(load, part);
    gltf->model->triangle_count = (size_t)load->triangles;
    if (load->instances > WICK_MAX_INSTANCES)
        wk_reject(item, "the scene draws more than %d primitives", WICK_MAX_INSTANCES);
    if (load->corners > 3 * (uint64_t)WICK_MAX_MODEL_TRIANGLES)
        wk_reject(item, "the scene draws more than %d triangles", WICK_MAX_MODEL_TRIANGLES);
    wk_gltf_spend(gltf, item, load->bytes - bytes_before);
}

static void add_part(wk_gltf *gltf, wk_node item, const wk_gltf_node *node, wk_gltf_part part) {
    wk_node skin = wk_member(item, "skin");
    if (skin.value && part.mesh->joint_count > 0)
        part.skin = wk_gltf_use_skin(gltf, skin);
    if (part.skin && part.skin->joint_count < part.mesh->joint_count)
        wk_reject(skin, "the mesh uses joint %zu, but the skin has %zu", part.mesh->joint_count - 1,
                  part.skin->joint_count);
    part.node = node;
    wk_gltf_attach(&part);
    count_part(gltf, item, &part);
    if (part.place_count > 0 && part.mesh->desc.vertex_count > 0)
        WK_GLTF_PUSH(gltf, &gltf->data->parts, part);
    else
        wk_gltf_spend(gltf, item, sizeof part);
}

static void list_meshes(wk_gltf *gltf, wk_node item, wk_gltf_node *node) {
    wk_node index = wk_member(item, "mesh");
    if (index.value && !node->is_hidden)
        wk_gltf_use_mesh(gltf, index);
}

static void add_parts(wk_gltf *gltf, wk_node item, wk_gltf_node *node) {
    wk_node index = wk_member(item, "mesh");
    const wk_gltf_shape *shape =
        index.value && !node->is_hidden ? wk_gltf_use_mesh(gltf, index) : NULL;
    if (!shape)
        return;
    read_weights(gltf, item, shape, node);
    read_copies(gltf, wk_member(wk_gltf_extension(item, "EXT_mesh_gpu_instancing"), "attributes"),
                node);
    for (size_t i = 0; i < shape->part_count && wk_reading(item); i++)
        add_part(gltf, item, node, shape->parts[i]);
}

void wk_gltf_read_parts(wk_gltf *gltf) {
    wk_gltf_visit(gltf, list_meshes);
    wk_gltf_fill_meshes(gltf);
    wk_gltf_visit(gltf, add_parts);
}
