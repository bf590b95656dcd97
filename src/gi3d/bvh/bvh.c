#include "gi3d/bvh/bvh.h"

#include <assert.h>

#include "render3d/defaults.h"

typedef struct instance {
    wk_entrance entrance;
    wk_extent extent;
    wk_placement placement;
} instance;

enum {
    SPLIT_OBSTACLES = 32
};

static_assert(sizeof(wk_entrance) == WK_ENTRANCE_ROWS * sizeof(wk_row) &&
                  sizeof(instance) == WK_INSTANCE_ROWS * sizeof(wk_row) &&
                  sizeof(wk_node) == WK_NODE_ROWS * sizeof(wk_row),
              "the shaders know how many rows each takes");

/* Only what stands out by this factor is split. In a crowd of one size, the choice would change
 * in every frame, and the tree would be built again. */
static const double SPLIT_MARGIN = 4;
/* A transform that flattens its mesh has no inverse, so it is given this share of its size back. */
static const double LEAST_THICKNESS = 1e-7;
/* An instance's box grows by this share of its coordinates, for all their rounding. */
static const float BOX_MARGIN = 1e-6f;

/* A transform's 3x3 part. */
typedef struct linear {
    double entries[3][3], cofactors[3][3];
    double determinant;
    double squares, cofactor_squares; /* Summed over all nine. */
} linear;

static linear analyse(const wk_rows *rows) {
    linear of = {.entries = {{rows->x[0], rows->x[1], rows->x[2]},
                             {rows->y[0], rows->y[1], rows->y[2]},
                             {rows->z[0], rows->z[1], rows->z[2]}}};
    for (int row = 0; row < 3; row++) {
        const double *a = of.entries[(row + 1) % 3];
        const double *b = of.entries[(row + 2) % 3];
        double *across = of.cofactors[row];
        across[0] = a[1] * b[2] - a[2] * b[1];
        across[1] = a[2] * b[0] - a[0] * b[2];
        across[2] = a[0] * b[1] - a[1] * b[0];
        for (int column = 0; column < 3; column++) {
            of.squares += of.entries[row][column] * of.entries[row][column];
            of.cofactor_squares += across[column] * across[column];
        }
        of.determinant += of.entries[row][0] * across[0];
    }
    return of;
}

/* The cofactors of a flattening transform take the direction that it loses to its plane's normal.
 */
static void invert(const wk_placement *placement, wk_entrance *out) {
    const wk_rows *rows = &placement->rows;
    linear of = analyse(rows);
    double least = LEAST_THICKNESS * sqrt(of.squares * of.cofactor_squares);
    if (fabs(of.determinant) < least) {
        wk_rows thick = *rows;
        float *entries[] = {thick.x, thick.y, thick.z};
        double share = copysign(2 * least, of.determinant) / of.cofactor_squares;
        for (int i = 0; i < 9; i++)
            entries[i / 3][i % 3] += (float)(share * of.cofactors[i / 3][i % 3]);
        of = analyse(&thick);
    }
    if ((of.determinant < 0) != ((placement->flags & WK_IS_MIRRORED) != 0))
        out->flags |= WK_IS_INSIDE_OUT;
    double scale = of.determinant != 0 ? 1 / of.determinant : 0;
    float *inverse[] = {out->x, out->y, out->z};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            inverse[row][column] = (float)wk_clamp(of.cofactors[column][row] * scale, -1e30, 1e30);
}

static wick_status add_mesh_trees(wk_gpu *gpu, wk_scenery *scenery, wk_bvh *bvh,
                                  const wk_scene3d *scene, wick_error *err) {
    const wk_item *items = scene->items.items;
    for (size_t i = 0; i < scene->items.count; i++)
        if (i == 0 || items[i].mesh != items[i - 1].mesh)
            WK_TRY(wk_add_mesh_tree(gpu, scenery, &bvh->meshes, items[i].mesh, err));
    return WICK_OK;
}

