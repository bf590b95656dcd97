/* A model's textures, surfaces and meshes. Their values are checked when they are uploaded. */
#include "scene/pack/parts.h"
#include "scene/pack/references.h"

void wk_pack_texture(wk_pack *pack, void *item) {
    const wick_model_data *data = wk_packed_model(pack)->data;
    wk_gltf_texture *texture = wk_pack_object(pack, item, sizeof *texture, data->textures.count);
    if (!texture)
        return;
    wick_texture_desc *desc = &texture->desc;
    wk_pack_bool(pack, &desc->is_data);
    wk_pack_picture(pack, &desc->width, &desc->height, 1, &desc->pixels);
}

static void map(wk_pack *pack, wick_map *map) {
    wk_pack_up_to(pack, &map->sampling.wrap_u, WICK_WRAP_MIRROR);
    wk_pack_up_to(pack, &map->sampling.wrap_v, WICK_WRAP_MIRROR);
    wk_pack_bool(pack, &map->sampling.enlarge_nearest);
    wk_pack_bool(pack, &map->sampling.shrink_nearest);
    wk_pack_up_to(pack, &map->sampling.mipmaps, WICK_MIPMAPS_OFF);
    wk_pack_up_to(pack, &map->uv_set, WICK_MAX_UV_SETS - 1);
    WK_PACK_FLOATS(pack, map->offset);
    WK_PACK_FLOATS(pack, map->angle);
    WK_PACK_FLOATS(pack, map->scale);
}

void wk_pack_surface(wk_pack *pack, void *item) {
    const wick_model_data *data = wk_packed_model(pack)->data;
    wk_gltf_surface *surface = wk_pack_object(pack, item, sizeof *surface, data->surfaces.count);
    if (!surface)
        return;
    wick_surface_desc *desc = &surface->desc;
    WK_PACK_FLOATS(pack, desc->color);
    WK_PACK_FLOATS(pack, desc->metallic);
    WK_PACK_FLOATS(pack, desc->roughness);
    WK_PACK_FLOATS(pack, desc->emission);
    wk_pack_bool(pack, &desc->is_two_sided);
    wk_pack_bool(pack, &desc->is_unlit);
    wk_pack_up_to(pack, &desc->alpha, WICK_ALPHA_BLEND);
    WK_PACK_FLOATS(pack, desc->transparency);
    WK_PACK_FLOATS(pack, desc->alpha_cutoff);
    WK_PACK_FLOATS(pack, desc->ior);
    WK_PACK_FLOATS(pack, desc->matte);
    WK_PACK_FLOATS(pack, desc->specular_color);
    WK_PACK_FLOATS(pack, desc->coat);
    WK_PACK_FLOATS(pack, desc->coat_roughness);
    WK_PACK_FLOATS(pack, desc->normal_scale);
    WK_PACK_FLOATS(pack, desc->coat_normal_scale);
    WK_PACK_FLOATS(pack, desc->occlusion_strength);
    for (int kind = 0; kind <= WICK_MAP_COAT_NORMAL; kind++)
        if (wk_pack_has(pack, (void *)&surface->textures[kind]) &&
            WK_PACK_REFERENCE(pack, surface->textures[kind], data->textures))
            map(pack, &desc->maps[kind]);
}

static void targets(wk_pack *pack, wick_mesh_desc *desc) {
    wk_pack_size(pack, &desc->target_count, WICK_MAX_MORPH_TARGETS);
    if (!pack->writer)
        desc->targets = wk_pack_allocate(pack, desc->target_count, sizeof *desc->targets);
    wk_table vectors = wk_float_table(desc->vertex_count, 3);
    for (size_t i = 0; i < desc->target_count && wk_pack_ok(pack); i++) {
        const wick_morph_target *target = &desc->targets[i];
        wk_pack_table_if_any(pack, (void *)&target->positions, vectors);
        wk_pack_table_if_any(pack, (void *)&target->normals, vectors);
        wk_pack_table_if_any(pack, (void *)&target->tangents, vectors);
    }
}

void wk_pack_mesh(wk_pack *pack, void *item) {
    const wick_model_data *data = wk_packed_model(pack)->data;
    wk_gltf_mesh *mesh = wk_pack_object(pack, item, sizeof *mesh, data->meshes.count);
    if (!mesh)
        return;
    wick_mesh_desc *desc = &mesh->desc;
    wk_pack_up_to(pack, &desc->topology, WICK_POINTS);
    wk_pack_size(pack, &desc->vertex_count, WICK_MAX_VERTICES);
    size_t count = desc->vertex_count;
    wk_pack_table(pack, (void *)&desc->positions, wk_float_table(count, 3));
    wk_pack_table_if_any(pack, (void *)&desc->normals, wk_float_table(count, 3));
    wk_pack_table_if_any(pack, (void *)&desc->tangents, wk_float_table(count, 4));
    for (int set = 0; set < WICK_MAX_UV_SETS; set++)
        wk_pack_table_if_any(pack, (void *)&desc->uvs[set], wk_float_table(count, 2));
    wk_pack_table_if_any(pack, (void *)&desc->colors, wk_float_table(count, 4));

    wk_pack_size(pack, &desc->index_count, 3 * (size_t)WICK_MAX_VERTICES);
    wk_pack_table_if_any(pack, (void *)&desc->indices,
                         (wk_table){desc->index_count, 1, sizeof *desc->indices, 0});

    wk_pack_up_to(pack, &desc->influences, WICK_MAX_INFLUENCES);
    if (desc->influences > 0) {
        wk_pack_size(pack, &mesh->joint_count, WK_GLTF_MOST_JOINTS);
        wk_pack_table(pack, (void *)&desc->joints,
                      (wk_table){count, desc->influences, sizeof *desc->joints, 0});
        wk_pack_table(pack, (void *)&desc->weights, wk_float_table(count, desc->influences));
    }
    targets(pack, desc);
}
