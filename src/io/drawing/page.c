#include "io/drawing/page.h"

#include "base/check.h"
#include "io/loader.h"

#define MARGIN 0.03 /* Of the content's longer side. */
#define LEAST_EXTENT 1e-3
/* A drawing whose longer side is outside these is scaled. */
#define SHORTEST_SIDE 512
#define LONGEST_SIDE 4096

static uint32_t whole_pixels(double length) {
    return (uint32_t)wk_clamp(round(length), 1, WICK_MAX_CANVAS_SIZE);
}

static wk_page own_page(const wick_board *board) {
    wick_area area;
    if (!wick_board_bounds(board, NULL, 0, &area))
        return (wk_page){.scale = 1, .width = WK_DEFAULT_WIDTH, .height = WK_DEFAULT_HEIGHT};
    wick_place size = {fmax(area.high.x - area.low.x, LEAST_EXTENT),
                       fmax(area.high.y - area.low.y, LEAST_EXTENT)};
    double margins = 2 * MARGIN * fmax(size.x, size.y);
    double longer = fmax(size.x, size.y) + margins;
    double scale = wk_clamp(longer, SHORTEST_SIDE, LONGEST_SIDE) / longer;
    return (wk_page){{(area.low.x + area.high.x) / 2, (area.low.y + area.high.y) / 2},
                     scale,
                     whole_pixels((size.x + margins) * scale),
                     whole_pixels((size.y + margins) * scale)};
}

wk_page wk_page_of(const wick_board *board, uint32_t width, uint32_t height) {
    wk_page own = own_page(board);
    if (width == 0 && height == 0)
        return own;
    double zoom = fmin((double)(width ? width : WICK_MAX_CANVAS_SIZE) / own.width,
                       (double)(height ? height : WICK_MAX_CANVAS_SIZE) / own.height);
    return (wk_page){own.center, own.scale * zoom, width ? width : whole_pixels(own.width * zoom),
                     height ? height : whole_pixels(own.height * zoom)};
}

wick_status wk_check_page(const char *function, const char *path, const wick_board *board,
                          uint32_t width, uint32_t height, wick_error *err) {
    wk_call call = {function, err};
    if (!wk_is_given(&call, "path", path) || !wk_is_given(&call, "board", board))
        return WICK_INVALID;
    if (width > WICK_MAX_CANVAS_SIZE || height > WICK_MAX_CANVAS_SIZE)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "%s: a size of %ux%u is past the limit of %d pixels on a side", path,
                             width, height, WICK_MAX_CANVAS_SIZE);
    return WICK_OK;
}
