/* A stroke as layout.wgsl has it. */
#ifndef WK_BOARD_INK_TREE_H
#define WK_BOARD_INK_TREE_H

#include "board/marks.h"
#include "raster2d/shapes.h"

typedef struct wk_twig {
    uint32_t words[2];
} wk_twig;

/* What making trees needs, kept from one to the next. Zeroed, it is ready. */
typedef struct wk_nursery {
    WK_ARRAY(wk_dab) dabs;
    WK_ARRAY(float) slacks;
    WK_ARRAY(wk_twig) twigs;
} wk_nursery;

/* A dot and a fill repeat their first point. */
static inline uint32_t wk_twig_count(const wk_mark *mark) {
    return mark->point_count + (mark->point_count == 1 || mark->brush == WICK_BRUSH_FILL);
}

/* Each appends a tree to the nursery's twigs, and tells whether memory sufficed. */
bool wk_grow_tree(const wick_allocator *allocator, wk_nursery *nursery, const wick_board *board,
                  const wk_mark *mark);
bool wk_grow_wet_tree(const wick_allocator *allocator, wk_nursery *nursery,
                      const wick_stroke *stroke, const wk_mark *mark);

void wk_nursery_release(const wick_allocator *allocator, wk_nursery *nursery);

/* The end of the longest chord from a twig that strays by no more than so many quanta. */
uint32_t wk_next_corner(const wk_twig *twigs, uint32_t count, uint32_t at, double tolerance);

wk_dab wk_dab_of_twig(wk_twig twig);

/* With its width. */
wk_bounds wk_mark_bounds(const wk_mark *mark);

wk_shape wk_shape_from_mark(const wk_mark *mark, uint32_t first_twig);

#endif
