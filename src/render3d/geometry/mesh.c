/* Packs a mesh as buffers.wgsl and pose.wgsl read it, and finds the bounds of its parts. */
#include "base/vectors.h"
#include "render3d/assets.h"

enum {
    NORMAL_BITS = 16,
    TANGENT_BITS = 15,
    CLUSTER_INDICES = 3 * WK_CLUSTER_TRIANGLES
};

/* Writes a mesh's words for one heap. */
typedef void packer(const wick_mesh_desc *desc, const wk_mesh *mesh, uint32_t *out);

/* The twin of shaders/direction.wgsl's. */
static uint32_t pack_direction(wick_vec3 direction, int bits) {
    float sum = fabsf(direction.x) + fabsf(direction.y) + fabsf(direction.z);
    float x = sum > 0 ? direction.x / sum : 0;
    float y = sum > 0 ? direction.y / sum : 0;
    if (direction.z < 0) {
        float folded_x = copysignf(1 - fabsf(y), x);
        y = copysignf(1 - fabsf(x), y);
        x = folded_x;
    }
    float half = (float)((1 << (bits - 1)) - 1);
    return (uint32_t)(x * half + (half + 0.5f)) | (uint32_t)(y * half + (half + 0.5f)) << bits;
}

static uint32_t to_unorm16(float value) {
    return (uint32_t)(value * 131070 + 1) / 2;
}

static void pack_vertices(const wick_mesh_desc *desc, const wk_mesh *mesh, uint32_t *out) {
    for (size_t i = 0; i < mesh->vertex_count; i++, out += WK_VERTEX_WORDS) {
        memcpy(out, &desc->positions[i], sizeof(wick_vec3));
        out[3] = desc->normals ? pack_direction(desc->normals[i], NORMAL_BITS) : 0;
    }
}

static uint32_t count_uv_sets(const wick_mesh_desc *desc) {
    uint32_t count = WICK_MAX_UV_SETS;
    while (count > 0 && !desc->uvs[count - 1])
        count--;
    return count;
}

static void pack_attributes(const wick_mesh_desc *desc, const wk_mesh *mesh, uint32_t *out) {
    uint32_t uv_sets = count_uv_sets(desc);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        if (mesh->flags & WK_HAS_TANGENTS) {
            const float *tangent = &desc->tangents[4 * i];
            *out++ = pack_direction((wick_vec3){tangent[0], tangent[1], tangent[2]}, TANGENT_BITS) |
                     (tangent[3] < 0 ? 1U << 31 : 0);
        }
        if (desc->colors) {
            const float *color = &desc->colors[4 * i];
            *out++ = to_unorm16(color[0]) | to_unorm16(color[1]) << 16;
            *out++ = to_unorm16(color[2]) | to_unorm16(color[3]) << 16;
        }
        for (uint32_t set = 0; set < uv_sets; set++, out += 2)
            if (desc->uvs[set])
                memcpy(out, &desc->uvs[set][i], sizeof(wick_vec2));
    }
}

static void pack_order(const wick_mesh_desc *desc, const wk_mesh *mesh, uint32_t *out) {
    (void)desc;
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        out[i] = i;
}

/* The rounded weights sum to exactly 1, since any error would scale a vertex's distance from the
 * origin. A vertex with no weight follows its first joint. */
static void pack_influences(const uint16_t *joints, const float *weights, uint32_t count,
                            uint32_t *out) {
    float total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += weights[i];
    float sum = 0;
    uint32_t given = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += weights[i];
        uint32_t so_far = to_unorm16(total > 0 ? sum / total : 1);
        out[i] = so_far > given ? joints[i] | (so_far - given) << 16 : 0;
        given = so_far;
    }
}

static void pack_rig(const wick_mesh_desc *desc, const wk_mesh *mesh, uint32_t *out) {
    size_t influences = mesh->influences;
    for (size_t i = 0; i < mesh->vertex_count * influences; i += influences, out += influences)
        pack_influences(desc->joints + i, desc->weights + i, mesh->influences, out);
    for (size_t i = 0; i < mesh->target_count; i++) {
        const wick_morph_target *target = &desc->targets[i];
        const wick_vec3 *parts[] = {target->positions, target->normals, target->tangents};
        for (size_t part = 0; part < WK_COUNT(parts) && part < mesh->target_parts; part++) {
            if (parts[part])
                memcpy(out, parts[part], mesh->vertex_count * sizeof(wick_vec3));
            out += mesh->vertex_count * WK_WORDS(wick_vec3);
        }
    }
}

