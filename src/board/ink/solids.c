#include "board/ink/solids.h"

#include "base/color.h"

/* In pixels. What is out of view shows only by its shadows. */
static const double TOLERANCE = 0.25;
static const double UNSEEN_TOLERANCE = 2;

typedef struct caster {
    wk_ink *ink;
    const wick_sheet_view *view;
    wk_solid_taker taker;
    wk_bounds reach; /* In the frame's world. */
    WK_ARRAY(wick_vec2) corners;
} caster;

typedef struct spot {
    double x, y, width;
} spot;

void wick_sheet_night(wick_frame *frame, wick_sheet_view *view) {
    if (!frame || !view)
        return;
    frame->sky = (wick_rgb){0.07f, 0.085f, 0.14f};
    frame->bloom = 0.08f;
    view->dimming = 0.45f;
}

static wick_material material_of(const wk_mark *mark, float glow) {
    const uint8_t bytes[] = {mark->color.r, mark->color.g, mark->color.b};
    float gain = 1;
    if (mark->brush == WICK_BRUSH_LIGHT)
        gain = glow * (1 - (float)mark->color.transparency / UINT8_MAX);
    float linear[3];
    for (int i = 0; i < 3; i++)
        linear[i] = gain * WK_MIN(wk_srgb_to_linear((float)bytes[i] / UINT8_MAX), 1);
    wick_rgb color = {linear[0], linear[1], linear[2]};
    return mark->brush == WICK_BRUSH_LIGHT ? (wick_material){.emission = color}
                                           : (wick_material){.albedo = color};
}

static spot spot_of(const caster *c, const wk_mark *mark, wk_twig twig) {
    wk_dab dab = wk_dab_of_twig(twig);
    const wick_sheet_view *view = c->view;
    return (spot){(mark->origin.x - view->origin.x + (double)mark->quantum * dab.x) * view->scale,
                  (mark->origin.y - view->origin.y + (double)mark->quantum * dab.y) * view->scale,
                  view->scale * mark->width * dab.pressure / UINT8_MAX};
}

static wick_vec2 to_vector(double x, double y) {
    return (wick_vec2){(float)wk_clamp(x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE),
                       (float)wk_clamp(y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE)};
}

/* Narrows the shares of a line to those between two walls. */
static void clip(double from, double way, double low, double high, double shares[2]) {
    if (way == 0) {
        shares[1] = from >= low && from <= high ? shares[1] : -1;
        return;
    }
    shares[0] = fmax(shares[0], ((way > 0 ? low : high) - from) / way);
    shares[1] = fmin(shares[1], ((way > 0 ? high : low) - from) / way);
}

/* A segment has one width, so a chord that tapers takes several. */
static void add_chord(const caster *c, spot a, spot b, wick_material material, double step) {
    wk_bounds reach = wk_bounds_grown(c->reach, fmax(a.width, b.width));
    spot way = {b.x - a.x, b.y - a.y, b.width - a.width};
    double shares[2] = {0, 1};
    clip(a.x, way.x, reach.left, reach.right, shares);
    clip(a.y, way.y, reach.top, reach.bottom, shares);
    double length = shares[1] - shares[0];
    int pieces = length < 0 ? 0 : (int)wk_clamp(ceil(fabs(way.width) * length / step), 1, 16);
    for (int i = 0; i < pieces; i++) {
        double from = shares[0] + length * i / pieces;
        double to = shares[0] + length * (i + 1) / pieces;
        double width = a.width + way.width * (from + to) / 2;
        wick_segment segment = {to_vector(a.x + way.x * from, a.y + way.y * from),
                                to_vector(a.x + way.x * to, a.y + way.y * to),
                                (float)fmin(width, WICK_MAX_COORDINATE), material};
        c->taker.add_segment(c->taker.ctx, &segment);
    }
}

static bool add_fill(caster *c, const wk_mark *mark, const wk_twig *twigs, double tolerance) {
    uint32_t count = wk_twig_count(mark);
    do {
        c->corners.count = 0;
        for (uint32_t at = 0; at + 1 < count; at = wk_next_corner(twigs, count, at, tolerance)) {
            spot corner = spot_of(c, mark, twigs[at]);
            if (!WK_PUSH(&c->ink->gpu->allocator, &c->corners, to_vector(corner.x, corner.y)))
                return false;
        }
        tolerance *= 2;
    } while (c->corners.count > WICK_MAX_POLYGON_POINTS);
    if (c->corners.count >= 3)
        c->taker.add_polygon(c->taker.ctx, &(wick_polygon){c->corners.items, c->corners.count,
                                                           material_of(mark, 0)});
    return true;
}

static bool add_tree(caster *c, const wk_mark *mark, const wk_twig *twigs) {
    const wk_grid *grid = &c->ink->grid;
    bool is_seen = wk_bounds_touch(wk_mark_bounds(mark), wk_grid_bounds(grid));
    double slack = (is_seen ? TOLERANCE : UNSEEN_TOLERANCE) / grid->scale;
    if (mark->brush == WICK_BRUSH_FILL)
        return add_fill(c, mark, twigs, slack / mark->quantum);

    wick_material material = material_of(mark, c->view->glow);
    uint32_t count = wk_twig_count(mark);
    for (uint32_t at = 0, next = 0; at + 1 < count; at = next) {
        next = wk_next_corner(twigs, count, at, slack / mark->quantum);
        add_chord(c, spot_of(c, mark, twigs[at]), spot_of(c, mark, twigs[next]), material,
                  4 * slack * c->view->scale);
    }
    return true;
}

static bool matters(const caster *c, const wk_mark *mark) {
    bool is_solid = mark->brush == WICK_BRUSH_WALL || mark->brush == WICK_BRUSH_LIGHT ||
                    (c->view->ink_is_wall && mark->color.transparency == 0);
    wk_bounds own = wk_bounds_moved(wk_mark_bounds(mark), -c->view->origin.x, -c->view->origin.y);
    double scale = c->view->scale;
    wk_bounds placed = {own.left * scale, own.top * scale, own.right * scale, own.bottom * scale};
    return mark->is_seen && is_solid && wk_bounds_touch(placed, c->reach);
}

bool wk_add_solids(wk_ink *ink, const wick_sheet_view *view, const wk_scene2d *scene,
                   wk_solid_taker taker) {
    const wick_allocator *allocator = &ink->gpu->allocator;
    wk_sheet *sheet = ink->sheet;
    caster c = {.ink = ink, .view = view, .taker = taker, .reach = scene->reach};
    size_t count = view->ink_is_wall ? sheet->order.count : sheet->solids.count;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const wk_mark *mark = wk_mark_in(sheet, view->ink_is_wall ? i : sheet->solids.items[i]);
        sheet->nursery.twigs.count = 0;
        if (matters(&c, mark))
            ok = wk_grow_tree(allocator, &sheet->nursery, sheet->board, mark) &&
                 add_tree(&c, mark, sheet->nursery.twigs.items);
    }
    if (ok && ink->has_wet && matters(&c, &ink->wet))
        ok = add_tree(&c, &ink->wet, ink->wet_tree.twigs.items);
    wk_free(allocator, c.corners.items);
    return ok;
}
