/* Entity layers: tiles, bodies and lights. */
#include "io/ldtk/fields.h"
#include "io/ldtk/level.h"
#include "io/level/figures.h"
#include "io/level/names.h"
#include "io/level/patch.h"
#include "io/text.h"

#include <math.h>
#include <string.h>

enum {
    STRETCH,
    FIT_INSIDE,
    COVER,
    CROPPED,
    UNCROPPED,
    REPEAT,
    NINE_SLICE
};

typedef struct entity {
    wk_node node, definition;
    wk_style style;
    wk_pose pose; /* Of its top left corner. */
    wick_vec2 size, pivot;
    float zoom;
} entity;

static uint32_t read_pixels(wk_node node) {
    return (uint32_t)wk_integer(wk_required(node), WK_IMAGE_PIXELS, 0);
}

static bool find_tile(wk_stage *stage, wk_node rect, wk_tile *tile) {
    if (!rect.value)
        return false;
    wick_rect source;
    source.x = read_pixels(wk_member(rect, "x"));
    source.y = read_pixels(wk_member(rect, "y"));
    source.width = read_pixels(wk_member(rect, "w"));
    source.height = read_pixels(wk_member(rect, "h"));
    return wk_ldtk_tile(stage, wk_ldtk_definition(stage, "tilesets", wk_member(rect, "tilesetUid")),
                        source, tile);
}

/* Keeps at most `room` pixels of a span, about the pivot. */
static void crop(uint32_t *start, uint32_t *length, float room, float pivot) {
    uint32_t kept = (uint32_t)wk_clamp(roundf(room), 1, *length);
    *start += (uint32_t)((float)(*length - kept) * wk_clamp(pivot, 0, 1));
    *length = kept;
}

static void stage_whole(wk_stage *stage, const entity *item, wk_tile tile, int mode) {
    wick_rect *source = &tile.source;
    wick_vec2 stretch = {item->size.x / (float)source->width, item->size.y / (float)source->height};
    float scale = mode == FIT_INSIDE ? fminf(stretch.x, stretch.y)
                  : mode == COVER    ? fmaxf(stretch.x, stretch.y)
                                     : item->zoom;
    if (mode == COVER || mode == CROPPED) {
        crop(&source->x, &source->width, item->size.x / scale, item->pivot.x);
        crop(&source->y, &source->height, item->size.y / scale, item->pivot.y);
    }
    wick_vec2 size = item->size;
    if (mode != STRETCH && mode != COVER)
        size = (wick_vec2){(float)source->width * scale, (float)source->height * scale};
    wick_vec2 corner = {(item->size.x - size.x) * item->pivot.x,
                        (item->size.y - size.y) * item->pivot.y};
    wk_stage_tile(stage, item->node, &item->style,
                  &(wk_placed_tile){&tile, 0, item->pose, corner, size});
}

static void stage_tile(wk_stage *stage, entity *item, const wk_tile *tile) {
    int mode = wk_choice(wk_member(item->definition, "tileRenderMode"),
                         WK_NAMES("Stretch", "FitInside", "Cover", "FullSizeCropped",
                                  "FullSizeUncropped", "Repeat", "NineSlice"),
                         FIT_INSIDE);
    item->style.opacity *= wk_float(wk_member(item->definition, "tileOpacity"), WK_FRACTIONS, 1);
    wk_patch patch = {.box = {.tile = tile, .pose = item->pose, .size = item->size},
                      .zoom = item->zoom};
    wk_node list = wk_member(item->definition, "nineSliceBorders");
    for (size_t i = 0; mode == NINE_SLICE && i < 4 && i < wk_length(list); i++)
        patch.borders[i] = read_pixels(wk_item(list, i));
    if (mode == REPEAT || mode == NINE_SLICE)
        wk_stage_patch(stage, item->node, &item->style, &patch);
    else
        stage_whole(stage, item, *tile, mode);
}

static void stage_figure(wk_stage *stage, const entity *item) {
    wk_stage_light(stage, item->node, &item->style, item->pose,
                   (wick_vec2){item->size.x / 2, item->size.y / 2});
    if (!wk_has_body(&item->style))
        return;
    if (strcmp(wk_string(wk_member(item->definition, "renderMode"), ""), "Ellipse") == 0)
        wk_stage_ellipse(stage, item->node, &item->style, item->pose, item->size);
    else
        wk_stage_box(stage, item->node, &item->style, item->pose, item->size, 0);
}

static entity place_entity(wk_stage *stage, const wk_ldtk_layer *layer, wk_node node) {
    entity item = {.node = node, .style = layer->style, .zoom = layer->zoom};
    item.definition = wk_ldtk_definition(stage, "entities", wk_member(node, "defUid"));
    item.pivot = wk_vec2(wk_member(node, "__pivot"), WK_POSITIONS, (wick_vec2){0, 0});
    wk_range sides = {1, WICK_MAX_COORDINATE};
    item.size.x = item.zoom * wk_float(wk_required(wk_member(node, "width")), sides, 1);
    item.size.y = item.zoom * wk_float(wk_required(wk_member(node, "height")), sides, 1);
    wick_vec2 at = wk_vec2(wk_required(wk_member(node, "px")), WK_POSITIONS, (wick_vec2){0, 0});
    item.pose.origin.x = item.style.offset.x + at.x * item.zoom - item.size.x * item.pivot.x;
    item.pose.origin.y = item.style.offset.y + at.y * item.zoom - item.size.y * item.pivot.y;
    return item;
}

static void stage_entity(wk_stage *stage, const wk_ldtk_layer *layer, wk_node node) {
    entity item = place_entity(stage, layer, node);
    wk_lighting *lighting = &item.style.lighting;
    wk_tile tile;
    bool has_tile = find_tile(stage, wk_nullable(wk_member(node, "__tile")), &tile);
    if (has_tile)
        wk_inherit(lighting, &tile.lighting);

    wk_text path = {0};
    wk_append(&path, "%s/%s", wk_string(wk_member(layer->node, "__identifier"), ""),
              wk_string(wk_member(node, "__identifier"), ""));
    bool is_visible = true;
    wk_properties fields = wk_ldtk_fields(node, WK_HOLDER_THING);
    wk_lighting own = wk_read_lighting(&fields);
    wk_inherit(lighting, &own);
    wk_apply_override(stage, path.chars, lighting, &is_visible);
    if (!is_visible || !wk_reading(node))
        return;
    if (has_tile)
        stage_tile(stage, &item, &tile);
    else
        stage_figure(stage, &item);
}

void wk_stage_ldtk_entities(wk_stage *stage, const wk_ldtk_layer *layer) {
    wk_node list = wk_member(layer->node, "entityInstances");
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++)
        stage_entity(stage, layer, wk_item(list, i));
}
