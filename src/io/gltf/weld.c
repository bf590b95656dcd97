/* Leaving a mesh with no more vertices than it needs. */
#include "io/gltf/reader.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#define LEAST_WELDED 65536 /* Vertices. Fewer take little room anyway. */
#define MOST_STREAMS 16    /* That meshoptimizer compares. */

typedef struct welding {
    wk_gltf *gltf;
    wk_node primitive;
    wick_mesh_desc *mesh;
    const wk_gltf_stream *streams;
    size_t stream_count;
} welding;

static const float *floats_of(wk_gltf_stream stream) {
    const float *floats = NULL;
    memcpy(&floats, stream.field, sizeof floats);
    return floats;
}

/* `numbers` holds each old vertex's new number, and `kept` each new vertex's old one. */
static void renumber(const welding *job, const uint32_t *numbers, const uint32_t *kept,
                     size_t count) {
    wick_mesh_desc *mesh = job->mesh;
    size_t index_count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    uint32_t *indices = wk_gltf_allocate(job->gltf, job->primitive, index_count, sizeof *indices);
    for (size_t i = 0; indices && i < index_count; i++)
        indices[i] = numbers[mesh->indices ? mesh->indices[i] : i];
    mesh->indices = indices;
    mesh->index_count = index_count;
    mesh->vertex_count = count;

    for (size_t s = 0; s < job->stream_count; s++) {
        size_t width = job->streams[s].width;
        const float *from = floats_of(job->streams[s]);
        float *to = wk_gltf_allocate(job->gltf, job->primitive, count, width * sizeof *to);
        for (size_t i = 0; to && i < count; i++)
            for (size_t c = 0; c < width; c++)
                to[i * width + c] = from[kept[i] * width + c];
        memcpy(job->streams[s].field, &to, sizeof to);
    }
}

/* Many primitives may each use a little of one long accessor, so this takes time by the index. */
static void drop_unused(const welding *job, uint32_t *numbers, uint32_t *kept) {
    const wick_mesh_desc *mesh = job->mesh;
    uint32_t count = 0;
    for (size_t i = 0; i < mesh->index_count; i++) {
        uint32_t vertex = mesh->indices[i];
        if (numbers[vertex] == 0) {
            kept[count++] = vertex;
            numbers[vertex] = 1;
        }
    }
    if (count < mesh->vertex_count) {
        for (uint32_t i = 0; i < count; i++)
            numbers[kept[i]] = i;
        renumber(job, numbers, kept, count);
    }
    for (uint32_t i = 0; i < count; i++)
        numbers[kept[i]] = 0;
}

static void merge_equal(const welding *job, uint32_t *numbers, uint32_t *kept) {
    struct meshopt_Stream streams[MOST_STREAMS];
    for (size_t s = 0; s < job->stream_count; s++) {
        size_t size = job->streams[s].width * sizeof(float);
        streams[s] = (struct meshopt_Stream){floats_of(job->streams[s]), size, size};
    }
    size_t before = job->mesh->vertex_count;
    size_t count = wk_number_vertices(numbers, before, streams, job->stream_count);
    /* Otherwise the indices would cost about what is saved. */
    if (wk_check_memory(&job->gltf->loader, count > 0) && count < before / 4 * 3) {
        for (uint32_t i = 0; i < before; i++)
            kept[numbers[i]] = i;
        renumber(job, numbers, kept, count);
    }
    memset(numbers, 0, before * sizeof *numbers);
}

static bool is_large_soup(const welding *job) {
    const wick_mesh_desc *mesh = job->mesh;
    return mesh->topology == WICK_TRIANGLES && mesh->vertex_count >= LEAST_WELDED &&
           mesh->index_count <= mesh->vertex_count && job->stream_count <= MOST_STREAMS;
}

void wk_gltf_weld(wk_gltf *gltf, wk_node primitive, wick_mesh_desc *mesh,
                  const wk_gltf_stream *streams, size_t stream_count) {
    welding job = {gltf, primitive, mesh, streams, stream_count};
    if (!mesh->indices && !is_large_soup(&job))
        return;
    size_t count = mesh->vertex_count;
    if (gltf->new_number_count < count) {
        free(gltf->new_numbers);
        gltf->new_numbers = calloc(count, sizeof *gltf->new_numbers);
        gltf->new_number_count = count;
    }
    uint32_t *kept = calloc(mesh->indices ? WK_MIN(count, mesh->index_count) : count, sizeof *kept);
    if (wk_check_memory(&gltf->loader, kept && gltf->new_numbers)) {
        if (mesh->indices)
            drop_unused(&job, gltf->new_numbers, kept);
        if (wk_reading(primitive) && is_large_soup(&job))
            merge_equal(&job, gltf->new_numbers, kept);
    }
    free(kept);
}
