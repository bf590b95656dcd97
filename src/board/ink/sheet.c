#include "board/ink/sheet.h"

#include "gpu/heap.h"

enum {
    /* How much is made before it is sent, so that a large board is never in memory twice. */
    BATCH_TWIGS = 1 << 18,
    BATCH_SHAPES = 1 << 14,
    MOST_SINGLE_WRITES = 64
};

static wick_status send(wk_gpu *gpu, const wk_storage *buffer, uint64_t offset, const void *data,
                        size_t bytes, bool has_more, wick_error *err) {
    WK_TRY(wk_gpu_write(gpu, buffer, offset, data, bytes, err));
    return has_more ? wk_gpu_flush(gpu, err) : WICK_OK;
}

/* Forgets the strokes that the board no longer has. Their slots are the caller's to mend. */
static void drop_lost(wk_sheet *sheet, const wk_marks *marks) {
    for (size_t count = sheet->leaves.count; count > 0; sheet->leaves.count = --count) {
        const wk_leaf *leaf = &sheet->leaves.items[count - 1];
        if (count <= marks->all.count && leaf->serial == marks->all.items[count - 1].serial)
            break;
        sheet->twig_count = leaf->first_twig;
    }
}

static wick_status make_room(wk_gpu *gpu, wk_sheet *sheet, const wk_marks *marks, wick_error *err) {
    size_t count = marks->all.count;
    uint64_t twigs = sheet->twig_count;
    for (size_t i = sheet->leaves.count; i < count; i++)
        twigs += wk_twig_count(&marks->all.items[i]);
    if (!WK_RESERVE(&gpu->allocator, &sheet->leaves, count - sheet->leaves.count) ||
        !WK_RESERVE(&gpu->allocator, &sheet->order, count - WK_MIN(count, sheet->order.count)) ||
        !WK_RESERVE(&gpu->allocator, &sheet->staged, WK_MIN(count, BATCH_SHAPES)))
        return wk_out_of_memory(err);
    if (twigs > UINT32_MAX / 2)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT, "the board has over 2^31 points");
    WK_TRY(
        wk_buffer_grow(gpu, &sheet->twigs, "a board's points", (twigs + 1) * sizeof(wk_twig), err));
    return wk_buffer_grow(gpu, &sheet->shapes, "a board's strokes", (count + 1) * sizeof(wk_shape),
                          err);
}

static wick_status add_leaves(wk_gpu *gpu, wk_sheet *sheet, const wk_marks *marks,
                              wick_error *err) {
    wk_nursery *nursery = &sheet->nursery;
    while (sheet->leaves.count < marks->all.count) {
        size_t end = sheet->leaves.count;
        nursery->twigs.count = 0;
        for (; end < marks->all.count && nursery->twigs.count < BATCH_TWIGS; end++) {
            const wk_mark *mark = &marks->all.items[end];
            sheet->leaves.items[end] = (wk_leaf){
                mark->serial, sheet->twig_count + (uint32_t)nursery->twigs.count, (uint32_t)end};
            sheet->has_fills |= mark->brush == WICK_BRUSH_FILL;
            if (!wk_grow_tree(&gpu->allocator, nursery, sheet->board, mark))
                return wk_out_of_memory(err);
        }
        WK_TRY(send(gpu, &sheet->twigs, (uint64_t)sheet->twig_count * sizeof(wk_twig),
                    nursery->twigs.items, nursery->twigs.count * sizeof(wk_twig),
                    end < marks->all.count, err));
        sheet->leaves.count = end;
        sheet->twig_count += (uint32_t)nursery->twigs.count;
    }
    return WICK_OK;
}

/* A counting sort by depth. Returns the first slot that has changed. */
static size_t sort_slots(wk_sheet *sheet, const wk_marks *marks, size_t kept) {
    wk_leaf *leaves = sheet->leaves.items;
    uint32_t *order = sheet->order.items;
    size_t count = marks->all.count;
    size_t first_changed = 0;
    for (size_t i = 0; i < count; i++)
        leaves[i].slot = 0;
    for (size_t i = 0; i < count; i++)
        leaves[marks->all.items[i].depth].slot++;
    for (uint32_t i = 0, end = 0; i < count; i++)
        leaves[i].slot = end += leaves[i].slot;
    /* A stroke that others were cut from comes before them, so its count ends as its own slot. */
    for (size_t i = count; i-- > 0;) {
        uint32_t slot = --leaves[marks->all.items[i].depth].slot;
        leaves[i].slot = slot;
    }

    while (first_changed < WK_MIN(sheet->order.count, count) && order[first_changed] < kept &&
           leaves[order[first_changed]].slot == first_changed)
        first_changed++;
    for (uint32_t i = 0; i < count; i++)
        order[leaves[i].slot] = i;
    return first_changed;
}

/* Gives each stroke its slot, of which the first `kept` had theirs. Returns the first slot that has
 * changed. */
