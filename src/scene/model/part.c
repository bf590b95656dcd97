/* Where a part is drawn, and what that costs. */
#include "scene/model/data.h"

void wk_gltf_attach(wk_gltf_part *part) {
    static const wick_mat4 identity = {{[0] = 1, [5] = 1, [10] = 1, [15] = 1}};
    const wk_gltf_node *node = part->node;
    part->weights = part->mesh->desc.target_count > 0 ? node->weights : NULL;
    part->place_count = node->copies ? node->copy_count : 1;
    /* A skinned mesh goes where its joints are, wherever its own node is. */
    if (part->skin)
        part->places = node->copies ? node->copies : &identity;
    else
        part->places = node->copies ? node->placed_copies : &node->world;
}

void wk_gltf_add_load(wk_gltf_load *load, const wk_gltf_part *part) {
    const wick_mesh_desc *mesh = &part->mesh->desc;
    uint64_t places = part->place_count;
    uint64_t corners = places * (mesh->indices ? mesh->index_count : mesh->vertex_count);
    size_t joints = part->skin ? part->mesh->joint_count : 0;
    load->instances += places;
    load->corners += corners;
    load->triangles += mesh->topology == WICK_TRIANGLES ? corners / 3 : 0;
    load->bytes += places * (joints + mesh->target_count) * sizeof(wick_mat4);
}
