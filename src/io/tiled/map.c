#include "io/tiled/map.h"

#include "io/art.h"
#include "io/text.h"
#include "io/tiled/stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_GROUP_DEPTH 64
#define DEPTH_IN_TILES 3
#define DAYLIGHT_AMBIENT                                                                           \
    0.25f /* Keeps caves and thick ground, which no sky reaches, from black.                       \
           */

enum {
    MAP,
    TILESET,
    TEMPLATE
};
enum {
    TILE_LAYER,
    OBJECT_LAYER,
    IMAGE_LAYER,
    GROUP
};

typedef struct walk {
    wk_stage stage;
    wk_node overrides;
    json_t *names; /* Every name and path by which a layer is known, as a set. */
} walk;

/* A layer or a group, with all that it has from the groups around it. */
typedef struct branch {
    wk_style style;
    wk_text path;
    bool is_visible;
    int depth;
} branch;

/* One of MAP, TILESET and TEMPLATE, or -1. JSON from before Tiled 1.0 has no "type". */
static int kind_of(wk_node root) {
    const char *type = json_string_value(json_object_get(root.value, "type"));
    if (type)
        return wk_find_name(WK_NAMES("map", "tileset", "template"), type);
    if (!json_object_get(root.value, "tilewidth"))
        return -1;
    return json_object_get(root.value, "layers") ? MAP : TILESET;
}

bool wk_is_tiled(wk_node root) {
    return kind_of(root) >= 0;
}

static void check_kind(wk_node root) {
    int kind = kind_of(root);
    if (kind == TILESET || kind == TEMPLATE)
        wk_reject(root, "this is a Tiled %s, not a map; open a map that uses it",
                  kind == TILESET ? "tileset" : "template");
    else if (kind != MAP)
        wk_reject(root, "this is not a Tiled map");

    wk_node orientation = wk_member(root, "orientation");
    const char *name = wk_string(orientation, "orthogonal");
    if (strcmp(name, "orthogonal") != 0)
        wk_reject(orientation, "%.60s maps are not supported, only orthogonal ones", name);
}

static bool is_named_like_backdrop(const char *name) {
    static const char *const words[] = {"back", "floor", "cloud", "parallax",
                                        "deco", "shad",  "ladder"};
    for (const char *at = name; *at; at++) {
        for (size_t i = 0; i < WK_COUNT(words); i++)
            if (wk_starts_with(at, words[i]))
                return true;
        /* These are short enough to turn up inside other words. */
        bool starts_word = at == name || strchr(" _-", at[-1]);
        if (starts_word && (wk_starts_with(at, "bg") || wk_starts_with(at, "sky")))
            return true;
    }
    return false;
}

static void read_style(wk_node layer, wk_style *style) {
    wick_vec2 offset = wk_xy(layer, "offsetx", "offsety");
    style->offset = (wick_vec2){style->offset.x + offset.x, style->offset.y + offset.y};
    style->opacity *= wk_float(wk_member(layer, "opacity"), WK_FRACTIONS, 1);
    wk_color tint;
    if (wk_read_color(wk_member(layer, "tintcolor"), &tint)) {
        style->tint = wk_multiply(style->tint, tint.linear);
        style->opacity *= tint.alpha;
    }
    wk_lighting lighting = wk_read_lighting(layer);
    style->lighting = wk_inherit(style->lighting, &lighting);

    bool has_parallax = wk_number(wk_member(layer, "parallaxx"), WK_POSITIONS, 1) != 1 ||
                        wk_number(wk_member(layer, "parallaxy"), WK_POSITIONS, 1) != 1;
    if (has_parallax || style->opacity < 1 ||
        is_named_like_backdrop(wk_string(wk_member(layer, "name"), "")))
        style->seems_backdrop = true;
}

