/* Choosing levels, and laying them out. */
#include "io/ldtk/project.h"

#include "io/ldtk/fields.h"
#include "io/ldtk/level.h"
#include "io/level/look.h"
#include "io/level/names.h"
#include "io/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LINEAR_GAP 48.0f /* Between levels, as in the editor. */
/* Most levels are walled in all round, so that no sky reaches them. */
#define DAYLIGHT_AMBIENT 0.6f
#define DEPTHS ((wk_range){INT32_MIN, INT32_MAX})

enum {
    FREE,
    GRID_VANIA,
    HORIZONTAL,
    VERTICAL
};

typedef WK_ARRAY(wk_ldtk_level) level_list;

bool wk_is_ldtk(wk_node root) {
    return json_object_get(root.value, "jsonVersion") ||
           json_object_get(root.value, "layerInstances");
}

static void check_project(wk_node root) {
    wk_node version = wk_member(root, "jsonVersion");
    if (!version.value)
        wk_reject(root, "this is one level of an LDtk project; open the project's .ldtk file");
    if (wk_starts_with(wk_string(version, ""), "0."))
        wk_reject(version, "the project is from LDtk %.20s; save it with LDtk 1.0 or later",
                  wk_string(version, ""));
}

/* The level or world with this identifier or iid. Adds the names that it passes to `known`. */
static wk_node find_named(wk_node list, const char *name, wk_text *known) {
    size_t count = wk_length(list);
    for (size_t i = 0; i < count; i++) {
        wk_node item = wk_item(list, i);
        const char *identifier = wk_string(wk_member(item, "identifier"), "");
        if (strcmp(identifier, name) == 0 ||
            strcmp(wk_string(wk_member(item, "iid"), ""), name) == 0)
            return item;
        wk_append(known, "%s\"%s\"", known->length > 0 ? ", " : "", identifier);
    }
    return wk_item(list, count);
}

/* A project with a single world holds that world's members itself. */
static size_t count_worlds(wk_node root) {
    return wk_length(wk_member(root, "worlds"));
}

static wk_node world_at(wk_node root, size_t index) {
    return count_worlds(root) > 0 ? wk_item(wk_member(root, "worlds"), index) : root;
}

static wk_node choose_world(wk_node root, wk_node name) {
    if (!name.value)
        return world_at(root, 0);
    wk_text known = {0};
    wk_node world = find_named(wk_member(root, "worlds"), wk_string(name, ""), &known);
    if (!world.value)
        wk_reject(name, "the project has no such world; it has %s",
                  known.length > 0 ? known.chars : "only one, with no name");
    return world;
}

static wk_node choose_level(wk_node root, wk_node world_name, wk_node name) {
    wk_text known = {0};
    wk_node level = find_named(wk_member(choose_world(root, world_name), "levels"),
                               wk_string(name, ""), &known);
    for (size_t i = 1; !level.value && !world_name.value && i < count_worlds(root); i++)
        level = find_named(wk_member(world_at(root, i), "levels"), wk_string(name, ""), &known);
    if (!level.value)
        wk_reject(name, "there is no such level; there are %s",
                  known.length > 0 ? known.chars : "none");
    return level;
}

static wick_vec2 size_of(wk_node level) {
    wk_range sides = {1, WICK_MAX_COORDINATE};
    wick_vec2 size;
    size.x = wk_float(wk_required(wk_member(level, "pxWid")), sides, 1);
    size.y = wk_float(wk_required(wk_member(level, "pxHei")), sides, 1);
    return size;
}

static void add_level(level_list *levels, wk_node level, wick_vec2 corner) {
    wk_ldtk_level found = {.node = level, .corner = corner, .size = size_of(level)};
    wk_node path = wk_nullable(wk_member(level, "externalRelPath"));
    if (path.value)
        found.node = wk_follow_document(path);
    wk_check_memory(level.document->loader, WK_PUSH(NULL, levels, found));
}

static int64_t depth_of(wk_node level) {
    return wk_integer(wk_member(level, "worldDepth"), DEPTHS, 0);
}

/* Levels at different depths overlap, so only one depth is shown: by default, that nearest 0. */
static int64_t choose_depth(wk_node list, wk_node given) {
    int64_t nearest = INT32_MAX;
    for (size_t i = 0; i < wk_length(list); i++) {
        int64_t depth = depth_of(wk_item(list, i));
        if (llabs(depth) < llabs(nearest))
            nearest = depth;
    }
    return wk_integer(given, DEPTHS, nearest);
}

static void lay_out(level_list *levels, wk_node world, wk_node given_depth) {
    int layout =
        wk_choice(wk_nullable(wk_member(world, "worldLayout")),
                  WK_NAMES("Free", "GridVania", "LinearHorizontal", "LinearVertical"), FREE);
    wk_node list = wk_required(wk_member(world, "levels"));
    int64_t depth = choose_depth(list, given_depth);
    wick_vec2 next = {0, 0};
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        wk_node level = wk_item(list, i);
        if (depth_of(level) != depth)
            continue;
        add_level(levels, level, layout < HORIZONTAL ? wk_xy(level, "worldX", "worldY") : next);
        if (layout == HORIZONTAL)
            next.x += size_of(level).x + LINEAR_GAP;
        else
            next.y += size_of(level).y + LINEAR_GAP;
    }
    if (levels->count == 0)
        wk_reject(given_depth.value ? given_depth : list, "there are no levels to show");
}

static level_list choose_levels(wk_node root, wk_node settings) {
    level_list levels = {0};
    wk_node world = wk_member(settings, "world");
    wk_node level = wk_member(settings, "level");
    wk_node depth = wk_member(settings, "depth");
    if (level.value && depth.value)
        wk_reject(depth, "give a level or a depth, not both");
    if (level.value)
        add_level(&levels, choose_level(root, world, level), (wick_vec2){0, 0});
    else
        lay_out(&levels, choose_world(root, world), depth);
    return levels;
}

static wick_vec2 stage_levels(wk_stage *stage, wk_ldtk_level *levels, size_t count) {
    wk_node root = stage->map;
    float cell = wk_float(wk_member(root, "defaultGridSize"), WK_LDTK_GRID_SIZES, 16);
    stage->cell = (wick_vec2){cell, cell};
    wk_properties fields = wk_ldtk_fields(levels[0].node, WK_HOLDER_LEVEL);
    wk_node behind =
        count == 1 ? wk_member(levels[0].node, "__bgColor") : wk_member(root, "bgColor");
    wk_read_look(stage, &fields, behind, DAYLIGHT_AMBIENT);

    stage->bounds = WK_EMPTY_BOUNDS;
    for (size_t i = 0; i < count; i++)
        wk_measure(stage, (wk_pose){levels[i].corner, 0}, (wk_bounds){.max = levels[i].size});
    wick_vec2 extent = wk_frame_stage(stage);
    for (size_t i = 0; i < count && wk_reading(root); i++) {
        levels[i].is_alone = count == 1;
        wk_stage_ldtk_level(stage, &levels[i]);
    }
    wk_check_overrides(stage);
    return extent;
}

wick_vec2 wk_read_ldtk(wk_node root, const wk_placement *placement) {
    check_project(root);
    level_list levels = choose_levels(root, placement->settings);
    wk_stage stage = wk_open_stage(root, placement);
    wick_vec2 extent = {1, 1};
    if (levels.count > 0 && wk_reading(root))
        extent = stage_levels(&stage, levels.items, levels.count);
    wk_close_stage(&stage);
    free(levels.items);
    return extent;
}
