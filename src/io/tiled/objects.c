/* Object layers: tile objects, bodies and lights. */
#include "io/keep.h"
#include "io/level/figures.h"
#include "io/tiled/cells.h"
#include "io/tiled/layers.h"

#include <math.h>
#include <stdlib.h>

enum {
    POINT,
    ELLIPSE,
    CAPSULE,
    POLYGON,
    POLYLINE,
    TEXT,
    RECTANGLE
};

typedef struct object {
    wk_node own;
    wk_node template_root, inherited; /* Empty without a template. */
    wk_style style;
    wk_pose pose;
    wick_vec2 size;
} object;

static wk_node field(const object *item, const char *key) {
    wk_node own = wk_member(item->own, key);
    return own.value ? own : wk_member(item->inherited, key);
}

/* Returns the kind of outline, and sets *outline to the member that says so. */
static int find_outline(const object *item, wk_node *outline) {
    static const char *const keys[] = {"point",   "ellipse",  "capsule",
                                       "polygon", "polyline", "text"};
    const wk_node sources[] = {item->own, item->inherited};
    for (size_t i = 0; i < WK_COUNT(sources); i++) {
        for (int kind = 0; kind < RECTANGLE; kind++) {
            *outline = wk_member(sources[i], keys[kind]);
            if (outline->value && !json_is_false(outline->value))
                return kind;
        }
    }
    return RECTANGLE;
}

static wick_vec2 middle(const object *item) {
    return (wick_vec2){item->size.x / 2, item->size.y / 2};
}

static void add_body(wk_stage *stage, const object *item, wick_scene_shape shape) {
    wk_stage_body(stage, item->own, &item->style, item->pose, shape);
}

static void add_polygon(wk_stage *stage, const object *item, wk_node list) {
    size_t count = wk_length(list);
    if (count < 3) /* Tiled allows these, but they have no area. */
        return;
    wick_vec2 *points = wk_allocate_points(list, count);
    for (size_t i = 0; points && i < count; i++)
        points[i] = wk_xy(wk_item(list, i), "x", "y");
    wick_polygon polygon = {.points = points, .point_count = count};
    if (points)
        add_body(stage, item, (wick_scene_shape){.type = WICK_SHAPE_POLYGON, .polygon = polygon});
}

static void add_polyline(wk_stage *stage, const object *item, wk_node list) {
    float tile = fminf(stage->cell.x, stage->cell.y);
    wick_segment segment = {.width = 2 * wk_said(&item->style.lighting, WK_RADIUS, tile / 8)};
    for (size_t i = 1; i < wk_length(list) && wk_reading(list); i++) {
        segment.from = wk_xy(wk_item(list, i - 1), "x", "y");
        segment.to = wk_xy(wk_item(list, i), "x", "y");
        add_body(stage, item, (wick_scene_shape){.type = WICK_SHAPE_SEGMENT, .segment = segment});
    }
}

static void add_figure(wk_stage *stage, const object *item) {
    wk_node outline;
    int kind = find_outline(item, &outline);
    if (kind == TEXT) {
        wk_warn(stage->loader, stage->map.document->path, "text objects are left out");
        return;
    }
    wk_stage_light(stage, item->own, &item->style, item->pose, middle(item));

    if (!wk_has_body(&item->style))
        return;
    wick_vec2 size = {fabsf(item->size.x), fabsf(item->size.y)};
    wk_pose corner =
        wk_moved(item->pose, (wick_vec2){fminf(item->size.x, 0), fminf(item->size.y, 0)});
    bool has_area = size.x > 0 && size.y > 0;
    if (kind == POLYGON)
        add_polygon(stage, item, outline);
    else if (kind == POLYLINE)
        add_polyline(stage, item, outline);
    else if (kind == ELLIPSE && has_area)
        wk_stage_ellipse(stage, item->own, &item->style, corner, size);
    else if (kind != POINT && has_area)
        wk_stage_box(stage, item->own, &item->style, corner, size,
                     kind == CAPSULE ? fminf(size.x, size.y) / 2 : 0);
}

