#include "board/ink/passes.h"

#include <assert.h>

#include "board/ink/layout.h"

#define DRY_INK "dry ink"

enum {
    /* More are as quick to paint with all the rest. */
    MOST_FRESH = 1024
};

/* Those of paint.wgsl. */
typedef struct ink_uniforms {
    wk_inking inking;
    wk_raster raster;
} ink_uniforms;

static_assert(offsetof(ink_uniforms, raster) % 16 == 0, "the uniforms are laid out as in WGSL");

typedef struct coat {
    wk_binned binned;
    size_t first, end;   /* Of its shapes. */
    wk_resource beneath; /* Default: the paper. */
} coat;

static wk_resource add_coat(const wk_ink *ink, wk_graph *graph, coat laid, const char *name) {
    const uint32_t *size = ink->grid.size;
    const wk_raster *raster = &laid.binned.raster;
    wick_color paper = ink->paper_color;
    ink_uniforms uniforms = {
        {.paper = {(float)paper.r / UINT8_MAX, (float)paper.g / UINT8_MAX,
                   (float)paper.b / UINT8_MAX},
         .first_summary = (uint32_t)(raster->shape_count - laid.end) / WK_SUMMARY_SHAPES,
         .end_summary =
             wk_divide_up(raster->shape_count - (uint32_t)laid.first, WK_SUMMARY_SHAPES)},
        *raster};
    bool is_wide = ink->gpu->adapter_info.is_software;
    uint32_t rows = is_wide ? 2 : 4;
    bool has_fills = ink->sheet->has_fills || (ink->has_wet && ink->wet.brush == WICK_BRUSH_FILL);
    wk_resource output =
        wk_graph_texture(graph, name, WGPUTextureFormat_RGBA8Unorm, size[0], size[1]);
    wk_pass pass = {
        .name = "ink",
        .kernel = {.path = "board/ink/paint.wgsl",
                   .entry = "paint",
                   .features = {WK_FEATURE("over", laid.beneath.id), WK_FEATURE("wide", is_wide)},
                   .constants = {{"ROWS", rows}, {"HAS_FILLS", has_fills}}},
        WK_UNIFORMS(uniforms),
        .bindings = {[4] = WK_WRITE(output)},
        .groups = {raster->tiles[0], wk_divide_up(size[1], rows * WK_INK_STRIPS)},
    };
    if (laid.beneath.id)
        pass.bindings[5] = WK_READ(laid.beneath);
    wk_bind_binned(&laid.binned, &pass);
    wk_graph_add(graph, &pass);
    return output;
}

static coat bin(const wk_ink *ink, wk_graph *graph, wk_resource shapes, wk_resource twigs,
                size_t count) {
    wk_drawing drawing = {
        .shapes = shapes, .texels = twigs, .shape_count = (uint32_t)count, .is_top_down = true};
    return (coat){.binned = wk_drawing_bin(graph, &drawing, &ink->grid), .end = count};
}

static wk_resource paint_all(wk_ink *ink, wk_graph *graph, const char *name) {
    const wk_sheet *sheet = ink->sheet;
    size_t count = sheet->order.count;
    coat next = bin(ink, graph, wk_graph_import(graph, "strokes", &sheet->shapes),
                    wk_graph_import(graph, "points", &sheet->twigs), count);
    do {
        next.end = ink->gpu->cuts_loops ? wk_end_of_batch(ink, next.first) : count;
        next.beneath = add_coat(ink, graph, next, name);
        next.first = next.end;
    } while (next.end < count);
    return next.beneath;
}

static wk_resource paint_fresh(wk_ink *ink, wk_graph *graph, wk_resource older, const char *name) {
    const wk_sheet *sheet = ink->sheet;
    ink->fresh.count = 0;
    for (size_t slot = ink->before.count; slot < sheet->order.count; slot++)
        if (!WK_PUSH(&ink->gpu->allocator, &ink->fresh, wk_shape_in(sheet, slot)))
            wk_graph_out_of_memory(graph);
    size_t count = ink->fresh.count;
    coat fresh =
        bin(ink, graph, wk_graph_upload(graph, "fresh", ink->fresh.items, count * sizeof(wk_shape)),
            wk_graph_import(graph, "points", &sheet->twigs), count);
    fresh.beneath = older;
    return add_coat(ink, graph, fresh, name);
}

static bool same_grid(const wk_grid *a, const wk_grid *b) {
    return a->corner[0] == b->corner[0] && a->corner[1] == b->corner[1] && a->scale == b->scale &&
           a->size[0] == b->size[0] && a->size[1] == b->size[1];
}

static bool is_part_of(const wk_dry_ink *old, const wk_dry_ink *now) {
    return old->name && old->edition == now->edition && old->count <= now->count &&
           now->count - old->count <= MOST_FRESH && same_grid(&old->grid, &now->grid) &&
           memcmp(&old->paper, &now->paper, sizeof now->paper) == 0;
}

static wk_resource paint_dry(wk_ink *ink, wk_graph *graph, const char *name) {
    const wk_sheet *sheet = ink->sheet;
    ink->after =
        (wk_dry_ink){name, sheet->edition, sheet->order.count, ink->grid, ink->paper_color};
    const wk_storage *kept =
        is_part_of(&ink->before, &ink->after) ? wk_graph_result(graph, ink->before.name) : NULL;
    if (!kept)
        return paint_all(ink, graph, name);
    wk_resource older = wk_graph_import(graph, name, kept);
    return ink->before.count == ink->after.count ? older : paint_fresh(ink, graph, older, name);
}

wk_resource wk_paint_ink(wk_paper *paper, wk_graph *graph, const char *name) {
    wk_ink *ink = (wk_ink *)paper;
    wk_resource dry = paint_dry(ink, graph, name && !ink->has_wet ? name : DRY_INK);
    wk_graph_keep(graph, dry);
    if (!ink->has_wet)
        return dry;

    ink->wet_shape = wk_shape_from_mark(&ink->wet, 0);
    const wk_twig *twigs = ink->wet_tree.twigs.items;
    coat wet = bin(
        ink, graph, wk_graph_upload(graph, "wet", &ink->wet_shape, sizeof(wk_shape)),
        wk_graph_upload(graph, "wet points", twigs, ink->wet_tree.twigs.count * sizeof *twigs), 1);
    wet.beneath = dry;
    return add_coat(ink, graph, wet, name ? name : "ink");
}

void wk_ink_release(const wick_allocator *allocator, wk_ink *ink) {
    wk_nursery_release(allocator, &ink->wet_tree);
    wk_free(allocator, ink->fresh.items);
    wk_free(allocator, ink->crowds.items);
}
