/* A primitive's indices, with strips, fans and loops turned into lists. */
#include "io/gltf/reader.h"

enum {
    POINTS,
    LINES,
    LINE_LOOP,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP,
    TRIANGLE_FAN
};

/* How many corners a list needs for what `count` of them draw in a mode. */
static uint64_t count_corners(int mode, uint64_t count) {
    switch (mode) {
    case POINTS:
        return count;
    case LINES:
        return count - count % 2;
    case LINE_LOOP:
        return count < 2 ? 0 : 2 * count;
    case LINE_STRIP:
        return count < 2 ? 0 : 2 * (count - 1);
    case TRIANGLES:
        return count - count % 3;
    default:
        return count < 3 ? 0 : 3 * (count - 2);
    }
}

/* Which of the `count` given corners is this one of the list. */
static size_t find_corner(int mode, size_t corner, size_t count) {
    if (mode == LINE_LOOP || mode == LINE_STRIP)
        return (corner + 1) / 2 % count;
    size_t triangle = corner / 3;
    size_t step = corner % 3;
    if (mode == TRIANGLE_FAN)
        return step == 2 ? 0 : triangle + step + 1;
    return triangle + (triangle % 2 == 1 && step > 0 ? 3 - step : step);
}

static void check_range(wk_gltf *gltf, wk_node cause, wk_gltf_array given, size_t vertex_count) {
    const uint32_t *indices = given.items;
    if (!wk_gltf_spend(gltf, cause, given.count * sizeof *indices))
        return;
    for (size_t i = 0; i < given.count; i++) {
        if (indices[i] >= vertex_count) {
            wk_reject(cause, "index %zu is %u, but there are %zu vertices", i, indices[i],
                      vertex_count);
            return;
        }
    }
}

void wk_gltf_read_topology(wk_gltf *gltf, const wk_gltf_source *source) {
    wick_mesh_desc *mesh = &source->mesh->desc;
    wk_node primitive = source->primitive;
    wk_node index = wk_member(primitive, "indices");
    int mode =
        (int)wk_integer(wk_member(primitive, "mode"), (wk_range){POINTS, TRIANGLE_FAN}, TRIANGLES);
    wk_gltf_array given = {NULL, mesh->vertex_count};
    if (source->packed.data) {
        mode = TRIANGLES;
        given = (wk_gltf_array){source->draco.indices, source->draco.index_count};
    } else if (index.value) {
        given = wk_gltf_read(gltf, index, WK_GLTF_INDICES);
    }
    if (given.items)
        check_range(gltf, index.value ? index : primitive, given, mesh->vertex_count);
    uint64_t count = count_corners(mode, given.count);
    if (count > 3 * (uint64_t)WICK_MAX_VERTICES)
        wk_reject(primitive, "it has %llu indices; the limit is %d", (unsigned long long)count,
                  3 * WICK_MAX_VERTICES);

    mesh->topology = mode == POINTS ? WICK_POINTS : mode < TRIANGLES ? WICK_LINES : WICK_TRIANGLES;
    const uint32_t *indices = given.items;
    if (mode != POINTS && mode != LINES && mode != TRIANGLES) {
        uint32_t *list = wk_gltf_allocate(gltf, primitive, count, sizeof *list);
        for (size_t i = 0; list && i < count; i++) {
            size_t corner = find_corner(mode, i, given.count);
            list[i] = indices ? indices[corner] : (uint32_t)corner;
        }
        indices = list;
    }
    mesh->indices = indices;
    mesh->index_count = indices ? (size_t)count : 0;
    if (!indices || count == 0)
        mesh->vertex_count = (size_t)count;
}
