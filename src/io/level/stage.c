#include "io/level/stage.h"

#include <math.h>
#include <stdlib.h>

#define FLOOR_COVERAGE 0.85 /* A layer that hides this much of the map is not an obstacle. */
#define MOST_EDITABLE 1024  /* Lights, or glowing shapes, that are given anew in each frame. */

wk_stage wk_open_stage(wk_node map, const wk_placement *placement) {
    wk_stage stage = {.loader = map.document->loader,
                      .map = map,
                      .placement = *placement,
                      .names = json_object(),
                      .indices = json_object()};
    wk_check_memory(stage.loader, stage.names && stage.indices);
    return stage;
}

/* In a large map, a frame must not cost as much as all that shines in it. */
static void fix_crowds(wk_loader *loader) {
    size_t editable = 0;
    for (size_t i = 0; i < loader->shapes.count; i++)
        editable += !loader->shapes.items[i].is_fixed;
    for (size_t i = 0; editable > MOST_EDITABLE && i < loader->shapes.count; i++)
        loader->shapes.items[i].is_fixed = true;

    const wick_light *lights = loader->lights.items;
    size_t first = 0;
    while (first < loader->lights.count &&
           (lights[first].type == WICK_LIGHT_SUN || lights[first].type == WICK_LIGHT_AMBIENT))
        first++;
    size_t count = loader->lights.count - first;
    if (count > MOST_EDITABLE)
        loader->scene.fixed_lights = (wick_scene_group){.first = first, .count = count};
}

void wk_close_stage(wk_stage *stage) {
    fix_crowds(stage->loader);
    json_decref(stage->names);
    json_decref(stage->indices);
    free(stage->tiles.items);
    free(stage->sheets.items);
    free(stage->lightings.items);
    free(stage->tilesets.items);
    free(stage->guessed.items);
}

bool wk_recall(wk_stage *stage, wk_node owner, int64_t number, size_t *index) {
    const uint64_t key[] = {(uintptr_t)owner.value, (uint64_t)number};
    return wk_look_up_bytes(stage->loader, stage->indices, key, sizeof key, index);
}

wk_lighting wk_shared_lighting(wk_stage *stage, wk_node owner, wk_lighting (*read)(wk_node owner)) {
    size_t index = stage->lightings.count;
    if (!wk_recall(stage, owner, WK_RECALL_LIGHTING, &index)) {
        wk_lighting lighting = read(owner);
        wk_check_memory(stage->loader, WK_PUSH(NULL, &stage->lightings, lighting));
    }
    return wk_ok(stage->loader) ? stage->lightings.items[index] : (wk_lighting){0};
}

wk_node wk_find_by_id(wk_stage *stage, wk_node list, const char *key, int64_t id) {
    size_t count = wk_length(list);
    size_t index = count;
    bool is_indexed = wk_recall(stage, list, WK_RECALL_INDEX, &index);
    for (size_t i = 0; !is_indexed && i < count && wk_reading(list); i++) {
        index = i;
        wk_recall(stage, list, wk_integer(wk_required(wk_member(wk_item(list, i), key)), WK_IDS, 0),
                  &index);
    }
    index = count;
    wk_recall(stage, list, id, &index);
    return wk_item(list, index);
}

bool wk_count_cells(wk_stage *stage, wk_node layer, int64_t columns, int64_t rows) {
    if (columns * rows > (int64_t)(WICK_MAX_MAP_CELLS - stage->cell_count))
        wk_reject(layer, "has %lldx%lld cells; the limit is %d for all of a map's layers",
                  (long long)columns, (long long)rows, WICK_MAX_MAP_CELLS);
    else
        stage->cell_count += (size_t)(columns * rows);
    return wk_ok(stage->loader);
}

float wk_world_length(const wk_stage *stage, float length) {
    return wk_nonzero(fminf(length * stage->placement.scale, WICK_MAX_COORDINATE));
}

static wick_vec2 to_map(wk_pose pose, wick_vec2 local) {
    if (pose.angle == 0)
        return (wick_vec2){pose.origin.x + local.x, pose.origin.y + local.y};
    double radians = pose.angle * WK_PI / 180;
    double x = local.x * cos(radians) - local.y * sin(radians);
    double y = local.x * sin(radians) + local.y * cos(radians);
    return (wick_vec2){(float)(pose.origin.x + x), (float)(pose.origin.y + y)};
}

wk_pose wk_moved(wk_pose pose, wick_vec2 local) {
    return (wk_pose){to_map(pose, local), pose.angle};
}

wick_vec2 wk_scaled(wick_vec2 vector, float scale) {
    return (wick_vec2){vector.x * scale, vector.y * scale};
}

wick_vec2 wk_to_world(const wk_stage *stage, wk_pose pose, wick_vec2 local) {
    wick_vec2 point = wk_scaled(to_map(pose, local), stage->placement.scale);
    return (wick_vec2){stage->placement.position.x + point.x,
                       stage->placement.position.y + point.y};
}

wk_bounds wk_box_about(wick_vec2 center, wick_vec2 size) {
    return (wk_bounds){{center.x - size.x / 2, center.y - size.y / 2},
                       {center.x + size.x / 2, center.y + size.y / 2}};
}

void wk_measure(wk_stage *stage, wk_pose pose, wk_bounds box) {
    wk_bounds *bounds = &stage->bounds;
    for (int i = 0; i < 4; i++) {
        wick_vec2 corner =
            to_map(pose, (wick_vec2){i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y});
        bounds->min = (wick_vec2){fminf(bounds->min.x, corner.x), fminf(bounds->min.y, corner.y)};
        bounds->max = (wick_vec2){fmaxf(bounds->max.x, corner.x), fmaxf(bounds->max.y, corner.y)};
    }
}

void wk_stage_end_layer(wk_stage *stage) {
    wk_bounds bounds = stage->bounds;
    double area = (double)(bounds.max.x - bounds.min.x) * (bounds.max.y - bounds.min.y);
    if (wk_ok(stage->loader) && stage->covered_area >= FLOOR_COVERAGE * area) {
        /* What lies under a floor is no obstacle either. */
        for (size_t i = 0; i < stage->guessed.count; i++) {
            wk_sprite_place place = stage->guessed.items[i];
            wick_scene_shape *shape = &stage->loader->shapes.items[place.shape];
            if (shape->type == WICK_SHAPE_TILEMAP)
                shape = &shape->tilemap.tiles[place.tile];
            shape->sprite.layer = WICK_LAYER_BACKDROP;
        }
        stage->guessed.count = 0;
    }
    stage->covered_area = 0;
}
