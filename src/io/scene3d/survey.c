#include "io/scene3d/survey.h"

#include "io/gltf/deform.h"

#include <stdlib.h>

enum {
    CELLS = 48, /* Along each axis. */
    MOST_STEPS = 1 << 26,
    MOST_SPOTS = 2048
};

/* In cells from the low corner of the bounds. */
typedef struct spot {
    float at[3];
} spot;

/* The vertices at either end of a column of cells along z. */
typedef struct column_ends {
    bool is_used;
    wick_vec3 back, front;
} column_ends;

typedef struct surveyor {
    column_ends ends[CELLS * CELLS];
    wick_vec3 corner, scale;
    float depths[WK_SIDE_COUNT][CELLS][CELLS]; /* In cells from that side. */
    WK_ARRAY(spot) vertices;                   /* Of the part in hand. */
    spot spots[MOST_SPOTS];                    /* Spread over all the triangles. */
    size_t spot_count, spot_spacing, triangle_count, steps;
} surveyor;

static float from_side(int side, float along) {
    return side % 2 == 0 ? CELLS - along : along;
}

/* Twice the area between two spots and a place, in the plane of two axes. */
static float sweep(const spot *a, const spot *b, int u, int v, float x, float y) {
    return (a->at[u] - x) * (b->at[v] - y) - (a->at[v] - y) * (b->at[u] - x);
}

/* The cells whose centres a triangle spans along an axis. */
typedef struct span {
    int first, end;
} span;

static span span_of(const spot *const corners[3], int axis) {
    float low = WK_MIN(WK_MIN(corners[0]->at[axis], corners[1]->at[axis]), corners[2]->at[axis]);
    float high = WK_MAX(WK_MAX(corners[0]->at[axis], corners[1]->at[axis]), corners[2]->at[axis]);
    return (span){(int)(low + 0.499f), (int)(high + 0.501f)};
}

static void paint(surveyor *work, const spot *const corners[3], const span spans[3], int axis,
                  bool is_two_sided) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    for (int row = spans[v].first; row < spans[v].end; row++) {
        for (int column = spans[u].first; column < spans[u].end; column++) {
            float x = (float)column + 0.5f;
            float y = (float)row + 0.5f;
            float a = sweep(corners[1], corners[2], u, v, x, y);
            float b = sweep(corners[2], corners[0], u, v, x, y);
            float c = sweep(corners[0], corners[1], u, v, x, y);
            float area = a + b + c;
            work->steps++;
            if (area == 0 || a * area < 0 || b * area < 0 || c * area < 0)
                continue;
            float along =
                (a * corners[0]->at[axis] + b * corners[1]->at[axis] + c * corners[2]->at[axis]) /
                area;
            for (int side = 2 * axis; side < 2 * axis + 2; side++) {
                float *depth = &work->depths[side][row][column];
                if (is_two_sided || (area > 0) == (side % 2 == 0))
                    *depth = fminf(*depth, from_side(side, along));
            }
        }
    }
}

static float in_grid(float cells) {
    return cells > 0 ? WK_MIN(cells, CELLS) : 0;
}

static int cell_of(float cells) {
    return WK_MIN((int)cells, CELLS - 1);
}

static void place_vertices(surveyor *work, const wk_gltf_part *part, const wick_mat4 *place) {
    for (size_t i = 0; i < part->mesh->desc.vertex_count; i++) {
        wick_vec3 point = wk_transform_point(place, wk_gltf_deform(part, i));
        wick_vec3 offset = wk_subtract(point, work->corner);
        spot vertex = {{in_grid(offset.x * work->scale.x), in_grid(offset.y * work->scale.y),
                        in_grid(offset.z * work->scale.z)}};
        work->vertices.items[i] = vertex;

        column_ends *ends = &work->ends[cell_of(vertex.at[1]) * CELLS + cell_of(vertex.at[0])];
        if (!ends->is_used || point.z < ends->back.z)
            ends->back = point;
        if (!ends->is_used || point.z > ends->front.z)
            ends->front = point;
        ends->is_used = true;
    }
    work->steps += part->mesh->desc.vertex_count;
}

