#include "gi3d/field/field.h"

#include <assert.h>

#include "base/sort.h"
#include "base/vectors.h"

static_assert(sizeof(wk_voxel_grid) == WK_GRID_ROWS * sizeof(wk_row),
              "the shaders know a grid's rows");

static const char VOXELS[] = "field's voxels";
static const char SHARDS[] = "field's shards";

/* Lists the bricks from `first` up to `end` that are not listed yet. */
static void list_bricks(wk_field *field, uint32_t index, const uint32_t first[3],
                        const uint32_t end[3]) {
    const wk_voxel_grid *grid = &field->grids.items[index];
    for (uint32_t z = first[2]; z < end[2]; z++)
        for (uint32_t y = first[1]; y < end[1]; y++)
            for (uint32_t x = first[0]; x < end[0]; x++) {
                uint32_t brick =
                    grid->first_brick + (z * grid->bricks[1] + y) * grid->bricks[0] + x;
                if (!field->are_stale.items[brick])
                    field->stale_bricks.items[field->stale_bricks.count++] =
                        ((index << WK_BRICK_BITS | z) << WK_BRICK_BITS | y) << WK_BRICK_BITS | x;
                field->are_stale.items[brick] = true;
            }
}

static void list_bricks_near(wk_field *field, uint32_t index, wick_bounds bounds) {
    const wk_voxel_grid *grid = &field->grids.items[index];
    const float low[3] = WK_XYZ(bounds.low);
    const float high[3] = WK_XYZ(bounds.high);
    uint32_t first[3];
    uint32_t end[3];
    for (int axis = 0; axis < 3; axis++) {
        double from = ((double)low[axis] - grid->corner[axis]) / grid->voxel - WK_BAND;
        double to = ((double)high[axis] - grid->corner[axis]) / grid->voxel + WK_BAND;
        first[axis] = (uint32_t)wk_clamp(from / WK_BRICK_SIDE, 0, grid->bricks[axis]);
        end[axis] = (uint32_t)wk_clamp(ceil(to / WK_BRICK_SIDE), 0, grid->bricks[axis]);
    }
    list_bricks(field, index, first, end);
}

/* `moved` has a bit for each grid that is stale throughout. */
static bool find_stale_bricks(const wick_allocator *allocator, wk_field *field, uint32_t moved) {
    uint32_t count = field->grids.brick_count;
    field->stale_bricks.count = 0;
    if (!WK_RESERVE(allocator, &field->are_stale, count) ||
        !WK_RESERVE(allocator, &field->stale_bricks, count))
        return false;
    memset(field->are_stale.items, 0, count * sizeof(bool));
    for (uint32_t i = 0; i < field->grids.count; i++) {
        if (moved >> i & 1)
            list_bricks(field, i, (uint32_t[3]){0}, field->grids.items[i].bricks);
        else
            for (size_t change = 0; change < field->seats.changes.count; change++)
                list_bricks_near(field, i, field->seats.changes.items[change]);
    }
    return true;
}

static void set_word(wk_row *rows, size_t word, uint32_t value) {
    rows[word / WK_ROW_WORDS].words[word % WK_ROW_WORDS] = value;
}

/* The grids as seen from the eye, each seat's instance, and each instance's seat. */
static wick_status write_tables(wk_gpu *gpu, wk_tracer3d *tracer, const wk_field *field,
                                wick_vec3 eye, wick_error *err) {
    const wk_seats *seats = &field->seats;
    uint32_t instances = field->grids.count * WK_GRID_ROWS * WK_ROW_WORDS;
    uint32_t places = instances + (uint32_t)seats->are_taken.count;
    uint32_t rows = wk_divide_up(places + (uint32_t)seats->now.count, WK_ROW_WORDS);
    WK_TRY(wk_scenery_fit(gpu, &tracer->scenery, rows, &tracer->field_block, err));
    wk_row *draft = wk_scenery_draft(gpu, &tracer->scenery, rows);
    if (!draft)
        return wk_out_of_memory(err);

    for (size_t i = 0; i < field->grids.count; i++) {
        wk_voxel_grid grid = field->grids.items[i];
        grid.corner[0] -= eye.x;
        grid.corner[1] -= eye.y;
        grid.corner[2] -= eye.z;
        memcpy(&draft[i * WK_GRID_ROWS], &grid, sizeof grid);
    }
    for (size_t i = 0; i < seats->now.count; i++) {
        const wk_sitter *sitter = &seats->now.items[i];
        uint32_t obstacle = wk_key_index(sitter->key);
        set_word(draft, instances + sitter->seat, obstacle);
        set_word(draft, places + obstacle, sitter->seat);
    }
    wk_block block = tracer->field_block;
    WK_TRY(wk_scenery_write(gpu, &tracer->scenery, block, err));
    wk_row header = {
        {wk_first_row(block), field->grids.count, block.first + instances, block.first + places}};
    return wk_scenery_write_header(gpu, &tracer->scenery, WK_FIELD_ROW, header, err);
}

