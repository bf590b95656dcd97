#include "io/level/patch.h"

#include "io/keep.h"

#include <math.h>

/* One axis of a patch, in the tile's pixels. */
typedef struct axis {
    int64_t tile, box, before, after; /* Lengths. The last two are of the borders. */
    int64_t phase;                    /* Where in the tile's middle the box's middle starts. */
} axis;

/* A run of the tile's pixels. */
typedef struct piece {
    int64_t start, length;
} piece;

static axis make_axis(uint32_t tile, float box, uint32_t before, uint32_t after, float pivot) {
    axis made = {.tile = tile, .box = llroundf(box)};
    if (before + after < tile) {
        made.before = WK_MIN(before, made.box);
        made.after = WK_MIN(after, made.box - made.before);
    }
    int64_t middle = made.tile - made.before - made.after;
    made.phase = (llroundf((float)(made.tile - made.box) * pivot) % middle + middle) % middle;
    return made;
}

/* There are at least this many pieces. */
static double count_copies(axis along) {
    return ceil((double)along.box / (double)along.tile);
}

static piece piece_at(axis along, int64_t at) {
    int64_t middle = along.tile - along.before - along.after;
    int64_t end = along.box - along.after;
    if (at < along.before)
        return (piece){0, along.before};
    if (at >= end)
        return (piece){along.tile - along.after, along.after};
    int64_t skipped = (at - along.before + along.phase) % middle;
    return (piece){along.before + skipped, WK_MIN(middle - skipped, end - at)};
}

void wk_stage_patch(wk_stage *stage, wk_node origin, const wk_style *style, const wk_patch *patch) {
    wk_placed_tile box = patch->box;
    wick_rect source = box.tile->source;
    float zoom = patch->zoom;
    wk_stage_light(stage, origin, style, box.pose,
                   (wick_vec2){box.corner.x + box.size.x / 2, box.corner.y + box.size.y / 2});
    if (!wk_reading(origin))
        return;
    axis across = make_axis(source.width, box.size.x / zoom, patch->borders[3], patch->borders[1],
                            patch->pivot.x);
    axis down = make_axis(source.height, box.size.y / zoom, patch->borders[0], patch->borders[2],
                          patch->pivot.y);
    double copies = count_copies(across) * count_copies(down);
    if (!wk_has_room(origin, (size_t)fmin(copies, WICK_MAX_SHAPES + 1.0)))
        return;
    wk_tile part = *box.tile;
    for (int64_t y = 0; y < down.box && wk_reading(origin); y += piece_at(down, y).length) {
        piece row = piece_at(down, y);
        for (int64_t x = 0; x < across.box && wk_reading(origin); x += piece_at(across, x).length) {
            piece column = piece_at(across, x);
            part.source =
                (wick_rect){source.x + (uint32_t)column.start, source.y + (uint32_t)row.start,
                            (uint32_t)column.length, (uint32_t)row.length};
            wick_vec2 corner = {box.corner.x + (float)x * zoom, box.corner.y + (float)y * zoom};
            wick_vec2 size = {(float)column.length * zoom, (float)row.length * zoom};
            wk_stage_sprite(stage, origin, style,
                            &(wk_placed_tile){&part, 0, box.pose, corner, size});
        }
    }
}
