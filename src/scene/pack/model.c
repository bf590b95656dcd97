/* A model's nodes, and all that hangs on them. A pack holds its rest pose. */
#include "scene/pack/parts.h"
#include "scene/pack/references.h"

#define MATRIX_NUMBERS 16

/* A WK_ARRAY of pointers. */
#define OBJECTS(pack, list, visit)                                                                 \
    wk_pack_array(pack, (void *)&(list).items, &(list).count, sizeof(void *), visit)

static bool node_reference(wk_pack *pack, void *pointer) {
    const wk_gltf_nodes *nodes = &wk_packed_model(pack)->data->nodes;
    return wk_pack_reference(pack, pointer, (const void *)nodes->items, nodes->count);
}

static void listed_node(wk_pack *pack, void *item) {
    node_reference(pack, item);
}

static void wake(wk_pack *pack, wk_gltf_node *node) {
    node->pose = node->rest;
    if (node->weight_count > 0) {
        node->weights = wk_pack_allocate(pack, node->weight_count, sizeof *node->weights);
        if (node->weights)
            memcpy(node->weights, node->rest_weights, node->weight_count * sizeof *node->weights);
    }
    if (node->copy_count > 0)
        node->placed_copies = wk_pack_allocate(pack, node->copy_count, sizeof *node->copies);
    wk_gltf_nodes *moving = &wk_packed_model(pack)->data->moving_nodes;
    wk_pack_check_memory(pack, !node->can_move || WK_PUSH(NULL, moving, node));
}

static void node(wk_pack *pack, void *item) {
    const wk_gltf_nodes *nodes = &wk_packed_model(pack)->data->nodes;
    wk_gltf_node *node = wk_pack_object(pack, item, sizeof *node, nodes->count);
    if (!node)
        return;
    if (wk_pack_has(pack, (void *)&node->parent))
        wk_pack_reference(pack, (void *)&node->parent, (const void *)nodes->items, node->index);
    WK_PACK_FLOATS(pack, node->rest.translation);
    WK_PACK_FLOATS(pack, node->rest.rotation);
    WK_PACK_FLOATS(pack, node->rest.scale);
    wk_pack_table_if_any(pack, (void *)&node->matrix, wk_float_table(1, MATRIX_NUMBERS));
    wk_pack_bool(pack, &node->can_move);
    wk_pack_size(pack, &node->weight_count, WICK_MAX_MORPH_TARGETS);
    if (node->weight_count > 0)
        wk_pack_table(pack, (void *)&node->rest_weights, wk_float_table(node->weight_count, 1));
    wk_pack_size(pack, &node->copy_count, WICK_MAX_INSTANCES);
    if (node->copy_count > 0)
        wk_pack_table(pack, (void *)&node->copies,
                      wk_float_table(node->copy_count, MATRIX_NUMBERS));
    if (wk_pack_fills(pack))
        wake(pack, node);
}

static void skin(wk_pack *pack, void *item) {
    const wick_model_data *data = wk_packed_model(pack)->data;
    wk_gltf_skin *skin = wk_pack_object(pack, item, sizeof *skin, data->skins.count);
    if (!skin)
        return;
    wk_pack_list(pack, (void *)&skin->joints, &skin->joint_count, sizeof(void *), listed_node);
    wk_pack_table_if_any(pack, (void *)&skin->inverse_binds,
                         wk_float_table(skin->joint_count, MATRIX_NUMBERS));
    if (!pack->writer)
        skin->matrices = wk_pack_allocate(pack, skin->joint_count, sizeof *skin->matrices);
}

static void part(wk_pack *pack, void *item) {
    const wick_model_data *data = wk_packed_model(pack)->data;
    wk_gltf_part *part = item;
    WK_PACK_REFERENCE(pack, part->mesh, data->meshes);
    WK_PACK_REFERENCE(pack, part->surface, data->surfaces);
    if (wk_pack_has(pack, (void *)&part->skin))
        WK_PACK_REFERENCE(pack, part->skin, data->skins);
    if (!node_reference(pack, (void *)&part->node))
        return;
    wk_pack_require(pack, part->node->weight_count >= part->mesh->desc.target_count,
                    "a morph target");
    wk_pack_require(pack, !part->skin || part->skin->joint_count >= part->mesh->joint_count,
                    "a joint");
    if (!pack->writer)
        wk_gltf_attach(part);
}