static void paint_part(surveyor *work, const wk_gltf_part *part, const wick_mat4 *place) {
    place_vertices(work, part, place);
    const wick_mesh_desc *mesh = &part->mesh->desc;
    if (mesh->topology != WICK_TRIANGLES)
        return;
    bool is_mirrored =
        wk_mirrors(place) !=
        (part->skin &&
         wk_mirrors(&part->skin->matrices[mesh->joints[0] % part->skin->joint_count]));
    size_t count = mesh->indices ? mesh->index_count : mesh->vertex_count;
    for (size_t first = 0; first + 3 <= count && work->steps++ < MOST_STEPS; first += 3) {
        const spot *corners[3];
        for (size_t i = 0; i < 3; i++) {
            size_t corner = first + (is_mirrored ? 2 - i : i);
            corners[i] = &work->vertices.items[mesh->indices ? mesh->indices[corner] : corner];
        }
        if (work->triangle_count++ % work->spot_spacing == 0 && work->spot_count < MOST_SPOTS)
            work->spots[work->spot_count++] = *corners[0];
        span spans[3] = {span_of(corners, 0), span_of(corners, 1), span_of(corners, 2)};
        for (int axis = 0; axis < 3; axis++)
            paint(work, corners, spans, axis, part->surface->desc.is_two_sided);
    }
}

static bool paint_model(wk_loader *loader, surveyor *work, const wick_model_data *data) {
    for (size_t i = 0; i < data->parts.count; i++) {
        const wk_gltf_part *part = &data->parts.items[i];
        if (!wk_check_memory(loader,
                             WK_RESERVE(NULL, &work->vertices, part->mesh->desc.vertex_count)))
            return false;
        for (size_t copy = 0; copy < part->place_count && work->steps < MOST_STEPS; copy++)
            paint_part(work, part, &part->places[copy]);
    }
    return work->steps < MOST_STEPS;
}

static wk_sight sight_from(const surveyor *work, int side) {
    float count = 0;
    float sum = 0;
    for (int i = 0; i < CELLS * CELLS; i++) {
        float depth = work->depths[side][i / CELLS][i % CELLS];
        count += (float)(depth < FLT_MAX);
        sum += depth < FLT_MAX ? depth : 0;
    }
    return (wk_sight){count / (CELLS * CELLS), sum / (fmaxf(count, 1) * CELLS)};
}

static bool is_hidden(const surveyor *work, spot point) {
    for (int side = 0; side < WK_SIDE_COUNT; side++) {
        int axis = side / 2;
        int column = cell_of(point.at[(axis + 1) % 3]);
        int row = cell_of(point.at[(axis + 2) % 3]);
        if (from_side(side, point.at[axis]) - 1 < work->depths[side][row][column])
            return false;
    }
    return true;
}

static void find_hidden(const surveyor *work, wick_vec3 cell, wk_survey *survey) {
    survey->contents = WK_NO_BOUNDS;
    for (size_t i = 0; i < work->spot_count; i++) {
        if (!is_hidden(work, work->spots[i]))
            continue;
        const float *at = work->spots[i].at;
        wick_vec3 offset = {at[0] * cell.x, at[1] * cell.y, at[2] * cell.z};
        survey->contents = wk_include(survey->contents, wk_add(work->corner, offset));
        survey->hidden += 1 / (float)work->spot_count;
    }
}

static void trace_outline(const surveyor *work, wk_survey *survey) {
    survey->outline = wk_allocate(NULL, 2 * WK_COUNT(work->ends) * sizeof *survey->outline);
    for (size_t i = 0; survey->outline && i < WK_COUNT(work->ends); i++) {
        if (work->ends[i].is_used) {
            survey->outline[survey->outline_count++] = work->ends[i].back;
            survey->outline[survey->outline_count++] = work->ends[i].front;
        }
    }
}

/* Along an axis with no extent, everything lies at 0. */
static float cells_per_unit(float half_size) {
    return half_size > 1e-30f ? CELLS / (2 * half_size) : 0;
}

wk_survey wk_survey_model(wk_loader *loader, const wick_model *model) {
    wk_survey survey = {0};
    surveyor *work = wk_allocate(NULL, sizeof *work);
    if (!wk_check_memory(loader, work != NULL))
        return survey;
    wick_vec3 half = wk_half_size(model->bounds);
    work->corner = model->bounds.low;
    work->scale =
        (wick_vec3){cells_per_unit(half.x), cells_per_unit(half.y), cells_per_unit(half.z)};
    work->spot_spacing = model->triangle_count / MOST_SPOTS + 1;
    for (int side = 0; side < WK_SIDE_COUNT; side++)
        for (int i = 0; i < CELLS * CELLS; i++)
            work->depths[side][i / CELLS][i % CELLS] = FLT_MAX;

    if (model->triangle_count < MOST_STEPS / 4 && paint_model(loader, work, model->data)) {
        for (int side = 0; side < WK_SIDE_COUNT; side++)
            survey.sights[side] = sight_from(work, side);
        find_hidden(work, wk_scale(half, 2.0f / CELLS), &survey);
        trace_outline(work, &survey);
        wk_check_memory(loader, survey.outline != NULL);
    }
    free(work->vertices.items);
    free(work);
    return survey;
}
