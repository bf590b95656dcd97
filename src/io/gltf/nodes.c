/* The tree of nodes, and which of them are in the scene. Nothing recurses, so any depth will do. */
#include "io/gltf/reader.h"

wk_node wk_gltf_item(const wk_gltf *gltf, const wk_gltf_node *node) {
    return wk_item(gltf->lists[WK_GLTF_NODES], (size_t)(node - gltf->nodes));
}

static wk_gltf_node *follow(wk_gltf *gltf, wk_node index) {
    wk_node item = wk_gltf_follow(gltf, WK_GLTF_NODES, index);
    return item.value ? &gltf->nodes[item.index] : NULL;
}

/* For a node that has a matrix and yet is animated, as some exporters write it. */
static wk_gltf_pose split_matrix(const wick_mat4 *matrix) {
    wick_vec3 x = wk_column(matrix, 0);
    wick_vec3 y = wk_column(matrix, 1);
    wick_vec3 z = wk_column(matrix, 2);
    float sign = wk_dot(wk_cross(x, y), z) < 0 ? -1 : 1;
    wk_gltf_pose pose = {.translation = {matrix->m[12], matrix->m[13], matrix->m[14]},
                         .scale = {sign * wk_magnitude(x), wk_magnitude(y), wk_magnitude(z)}};
    x = wk_normalize(wk_scale(x, sign), (wick_vec3){1, 0, 0});
    y = wk_normalize(y, (wick_vec3){0, 1, 0});
    z = wk_normalize(z, (wick_vec3){0, 0, 1});

    /* Each row is the rotation times four of one of its components. The longest is most exact. */
    const float rows[4][4] = {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                              {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                              {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                              {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    int best = 0;
    for (int i = 1; i < 4; i++)
        best = rows[i][i] > rows[best][best] ? i : best;
    memcpy(pose.rotation, rows[best], sizeof pose.rotation);
    return pose;
}

static void read_pose(wk_gltf *gltf, wk_node item, wk_gltf_node *node) {
    node->rest = (wk_gltf_pose){.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
    wk_gltf_numbers(wk_member(item, "translation"), 3, node->rest.translation);
    wk_gltf_numbers(wk_member(item, "rotation"), 4, node->rest.rotation);
    wk_gltf_numbers(wk_member(item, "scale"), 3, node->rest.scale);
    wk_node numbers = wk_member(item, "matrix");
    wick_mat4 *matrix = numbers.value ? wk_gltf_allocate(gltf, item, 1, sizeof *matrix) : NULL;
    if (matrix) {
        wk_gltf_numbers(numbers, 16, matrix->m);
        node->matrix = matrix;
        node->rest = split_matrix(matrix);
    }
    node->pose = node->rest;
}

static bool is_hidden(wk_node item) {
    return !wk_bool(wk_member(wk_gltf_extension(item, "KHR_node_visibility"), "visible"), true);
}

static void adopt_children(wk_gltf *gltf, wk_node item, wk_gltf_node *node) {
    wk_node children = wk_member(item, "children");
    for (size_t i = 0; i < wk_length(children); i++) {
        wk_gltf_node *child = follow(gltf, wk_item(children, i));
        if (!child)
            return;
        if (child->parent)
            wk_reject(wk_item(children, i), "nodes[%td] is already a child of nodes[%td]",
                      child - gltf->nodes, child->parent - gltf->nodes);
        child->parent = node;
    }
}

/* A file with no scene shows all of its nodes. */
static void show_roots(wk_gltf *gltf, size_t scene, size_t node_count) {
    wk_node scenes = gltf->lists[WK_GLTF_SCENES];
    wk_node preferred = wk_member(gltf->root, "scene");
    size_t count = gltf->model->scene_count = wk_length(scenes);
    if (scene > WK_MAX(count, 1))
        wk_reject(scenes, "scene %zu was asked for, but the file has %zu", scene, count);
    char **names = gltf->model->scene_names = wk_gltf_allocate(gltf, scenes, count, sizeof *names);
    for (size_t i = 0; names && i < count; i++)
        names[i] = wk_gltf_name(gltf, wk_item(scenes, i));
    for (size_t i = 0; count == 0 && i < node_count; i++)
        gltf->nodes[i].is_shown = true;

    wk_node chosen = scene == 0 && count > 0 && preferred.value
                         ? wk_gltf_follow(gltf, WK_GLTF_SCENES, preferred)
                         : wk_item(scenes, scene > 0 ? scene - 1 : 0);
    wk_node roots = wk_member(chosen, "nodes");
    for (size_t i = 0; i < wk_length(roots); i++) {
        wk_gltf_node *root = follow(gltf, wk_item(roots, i));
        if (root)
            root->is_shown = true;
    }
}

static void reject_cycle(wk_gltf *gltf, size_t count) {
    const wk_gltf_nodes *reached = &gltf->data->nodes;
    for (size_t i = 0; i < reached->count; i++)
        reached->items[i]->parent = NULL;
    const wk_gltf_node *node = gltf->nodes;
    while (!node->parent)
        node++;
    for (size_t i = 0; i < count; i++)
        node = node->parent;
    wk_reject(wk_gltf_item(gltf, node), "the nodes form a cycle: this one is its own ancestor");
}

static void put_in_order(wk_gltf *gltf, size_t count) {
    wk_gltf_nodes *order = &gltf->data->nodes;
    if (!wk_check_memory(&gltf->loader, WK_RESERVE(NULL, order, count)))
        return;
    for (size_t i = 0; i < count; i++)
        if (!gltf->nodes[i].parent)
            order->items[order->count++] = &gltf->nodes[i];
    for (size_t next = 0; next < order->count; next++) {
        wk_node children = wk_member(wk_gltf_item(gltf, order->items[next]), "children");
        for (size_t i = 0; i < wk_length(children); i++) {
            wk_gltf_node *child = &gltf->nodes[wk_integer(wk_item(children, i), WK_IDS, 0)];
            child->is_shown |= child->parent->is_shown;
            child->is_hidden |= child->parent->is_hidden;
            order->items[order->count++] = child;
        }
    }
    if (order->count < count)
        reject_cycle(gltf, count);
}

void wk_gltf_read_nodes(wk_gltf *gltf, size_t scene) {
    wk_node list = gltf->lists[WK_GLTF_NODES];
    size_t count = wk_length(list);
    if (count > WICK_MAX_MODEL_NODES)
        wk_reject(list, "there are %zu; the limit is %d", count, WICK_MAX_MODEL_NODES);
    gltf->nodes = wk_gltf_allocate(gltf, list, count, sizeof *gltf->nodes);
    if (!gltf->nodes)
        return;
    for (size_t i = 0; i < count && wk_reading(list); i++) {
        read_pose(gltf, wk_item(list, i), &gltf->nodes[i]);
        gltf->nodes[i].is_hidden = is_hidden(wk_item(list, i));
        adopt_children(gltf, wk_item(list, i), &gltf->nodes[i]);
    }
    show_roots(gltf, scene, count);
    if (wk_reading(list))
        put_in_order(gltf, count);
}

void wk_gltf_visit(wk_gltf *gltf, wk_gltf_visitor *visit) {
    for (size_t i = 0; i < gltf->data->nodes.count && wk_ok(&gltf->loader); i++)
        if (gltf->nodes[i].is_shown)
            visit(gltf, wk_gltf_item(gltf, &gltf->nodes[i]), &gltf->nodes[i]);
}
