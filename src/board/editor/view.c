#include "board/editor/view.h"

#include "board/editor/places.h"

static const double FITTED_SHARE = 0.78; /* The rest leaves room for a host's toolbars. */

double wk_board_view_scale(const wk_board_view *view) {
    return view->zoom * view->density;
}

static wick_place middle(const wk_board_view *view) {
    return wk_midway((wick_place){0}, view->size);
}

wick_place wk_pixel_to_board(const wk_board_view *view, wick_place pixel) {
    return wk_step(view->center, wk_way(middle(view), pixel), 1 / wk_board_view_scale(view));
}

wick_place wk_board_to_pixel(const wk_board_view *view, wick_place place) {
    return wk_step(middle(view), wk_way(view->center, place), wk_board_view_scale(view));
}

void wk_board_view_set(wk_board_view *view, wick_place center, double zoom) {
    view->center = wk_on_board(center);
    view->zoom = wk_clamp(zoom, WICK_MIN_EDITOR_ZOOM, WICK_MAX_EDITOR_ZOOM);
}

void wk_board_view_change(wk_board_view *view, const wick_view_change *change) {
    wick_place held = wk_pixel_to_board(view, (wick_place){change->x, change->y});
    if (change->factor > 0)
        wk_board_view_set(view, view->center, view->zoom * change->factor);
    wick_place there =
        wk_pixel_to_board(view, (wick_place){change->x + change->dx, change->y + change->dy});
    wk_board_view_set(view, wk_step(view->center, wk_way(there, held), 1), view->zoom);
}

void wk_board_view_fit(wk_board_view *view, const wick_board *board, double greatest_zoom) {
    wick_area all;
    if (!wick_board_bounds(board, NULL, 0, &all)) {
        wk_board_view_set(view, wk_step((wick_place){0}, middle(view), 1 / view->density), 1);
        return;
    }
    wick_place extent = wk_way(all.low, all.high);
    double units_a_pixel = fmax(extent.x / view->size.x, extent.y / view->size.y);
    double zoom = 1 / fmax(units_a_pixel * view->density / FITTED_SHARE, 1 / greatest_zoom);
    wk_board_view_set(view, wk_midway(all.low, all.high), zoom);
}
