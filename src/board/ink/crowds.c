/* Counts the strokes over each tile, to split a board into batches. */
#include "board/ink/passes.h"

enum {
    /* A stroke takes about 30 turns of a loop in a tile that it winds through. */
    MOST_IN_TILE = 2048
};

static size_t tile_at(double place, double scale, double corner, size_t tiles) {
    return (size_t)wk_clamp((place * scale - corner) / WK_TILE, 0, (double)tiles - 1);
}

/* Marks the corners of each stroke's tiles, so that sums along both axes give the counts. */
static void add_strokes(const wk_ink *ink, size_t first, size_t end, size_t columns, size_t rows) {
    const wk_grid *grid = &ink->grid;
    wk_bounds view = wk_grid_bounds(grid);
    int32_t *corners = ink->crowds.items;
    for (size_t slot = first; slot < end; slot++) {
        const wk_mark *mark = wk_mark_in(ink->sheet, slot);
        wk_bounds bounds = wk_mark_bounds(mark);
        if (!mark->is_seen || !wk_bounds_touch(bounds, view))
            continue;
        size_t left = tile_at(bounds.left, grid->scale, grid->corner[0], columns - 1);
        size_t right = tile_at(bounds.right, grid->scale, grid->corner[0], columns - 1) + 1;
        size_t top = tile_at(bounds.top, grid->scale, grid->corner[1], rows - 1);
        size_t bottom = tile_at(bounds.bottom, grid->scale, grid->corner[1], rows - 1) + 1;
        corners[top * columns + left]++;
        corners[top * columns + right]--;
        corners[bottom * columns + left]--;
        corners[bottom * columns + right]++;
    }
}

static bool is_crowded(const wk_ink *ink, size_t first, size_t end, size_t columns, size_t rows) {
    int32_t *counts = memset(ink->crowds.items, 0, columns * rows * sizeof *counts);
    add_strokes(ink, first, end, columns, rows);
    for (size_t y = 0; y < rows; y++) {
        int32_t along = 0;
        for (size_t at = y * columns; at < (y + 1) * columns; at++) {
            along += counts[at];
            counts[at] = along + (y > 0 ? counts[at - columns] : 0);
            if (counts[at] > MOST_IN_TILE)
                return true;
        }
    }
    return false;
}

size_t wk_end_of_batch(wk_ink *ink, size_t first) {
    size_t count = ink->sheet->order.count;
    size_t columns = wk_divide_up(ink->grid.size[0], WK_TILE) + 1;
    size_t rows = wk_divide_up(ink->grid.size[1], WK_TILE) + 1;
    bool can_count = WK_RESERVE(&ink->gpu->allocator, &ink->crowds, columns * rows);
    size_t end = count;
    while (end - first > MOST_IN_TILE && (!can_count || is_crowded(ink, first, end, columns, rows)))
        /* Summaries count from the top. */
        end = count - wk_round_up(count - first - (end - first + 1) / 2, WK_SUMMARY_SHAPES);
    return end;
}