static bool list_obstacles(const wick_allocator *allocator, wk_bvh *bvh, const wk_scene3d *scene) {
    bvh->obstacles.count = 0;
    bvh->has_maps = bvh->has_alpha = false;
    if (!WK_RESERVE(allocator, &bvh->obstacles, scene->items.count))
        return false;
    const wk_mesh_tree *tree = NULL;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const wk_item *item = &scene->items.items[i];
        if (!tree || tree->serial != item->mesh->serial)
            tree = wk_find_mesh_tree(&bvh->meshes, item->mesh);
        double stretch = sqrt(analyse(&scene->placements.items[i].rows).cofactor_squares / 3);
        if (tree->triangle_count == 0 || stretch == 0)
            continue;
        bvh->obstacles.items[bvh->obstacles.count++] = (wk_obstacle){i, tree, tree->area * stretch};
        bvh->has_maps |= item->surface->has_maps;
        bvh->has_alpha |= item->surface->alpha != WICK_ALPHA_OPAQUE &&
                          scene->frame.shading != WICK_SHADING_DIFFUSE;
    }
    return true;
}

/* A pose that no obstacle has keeps a refit with no nodes. */
static wick_status plan_refits(wk_gpu *gpu, wk_scenery *scenery, wk_bvh *bvh,
                               const wk_scene3d *scene, wick_error *err) {
    bvh->refits.count = 0;
    if (!WK_RESERVE(&gpu->allocator, &bvh->refits, scene->poses.count))
        return wk_out_of_memory(err);
    for (size_t i = 0; i < scene->poses.count; i++)
        bvh->refits.items[bvh->refits.count++] =
            (wk_refit){.first_posed = scene->poses.items[i].first_posed};

    uint64_t rows = 0;
    for (size_t i = 0; i < bvh->obstacles.count; i++) {
        const wk_mesh_tree *tree = bvh->obstacles.items[i].tree;
        uint32_t pose = scene->items.items[bvh->obstacles.items[i].item].pose;
        if (pose == WK_NO_POSE || bvh->refits.items[pose].rest_row != 0)
            continue;
        wk_refit *refit = &bvh->refits.items[pose];
        refit->rest_row = wk_first_row(tree->block);
        refit->posed_row = (uint32_t)rows;
        memcpy(refit->level_ends, tree->level_ends, sizeof refit->level_ends);
        rows += wk_round_up(wk_mesh_tree_rows(tree), WK_NODE_ROWS);
    }
    WK_TRY(wk_scenery_fit(gpu, scenery, rows, &bvh->posed_block, err));
    for (size_t i = 0; i < bvh->refits.count; i++)
        bvh->refits.items[i].posed_row += wk_first_row(bvh->posed_block);
    return WICK_OK;
}

static double size_of(const wk_scene3d *scene, const wk_obstacle *obstacle) {
    const wk_item *item = &scene->items.items[obstacle->item];
    return item->pose == WK_NO_POSE ? wk_box_area(item->bounds) : 0;
}

/* That of the largest but so many, or 0. */
static double largest_whole(const wk_bvh *bvh, const wk_scene3d *scene) {
    double largest[SPLIT_OBSTACLES + 1] = {0}; /* The least comes first. */
    for (size_t i = 0; i < bvh->obstacles.count; i++) {
        double size = size_of(scene, &bvh->obstacles.items[i]);
        for (int at = 0; at <= SPLIT_OBSTACLES && size > largest[at]; at++) {
            largest[WK_MAX(at - 1, 0)] = largest[at];
            largest[at] = size;
        }
    }
    return largest[0];
}

/* Models often have one mesh for each material, spread over the whole scene, and a ray would enter
 * them all. So the largest go into the top tree branch by branch. */
