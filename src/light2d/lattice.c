#include "light2d/lattice.h"

#include "base/numbers.h"

/* Every pixel of the view has two probes beyond it on each side. */
static const uint32_t MARGIN_PROBES = 2;

wk_lattice wk_lattice_around(const wk_grid *view, uint32_t spacing) {
    wk_lattice lattice = {.field.scale = view->scale, .spacing = spacing, .top_level = 1};
    uint32_t margin = MARGIN_PROBES * spacing;
    for (int axis = 0; axis < 2; axis++) {
        lattice.field.corner[axis] = floor((view->corner[axis] - margin) / spacing) * spacing;
        lattice.probes[axis] = wk_divide_up(view->size[axis], spacing) + 2 * MARGIN_PROBES + 1;
        lattice.field.size[axis] = lattice.probes[axis] * spacing;
        while (2U << lattice.top_level < lattice.probes[axis])
            lattice.top_level++;
    }
    return lattice;
}

static uint32_t most_columns(const wk_lattice *lattice, int axis, uint32_t level) {
    return wk_divide_up(lattice->probes[axis], 1U << level);
}

uint64_t wk_lattice_capacity(const wk_lattice *lattice, uint32_t level) {
    return 2 * ((uint64_t)most_columns(lattice, 0, level) * lattice->probes[1] +
                (uint64_t)most_columns(lattice, 1, level) * lattice->probes[0]);
}

wk_level wk_lattice_level(const wk_lattice *lattice, uint32_t level) {
    uint32_t reach = 1U << level;
    wk_level result = {.reach = (int32_t)reach};
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int axis = quadrant / 2;
        uint32_t count = lattice->probes[axis];
        int64_t first = llround(lattice->field.corner[axis] / lattice->spacing);
        if (quadrant % 2 == 1)
            first = -(first + count - 1);
        /* The pattern of columns repeats, so small numbers serve anywhere in the world. */
        uint32_t phase = (uint32_t)((uint64_t)first % (2U << lattice->top_level));

        result.first_columns[quadrant] = (int32_t)wk_divide_up(phase, reach);
        result.end_columns[quadrant] = (int32_t)wk_divide_up(phase + count, reach);
        result.rows[quadrant] = (int32_t)lattice->probes[1 - axis];
    }
    return result;
}
