/* Normals and tangents that exporters left as zero. */
#include "io/gltf/reader.h"

static size_t count_zeros(const void *vectors, size_t count, size_t width) {
    size_t zeros = 0;
    for (const float *v = vectors; count > 0; count--, v += width)
        zeros += v[0] == 0 && v[1] == 0 && v[2] == 0;
    return zeros;
}

static void fill_from_triangles(const wick_mesh_desc *mesh, wick_vec3 *normals) {
    size_t count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    for (size_t first = 0; first < count; first += 3) {
        size_t corners[3];
        for (size_t i = 0; i < 3; i++)
            corners[i] = mesh->indices ? mesh->indices[first + i] : first + i;
        wick_vec3 origin = mesh->positions[corners[0]];
        wick_vec3 face = wk_cross(wk_subtract(mesh->positions[corners[1]], origin),
                                  wk_subtract(mesh->positions[corners[2]], origin));
        for (size_t i = 0; i < 3; i++)
            if (wk_is_zero(mesh->normals[corners[i]]))
                normals[corners[i]] = wk_add(normals[corners[i]], face);
    }
    for (size_t i = 0; i < mesh->vertex_count; i++)
        normals[i] = wk_is_zero(mesh->normals[i]) ? wk_normalize(normals[i], (wick_vec3){0, 0, 1})
                                                  : mesh->normals[i];
}

void wk_gltf_mend_normals(wk_gltf *gltf, wk_node primitive, wick_mesh_desc *mesh) {
    size_t count = mesh->vertex_count;
    if (!wk_reading(primitive) || !mesh->normals)
        return;
    size_t zeros = count_zeros(mesh->normals, count, 3);
    if (zeros == count || (mesh->tangents && count_zeros(mesh->tangents, count, 4) == count))
        mesh->tangents = NULL;
    if (zeros == count) {
        mesh->normals = NULL;
    } else if (zeros > 0 && mesh->topology == WICK_TRIANGLES) {
        wick_vec3 *normals = wk_gltf_allocate(gltf, primitive, count, sizeof *normals);
        if (normals)
            fill_from_triangles(mesh, normals);
        mesh->normals = normals;
    }
}
