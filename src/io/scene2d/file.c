#include "io/scene2d/file.h"

#include "io/drawing/load.h"
#include "io/keep.h"
#include "io/ldtk/project.h"
#include "io/scene2d/items.h"
#include "io/scene_file.h"
#include "io/shader/passes.h"
#include "io/tiled/map.h"

#include <wick/drawing.h>

#define MAP_KEYS "path", "position", "scale", "ambient", "layers"

/* Returns the map's size in the world. */
static wick_vec2 read_map(wk_node node, bool has_sky) {
    wk_placement placement = {.has_sky = has_sky, .settings = node};
    placement.position = wk_vec2(wk_member(node, "position"), WK_POSITIONS, (wick_vec2){0, 0});
    placement.scale = wk_float(wk_member(node, "scale"), (wk_range){WK_MIN_ZOOM, WK_MAX_ZOOM}, 1);
    if (wick_is_drawing(wk_string(wk_member(node, "path"), NULL))) {
        wk_allow_keys(node, WK_NAMES("path", "position", "scale", "glow", "ink_is_wall"));
        return wk_read_drawing_level(&placement);
    }
    wk_node map = wk_follow_document(wk_member(node, "path"));
    if (wk_is_ldtk(map)) {
        wk_allow_keys(node, WK_NAMES(MAP_KEYS, "world", "level", "depth"));
        return wk_read_ldtk(map, &placement);
    }
    wk_allow_keys(node, WK_NAMES(MAP_KEYS));
    return wk_read_tiled(map, &placement);
}

/* `map_extent` is NULL without a map. */
static void read_view(wk_node root, wick_scene *scene, const wick_vec2 *map_extent) {
    wk_read_scene_size(root, scene);
    wick_camera fallback = {{(float)scene->width / 2, (float)scene->height / 2}, 1};
    if (map_extent)
        fallback = (wick_camera){scene->frame.camera.center,
                                 wk_zoom_to_fit(*map_extent, scene->width, scene->height)};

    wk_node camera = wk_member(root, "camera");
    wk_allow_keys(camera, WK_NAMES("center", "zoom"));
    scene->frame.camera.center =
        wk_vec2(wk_member(camera, "center"), WK_POSITIONS, fallback.center);
    scene->frame.camera.zoom =
        wk_float(wk_member(camera, "zoom"), (wk_range){WK_MIN_ZOOM, WK_MAX_ZOOM}, fallback.zoom);
}

static void read_look(wk_node root, wick_scene *scene) {
    wick_frame *frame = &scene->frame;
    scene->background = wk_rgb(wk_member(root, "background"), WK_FRACTIONS, scene->background);
    frame->sky = wk_rgb(wk_member(root, "sky"), WK_EMISSIONS, frame->sky);
    frame->overhead_sky =
        wk_rgb(wk_member(root, "overhead_sky"), WK_EMISSIONS, frame->overhead_sky);
    frame->reach = wk_given(wk_member(root, "reach"), WK_LENGTHS);
    frame->exposure = wk_float(wk_member(root, "exposure"), WK_EXPOSURES, frame->exposure);
    frame->bloom = wk_float(wk_member(root, "bloom"), WK_FRACTIONS, 0);
    frame->art_pixel = wk_float(wk_member(root, "art_pixel"), WK_LENGTHS, 0);
    frame->tone_map = (wick_tone_map)wk_choice(wk_member(root, "tone_map"), WK_TONE_MAP_NAMES, 0);
    wk_node depth = wk_member(root, "light_depth");
    if (depth.value)
        frame->light_depth = wk_nonzero(wk_float(depth, WK_LENGTHS, 0));
}

static void read_contents(wk_node root) {
    wk_allow_keys(root, WK_NAMES("wick", "size", "camera", "sky", "background", "exposure",
                                 "tone_map", "light_depth", "overhead_sky", "reach", "bloom",
                                 "art_pixel", "map", "shapes", "lights", "passes"));

    wick_scene *scene = &root.document->loader->scene;
    *scene = (wick_scene){
        .width = WK_DEFAULT_WIDTH, .height = WK_DEFAULT_HEIGHT, .background = wk_gray(1)};
    wk_node map = wk_member(root, "map");
    bool has_sky = wk_member(root, "sky").value || wk_member(root, "overhead_sky").value;
    wick_vec2 map_extent = map.value ? read_map(map, has_sky) : (wick_vec2){0, 0};
    read_view(root, scene, map.value ? &map_extent : NULL);
    read_look(root, scene);
    if (wk_member(root, "background").value)
        wk_repaper_drawing(root.document->loader);
    wk_read_each(wk_member(root, "shapes"), wk_read_shape_2d);
    wk_read_each(wk_member(root, "lights"), wk_read_light_2d);
}

static bool is_blank(wk_node root) {
    size_t own_keys = wk_member(root, "size").value ? 3 : 2;
    return wk_member(root, "passes").value && json_object_size(root.value) == own_keys;
}

static void read_blank(wk_node root) {
    wk_start_blank_scene(root.document->loader);
    read_view(root, &root.document->loader->scene, NULL);
}

void wk_read_scene_2d(wk_node root) {
    if (is_blank(root))
        read_blank(root);
    else
        read_contents(root);
}
