#include "io/scene_file.h"

#include "io/scene2d/file.h"
#include "io/scene3d/file.h"
#include "io/shader/passes.h"

#define FORMAT_VERSION 1

void wk_read_scene_size(wk_node root, wick_scene *scene) {
    wk_node size = wk_member(root, "size");
    if (wk_tuple(size, 2, "[width, height]")) {
        wk_range sides = {1, WICK_MAX_CANVAS_SIZE};
        scene->width = (uint32_t)wk_integer(wk_item(size, 0), sides, 1);
        scene->height = (uint32_t)wk_integer(wk_item(size, 1), sides, 1);
    }
}

/* It tells an editor where the JSON Schema is, and says nothing about the scene. */
static void drop_schema(wk_node root) {
    if (wk_string(wk_member(root, "$schema"), NULL))
        json_object_del(root.value, "$schema");
}

void wk_read_scene_file(wk_node root) {
    /* The version comes first: a newer file is likely to have unknown keys too. */
    wk_node version = wk_member(root, "wick");
    int64_t number = wk_integer(version, (wk_range){1, INT32_MAX}, FORMAT_VERSION);
    if (number > FORMAT_VERSION)
        wk_reject(version, "format version %d needs a newer Wick; this one reads version %d",
                  (int)number, FORMAT_VERSION);
    drop_schema(root);
    if (wk_is_scene_3d(root))
        wk_read_scene_3d(root);
    else
        wk_read_scene_2d(root);
    wk_read_each(wk_member(root, "passes"), wk_read_pass);
}