static wick_status fill(wk_gpu *gpu, wk_heap *heap, wk_block block, packer *pack,
                        const wick_mesh_desc *desc, const wk_mesh *mesh, wick_error *err) {
    if (block.count == 0)
        return WICK_OK;
    uint32_t *words = wk_allocate(&gpu->allocator, block.count * sizeof *words);
    if (!words)
        return wk_out_of_memory(err);
    pack(desc, mesh, words);
    wick_status status = wk_heap_write(gpu, heap, block.first, words, block.count, err);
    wk_free(&gpu->allocator, words);
    return status;
}

static bool moves(const wick_mesh_desc *desc, size_t influence) {
    return desc->weights[influence] > 0 || influence % desc->influences == 0;
}

static void describe(const wick_mesh_desc *desc, wk_mesh *mesh) {
    bool has_tangents = desc->tangents && desc->normals;
    uint32_t uv_sets = count_uv_sets(desc);
    uint32_t stride = (has_tangents ? 1 : 0) + (desc->colors ? 2 : 0) + 2 * uv_sets;
    mesh->topology = desc->topology;
    mesh->vertex_count = (uint32_t)desc->vertex_count;
    mesh->flags = (has_tangents ? WK_HAS_TANGENTS : 0) | (desc->colors ? WK_HAS_COLORS : 0) |
                  (desc->normals ? WK_HAS_NORMALS : 0) |
                  (desc->topology == WICK_TRIANGLES ? WK_IS_SURFACE : 0) |
                  uv_sets << WK_UV_SETS_SHIFT | stride << WK_STRIDE_SHIFT;

    mesh->influences = desc->influences;
    for (size_t i = 0; i < desc->vertex_count * desc->influences; i++)
        if (moves(desc, i))
            mesh->joint_count = WK_MAX(mesh->joint_count, desc->joints[i] + 1U);
    mesh->target_count = (uint32_t)desc->target_count;
    for (size_t i = 0; i < desc->target_count; i++) {
        uint32_t parts = desc->targets[i].normals ? 2 : 1;
        mesh->target_parts = WK_MAX(mesh->target_parts, desc->targets[i].tangents ? 3 : parts);
    }
}

static void find_cluster_bounds(const wick_mesh_desc *desc, wk_mesh *mesh) {
    mesh->bounds = WK_NO_BOUNDS;
    for (uint32_t cluster = 0; cluster < mesh->cluster_count; cluster++) {
        wick_bounds bounds = WK_NO_BOUNDS;
        uint32_t end = WK_MIN((cluster + 1) * CLUSTER_INDICES, mesh->indices.count);
        for (uint32_t i = cluster * CLUSTER_INDICES; i < end; i++)
            bounds = wk_include(bounds, desc->positions[desc->indices ? desc->indices[i] : i]);
        wick_bounds *group = &mesh->group_bounds[cluster / WK_GROUP_CLUSTERS];
        mesh->cluster_bounds[cluster] = bounds;
        *group = wk_unite(*group, bounds);
        mesh->bounds = wk_unite(mesh->bounds, bounds);
    }
}

static void find_rig_bounds(const wick_mesh_desc *desc, wk_mesh *mesh) {
    for (size_t i = 0; i < desc->vertex_count * desc->influences; i++)
        if (moves(desc, i))
            mesh->joint_bounds[desc->joints[i]] = wk_include(mesh->joint_bounds[desc->joints[i]],
                                                             desc->positions[i / desc->influences]);
    for (size_t target = 0; target < desc->target_count; target++) {
        wick_bounds bounds = {0};
        for (size_t i = 0; desc->targets[target].positions && i < desc->vertex_count; i++)
            bounds = wk_include(bounds, desc->targets[target].positions[i]);
        mesh->target_bounds[target] = bounds;
    }
}

