/* Which meshes the scene needs. They are listed first, so that Draco's can be decoded together. */
#include "base/parallel.h"
#include "io/gltf/reader.h"

#include <stdlib.h>

#define DRACO_BYTES_EACH 64 /* Roughly what decoding takes for a triangle. */

/* Primitives that differ only in their materials share a mesh, if those use the same attributes. */
static bool find_source(wk_gltf *gltf, wk_node primitive, const wk_gltf_surface *surface,
                        size_t *index) {
    wk_text needs = {0};
    wk_append(&needs, "%d", wk_gltf_needs_tangents(surface));
    for (uint32_t i = 0; i < surface->uv_set_count; i++)
        wk_append(&needs, " %u", surface->uv_sets[i]);
    json_t *plain = wk_copy_object(&gltf->loader, primitive.value);
    bool is_made = json_object_set_new(plain, "material", json_string(needs.chars)) == 0;
    /* json_dumps leaves out a name for which it has no memory. */
    size_t size = is_made ? json_dumpb(plain, NULL, 0, JSON_COMPACT) : 0;
    char *key = size > 0 ? malloc(size) : NULL;
    bool is_known =
        wk_check_memory(&gltf->loader, key && json_dumpb(plain, key, size, JSON_COMPACT) == size) &&
        wk_look_up_bytes(&gltf->loader, gltf->source_indices, key, size, index);
    free(key);
    json_decref(plain);
    return is_known;
}

static const wk_gltf_mesh *use_primitive(wk_gltf *gltf, wk_node primitive,
                                         const wk_gltf_surface *surface) {
    size_t index = gltf->sources.count;
    if (find_source(gltf, primitive, surface, &index))
        return gltf->sources.items[index].mesh;

    wk_gltf_source source = {.primitive = primitive, .surface = surface};
    source.mesh = wk_gltf_allocate(gltf, primitive, 1, sizeof *source.mesh);
    wk_node draco = wk_gltf_extension(primitive, WK_GLTF_DRACO);
    if (draco.value)
        source.packed = wk_gltf_view(gltf, wk_member(draco, "bufferView"));
    if (source.packed.data) {
        uint64_t count = wk_measure_draco(source.packed.data, source.packed.size);
        wk_gltf_spend(gltf, draco, source.packed.size + count * DRACO_BYTES_EACH);
    }
    WK_GLTF_PUSH(gltf, &gltf->sources, source);
    return source.mesh;
}

static void make_shape(wk_gltf *gltf, wk_node item, void *out) {
    wk_gltf_shape *shape = out;
    wk_node primitives = wk_member(item, "primitives");
    shape->item = item;
    shape->parts = wk_gltf_allocate(gltf, item, wk_length(primitives), sizeof *shape->parts);
    for (size_t i = 0; i < wk_length(primitives) && wk_reading(item); i++) {
        wk_node primitive = wk_item(primitives, i);
        wk_node targets = wk_member(primitive, "targets");
        if (wk_length(targets) > WICK_MAX_MORPH_TARGETS)
            wk_reject(targets, "there are %zu; the limit is %d", wk_length(targets),
                      WICK_MAX_MORPH_TARGETS);
        shape->target_count = WK_MAX(shape->target_count, wk_length(targets));
        if (!wk_member(wk_required(wk_member(primitive, "attributes")), "POSITION").value) {
            wk_gltf_warn(gltf, "a primitive that has no positions is left out");
            continue;
        }
        const wk_gltf_surface *surface =
            wk_gltf_use_material(gltf, wk_member(primitive, "material"));
        if (wk_reading(item))
            shape->parts[shape->part_count++] =
                (wk_gltf_part){.mesh = use_primitive(gltf, primitive, surface), .surface = surface};
    }
}

const wk_gltf_shape *wk_gltf_use_mesh(wk_gltf *gltf, wk_node index) {
    return wk_gltf_get(gltf, WK_GLTF_MESHES, index, sizeof(wk_gltf_shape), make_shape);
}

static void decode(void *sources, size_t index) {
    wk_gltf_source *source = (wk_gltf_source *)sources + index;
    if (source->packed.data)
        wk_decode_draco(source->packed.data, source->packed.size, &source->draco);
}

static void keep_decoded(wk_gltf *gltf, const wk_gltf_source *source) {
    const wk_draco_mesh *draco = &source->draco;
    wk_check_memory(&gltf->loader, !draco->lacks_memory);
    if (draco->failure[0])
        wk_reject(wk_gltf_extension(source->primitive, WK_GLTF_DRACO),
                  "cannot decode the Draco data: %s", draco->failure);
    for (size_t i = 0; i < draco->attribute_count; i++)
        wk_gltf_keep(gltf, (void *)draco->attributes[i].elements.bytes);
    wk_gltf_keep(gltf, draco->attributes);
    wk_gltf_keep(gltf, draco->indices);
}

void wk_gltf_fill_meshes(wk_gltf *gltf) {
    if (!wk_ok(&gltf->loader))
        return;
    bool has_draco = false;
    for (size_t i = 0; i < gltf->sources.count; i++)
        has_draco |= gltf->sources.items[i].packed.data != NULL;
    if (has_draco)
        wk_in_parallel(wk_count_cores(), gltf->sources.count, decode, gltf->sources.items);

    for (size_t i = 0; i < gltf->sources.count; i++) {
        const wk_gltf_source *source = &gltf->sources.items[i];
        if (source->packed.data)
            keep_decoded(gltf, source);
        if (wk_ok(&gltf->loader))
            wk_gltf_read_geometry(gltf, source);
        if (source->mesh->desc.vertex_count > 0)
            WK_GLTF_PUSH(gltf, &gltf->data->meshes, source->mesh);
    }
}
