/* A primitive's attributes and morph targets. Only those that its material needs are read. */
#include "io/gltf/reader.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct reading {
    wk_gltf *gltf;
    const wk_gltf_source *source;
    wick_mesh_desc *mesh;
    wk_node attributes;
    WK_ARRAY(wk_gltf_stream) streams;
} reading;

static wk_gltf_array read_attribute(const reading *job, wk_node index, wk_gltf_use use) {
    wk_node draco = wk_gltf_extension(job->source->primitive, WK_GLTF_DRACO);
    wk_node id = wk_member(wk_member(draco, "attributes"), index.key);
    if (!id.value || index.parent != job->attributes.value)
        return wk_gltf_read(job->gltf, index, use);

    const wk_draco_mesh *decoded = &job->source->draco;
    int64_t wanted = wk_integer(id, WK_GLTF_SIZES, 0);
    for (size_t i = 0; i < decoded->attribute_count; i++)
        if (decoded->attributes[i].id == wanted)
            return wk_gltf_read_from(job->gltf, index, use, decoded->attributes[i].elements);
    wk_reject(id, "the Draco data has no attribute %lld", (long long)wanted);
    return (wk_gltf_array){0};
}

/* Points `field` at an attribute, and tells whether it is there. The first gives the count. */
static bool add(reading *job, wk_node index, wk_gltf_use use, void *field) {
    if (!index.value)
        return false;
    wk_gltf_array array = read_attribute(job, index, use);
    if (job->streams.count == 0)
        job->mesh->vertex_count = array.count;
    if (array.count < job->mesh->vertex_count)
        wk_reject(index, "it has %zu elements, but there are %zu positions", array.count,
                  job->mesh->vertex_count);
    memcpy(field, &array.items, sizeof array.items);
    return WK_GLTF_PUSH(job->gltf, &job->streams, (wk_gltf_stream){field, wk_gltf_width(use)});
}

static bool add_set(reading *job, const char *name, uint32_t set, wk_gltf_use use, void *field) {
    char key[32];
    snprintf(key, sizeof key, "%s_%u", name, set);
    return add(job, wk_member(job->attributes, key), use, field);
}

static void add_looks(reading *job) {
    wick_mesh_desc *mesh = job->mesh;
    const wk_gltf_surface *surface = job->source->surface;
    if (add(job, wk_member(job->attributes, "NORMAL"), WK_GLTF_NORMALS, &mesh->normals) &&
        wk_gltf_needs_tangents(surface))
        add(job, wk_member(job->attributes, "TANGENT"), WK_GLTF_TANGENTS, &mesh->tangents);
    add_set(job, "COLOR", 0, WK_GLTF_COLORS, &mesh->colors);
    for (uint32_t i = 0; i < surface->uv_set_count; i++)
        if (!add_set(job, "TEXCOORD", surface->uv_sets[i], WK_GLTF_UVS, &mesh->uvs[i]))
            wk_gltf_warn(job->gltf, "a primitive lacks UVs that its material uses");
}

static void add_influences(reading *job, wk_gltf_influences *sets) {
    for (uint32_t i = 0; i < WK_GLTF_INFLUENCE_SETS; i++) {
        if (!add_set(job, "JOINTS", i, WK_GLTF_JOINTS, &sets->joints[i]))
            return;
        if (!add_set(job, "WEIGHTS", i, WK_GLTF_INFLUENCES, &sets->weights[i]))
            wk_reject(job->attributes, "there is a JOINTS_%u, but no WEIGHTS_%u", i, i);
        sets->set_count++;
    }
    if (wk_member(job->attributes, "JOINTS_4").value)
        wk_gltf_warn(job->gltf, "a vertex's joints past the 16th are left out");
}

static bool morphs_looks(wk_node target) {
    const char *name = NULL;
    json_t *index = NULL;
    json_object_foreach(target.value, name, index) {
        if (wk_starts_with(name, "texcoord_") || strcmp(name, "COLOR_0") == 0)
            return true;
    }
    return false;
}

static void add_targets(reading *job) {
    wick_mesh_desc *mesh = job->mesh;
    wk_node list = wk_member(job->source->primitive, "targets");
    size_t count = wk_length(list);
    wick_morph_target *targets =
        count > 0 ? wk_gltf_allocate(job->gltf, list, count, sizeof *targets) : NULL;
    for (size_t i = 0; targets && i < count; i++) {
        wk_node target = wk_item(list, i);
        add(job, wk_member(target, "POSITION"), WK_GLTF_VECTORS, &targets[i].positions);
        if (mesh->normals)
            add(job, wk_member(target, "NORMAL"), WK_GLTF_NORMALS, &targets[i].normals);
        if (mesh->tangents)
            add(job, wk_member(target, "TANGENT"), WK_GLTF_NORMALS, &targets[i].tangents);
        if (morphs_looks(target))
            wk_gltf_warn(job->gltf, "morphing of UVs and colours is left out");
    }
    mesh->targets = targets;
    mesh->target_count = count;
}

/* Each mesh is uploaded apart, even if it shares its accessors. */
static void spend_upload(const reading *job) {
    uint64_t width = 0;
    for (size_t i = 0; i < job->streams.count; i++)
        width += job->streams.items[i].width;
    wk_gltf_spend(job->gltf, job->source->primitive,
                  width * job->mesh->vertex_count * sizeof(float));
}

void wk_gltf_read_geometry(wk_gltf *gltf, const wk_gltf_source *source) {
    wk_node primitive = source->primitive;
    wick_mesh_desc *mesh = &source->mesh->desc;
    reading job = {gltf, source, mesh, .attributes = wk_member(primitive, "attributes")};
    wk_gltf_influences influences = {0};
    add(&job, wk_member(job.attributes, "POSITION"), WK_GLTF_VECTORS, &mesh->positions);
    if (mesh->vertex_count > WICK_MAX_VERTICES)
        wk_reject(primitive, "it has %zu vertices; the limit is %d", mesh->vertex_count,
                  WICK_MAX_VERTICES);
    add_looks(&job);
    add_influences(&job, &influences);
    add_targets(&job);
    wk_gltf_read_topology(gltf, source);
    if (wk_reading(primitive) && mesh->vertex_count > 0) {
        wk_gltf_weld(gltf, primitive, mesh, job.streams.items, job.streams.count);
        spend_upload(&job);
        wk_gltf_mend_normals(gltf, primitive, mesh);
        wk_gltf_merge_influences(gltf, primitive, &influences, source->mesh);
    }
    free(job.streams.items);
}