/* Applies what the scene file says about the layer known as `name`. */
static void apply_override(walk *map, const char *name, wk_lighting *lighting, bool *is_visible) {
    size_t unused = 0;
    wk_look_up(map->stage.loader, map->names, name, &unused);

    wk_node entry = wk_member(map->overrides, name);
    wk_node role = entry;
    wk_lighting given = {0};
    if (!json_is_string(entry.value)) {
        wk_allow_keys(entry, WK_NAMES("role", "emission", "visible"));
        role = wk_member(entry, "role");
        wk_node emission = wk_member(entry, "emission");
        given.has_glow = emission.value != NULL;
        given.glow = wk_rgb(emission, WK_EMISSIONS, wk_gray(0));
        *is_visible = wk_bool(wk_member(entry, "visible"), *is_visible);
    }
    given.has_role = role.value != NULL;
    given.role = wk_layer(role);
    *lighting = wk_inherit(*lighting, &given);
}

static branch enter_layer(walk *map, wk_node layer, branch here) {
    const char *name = wk_string(wk_member(layer, "name"), "");
    wk_append(&here.path, "%s%s", here.depth > 0 ? "/" : "", name);
    if (++here.depth > MAX_GROUP_DEPTH)
        wk_reject(layer, "groups are nested more than %d deep", MAX_GROUP_DEPTH);
    read_style(layer, &here.style);

    bool is_visible = wk_bool(wk_member(layer, "visible"), true);
    apply_override(map, name, &here.style.lighting, &is_visible);
    apply_override(map, here.path.chars, &here.style.lighting, &is_visible);
    here.is_visible = here.is_visible && is_visible && here.style.opacity > 0;
    return here;
}

static void read_leaf(wk_stage *stage, wk_node layer, int type, wk_style style) {
    if (strcmp(wk_string(wk_member(layer, "mode"), "normal"), "normal") != 0)
        wk_warn(stage->loader, layer.document->path, "layers' blend modes are ignored");
    if (type == TILE_LAYER) {
        wk_read_tile_layer(stage, layer, &style);
    } else if (type == OBJECT_LAYER) {
        wk_read_object_layer(stage, layer, &style);
    } else {
        style.seems_backdrop = true;
        wk_read_image_layer(stage, layer, &style);
    }
    wk_stage_end_layer(stage);
}

static void read_layers(walk *map, wk_node group, const branch *outer) {
    wk_node list = wk_member(group, "layers");
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        wk_node layer = wk_item(list, i);
        int type = wk_choice(wk_required(wk_member(layer, "type")),
                             WK_NAMES("tilelayer", "objectgroup", "imagelayer", "group"), GROUP);
        branch here = enter_layer(map, layer, *outer);
        if (type == GROUP)
            read_layers(map, layer, &here);
        else if (here.is_visible)
            read_leaf(&map->stage, layer, type, here.style);
    }
}

static void check_overrides(const walk *map) {
    const char *name = NULL;
    json_t *value = NULL;
    wk_text known = {0};
    json_object_foreach(map->names, name, value) {
        wk_append(&known, "%s\"%s\"", known.length > 0 ? ", " : "", name);
    }
    json_object_foreach(map->overrides.value, name, value) {
        if (!json_object_get(map->names, name))
            wk_reject(wk_member(map->overrides, name), "the map has no such layer; it has %s",
                      known.length > 0 ? known.chars : "none");
    }
}

