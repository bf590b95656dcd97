#include "light2d/lattice.h"

#include "base/numbers.h"

enum {
    /* Every pixel has two probes beyond it on each side. */
    MARGIN_PROBES = 2,
    /* The coarse probes lie at least this many of the fine ones apart. */
    LEAST_FAR_STRIDE = 2,
    /* There are enough for this stride over seven views, which is the default reach. */
    USUAL_FAR_STRIDE = 16,
    FEWEST_FAR_PROBES = 64,
    MOST_FAR_PROBES = 288,
};

static uint32_t top_level_for(const uint32_t probes[2]) {
    uint32_t level = 1;
    while (2U << level < WK_MAX(probes[0], probes[1]))
        level++;
    return level;
}

wk_lattice wk_lattice_around(const wk_grid *view, uint32_t shrink, uint32_t spacing,
                             uint32_t margin) {
    wk_lattice lattice = {.field.scale = view->scale / shrink, .spacing = spacing};
    uint32_t extra = MARGIN_PROBES + wk_divide_up(margin, spacing);
    for (int axis = 0; axis < 2; axis++) {
        lattice.field.corner[axis] =
            (floor(view->corner[axis] / shrink / spacing) - extra) * spacing;
        lattice.probes[axis] = wk_divide_up(view->size[axis], shrink * spacing) + 2 * extra + 1;
        lattice.room[axis] = lattice.probes[axis];
        lattice.field.size[axis] = lattice.probes[axis] * spacing;
    }
    lattice.top_level = top_level_for(lattice.room);
    return lattice;
}

wk_lattice wk_lattice_over(const wk_lattice *near, const wk_grid *view, wk_bounds world) {
    double scale = near->field.scale;
    double view_probes = WK_MAX(view->size[0], view->size[1]) * scale / view->scale / near->spacing;
    uint32_t room = (uint32_t)wk_clamp(7 * view_probes / USUAL_FAR_STRIDE + 6, FEWEST_FAR_PROBES,
                                       MOST_FAR_PROBES);
    double low[2] = {world.left * scale, world.top * scale};
    double size[2] = {(world.right - world.left) * scale, (world.bottom - world.top) * scale};

    wk_lattice far = {
        .field.scale = scale, .spacing = LEAST_FAR_STRIDE * near->spacing, .room = {room, room}};
    while ((double)far.spacing * (room - 4) < fmax(size[0], size[1]) && far.spacing < 1U << 30)
        far.spacing *= 2;
    for (int axis = 0; axis < 2; axis++) {
        far.field.corner[axis] = (floor(low[axis] / far.spacing) - 1) * far.spacing;
        far.probes[axis] = (uint32_t)fmin(ceil(size[axis] / far.spacing) + 4, room);
    }
    far.top_level = top_level_for(far.room);
    return far;
}

uint64_t wk_lattice_capacity(const wk_lattice *lattice, uint32_t level) {
    const uint32_t *room = lattice->room;
    return 2 * ((uint64_t)wk_divide_up(room[0], 1U << level) * room[1] +
                (uint64_t)wk_divide_up(room[1], 1U << level) * room[0]);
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
