/* A level's background, and its layers from the bottom up. */
#include "io/ldtk/level.h"

#include "io/ldtk/fields.h"
#include "io/level/figures.h"
#include "io/level/names.h"
#include "io/level/patch.h"

#include <math.h>
#include <string.h>

#define PARALLAX_FACTORS ((wk_range){-1, 1})

enum {
    ENTITIES,
    INT_GRID
};

static void stage_color(wk_stage *stage, const wk_ldtk_level *level, wk_style style) {
    wk_color color;
    if (!wk_read_color(wk_member(level->node, "__bgColor"), &color))
        return;
    wk_set_color(&style.lighting, color.linear);
    wk_stage_box(stage, level->node, &style, (wk_pose){level->corner, 0}, level->size, 0);
}

static float read_number(wk_node list, size_t index) {
    return wk_float(wk_item(list, index), WK_IMAGE_PIXELS, 0);
}

static void stage_image(wk_stage *stage, const wk_ldtk_level *level, const wk_style *style) {
    wk_node path = wk_nullable(wk_member(level->node, "bgRelPath"));
    wk_node place = wk_nullable(wk_member(level->node, "__bgPos"));
    wk_node crop = wk_member(place, "cropRect");
    if (path.value && !place.value)
        wk_warn(stage->loader, stage->map.document->path,
                "a background image that LDtk could not find when it saved is left out");
    if (!path.value || !wk_tuple(crop, 4, "[x, y, width, height]"))
        return;
    /* Even in a level's own file, the path starts from the project's. */
    wk_tile tile = wk_whole_image(stage->loader,
                                  wk_follow_image_from(stage->map.document, path, WK_PLAIN_IMAGE));
    wick_vec2 size = {read_number(crop, 2), read_number(crop, 3)};
    wick_rect source = {(uint32_t)read_number(crop, 0), (uint32_t)read_number(crop, 1),
                        (uint32_t)fmaxf(1, size.x), (uint32_t)fmaxf(1, size.y)};
    wk_check_source(crop, source, tile.source.width, tile.source.height);
    tile.source = source;

    wk_placed_tile placed = {.tile = &tile, .pose = {level->corner, 0}, .size = level->size};
    if (strcmp(wk_string(wk_nullable(wk_member(level->node, "bgPos")), ""), "Repeat") == 0) {
        wk_stage_patch(stage, path, style,
                       &(wk_patch){.box = placed,
                                   .zoom = 1,
                                   .pivot = wk_xy(level->node, "bgPivotX", "bgPivotY")});
        return;
    }
    wick_vec2 scale = wk_vec2(wk_member(place, "scale"), WK_LENGTHS, (wick_vec2){1, 1});
    placed.corner = wk_vec2(wk_member(place, "topLeftPx"), WK_POSITIONS, (wick_vec2){0, 0});
    placed.size = (wick_vec2){size.x * scale.x, size.y * scale.y};
    wk_stage_tile(stage, path, style, &placed);
}

/* A layer moves with the camera's distance from the level's middle, and may shrink about it too. */
static void place_layer(const wk_ldtk_level *level, wk_ldtk_layer *layer) {
    wk_style *style = &layer->style;
    wick_vec2 factor;
    factor.x = wk_float(wk_member(layer->definition, "parallaxFactorX"), PARALLAX_FACTORS, 0);
    factor.y = wk_float(wk_member(layer->definition, "parallaxFactorY"), PARALLAX_FACTORS, 0);
    bool scales = wk_bool(wk_member(layer->definition, "parallaxScaling"), true);
    wick_vec2 middle = {level->size.x / 2, level->size.y / 2};
    layer->zoom = scales ? fmaxf(0.01f, 1 - factor.x) : 1;
    layer->offset = wk_xy(layer->node, "__pxTotalOffsetX", "__pxTotalOffsetY");
    style->offset.x =
        level->corner.x + layer->offset.x * layer->zoom + (scales ? middle.x * factor.x : 0);
    style->offset.y =
        level->corner.y + layer->offset.y * layer->zoom + (scales ? middle.y * factor.y : 0);
    style->parallax_origin = (wick_vec2){level->corner.x + middle.x, level->corner.y + middle.y};
    if (factor.x != 0 || factor.y != 0)
        style->likely_role = WICK_LAYER_DISTANT;
    /* Among other levels, it would slide out over them. */
    if (level->is_alone)
        style->drift = factor;
}

static void stage_layer(wk_stage *stage, const wk_ldtk_level *level, wk_ldtk_layer layer) {
    wk_style *style = &layer.style;
    wk_node identifier = wk_required(wk_member(layer.node, "__identifier"));
    const char *name = wk_string(identifier, "");
    int type = wk_choice(wk_required(wk_member(layer.node, "__type")),
                         WK_NAMES("Entities", "IntGrid", "Tiles", "AutoLayer"), ENTITIES);
    layer.definition = wk_ldtk_definition(stage, "layers", wk_member(layer.node, "layerDefUid"));
    style->opacity = wk_float(wk_member(layer.node, "__opacity"), WK_FRACTIONS, 1);
    if ((style->opacity < 1 && type != INT_GRID) || wk_is_named_like_backdrop(name))
        style->likely_role = WICK_LAYER_BACKDROP;
    else if (type == ENTITIES)
        style->likely_role = WICK_LAYER_ACTOR;
    place_layer(level, &layer);
    bool has_parallax = style->likely_role == WICK_LAYER_DISTANT;

    bool is_visible = wk_bool(wk_member(layer.node, "visible"), true);
    wk_inherit_from_name(&style->lighting, identifier);
    wk_apply_override(stage, name, &style->lighting, &is_visible);
    if (!is_visible || style->opacity == 0 || !wk_reading(layer.node))
        return;
    if (has_parallax && !level->is_alone)
        wk_warn(stage->loader, stage->map.document->path,
                "layers with parallax stay still while several levels are shown");
    if (type == ENTITIES)
        wk_stage_ldtk_entities(stage, &layer);
    else
        wk_stage_ldtk_tiles(stage, &layer);
    wk_stage_end_layer(stage);
}

void wk_stage_ldtk_level(wk_stage *stage, const wk_ldtk_level *level) {
    stage->bounds = (wk_bounds){.max = level->size};
    stage->guessed.count = 0;
    wk_style behind = WK_PLAIN_STYLE;
    behind.likely_role = WICK_LAYER_BACKDROP;
    stage_color(stage, level, behind);
    stage_image(stage, level, &behind);

    wk_properties fields = wk_ldtk_fields(level->node, WK_HOLDER_LEVEL);
    wk_node list = wk_required(wk_member(level->node, "layerInstances"));
    wk_int_grids int_grids = wk_read_int_grids(stage, list);
    wk_ldtk_layer layer = {
        .style = WK_PLAIN_STYLE, .level_size = level->size, .int_grids = &int_grids};
    layer.style.lighting = wk_read_lighting(&fields);
    for (size_t i = wk_length(list); i > 0 && wk_reading(list); i--) {
        layer.node = wk_item(list, i - 1);
        stage_layer(stage, level, layer);
    }
    wk_free_int_grids(&int_grids);
}
