#include "board/ink/tree.h"

#include "board/ink/layout.h"

#define PLACE_MASK ((1U << WK_PLACE_BITS) - 1)

/* Rounds up. */
static uint32_t pack_slack(float quanta) {
    uint32_t bits = 0;
    memcpy(&bits, &quanta, sizeof bits);
    uint32_t steps = (bits >> WK_SLACK_SHIFT) + 1;
    return WK_MIN(WK_MAX(steps, WK_SLACK_BIAS) - WK_SLACK_BIAS, UINT8_MAX);
}

static float slack_of(wk_twig twig) {
    uint32_t bits = ((twig.words[1] >> WK_PLACE_BITS) + WK_SLACK_BIAS) << WK_SLACK_SHIFT;
    float quanta = 0;
    memcpy(&quanta, &bits, sizeof quanta);
    return quanta;
}

wk_dab wk_dab_of_twig(wk_twig twig) {
    return (wk_dab){twig.words[0] & PLACE_MASK, twig.words[1] & PLACE_MASK,
                    (uint8_t)(twig.words[0] >> WK_PLACE_BITS)};
}

static float difference(uint32_t to, uint32_t from) {
    return (float)((int32_t)to - (int32_t)from);
}

/* How far a dab's outline is from that of the chord. `thickness` is a step of pressure, in quanta.
 */
static float stray(wk_dab a, wk_dab middle, wk_dab b, float thickness) {
    float along_x = difference(b.x, a.x);
    float along_y = difference(b.y, a.y);
    float x = difference(middle.x, a.x);
    float y = difference(middle.y, a.y);
    float share = (x * along_x + y * along_y) / (along_x * along_x + along_y * along_y + 1e-12f);
    share = WK_MIN(WK_MAX(share, 0), 1);
    x -= share * along_x;
    y -= share * along_y;
    float swell =
        difference(middle.pressure, a.pressure) - share * difference(b.pressure, a.pressure);
    return sqrtf(x * x + y * y) + fabsf(swell) * thickness;
}

/* From the leaves up. Each node's slack is also left at its start, where its parent finds it. */
static void plant(const wk_dab *dabs, uint32_t last, float thickness, float *slacks,
                  wk_twig *twigs) {
    for (uint32_t i = 0; i <= last; i++) {
        twigs[i] = (wk_twig){{dabs[i].x | (uint32_t)dabs[i].pressure << WK_PLACE_BITS, dabs[i].y}};
        slacks[i] = 0;
    }
    for (size_t half = 1; half < last; half *= 2) {
        for (size_t start = 0; start + half < last; start += 2 * half) {
            size_t middle = start + half;
            size_t end = WK_MIN(middle + half, last);
            slacks[start] = WK_MAX(slacks[start], slacks[middle]) +
                            stray(dabs[start], dabs[middle], dabs[end], thickness);
            twigs[middle].words[1] |= pack_slack(slacks[start]) << WK_PLACE_BITS;
        }
    }
}

static bool make_room(const wick_allocator *allocator, wk_nursery *nursery, const wk_mark *mark) {
    size_t count = wk_twig_count(mark);
    return WK_RESERVE(allocator, &nursery->dabs, count) &&
           WK_RESERVE(allocator, &nursery->slacks, count) &&
           WK_RESERVE(allocator, &nursery->twigs, count);
}

static float radius_of(const wk_mark *mark) {
    return mark->brush == WICK_BRUSH_FILL ? 0 : mark->width / 2;
}

static void finish_tree(wk_nursery *nursery, const wk_mark *mark) {
    uint32_t count = wk_twig_count(mark);
    if (count > mark->point_count)
        nursery->dabs.items[count - 1] = nursery->dabs.items[0];
    plant(nursery->dabs.items, count - 1, radius_of(mark) / UINT8_MAX / mark->quantum,
          nursery->slacks.items, nursery->twigs.items + nursery->twigs.count);
    nursery->twigs.count += count;
}

bool wk_grow_tree(const wick_allocator *allocator, wk_nursery *nursery, const wick_board *board,
                  const wk_mark *mark) {
    if (!make_room(allocator, nursery, mark))
        return false;
    wk_board_dabs(board, mark, nursery->dabs.items);
    finish_tree(nursery, mark);
    return true;
}

bool wk_grow_wet_tree(const wick_allocator *allocator, wk_nursery *nursery,
                      const wick_stroke *stroke, const wk_mark *mark) {
    if (!make_room(allocator, nursery, mark))
        return false;
    for (size_t i = 0; i < stroke->point_count; i++)
        nursery->dabs.items[i] = wk_dab_of(mark, stroke->points[i]);
    finish_tree(nursery, mark);
    return true;
}

void wk_nursery_release(const wick_allocator *allocator, wk_nursery *nursery) {
    wk_free(allocator, nursery->dabs.items);
    wk_free(allocator, nursery->slacks.items);
    wk_free(allocator, nursery->twigs.items);
}

uint32_t wk_next_corner(const wk_twig *twigs, uint32_t count, uint32_t at, double tolerance) {
    uint32_t last = count - 1;
    size_t span = at > 0 ? at & (0 - at) : wk_next_power_of_two(last);
    while (span > 1 && (at + span / 2 >= last || slack_of(twigs[at + span / 2]) > tolerance))
        span /= 2;
    return (uint32_t)WK_MIN(at + span, last);
}

wk_bounds wk_mark_bounds(const wk_mark *mark) {
    wk_bounds points = {0, 0, (double)mark->quantum * mark->extent[0],
                        (double)mark->quantum * mark->extent[1]};
    return wk_bounds_grown(wk_bounds_moved(points, mark->origin.x, mark->origin.y),
                           radius_of(mark));
}

wk_shape wk_shape_from_mark(const wk_mark *mark, uint32_t first_twig) {
    wk_bounds bounds = wk_mark_bounds(mark);
    float x = (float)((bounds.left + bounds.right) / 2);
    float y = (float)((bounds.top + bounds.bottom) / 2);
    uint32_t kind = mark->brush == WICK_BRUSH_FILL ? WK_SHAPE_OUTLINE : WK_SHAPE_STROKE;
    const float per_byte = 1.0f / UINT8_MAX;
    return (wk_shape){
        .center = {x, y},
        .half_size = {(float)WK_MAX(x - bounds.left, bounds.right - x),
                      (float)WK_MAX(y - bounds.top, bounds.bottom - y)},
        .axis = {1, 0},
        .radius = radius_of(mark),
        .flags = mark->is_seen ? kind : WK_SHAPE_HIDDEN,
        .albedo = {(float)mark->color.r * per_byte, (float)mark->color.g * per_byte,
                   (float)mark->color.b * per_byte},
        .opacity = 1 - (float)mark->color.transparency * per_byte,
        .emission = {(float)(mark->origin.x - x), (float)(mark->origin.y - y), mark->quantum},
        .image = first_twig,
        .image_size = wk_twig_count(mark),
    };
}