static void channel(wk_pack *pack, void *item) {
    wk_gltf_channel *channel = item;
    if (!node_reference(pack, (void *)&channel->node))
        return;
    wk_pack_up_to(pack, &channel->property, WK_GLTF_MORPH);
    wk_pack_up_to(pack, &channel->interpolation, WK_GLTF_CUBIC);
    wk_pack_size(pack, &channel->key_count, UINT32_MAX);
    if (!pack->writer)
        wk_gltf_aim(channel);
    wk_pack_require(pack, channel->key_count > 0 && channel->width > 0, "a channel's size");
    uint64_t values =
        (uint64_t)channel->key_count * (channel->interpolation == WK_GLTF_CUBIC ? 3 : 1);
    wk_pack_table(pack, (void *)&channel->times, wk_float_table(channel->key_count, 1));
    wk_pack_table(pack, (void *)&channel->values, wk_float_table(values, channel->width));
}

static void clip(wk_pack *pack, void *item) {
    wick_model_clip *clip = item;
    wk_pack_text(pack, (void *)&clip->name, 0);
    wk_pack_double(pack, &clip->seconds);
    wk_pack_require(pack, clip->seconds >= 0 && clip->seconds <= FLT_MAX, "a clip's length");
}

static void clips(wk_pack *pack, wick_model *model) {
    wick_model_data *data = model->data;
    WK_PACK_LIST(pack, model->clips, model->clip_count, clip);
    if (!pack->writer)
        data->clips = wk_pack_allocate(pack, model->clip_count, sizeof *data->clips);
    for (size_t i = 0; i < model->clip_count && wk_pack_ok(pack); i++)
        WK_PACK_LIST(pack, data->clips[i].channels, data->clips[i].channel_count, channel);
    wk_pack_choice(pack, &model->clip, model->clip_count);
}

static void camera(wk_pack *pack, void *item) {
    wk_pack_camera_3d(pack, item);
}

static void lens(wk_pack *pack, void *item) {
    wick_model_lens *lens = item;
    wk_pack_text(pack, (void *)&lens->name, 0);
    wk_pack_text(pack, (void *)&lens->node_name, 0);
    WK_PACK_FLOATS(pack, lens->aspect);
}

static void followers(wk_pack *pack, wick_model *model) {
    wick_model_data *data = model->data;
    WK_PACK_LIST(pack, model->cameras, model->camera_count, camera);
    size_t lens_count = pack->writer ? model->camera_count : 0;
    WK_PACK_LIST(pack, model->lenses, lens_count, lens);
    OBJECTS(pack, data->camera_nodes, listed_node);
    WK_PACK_LIST(pack, model->lights, model->light_count, wk_pack_light_3d);
    OBJECTS(pack, data->light_nodes, listed_node);
    wk_pack_require(pack,
                    lens_count == model->camera_count && data->camera_nodes.count == lens_count &&
                        data->light_nodes.count == model->light_count,
                    "a count of cameras or lights");
}

/* A few bytes can ask for a mesh many times over, so a frame's work has a glTF file's limits. */
static void weigh(wk_pack *pack, wick_model *model) {
    uint64_t most_bytes = WICK_MODEL_BASE_BYTES + WICK_MAX_MODEL_EXPANSION * (uint64_t)pack->at;
    wk_gltf_load load = {0};
    for (size_t i = 0; i < model->data->parts.count && wk_pack_ok(pack); i++) {
        wk_gltf_add_load(&load, &model->data->parts.items[i]);
        wk_pack_require(pack,
                        load.instances <= WICK_MAX_INSTANCES && load.bytes <= most_bytes &&
                            load.corners <= 3 * (uint64_t)WICK_MAX_MODEL_TRIANGLES,
                        "the amount to draw");
    }
    if (!pack->writer)
        model->triangle_count = (size_t)load.triangles;
}

void wk_pack_model(wk_pack *pack, wick_model *model) {
    wk_pack_name(pack, &model->files, &model->file_count);
    wick_model_data *data = wk_pack_item(pack, (void *)&model->data, sizeof *data);
    if (!data)
        return;
    pack->owner = &data->blocks;
    WK_PACK_FLOATS(pack, model->bounds);
    OBJECTS(pack, data->textures, wk_pack_texture);
    OBJECTS(pack, data->surfaces, wk_pack_surface);
    OBJECTS(pack, data->meshes, wk_pack_mesh);
    OBJECTS(pack, data->nodes, node);
    OBJECTS(pack, data->skins, skin);
    WK_PACK_ARRAY(pack, data->parts, part);
    clips(pack, model);
    followers(pack, model);
    weigh(pack, model);
    pack->owner = NULL;
}