/* Turns a span of negative length round, and returns `flip` if it did. */
static uint32_t unmirror(float *start, float *length, float *offset, uint32_t flip) {
    if (*length > 0)
        return 0;
    *start += *length;
    *length = -*length;
    *offset = -*offset;
    return flip;
}

static void add_tile(wk_stage *stage, const object *item, wk_tile tile, uint32_t gid) {
    wick_vec2 size = {item->size.x != 0 ? item->size.x : (float)tile.source.width,
                      item->size.y != 0 ? item->size.y : (float)tile.source.height};
    wick_vec2 corner = {-size.x * tile.anchor.x, -size.y * tile.anchor.y};
    uint32_t flips = gid >> WK_GID_FLIP_SHIFT;
    flips ^= unmirror(&corner.x, &size.x, &tile.offset.x, WK_FLIPPED_X);
    flips ^= unmirror(&corner.y, &size.y, &tile.offset.y, WK_FLIPPED_Y);
    wk_stage_tile(stage, item->own, &item->style,
                  &(wk_placed_tile){&tile, flips, item->pose, corner, size});
}

/* An object overrides its template's size as a whole, and only with one that has an area. */
static wick_vec2 read_size(const object *item) {
    wick_vec2 own = wk_xy(item->own, "width", "height");
    bool is_inherited = item->inherited.value && (own.x <= 0 || own.y <= 0);
    return is_inherited ? wk_xy(item->inherited, "width", "height") : own;
}

static void add_object(wk_stage *stage, wk_node node, const wk_style *style) {
    object item = {.own = node, .inherited = {.document = node.document}, .style = *style};
    wk_node template_path = wk_member(node, "template");
    if (template_path.value) {
        item.template_root = wk_follow_document(template_path);
        item.inherited = wk_required(wk_member(item.template_root, "object"));
    }
    item.style.opacity *= wk_float(field(&item, "opacity"), WK_FRACTIONS, 1);
    if (!wk_bool(field(&item, "visible"), true) || item.style.opacity == 0)
        return;

    wick_vec2 position = wk_xy(node, "x", "y");
    item.pose.origin = (wick_vec2){style->offset.x + position.x, style->offset.y + position.y};
    item.pose.angle = wk_angle(field(&item, "rotation"));
    item.size = read_size(&item);

    /* A template numbers tiles by its own tileset. */
    wk_node gid_node = wk_member(node, "gid");
    wk_node owner = stage->map;
    if (item.inherited.value && wk_integer(gid_node, WK_GIDS, 0) == 0) {
        gid_node = wk_member(item.inherited, "gid");
        owner = item.template_root;
    }
    uint32_t gid = (uint32_t)wk_integer(gid_node, WK_GIDS, 0);
    const wk_tile *tile = gid & WK_GID_TILE ? wk_find_tile(stage, owner, gid_node, gid) : NULL;
    if (tile)
        wk_inherit(&item.style.lighting, &tile->lighting);
    wk_inherit_shared(stage, &item.style.lighting, item.inherited);
    wk_inherit_tiled(&item.style.lighting, node);
    if (tile)
        add_tile(stage, &item, *tile, gid);
    else
        add_figure(stage, &item);
}

typedef struct turn {
    float y;
    size_t index;
} turn;

static int compare_turns(const void *left, const void *right) {
    const turn *a = left;
    const turn *b = right;
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

void wk_read_object_layer(wk_stage *stage, wk_node layer, const wk_style *style) {
    wk_node list = wk_member(layer, "objects");
    size_t count = wk_length(list);
    bool by_height = wk_choice(wk_member(layer, "draworder"), WK_NAMES("topdown", "index"), 0) == 0;
    turn *turns = wk_allocate(NULL, count * sizeof *turns);
    if (!wk_check_memory(stage->loader, turns != NULL))
        return;
    for (size_t i = 0; i < count; i++)
        turns[i] = (turn){by_height ? wk_xy(wk_item(list, i), "x", "y").y : 0, i};
    qsort(turns, count, sizeof *turns, compare_turns);
    for (size_t i = 0; i < count && wk_reading(list); i++)
        add_object(stage, wk_item(list, turns[i].index), style);
    free(turns);
}