static bool list_parts(const wick_allocator *allocator, wk_bvh *bvh, const wk_scene3d *scene) {
    uint32_t count = (uint32_t)bvh->obstacles.count;
    bvh->parts.count = 0;
    bvh->leaf_rows = count * WK_INSTANCE_ROWS;
    if (!WK_RESERVE(allocator, &bvh->parts, count + (size_t)SPLIT_OBSTACLES * WK_MOST_BRANCHES))
        return false;
    double limit = SPLIT_MARGIN * largest_whole(bvh, scene);
    for (uint32_t i = 0; i < count; i++) {
        const wk_mesh_tree *tree = bvh->obstacles.items[i].tree;
        if (size_of(scene, &bvh->obstacles.items[i]) <= limit || tree->node_count == 1) {
            bvh->parts.items[bvh->parts.count++] = (wk_part){i, NULL, i * WK_INSTANCE_ROWS};
            continue;
        }
        for (uint32_t j = 0; j < tree->branch_count; j++, bvh->leaf_rows += WK_ENTRANCE_ROWS)
            bvh->parts.items[bvh->parts.count++] = (wk_part){i, &tree->branches[j], bvh->leaf_rows};
    }
    return true;
}

/* From the eye. `branch` may be NULL. */
static wick_bounds box_of(const wk_scene3d *scene, uint32_t item, const wk_branch *branch) {
    const wk_rows *rows = &scene->placements.items[item].rows;
    wick_bounds bounds = scene->items.items[item].bounds;
    wick_vec3 eye = scene->frame.camera.eye;
    wick_vec3 reach = wk_add(wk_add(wk_absolute(bounds.low), wk_absolute(bounds.high)),
                             wk_absolute((wick_vec3){rows->x[3], rows->y[3], rows->z[3]}));
    wick_vec3 margin = wk_scale(wk_add(reach, wk_absolute(eye)), BOX_MARGIN);
    if (branch) {
        wick_mat4 matrix = wk_matrix_of(rows);
        bounds = wk_transform_bounds(&matrix, branch->bounds);
    }
    return (wick_bounds){wk_subtract(wk_subtract(bounds.low, eye), margin),
                         wk_add(wk_subtract(bounds.high, eye), margin)};
}

/* The last frame's tree serves for as long as it has the right number of leaves and fits well. */
static bool fit_top(const wick_allocator *allocator, wk_bvh *bvh, const wk_scene3d *scene) {
    wk_box_tree *top = &bvh->top;
    if (top->pieces.count != bvh->parts.count) {
        top->pieces.count = top->forks.count = 0;
        if (!WK_RESERVE(allocator, &top->pieces, bvh->parts.count))
            return false;
        for (uint32_t i = 0; i < bvh->parts.count; i++)
            top->pieces.items[top->pieces.count++].index = i;
    }
    for (size_t i = 0; i < top->pieces.count; i++) {
        wk_piece *piece = &top->pieces.items[i];
        const wk_part *part = &bvh->parts.items[piece->index];
        piece->bounds = box_of(scene, bvh->obstacles.items[part->obstacle].item, part->branch);
        piece->row = part->row;
    }
    return wk_box_tree_refit(top) || wk_box_tree_build(allocator, 1, top, 1, WK_TOP_LEVELS);
}

static uint32_t flags_of(const wk_surface *surface, wick_shading shading) {
    uint32_t flags = surface->glows ? WK_GLOWS : 0;
    if (shading == WICK_SHADING_DIFFUSE)
        return flags;
    if (!surface->is_two_sided)
        flags |= WK_IS_ONE_SIDED | (surface->is_unlit ? WK_IS_DOME : 0);
    return flags | (surface->alpha == WICK_ALPHA_MASK ? WK_IS_MASKED : 0) |
           (surface->alpha == WICK_ALPHA_BLEND ? WK_IS_BLENDED : 0);
}

static instance pack_instance(const wk_bvh *bvh, const wk_scene3d *scene,
                              const wk_obstacle *obstacle, uint32_t row) {
    const wk_mesh_tree *tree = obstacle->tree;
    const wk_item *item = &scene->items.items[obstacle->item];
    uint32_t pose = item->pose;
    uint32_t root =
        pose == WK_NO_POSE ? wk_first_row(tree->block) : bvh->refits.items[pose].posed_row;
    wick_bounds bounds = box_of(scene, obstacle->item, NULL);
    instance packed = {
        {.link = wk_link(root, WK_KIND_NODE),
         .flags = flags_of(item->surface, scene->frame.shading),
         .instance = row,
         .triangle_count = tree->triangle_count},
        {.low = WK_XYZ(bounds.low),
         .first_tally = tree->block.first + (uint32_t)wk_mesh_tree_rows(tree) * WK_ROW_WORDS,
         .high = WK_XYZ(bounds.high),
         .first_triangle = root + tree->node_count * WK_NODE_ROWS},
        scene->placements.items[obstacle->item],
    };
    wk_rows *rows = &packed.placement.rows;
    invert(&packed.placement, &packed.entrance);
    packed.entrance.x[3] = rows->x[3] -= scene->frame.camera.eye.x;
    packed.entrance.y[3] = rows->y[3] -= scene->frame.camera.eye.y;
    packed.entrance.z[3] = rows->z[3] -= scene->frame.camera.eye.z;
    return packed;
}