/* All of them lie in the block that starts with the clusters'. */
static wick_status find_bounds(wk_gpu *gpu, const wick_mesh_desc *desc, wk_mesh *mesh,
                               wick_error *err) {
    mesh->cluster_count = wk_divide_up(mesh->indices.count, CLUSTER_INDICES);
    size_t groups = wk_divide_up(mesh->cluster_count, WK_GROUP_CLUSTERS);
    size_t count = mesh->cluster_count + groups + mesh->joint_count + mesh->target_count;
    mesh->cluster_bounds = wk_allocate(&gpu->allocator, count * sizeof(wick_bounds));
    if (!mesh->cluster_bounds)
        return wk_out_of_memory(err);
    for (size_t i = 0; i < count; i++)
        mesh->cluster_bounds[i] = WK_NO_BOUNDS;
    mesh->group_bounds = mesh->cluster_bounds + mesh->cluster_count;
    mesh->joint_bounds = mesh->group_bounds + groups;
    mesh->target_bounds = mesh->joint_bounds + mesh->joint_count;
    find_cluster_bounds(desc, mesh);
    find_rig_bounds(desc, mesh);
    return WICK_OK;
}

static wick_status copy_triangles(wk_gpu *gpu, const wick_mesh_desc *desc, wk_mesh *mesh,
                                  wick_error *err) {
    if (desc->topology != WICK_TRIANGLES)
        return WICK_OK;
    size_t position_bytes = desc->vertex_count * sizeof *desc->positions;
    size_t index_bytes = desc->indices ? desc->index_count * sizeof *desc->indices : 0;
    mesh->positions = wk_allocate(&gpu->allocator, position_bytes + index_bytes);
    if (!mesh->positions)
        return wk_out_of_memory(err);
    memcpy(mesh->positions, desc->positions, position_bytes);
    if (desc->indices)
        mesh->corners = memcpy(mesh->positions + desc->vertex_count, desc->indices, index_bytes);
    return WICK_OK;
}

static wick_status take_room(wk_gpu *gpu, wk_assets *assets, const wick_mesh_desc *desc,
                             wk_mesh *mesh, wick_error *err) {
    uint64_t count = mesh->vertex_count;
    uint64_t rig_words = mesh->influences + (uint64_t)3 * mesh->target_count * mesh->target_parts;
    WK_TRY(wk_heap_take(gpu, &assets->vertices, "all meshes' vertices", count * WK_VERTEX_WORDS,
                        &mesh->vertices, err));
    WK_TRY(wk_heap_take(gpu, &assets->attributes, "all meshes' UVs, colours and tangents",
                        count * (mesh->flags >> WK_STRIDE_SHIFT), &mesh->attributes, err));
    WK_TRY(wk_heap_take(gpu, &assets->rigs, "all meshes' joints and morph targets",
                        count * rig_words, &mesh->rig, err));
    return wk_heap_take(gpu, &assets->indices, "all meshes' indices",
                        desc->indices ? desc->index_count : count, &mesh->indices, err);
}

wick_status wk_mesh_init(wk_gpu *gpu, wk_assets *assets, const wick_mesh_desc *desc, wk_mesh *mesh,
                         wick_error *err) {
    mesh->serial = ++assets->version;
    describe(desc, mesh);
    WK_TRY(take_room(gpu, assets, desc, mesh, err));
    WK_TRY(find_bounds(gpu, desc, mesh, err));
    WK_TRY(copy_triangles(gpu, desc, mesh, err));
    WK_TRY(fill(gpu, &assets->vertices, mesh->vertices, pack_vertices, desc, mesh, err));
    WK_TRY(fill(gpu, &assets->attributes, mesh->attributes, pack_attributes, desc, mesh, err));
    WK_TRY(fill(gpu, &assets->rigs, mesh->rig, pack_rig, desc, mesh, err));
    if (!desc->indices)
        return fill(gpu, &assets->indices, mesh->indices, pack_order, desc, mesh, err);
    return wk_heap_write(gpu, &assets->indices, mesh->indices.first, desc->indices,
                         mesh->indices.count, err);
}

void wk_mesh_release(wk_gpu *gpu, wk_assets *assets, wk_mesh *mesh) {
    wk_heap_give_back(&assets->vertices, mesh->vertices);
    wk_heap_give_back(&assets->attributes, mesh->attributes);
    wk_heap_give_back(&assets->rigs, mesh->rig);
    wk_heap_give_back(&assets->indices, mesh->indices);
    wk_free(&gpu->allocator, mesh->cluster_bounds);
    wk_free(&gpu->allocator, mesh->positions);
}