static size_t arrange(wk_sheet *sheet, const wk_marks *marks, size_t kept) {
    bool is_on_top = sheet->order.count >= kept;
    for (size_t slot = kept; slot < sheet->order.count; slot++)
        is_on_top &= sheet->order.items[slot] >= kept;
    for (size_t i = kept; i < marks->all.count; i++)
        is_on_top &= marks->all.items[i].depth == i;

    size_t first_changed = is_on_top ? kept : sort_slots(sheet, marks, kept);
    for (size_t i = kept; is_on_top && i < marks->all.count; i++)
        sheet->order.items[i] = (uint32_t)i;
    sheet->order.count = marks->all.count;
    return first_changed;
}

static bool list_solids(const wick_allocator *allocator, wk_sheet *sheet, size_t first_slot) {
    while (sheet->solids.count > 0 && sheet->solids.items[sheet->solids.count - 1] >= first_slot)
        sheet->solids.count--;
    for (size_t slot = first_slot; slot < sheet->order.count; slot++) {
        uint8_t brush = wk_mark_in(sheet, slot)->brush;
        if ((brush == WICK_BRUSH_WALL || brush == WICK_BRUSH_LIGHT) &&
            !WK_PUSH(allocator, &sheet->solids, (uint32_t)slot))
            return false;
    }
    return true;
}

static wick_status write_shapes(wk_gpu *gpu, wk_sheet *sheet, size_t first, size_t end,
                                wick_error *err) {
    for (; first < end; first += BATCH_SHAPES) {
        size_t count = WK_MIN(end - first, BATCH_SHAPES);
        for (size_t i = 0; i < count; i++)
            sheet->staged.items[i] = wk_shape_in(sheet, first + i);
        WK_TRY(send(gpu, &sheet->shapes, first * sizeof(wk_shape), sheet->staged.items,
                    count * sizeof(wk_shape), first + count < end, err));
    }
    return WICK_OK;
}

/* Rewrites the slots under `end` whose strokes were moved, shown or hidden. */
static wick_status write_touched(wk_gpu *gpu, wk_sheet *sheet, const wk_marks *marks, size_t end,
                                 wick_error *err) {
    bool is_known = sheet->changes_seen >= marks->forgotten;
    size_t first = is_known ? (size_t)(sheet->changes_seen - marks->forgotten) : 0;
    bool is_few = marks->touched.count - first <= MOST_SINGLE_WRITES;
    size_t low = is_known ? end : 0;
    size_t high = is_known ? 0 : end;
    for (size_t i = first; is_known && i < marks->touched.count; i++) {
        uint32_t stroke = marks->touched.items[i];
        size_t slot = stroke < sheet->leaves.count ? sheet->leaves.items[stroke].slot : end;
        if (slot >= end)
            continue;
        low = WK_MIN(low, slot);
        high = WK_MAX(high, slot + 1);
        if (is_few)
            WK_TRY(write_shapes(gpu, sheet, slot, slot + 1, err));
    }
    if (low < high)
        sheet->edition = ++gpu->last_serial;
    return is_known && is_few ? WICK_OK : write_shapes(gpu, sheet, low, high, err);
}

static wick_status catch_up(wk_gpu *gpu, wk_sheet *sheet, const wk_marks *marks, wick_error *err) {
    size_t old_count = sheet->order.count;
    drop_lost(sheet, marks);
    size_t kept = sheet->leaves.count;
    WK_TRY(make_room(gpu, sheet, marks, err));
    WK_TRY(add_leaves(gpu, sheet, marks, err));

    size_t first_changed = arrange(sheet, marks, kept);
    if (first_changed < old_count || old_count == 0)
        sheet->edition = ++gpu->last_serial;
    if (!list_solids(&gpu->allocator, sheet, first_changed))
        return wk_out_of_memory(err);
    WK_TRY(write_shapes(gpu, sheet, first_changed, sheet->order.count, err));
    return write_touched(gpu, sheet, marks, first_changed, err);
}

wick_status wk_sheet_update(wk_gpu *gpu, wk_sheet *sheet, wick_error *err) {
    const wk_marks *marks = wk_board_marks(sheet->board);
    wick_status status = catch_up(gpu, sheet, marks, err);
    sheet->changes_seen = marks->forgotten + marks->touched.count;
    if (status != WICK_OK)
        sheet->leaves.count = sheet->order.count = sheet->solids.count = sheet->twig_count = 0;
    return status;
}

void wk_sheet_release(wk_gpu *gpu, wk_sheet *sheet) {
    wk_storage_release(gpu, &sheet->shapes);
    wk_storage_release(gpu, &sheet->twigs);
    wk_nursery_release(&gpu->allocator, &sheet->nursery);
    wk_free(&gpu->allocator, sheet->leaves.items);
    wk_free(&gpu->allocator, sheet->order.items);
    wk_free(&gpu->allocator, sheet->solids.items);
    wk_free(&gpu->allocator, sheet->staged.items);
}