/* An infinite map is as large as what is in it. */
static void find_bounds(walk *map, const branch *root) {
    wk_stage *stage = &map->stage;
    if (wk_bool(wk_member(stage->map, "infinite"), false)) {
        stage->bounds = (wk_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        stage->is_measuring = true;
        read_layers(map, stage->map, root);
        stage->is_measuring = false;
        stage->cell_count = stage->loader->point_count = 0;
        if (stage->bounds.min.x < stage->bounds.max.x && stage->bounds.min.y < stage->bounds.max.y)
            return;
    }
    wk_range sides = {1, WICK_MAX_COORDINATE};
    int64_t columns = wk_integer(wk_required(wk_member(stage->map, "width")), sides, 1);
    int64_t rows = wk_integer(wk_required(wk_member(stage->map, "height")), sides, 1);
    stage->bounds =
        (wk_bounds){{0, 0}, {(float)columns * stage->cell.x, (float)rows * stage->cell.y}};
}

static wick_vec2 frame_map(const wk_stage *stage, wick_scene *scene) {
    wk_bounds bounds = stage->bounds;
    wick_vec2 pixels = {bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y};
    wick_vec2 extent = {pixels.x * stage->scale, pixels.y * stage->scale};
    wick_vec2 center = {stage->position.x + bounds.min.x * stage->scale + extent.x / 2,
                        stage->position.y + bounds.min.y * stage->scale + extent.y / 2};
    if (fmaxf(fabsf(center.x) + extent.x / 2, fabsf(center.y) + extent.y / 2) > WICK_MAX_COORDINATE)
        wk_reject(stage->map, "the map is %.0fx%.0f pixels, and reaches past the limit of %.0f",
                  (double)extent.x, (double)extent.y, (double)WICK_MAX_COORDINATE);
    if (!wk_ok(stage->loader))
        return extent;

    /* Pixel art stays crisp when it is enlarged by a whole factor. */
    float zoom = wk_zoom_to_fit(pixels, WK_DEFAULT_WIDTH, WK_DEFAULT_HEIGHT);
    wk_set_size(scene, pixels, zoom > 1 ? floorf(zoom) : zoom);
    scene->frame.camera =
        (wick_camera){center, wk_zoom_to_fit(extent, scene->width, scene->height)};
    return extent;
}

/* Returns the lighting that the map hands down to its layers. */
static wk_lighting read_look(wk_stage *stage, const wk_placement *placement, wick_scene *scene) {
    wk_color color;
    bool has_color =
        wk_read_color(wk_member(stage->map, "backgroundcolor"), &color) && color.alpha > 0;
    wk_set_daylight(scene, has_color ? &color.linear : NULL);

    wick_frame *frame = &scene->frame;
    frame->light_depth = DEPTH_IN_TILES * fmaxf(stage->cell.x, stage->cell.y);
    stage->ambient = placement->has_sky ? 0 : DAYLIGHT_AMBIENT;
    wk_lighting lighting = wk_read_map_lighting(stage->map, frame, &stage->ambient);
    stage->ambient = wk_float(placement->ambient, WK_FRACTIONS, stage->ambient);
    frame->light_depth = wk_nonzero(fminf(frame->light_depth * stage->scale, WICK_MAX_COORDINATE));
    return lighting;
}

wick_vec2 wk_read_map(wk_node root, const wk_placement *placement) {
    wk_loader *loader = root.document->loader;
    check_kind(root);
    walk map = {.stage = {.loader = loader,
                          .map = root,
                          .position = placement->position,
                          .scale = placement->scale,
                          .cache = {.indices = json_object()}},
                .overrides = placement->layers,
                .names = json_object()};
    wk_stage *stage = &map.stage;
    wk_check_memory(loader, stage->cache.indices && map.names);
    wk_range sides = {1, WICK_MAX_IMAGE_SIZE};
    stage->cell.x = wk_float(wk_required(wk_member(root, "tilewidth")), sides, 1);
    stage->cell.y = wk_float(wk_required(wk_member(root, "tileheight")), sides, 1);

    branch top = {.style = {.opacity = 1, .tint = {1, 1, 1}}, .is_visible = true};
    top.style.lighting = read_look(stage, placement, &loader->scene);
    find_bounds(&map, &top);
    wick_vec2 extent = frame_map(stage, &loader->scene);
    read_layers(&map, root, &top);
    check_overrides(&map);

    json_decref(map.names);
    json_decref(stage->cache.indices);
    free(stage->cache.tiles.items);
    free(stage->guessed.items);
    return extent;
}