static uint32_t link_entrance(const wk_box_tree *top, const wk_bough *leaf, uint32_t first_row) {
    return wk_link(first_row + top->pieces.items[leaf->first].row, WK_KIND_INSTANCE);
}

static void pack_leaves(const wk_bvh *bvh, const wk_scene3d *scene, uint32_t first_row,
                        wk_row *out) {
    for (uint32_t i = 0; i < bvh->obstacles.count; i++) {
        uint32_t row = i * WK_INSTANCE_ROWS;
        instance packed = pack_instance(bvh, scene, &bvh->obstacles.items[i], first_row + row);
        memcpy(&out[row], &packed, sizeof packed);
    }
    for (size_t i = 0; i < bvh->parts.count; i++) {
        const wk_part *part = &bvh->parts.items[i];
        if (!part->branch)
            continue;
        wk_entrance entrance;
        memcpy(&entrance, &out[(size_t)part->obstacle * WK_INSTANCE_ROWS], sizeof entrance);
        entrance.link = part->branch->link;
        memcpy(&out[part->row], &entrance, sizeof entrance);
    }
}

static wick_status write_top(wk_gpu *gpu, wk_scenery *scenery, wk_bvh *bvh, const wk_scene3d *scene,
                             wick_error *err) {
    uint32_t count = (uint32_t)bvh->obstacles.count;
    uint32_t node_rows = (uint32_t)bvh->top.forks.count * WK_NODE_ROWS;
    /* With room for any tree of so many leaves, so that rebuilding it moves nothing. */
    WK_TRY(wk_scenery_fit(gpu, scenery, (uint64_t)bvh->parts.count * WK_NODE_ROWS + bvh->leaf_rows,
                          &bvh->top_block, err));
    wk_row *draft = wk_scenery_draft(gpu, scenery, (size_t)node_rows + bvh->leaf_rows);
    if (!draft)
        return wk_out_of_memory(err);
    uint32_t first = wk_first_row(bvh->top_block);
    wk_box_tree_pack(&bvh->top, first, first + node_rows, link_entrance, (wk_node *)draft);
    pack_leaves(bvh, scene, first + node_rows, draft + node_rows);
    WK_TRY(wk_scenery_write(gpu, scenery, bvh->top_block, err));
    wk_row header = {{count > 0 ? wk_link(first, WK_KIND_NODE) : 0, first + node_rows, count}};
    return wk_scenery_write_header(gpu, scenery, WK_TOP_ROW, header, err);
}

wick_status wk_bvh_update(wk_gpu *gpu, wk_scenery *scenery, wk_bvh *bvh, const wk_scene3d *scene,
                          wick_error *err) {
    WK_TRY(add_mesh_trees(gpu, scenery, bvh, scene, err));
    if (!list_obstacles(&gpu->allocator, bvh, scene) || !list_parts(&gpu->allocator, bvh, scene) ||
        !fit_top(&gpu->allocator, bvh, scene))
        return wk_out_of_memory(err);
    WK_TRY(plan_refits(gpu, scenery, bvh, scene, err));
    return write_top(gpu, scenery, bvh, scene, err);
}

void wk_bvh_release(const wick_allocator *allocator, wk_bvh *bvh) {
    wk_free(allocator, bvh->meshes.items);
    wk_free(allocator, bvh->obstacles.items);
    wk_free(allocator, bvh->refits.items);
    wk_free(allocator, bvh->parts.items);
    wk_box_tree_release(allocator, &bvh->top);
}
