#include "gi3d/bvh/meshes.h"

#include "gi3d/bvh/tree.h"

enum {
    LEAF_TRIANGLES = 2
};

static size_t place_of(const wk_mesh_trees *trees, const wk_mesh *mesh) {
    size_t low = 0;
    for (size_t high = trees->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (trees->items[middle].serial < mesh->serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const wk_mesh_tree *wk_find_mesh_tree(const wk_mesh_trees *trees, const wk_mesh *mesh) {
    size_t place = place_of(trees, mesh);
    bool is_there = place < trees->count && trees->items[place].serial == mesh->serial;
    return is_there ? &trees->items[place] : NULL;
}

static uint32_t vertex_at(const wk_mesh *mesh, uint32_t triangle, uint32_t corner) {
    return mesh->corners ? mesh->corners[3 * triangle + corner] : 3 * triangle + corner;
}

static wick_vec3 corner_of(const wk_mesh *mesh, uint32_t triangle, uint32_t corner) {
    return mesh->positions[vertex_at(mesh, triangle, corner)];
}

static double area_of(const wk_mesh *mesh, uint32_t triangle) {
    wick_vec3 first = corner_of(mesh, triangle, 0);
    return 0.5 * wk_magnitude(wk_cross(wk_subtract(corner_of(mesh, triangle, 1), first),
                                       wk_subtract(corner_of(mesh, triangle, 2), first)));
}

/* A triangle with no area is left out, unless a pose may give it some. */
static bool sort_triangles(const wk_gpu *gpu, const wk_mesh *mesh, wk_box_tree *boxes) {
    uint32_t count = mesh->positions ? mesh->indices.count / 3 : 0;
    if (!WK_RESERVE(&gpu->allocator, &boxes->pieces, count))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        wk_piece piece = {WK_NO_BOUNDS, .index = i};
        for (uint32_t corner = 0; corner < 3; corner++)
            piece.bounds = wk_include(piece.bounds, corner_of(mesh, i, corner));
        if (mesh->rig.count > 0 || area_of(mesh, i) > 0)
            boxes->pieces.items[boxes->pieces.count++] = piece;
    }
    return wk_box_tree_build(&gpu->allocator, gpu->threads, boxes, LEAF_TRIANGLES, WK_MESH_LEVELS);
}

static uint32_t link_triangles(const wk_box_tree *boxes, const wk_bough *leaf, uint32_t first_row) {
    (void)boxes;
    return wk_link(first_row + leaf->first * WK_TRIANGLE_ROWS, leaf->count);
}

static void pack_triangles(const wk_mesh *mesh, const wk_box_tree *boxes, wk_mesh_tree *tree,
                           wk_row *out) {
    for (uint32_t i = 0; i < tree->triangle_count; i++) {
        uint32_t triangle = boxes->pieces.items[i].index;
        for (uint32_t corner = 0; corner < 3; corner++, out++) {
            out->words[3] = vertex_at(mesh, triangle, corner);
            memcpy(out->words, &mesh->positions[out->words[3]], sizeof(wick_vec3));
        }
        tree->area += area_of(mesh, triangle);
    }
    double sum = 0;
    for (uint32_t i = 0; i < tree->triangle_count; i++) {
        sum += area_of(mesh, boxes->pieces.items[i].index);
        out[i / WK_ROW_WORDS].words[i % WK_ROW_WORDS] = wk_tally(sum, tree->area);
    }
}

static void note_branches(const wk_box_tree *boxes, uint32_t node_row, uint32_t leaf_row,
                          wk_mesh_tree *tree) {
    wk_bough boughs[WK_MOST_BRANCHES];
    tree->branch_count = (uint32_t)wk_box_tree_cut(boxes, boughs, WK_MOST_BRANCHES);
    for (uint32_t i = 0; i < tree->branch_count; i++)
        tree->branches[i] = (wk_branch){
            boughs[i].bounds, wk_link_child(boxes, &boughs[i], node_row, leaf_row, link_triangles)};
}

static wick_status build(wk_gpu *gpu, wk_scenery *scenery, const wk_mesh *mesh, wk_box_tree *boxes,
                         wk_mesh_tree *tree, wick_error *err) {
    if (!sort_triangles(gpu, mesh, boxes))
        return wk_out_of_memory(err);
    tree->node_count = (uint32_t)boxes->forks.count;
    tree->triangle_count = (uint32_t)boxes->pieces.count;
    memcpy(tree->level_ends, boxes->level_ends, sizeof tree->level_ends);

    uint64_t rows = wk_mesh_tree_rows(tree) + wk_divide_up(tree->triangle_count, WK_ROW_WORDS);
    WK_TRY(wk_scenery_fit(gpu, scenery, rows, &tree->block, err));
    wk_row *draft = wk_allocate(&gpu->allocator, (rows + 1) * sizeof *draft);
    if (!draft)
        return wk_out_of_memory(err);
    uint32_t first = wk_first_row(tree->block);
    uint32_t node_rows = tree->node_count * WK_NODE_ROWS;
    wk_box_tree_pack(boxes, first, first + node_rows, link_triangles, (wk_node *)draft);
    pack_triangles(mesh, boxes, tree, draft + node_rows);
    note_branches(boxes, first, first + node_rows, tree);
    wick_status status =
        wk_heap_write(gpu, &scenery->heap, tree->block.first, draft, rows * WK_ROW_WORDS, err);
    wk_free(&gpu->allocator, draft);
    return status;
}

wick_status wk_add_mesh_tree(wk_gpu *gpu, wk_scenery *scenery, wk_mesh_trees *trees,
                             const wk_mesh *mesh, wick_error *err) {
    if (wk_find_mesh_tree(trees, mesh))
        return WICK_OK;
    if (!WK_RESERVE(&gpu->allocator, trees, 1))
        return wk_out_of_memory(err);
    wk_box_tree boxes = {0};
    wk_mesh_tree tree = {.serial = mesh->serial};
    wick_status status = build(gpu, scenery, mesh, &boxes, &tree, err);
    wk_box_tree_release(&gpu->allocator, &boxes);
    if (status != WICK_OK) {
        wk_heap_give_back(&scenery->heap, tree.block);
        return status;
    }
    size_t place = place_of(trees, mesh);
    memmove(&trees->items[place + 1], &trees->items[place], (trees->count++ - place) * sizeof tree);
    trees->items[place] = tree;
    return WICK_OK;
}

void wk_drop_mesh_tree(wk_scenery *scenery, wk_mesh_trees *trees, const wk_mesh *mesh) {
    if (!wk_find_mesh_tree(trees, mesh))
        return;
    size_t place = place_of(trees, mesh);
    wk_mesh_tree *tree = &trees->items[place];
    wk_heap_give_back(&scenery->heap, tree->block);
    memmove(tree, tree + 1, (--trees->count - place) * sizeof *tree);
}
