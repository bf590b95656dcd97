/* Meshes of simple solids. */
#include "api/check3d.h"
#include "api/context.h"
#include "base/vectors.h"

enum {
    BOX_FACES = 6,
    SPHERE_ROWS = 24,
    SPHERE_COLUMNS = 48,
    MOST_VERTICES = (SPHERE_ROWS + 1) * (SPHERE_COLUMNS + 1),
    MOST_INDICES = 6 * SPHERE_ROWS * SPHERE_COLUMNS
};

typedef struct solid {
    wick_vec3 positions[MOST_VERTICES], normals[MOST_VERTICES];
    wick_vec2 uvs[MOST_VERTICES];
    uint32_t indices[MOST_INDICES];
    uint32_t vertex_count, index_count;
} solid;

typedef void builder(solid *made, wick_vec3 size);

static void add_vertex(solid *made, wick_vec3 position, wick_vec3 normal, wick_vec2 uv) {
    made->positions[made->vertex_count] = position;
    made->normals[made->vertex_count] = normal;
    made->uvs[made->vertex_count++] = uv;
}

/* Joins the vertices that come next, which run in rows from the top left as seen from the front. */
static void add_grid(solid *made, uint32_t columns, uint32_t rows) {
    for (uint32_t cell = 0; cell < columns * rows; cell++) {
        uint32_t top = made->vertex_count + cell + cell / columns;
        uint32_t bottom = top + columns + 1;
        const uint32_t corners[] = {top, bottom, top + 1, top + 1, bottom, bottom + 1};
        memcpy(made->indices + made->index_count, corners, sizeof corners);
        made->index_count += WK_COUNT(corners);
    }
}

static void add_face(solid *made, wick_vec3 size, wick_vec3 normal, wick_vec3 right) {
    add_grid(made, 1, 1);
    wick_vec3 down = wk_cross(right, normal);
    for (int corner = 0; corner < 4; corner++) {
        wick_vec2 uv = {corner & 1 ? 1 : 0, corner & 2 ? 1 : 0};
        wick_vec3 unit = wk_add(wk_scale(normal, 0.5f),
                                wk_add(wk_scale(right, uv.x - 0.5f), wk_scale(down, uv.y - 0.5f)));
        add_vertex(made, (wick_vec3){unit.x * size.x, unit.y * size.y, unit.z * size.z}, normal,
                   uv);
    }
}

static void build_plane(solid *made, wick_vec3 size) {
    add_face(made, size, (wick_vec3){0, 1, 0}, (wick_vec3){1, 0, 0});
}

static void build_box(solid *made, wick_vec3 size) {
    static const wick_vec3 NORMALS_AND_RIGHTS[BOX_FACES][2] = {
        {{0, 1, 0}, {1, 0, 0}},  {{0, -1, 0}, {1, 0, 0}},  {{0, 0, 1}, {1, 0, 0}},
        {{1, 0, 0}, {0, 0, -1}}, {{0, 0, -1}, {-1, 0, 0}}, {{-1, 0, 0}, {0, 0, 1}},
    };
    for (int face = 0; face < BOX_FACES; face++)
        add_face(made, size, NORMALS_AND_RIGHTS[face][0], NORMALS_AND_RIGHTS[face][1]);
}

static void build_sphere(solid *made, wick_vec3 size) {
    add_grid(made, SPHERE_COLUMNS, SPHERE_ROWS);
    for (int row = 0; row <= SPHERE_ROWS; row++) {
        for (int column = 0; column <= SPHERE_COLUMNS; column++) {
            wick_vec2 uv = {(float)column / SPHERE_COLUMNS, (float)row / SPHERE_ROWS};
            /* The seam and the poles close exactly. */
            float around = column < SPHERE_COLUMNS ? wk_radians(360 * uv.x) : 0;
            float ring = row < SPHERE_ROWS ? sinf(wk_radians(180 * uv.y)) : 0;
            wick_vec3 normal = {-ring * sinf(around), cosf(wk_radians(180 * uv.y)),
                                -ring * cosf(around)};
            add_vertex(made, wk_scale(normal, size.x), normal, uv);
        }
    }
}

static wick_mesh create(wick_context *ctx, builder *build, wick_vec3 size) {
    solid *made = wk_start_making(ctx, sizeof *made, wk_record(ctx));
    if (!made)
        return (wick_mesh){0};
    build(made, size);
    wick_mesh mesh = wick_mesh_create(ctx, &(wick_mesh_desc){.vertex_count = made->vertex_count,
                                                             .positions = made->positions,
                                                             .normals = made->normals,
                                                             .uvs = {made->uvs},
                                                             .index_count = made->index_count,
                                                             .indices = made->indices});
    wk_free(&ctx->gpu.allocator, made);
    return mesh;
}

static bool is_length(wick_context *ctx, const char *function, const char *field, float value) {
    return ctx && wk_is_extent(&(wk_call){function, wk_record(ctx)}, field, value);
}

wick_mesh wick_mesh_box(wick_context *ctx, wick_vec3 size) {
    bool is_fine = is_length(ctx, __func__, "size.x", size.x) &&
                   is_length(ctx, __func__, "size.y", size.y) &&
                   is_length(ctx, __func__, "size.z", size.z);
    return is_fine ? create(ctx, build_box, size) : (wick_mesh){0};
}

wick_mesh wick_mesh_sphere(wick_context *ctx, float radius) {
    bool is_fine = is_length(ctx, __func__, "radius", radius);
    return is_fine ? create(ctx, build_sphere, (wick_vec3){radius, radius, radius})
                   : (wick_mesh){0};
}

wick_mesh wick_mesh_plane(wick_context *ctx, float width, float depth) {
    bool is_fine =
        is_length(ctx, __func__, "width", width) && is_length(ctx, __func__, "depth", depth);
    return is_fine ? create(ctx, build_plane, (wick_vec3){width, 0, depth}) : (wick_mesh){0};
}
