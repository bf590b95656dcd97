/* Skins, and the joints that move each vertex. */
#include "io/gltf/reader.h"

void wk_gltf_merge_influences(wk_gltf *gltf, wk_node primitive, const wk_gltf_influences *sets,
                              wk_gltf_mesh *mesh) {
    if (sets->set_count == 0)
        return;
    uint32_t each = 4 * sets->set_count;
    size_t count = mesh->desc.vertex_count;
    uint16_t *joints = wk_gltf_allocate(gltf, primitive, count, each * sizeof *joints);
    float *weights = wk_gltf_allocate(gltf, primitive, count, each * sizeof *weights);
    if (!joints || !weights)
        return;
    for (size_t vertex = 0; vertex < count; vertex++) {
        float sum = 0;
        for (uint32_t i = 0; i < each; i++)
            sum += sets->weights[i / 4][4 * vertex + i % 4];
        for (uint32_t i = 0; i < each; i++) {
            /* A vertex with no weight follows its first joint. Unused joints may hold anything. */
            float weight =
                sum > 0 ? sets->weights[i / 4][4 * vertex + i % 4] / sum : (float)(i == 0);
            uint16_t joint = weight > 0 ? (uint16_t)sets->joints[i / 4][4 * vertex + i % 4] : 0;
            weights[vertex * each + i] = weight;
            joints[vertex * each + i] = joint;
            mesh->joint_count = WK_MAX(mesh->joint_count, (size_t)joint + 1);
        }
    }
    mesh->desc.influences = each;
    mesh->desc.joints = joints;
    mesh->desc.weights = weights;
}

static void make_skin(wk_gltf *gltf, wk_node item, void *out) {
    wk_gltf_skin *skin = out;
    wk_node joints = wk_required(wk_member(item, "joints"));
    size_t count = wk_length(joints);
    if (count > WK_GLTF_MOST_JOINTS)
        wk_reject(joints, "there are %zu; the limit is %d", count, WK_GLTF_MOST_JOINTS);
    skin->joint_count = count;
    skin->joints = wk_gltf_allocate(gltf, joints, count, sizeof(wk_gltf_node *));
    skin->matrices = wk_gltf_allocate(gltf, joints, count, sizeof *skin->matrices);
    for (size_t i = 0; i < count && wk_reading(item); i++)
        skin->joints[i] =
            &gltf->nodes[wk_gltf_follow(gltf, WK_GLTF_NODES, wk_item(joints, i)).index];

    wk_node index = wk_member(item, "inverseBindMatrices");
    if (index.value) {
        wk_gltf_array matrices = wk_gltf_read(gltf, index, WK_GLTF_MATRICES);
        if (matrices.count < count)
            wk_reject(index, "there are %zu matrices for %zu joints", matrices.count, count);
        skin->inverse_binds = matrices.items;
    }
    WK_GLTF_PUSH(gltf, &gltf->data->skins, skin);
}

const wk_gltf_skin *wk_gltf_use_skin(wk_gltf *gltf, wk_node index) {
    return wk_gltf_get(gltf, WK_GLTF_SKINS, index, sizeof(wk_gltf_skin), make_skin);
}
