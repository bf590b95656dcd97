#include "io/tiled/map.h"

#include "io/level/look.h"
#include "io/level/names.h"
#include "io/text.h"
#include "io/tiled/layers.h"

#include <math.h>
#include <string.h>

#define MAX_GROUP_DEPTH 64
#define DAYLIGHT_AMBIENT 0.3f /* Keeps caves and thick ground from black. */
#define PARALLAX_FACTORS ((wk_range){-1000, 1000})

enum {
    MAP,
    TILESET,
    TEMPLATE,
    WORLD
};
enum {
    TILE_LAYER,
    OBJECT_LAYER,
    IMAGE_LAYER,
    GROUP
};

static const char *const kind_names[] = {"map", "tileset", "template", "world", NULL};

/* A layer or a group, with all that it has from the groups around it. */
typedef struct branch {
    wk_style style;
    wk_text path;
    bool is_visible;
    int depth;
} branch;

/* One of the kinds from MAP to WORLD, or -1. JSON from before Tiled 1.0 has no "type". */
static int kind_of(wk_node root) {
    const char *type = json_string_value(json_object_get(root.value, "type"));
    if (type)
        return wk_find_name(kind_names, type);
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
        wk_reject(root, "this is a Tiled %s, not a map; open a map that uses it", kind_names[kind]);
    else if (kind == WORLD)
        wk_reject(root, "Tiled worlds are not supported; open one of this world's maps");
    else if (kind != MAP)
        wk_reject(root, "this is not a Tiled map or an LDtk project");

    wk_node orientation = wk_member(root, "orientation");
    const char *name = wk_string(orientation, "orthogonal");
    if (strcmp(name, "orthogonal") != 0)
        wk_reject(orientation, "%.60s maps are not supported, only orthogonal ones", name);
}

/* Before Tiled 0.15, an image layer's x and y were its offset. Tiled still honours that in TMX. */
static wick_vec2 read_offset(wk_node layer, int type) {
    if (type == IMAGE_LAYER && layer.document->is_xml && !wk_member(layer, "offsetx").value &&
        (wk_member(layer, "x").value || wk_member(layer, "y").value))
        return wk_xy(layer, "x", "y");
    return wk_xy(layer, "offsetx", "offsety");
}

static void read_style(wk_node layer, int type, wk_style *style) {
    wick_vec2 offset = read_offset(layer, type);
    style->offset = (wick_vec2){style->offset.x + offset.x, style->offset.y + offset.y};
    style->opacity *= wk_float(wk_member(layer, "opacity"), WK_FRACTIONS, 1);
    wk_color tint;
    if (wk_read_color(wk_member(layer, "tintcolor"), &tint)) {
        style->tint = wk_multiply(style->tint, tint.linear);
        style->opacity *= tint.alpha;
    }
    wk_inherit_tiled(&style->lighting, layer);

    /* A layer's factor is 1 less its drift, and factors multiply through groups. */
    wick_vec2 *drift = &style->drift;
    drift->x = 1 - (1 - drift->x) * wk_float(wk_member(layer, "parallaxx"), PARALLAX_FACTORS, 1);
    drift->y = 1 - (1 - drift->y) * wk_float(wk_member(layer, "parallaxy"), PARALLAX_FACTORS, 1);
    if (fmaxf(fabsf(1 - drift->x), fabsf(1 - drift->y)) > PARALLAX_FACTORS.max)
        wk_reject(layer, "with its groups', its parallax factor passes the limit of %g",
                  PARALLAX_FACTORS.max);
    if (style->opacity < 1 || wk_is_named_like_backdrop(wk_string(wk_member(layer, "name"), "")))
        style->likely_role = WICK_LAYER_BACKDROP;
}

static branch enter_layer(wk_stage *stage, wk_node layer, int type, branch here) {
    const char *name = wk_string(wk_member(layer, "name"), "");
    wk_append(&here.path, "%s%s", here.depth > 0 ? "/" : "", name);
    if (++here.depth > MAX_GROUP_DEPTH)
        wk_reject(layer, "groups are nested more than %d deep", MAX_GROUP_DEPTH);
    read_style(layer, type, &here.style);

    bool is_visible = wk_bool(wk_member(layer, "visible"), true);
    wk_apply_override(stage, name, &here.style.lighting, &is_visible);
    wk_apply_override(stage, here.path.chars, &here.style.lighting, &is_visible);
    here.is_visible = here.is_visible && is_visible && here.style.opacity > 0;
    return here;
}