static wick_status plan(wk_field *field, wk_tracer3d *tracer, const wk_job3d *job,
                        wick_error *err) {
    const wick_allocator *allocator = &job->gpu->allocator;
    if (field->is_pending || !wk_graph_result(job->graph, VOXELS))
        field->grids = (wk_grids){0};
    field->is_pending = true;
    uint32_t moved = wk_place_grids(&field->grids, &tracer->bvh, job->scene, job->canvas.quality);
    if (!wk_seat_obstacles(allocator, &field->seats, &tracer->bvh, job->scene) ||
        !find_stale_bricks(allocator, field, moved))
        return wk_out_of_memory(err);
    return write_tables(job->gpu, tracer, field, job->scene->frame.camera.eye, err);
}

/* The last frame's, if it has the right size. It is kept for the next. */
static wk_resource open_texture(wk_graph *graph, const wk_field *field, const char *name,
                                WGPUTextureFormat format, uint32_t tile) {
    uint32_t height = field->grids.brick_count / WK_BRICK_COLUMNS * tile;
    const wk_storage *last = wk_graph_result(graph, name);
    wk_resource texture;
    if (!last || last->height != height)
        texture = wk_graph_texture(graph, name, format, WK_BRICK_COLUMNS * tile, height);
    else if (field->stale_bricks.count > 0)
        texture = wk_graph_revise(graph, wk_graph_previous(graph, name));
    else
        texture = wk_graph_previous(graph, name);
    wk_graph_keep(graph, texture);
    return texture;
}

static void add_build(wk_graph *graph, const wk_field *field, wk_rays *rays) {
    rays->voxels = open_texture(graph, field, VOXELS, WGPUTextureFormat_R32Uint, WK_VOXEL_TILE);
    rays->shards = open_texture(graph, field, SHARDS, WGPUTextureFormat_RGBA32Uint, WK_SHARD_TILE);
    if (field->stale_bricks.count == 0)
        return;
    wk_resource stale = WK_UPLOAD(graph, "stale bricks", field->stale_bricks);
    wk_pass pass = {
        .name = "field",
        .kernel = {.path = "gi3d/field/build.wgsl", .entry = "build"},
        .bindings = {[WK_AT_SCENERY] = WK_READ(rays->scenery),
                     [WK_AT_STALE_BRICKS] = WK_READ(stale),
                     [WK_AT_VOXELS] = WK_WRITE(rays->voxels),
                     [WK_AT_SHARDS] = WK_WRITE(rays->shards)},
        .groups = {(uint32_t)field->stale_bricks.count},
        .is_light = true,
    };
    wk_graph_add(graph, &pass);
}

wick_status wk_add_field_rays(wk_field *field, wk_tracer3d *tracer, const wk_job3d *job,
                              const wk_passes *passes, wk_rays *out, wick_error *err) {
    WK_TRY(wk_update_scenery(tracer, job, err));
    WK_TRY(plan(field, tracer, job, err));
    WK_TRY(wk_import_scenery(tracer, job, passes, out, err));
    add_build(passes->graph, field, out);
    return WICK_OK;
}

void wk_add_field_view(const wk_passes *passes, const wk_rays *rays) {
    wk_pass pass = {
        .name = "inspect",
        .kernel = {.path = "gi3d/field/view.wgsl", .entry = "show_field"},
        WK_UNIFORMS(passes->uniforms),
        .bindings = {[WK_AT_OUTPUT] = WK_WRITE(passes->radiance)},
        .groups = WK_OVER_PIXELS(passes->canvas->width, passes->canvas->height),
    };
    wk_bind_rays(passes, rays, &pass);
    wk_graph_add(passes->graph, &pass);
}

void wk_field_release(const wick_allocator *allocator, wk_field *field) {
    wk_seats_release(allocator, &field->seats);
    wk_free(allocator, field->are_stale.items);
    wk_free(allocator, field->stale_bricks.items);
}