typedef void leaf_visitor(wk_stage *stage, wk_node layer, int type, wk_style style);

static void count_leaf(wk_stage *stage, wk_node layer, int type, wk_style style) {
    (void)style;
    if (type == TILE_LAYER)
        wk_count_tile_layer(stage, layer);
}

static void read_leaf(wk_stage *stage, wk_node layer, int type, wk_style style) {
    if (strcmp(wk_string(wk_member(layer, "mode"), "normal"), "normal") != 0)
        wk_warn(stage->loader, layer.document->path, "layers' blend modes are ignored");
    if (type == TILE_LAYER) {
        wk_read_tile_layer(stage, layer, &style);
    } else if (type == OBJECT_LAYER) {
        wk_read_object_layer(stage, layer, &style);
    } else {
        style.likely_role = WICK_LAYER_BACKDROP;
        wk_read_image_layer(stage, layer, &style);
    }
    wk_stage_end_layer(stage);
}

static void visit_layers(wk_stage *stage, wk_node group, const branch *outer, leaf_visitor *visit) {
    wk_node list = wk_member(group, "layers");
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        wk_node layer = wk_item(list, i);
        int type = wk_choice(wk_required(wk_member(layer, "type")),
                             WK_NAMES("tilelayer", "objectgroup", "imagelayer", "group"), GROUP);
        branch here = enter_layer(stage, layer, type, *outer);
        if (type == GROUP)
            visit_layers(stage, layer, &here, visit);
        else if (here.is_visible)
            visit(stage, layer, type, here.style);
    }
}

/* An infinite map is as large as what is in it. */
static void find_bounds(wk_stage *stage, const branch *root) {
    if (wk_bool(wk_member(stage->map, "infinite"), false)) {
        stage->bounds = WK_EMPTY_BOUNDS;
        stage->is_measuring = true;
        visit_layers(stage, stage->map, root, read_leaf);
        stage->is_measuring = false;
        stage->loader->point_count = 0;
        if (stage->bounds.min.x < stage->bounds.max.x && stage->bounds.min.y < stage->bounds.max.y)
            return;
    }
    wk_range sides = {1, WICK_MAX_COORDINATE};
    int64_t columns = wk_integer(wk_required(wk_member(stage->map, "width")), sides, 1);
    int64_t rows = wk_integer(wk_required(wk_member(stage->map, "height")), sides, 1);
    stage->bounds =
        (wk_bounds){{0, 0}, {(float)columns * stage->cell.x, (float)rows * stage->cell.y}};
}

wick_vec2 wk_read_tiled(wk_node root, const wk_placement *placement) {
    check_kind(root);
    wk_stage stage = wk_open_stage(root, placement);
    wk_range sides = {1, WICK_MAX_IMAGE_SIZE};
    stage.cell.x = wk_float(wk_required(wk_member(root, "tilewidth")), sides, 1);
    stage.cell.y = wk_float(wk_required(wk_member(root, "tileheight")), sides, 1);

    wk_properties properties = wk_tiled_properties(root, WK_HOLDER_LEVEL);
    wk_read_look(&stage, &properties, wk_member(root, "backgroundcolor"), DAYLIGHT_AMBIENT);
    branch top = {.style = WK_PLAIN_STYLE, .is_visible = true};
    top.style.lighting = wk_read_lighting(&properties);
    top.style.parallax_origin = wk_xy(root, "parallaxoriginx", "parallaxoriginy");
    visit_layers(&stage, root, &top, count_leaf);
    find_bounds(&stage, &top);
    wick_vec2 extent = wk_frame_stage(&stage);
    visit_layers(&stage, root, &top, read_leaf);
    wk_check_overrides(&stage);
    wk_close_stage(&stage);
    return extent;
}
